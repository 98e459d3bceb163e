import { linkTo, Time, visible } from '@ferrule/ui';
import { use, useCallback, useState, type ReactNode } from 'react';
import { Button } from 'react-bootstrap';
import type { Action, Change } from '../src/model.ts';
import type { Api } from './api.ts';
import { BoardContext, useLive } from './context.ts';

const FIRST_PAGE = 12;
const LATER_PAGE = 50;
const LARGEST_PAGE = 200;
const WITH_NOTE: Action[] = ['commented', 'approved', 'done', 'returned', 'cancelled'];

const VERBS: Record<Action, string> = {
  proposed: 'proposed',
  approved: 'approved',
  claimed: 'claimed',
  renewed: 'renewed the claim on',
  lapsed: 'put back',
  released: 'put back',
  commented: 'commented on',
  done: 'finished',
  returned: 'handed back',
  cancelled: 'cancelled',
  'member-added': 'added',
  'role-changed': 'changed the role of',
  'token-replaced': 'replaced the token of',
  'token-revoked': 'revoked the token of',
};

function ending({ action, text }: Change): ReactNode {
  if (action === 'lapsed') return `: the claim of ${text} lapsed`;
  if (action === 'released') return `, which ${text} held`;
  if (action !== 'claimed' && action !== 'renewed') return null;
  return (
    <>
      {' '}
      until <Time at={text} />
    </>
  );
}

/** The board's list cuts a long note short, and the item's own shows it whole. */
function ChangeLine({ change, isWhole }: { change: Change; isWhole: boolean }): ReactNode {
  const { author, action, item, text, at } = change;
  return (
    <li>
      {author === null ? <em>The board</em> : <strong>{author}</strong>} {VERBS[action]}{' '}
      {item === null ? text : <a href={linkTo({ item: String(item) })}>#{item}</a>}
      {ending(change)}
      <small className="d-block text-body-secondary">
        <Time at={at} />
      </small>
      {WITH_NOTE.includes(action) && text && (
        <p className={isWhole ? 'note plain' : 'note plain clamp'}>{visible(isWhole ? text : text.slice(0, 500))}</p>
      )}
    </li>
  );
}

type Changes = { changes: Change[]; more: boolean };

async function newest(call: Api['call'], id: number | undefined, count: number): Promise<Changes> {
  const found: Changes = { changes: [], more: true };
  while (found.more && found.changes.length < count) {
    const limit = Math.min(LARGEST_PAGE, count - found.changes.length);
    const page = await call<Changes>('get_history', { id, before: found.changes.at(-1)?.id, limit });
    found.changes.push(...page.changes);
    found.more = page.more;
  }
  return found;
}

/** The history of one item, or of the whole board. */
export function History({ id }: { id?: number }): ReactNode {
  const { call } = use(BoardContext);
  const [count, setCount] = useState(FIRST_PAGE);
  const { value } = useLive(useCallback(() => newest(call, id, count), [call, id, count]));
  return (
    <>
      <ol className="history">
        {value?.changes.map((change) => (
          <ChangeLine key={change.id} change={change} isWhole={id !== undefined} />
        ))}
      </ol>
      {value?.more && (
        <Button variant="outline-secondary" onClick={() => setCount(count + LATER_PAGE)}>
          Show older
        </Button>
      )}
    </>
  );
}
