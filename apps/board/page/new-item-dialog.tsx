import { Dialog, Problem, useAction } from '@ferrule/ui';
import { use, useState, type ReactNode } from 'react';
import { Button, Form, Modal } from 'react-bootstrap';
import type { Item } from '../src/model.ts';
import { may } from './api.ts';
import { BoardContext } from './context.ts';

const BLANK = { title: '', details: '' };

/** It stays mounted while closed, and so keeps its draft. */
export function NewItemDialog({ isOpen, onClose }: { isOpen: boolean; onClose(this: void): void }): ReactNode {
  const { you, change, act } = use(BoardContext);
  const [draft, setDraft] = useState(BLANK);
  const { busy, error, run } = useAction();

  async function add(isApproved: boolean): Promise<void> {
    const { item } = await change<{ item: Item }>('propose_item', draft);
    setDraft(BLANK);
    onClose();
    if (isApproved) act(() => change('approve_item', { id: item.id, revision: item.revision }));
  }
  return (
    <Dialog show={isOpen} animation={false} aria-labelledby="new-title" onHide={onClose}>
      <Modal.Header closeButton>
        <Modal.Title as="h2" id="new-title" className="h5">
          New item
        </Modal.Title>
      </Modal.Header>
      <Modal.Body>
        <Form
          onSubmit={(event) => {
            event.preventDefault();
            run(() => add(event.nativeEvent.submitter?.id === 'add-approved'));
          }}
        >
          <Form.Group controlId="title" className="mb-3">
            <Form.Label>Title</Form.Label>
            <Form.Control
              autoFocus
              required
              autoComplete="off"
              maxLength={200}
              readOnly={busy}
              value={draft.title}
              onChange={({ target }) => setDraft({ ...draft, title: target.value })}
            />
          </Form.Group>
          <Form.Group controlId="details" className="mb-3">
            <Form.Label>Details</Form.Label>
            <Form.Control
              as="textarea"
              rows={5}
              readOnly={busy}
              value={draft.details}
              onChange={({ target }) => setDraft({ ...draft, details: target.value })}
            />
          </Form.Group>
          <div className="d-flex gap-2">
            <Button type="submit" variant="outline-secondary" disabled={busy}>
              Propose
            </Button>
            {may(you, 'approver') && (
              <Button type="submit" id="add-approved" disabled={busy}>
                Add and approve
              </Button>
            )}
          </div>
          <Problem text={error} />
        </Form>
      </Modal.Body>
    </Dialog>
  );
}
