import { Dialog, goTo, Problem, SteadyButton, useAction, visible } from '@ferrule/ui';
import { use, useCallback, type ReactNode } from 'react';
import { Button, Form, Modal } from 'react-bootstrap';
import type { Item } from '../src/model.ts';
import { may } from './api.ts';
import { ApproveButton, CLAIM_MS, Standing } from './card.tsx';
import { BoardContext, useLive } from './context.ts';
import { History } from './history.tsx';

function Actions({ item }: { item: Item }): ReactNode {
  const { you, change, drafts, setDraft } = use(BoardContext);
  const { busy, error, run } = useAction();
  const { id, status, holder } = item;
  const draft = drafts[id] ?? '';
  const holds = status === 'claimed' && holder === you.name;
  const isApprover = may(you, 'approver');

  /** Sends the draft as the given field. */
  async function send(name: string, field: string): Promise<void> {
    if (!draft.trim()) throw new Error(`Write the ${field} in the box first.`);
    await change(name, { id, [field]: draft });
    setDraft(id, '', draft);
  }
  const decision = (label: string, work: () => Promise<unknown>): ReactNode => (
    <SteadyButton key={label} variant="outline-secondary" size="sm" disabled={busy} onClick={() => run(work)}>
      {label}
    </SteadyButton>
  );
  return (
    <div className="mb-3">
      <Form.Group controlId="draft" className="mb-2">
        <Form.Label className="small fw-semibold mb-1">Comment or reason</Form.Label>
        <Form.Control as="textarea" rows={2} value={draft} onChange={({ target }) => setDraft(id, target.value)} />
      </Form.Group>
      <div className="d-flex flex-wrap gap-2">
        <Button
          variant="outline-secondary"
          size="sm"
          disabled={busy}
          onClick={() => run(() => send('add_comment', 'text'))}
        >
          Comment
        </Button>
        <ApproveButton item={item} run={run} />
        {holds && decision('Finish', () => send('finish_item', 'result'))}
        {holds && decision('Hand back', () => send('hand_back_item', 'reason'))}
        {holds && decision('Renew for an hour', () => change('renew_claim', { id, forMs: CLAIM_MS }))}
        {isApprover && status === 'claimed' && decision('Release the claim', () => change('release_claim', { id }))}
        {isApprover &&
          status !== 'done' &&
          status !== 'cancelled' &&
          decision('Cancel item', () => send('cancel_item', 'reason'))}
      </div>
      <Problem text={error} />
    </div>
  );
}

export function ItemDialog({ id }: { id: number }): ReactNode {
  const { call, you } = use(BoardContext);
  const { value, error } = useLive(useCallback(() => call<{ item: Item }>('get_item', { id }), [call, id]));
  const item = value?.item;
  return (
    <Dialog show animation={false} size="lg" aria-labelledby="item-title" onHide={() => goTo({ item: '' })}>
      <Modal.Header closeButton>
        <Modal.Title as="h2" id="item-title" className="h5 text-break">
          {item ? `#${id} ${visible(item.title)}` : 'Item'}
        </Modal.Title>
      </Modal.Header>
      <Modal.Body className="text-break">
        {!item && <Problem text={error} />}
        {item && (
          <>
            <Standing item={item} />
            <p className="plain my-3">{visible(item.details)}</p>
            {item.outcome && <p className="note plain mb-3">{visible(item.outcome)}</p>}
            {item.approvalNote && <p className="note plain mb-3">The approver's note: {visible(item.approvalNote)}</p>}
            {may(you, 'worker') && <Actions item={item} />}
            <h3 className="h6">History</h3>
            <History id={id} />
          </>
        )}
      </Modal.Body>
    </Dialog>
  );
}
