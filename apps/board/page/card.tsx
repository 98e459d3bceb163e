import { linkTo, SteadyButton, Time, visible } from '@ferrule/ui';
import { CommentIcon } from '@primer/octicons-react';
import { use, type ReactNode } from 'react';
import type { Item, Status } from '../src/model.ts';
import { may } from './api.ts';
import { BoardContext, type Board } from './context.ts';

/** How long a person's claim lasts, and how long a renewal gives. */
export const CLAIM_MS = 3_600_000;

const BADGES: Record<Status, [label: string, tone: string]> = {
  proposed: ['Proposed', 'warning'],
  returned: ['Handed back', 'danger'],
  approved: ['Approved', 'secondary'],
  claimed: ['Claimed', 'primary'],
  done: ['Done', 'success'],
  cancelled: ['Cancelled', 'secondary'],
};

export function Standing({ item: { status, movedBy, holder, claimedUntil, author } }: { item: Item }): ReactNode {
  const [label, tone] = BADGES[status];
  const who = holder ?? movedBy;
  return (
    <p className="small text-body-secondary mb-0">
      <span className={`badge rounded-pill bg-${tone}-subtle text-${tone}-emphasis`}>{label}</span> by {who}
      {claimedUntil && (
        <>
          {' '}
          until <Time at={claimedUntil} />
        </>
      )}
      {author !== who && `, proposed by ${author}`}
    </p>
  );
}

/** Words that were typed for the item go with the approval, from the card too. */
async function approve({ change, drafts, setDraft }: Board, { id, revision }: Item): Promise<void> {
  const note = drafts[id] ?? '';
  await change('approve_item', { id, revision, note });
  setDraft(id, '', note);
}

export function ApproveButton({ item, run }: { item: Item; run: Board['act'] }): ReactNode {
  const board = use(BoardContext);
  if (!may(board.you, 'approver') || (item.status !== 'proposed' && item.status !== 'returned')) return null;
  return (
    <SteadyButton key={item.revision} size="sm" onClick={() => run(() => approve(board, item))}>
      Approve<span className="visually-hidden"> #{item.id}</span>
      {board.drafts[item.id]?.trim() && ' with your note'}
    </SteadyButton>
  );
}

export function Card({ item }: { item: Item }): ReactNode {
  const { act } = use(BoardContext);
  const { id, title, details, outcome, comments, lastCommenter } = item;
  const text = outcome || details;
  return (
    <li className="card p-2 gap-2 align-items-start text-break">
      <a className="fw-semibold link-body-emphasis text-decoration-none" href={linkTo({ item: String(id) })}>
        <span className="fw-normal text-body-secondary">#{id}</span> {visible(title)}
      </a>
      <Standing item={item} />
      {text && <p className="small plain clamp mb-0">{visible(text.slice(0, 500))}</p>}
      {comments > 0 && (
        <p className="small text-body-secondary mb-0">
          <CommentIcon /> {comments === 1 ? '1 comment' : `${comments} comments, the last`} by {lastCommenter}
        </p>
      )}
      <ApproveButton item={item} run={act} />
    </li>
  );
}
