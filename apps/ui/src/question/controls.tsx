import type { Answer, Json, Question } from '@ferrule/core';
import { useId, useState, type ReactNode } from 'react';
import { Button, Form } from 'react-bootstrap';
import { SteadyButton } from '../steady-button.tsx';
import { acceptFormOf } from './form.ts';
import { choiceLabel, choicesOf } from './outcome.ts';
import { SchemaForm } from './schema-form.tsx';

const ACCEPT_LABELS = new Map([
  ['approval', 'Approve'],
  ['input', 'Answer'],
]);
const ROW = 'd-flex flex-wrap gap-2 mt-3';

interface Props {
  question: Question;
  busy: boolean;
  /** Whether declining asks for a reason first. */
  asksReason: boolean;
  onAnswer(this: void, answer: Answer): void;
}

function Reason({
  busy,
  onAnswer,
  onBack,
}: Pick<Props, 'busy' | 'onAnswer'> & { onBack(this: void): void }): ReactNode {
  const [reason, setReason] = useState('');
  return (
    <Form
      onSubmit={(event) => {
        event.preventDefault();
        onAnswer({ action: 'decline', reason: reason.trim() || undefined });
      }}
    >
      <Form.Group controlId={useId()}>
        <Form.Label className="small fw-semibold mb-1">Reason</Form.Label>
        <Form.Control autoFocus value={reason} onChange={({ target }) => setReason(target.value)} />
      </Form.Group>
      <div className={ROW}>
        <SteadyButton type="submit" variant="danger" disabled={busy}>
          Decline
        </SteadyButton>
        <SteadyButton variant="outline-secondary" disabled={busy} onClick={onBack}>
          Back
        </SteadyButton>
      </div>
    </Form>
  );
}

function Choices({ choices, busy, onAnswer }: Pick<Props, 'busy' | 'onAnswer'> & { choices: string[] }): ReactNode {
  return (
    <div className={ROW}>
      {choices.map((choice) => (
        <SteadyButton
          key={choice}
          variant="outline-secondary"
          disabled={busy}
          onClick={() => onAnswer({ action: 'accept', value: { choice } })}
        >
          {choiceLabel(choice)}
        </SteadyButton>
      ))}
    </div>
  );
}

/** The ways to answer one question. */
export function Controls({ question, busy, asksReason, onAnswer }: Props): ReactNode {
  const [isDeclining, setIsDeclining] = useState(false);
  const [form] = useState(() => acceptFormOf(question));
  const choices = choicesOf(question);
  if (choices) return <Choices choices={choices} busy={busy} onAnswer={onAnswer} />;

  const buttons = !isDeclining && (
    <>
      <SteadyButton type="submit" disabled={busy} onClick={form ? undefined : () => onAnswer({ action: 'accept' })}>
        {ACCEPT_LABELS.get(question.kind) ?? 'Done'}
      </SteadyButton>
      {asksReason ? (
        <Button variant="outline-secondary" disabled={busy} onClick={() => setIsDeclining(true)}>
          Decline…
        </Button>
      ) : (
        <SteadyButton variant="outline-secondary" disabled={busy} onClick={() => onAnswer({ action: 'decline' })}>
          Decline
        </SteadyButton>
      )}
    </>
  );
  const accepting = form ? (
    <SchemaForm
      schema={form.schema}
      initial={form.initial}
      disabled={busy}
      onSubmit={(value) => onAnswer(form.toAnswer(value as Json))}
    >
      {buttons}
    </SchemaForm>
  ) : (
    <div className={ROW}>{buttons}</div>
  );
  // The form is only hidden, so that Back does not undo a lowered amount.
  return (
    <>
      <div hidden={isDeclining}>{accepting}</div>
      {isDeclining && <Reason busy={busy} onAnswer={onAnswer} onBack={() => setIsDeclining(false)} />}
    </>
  );
}
