import { answersPart, type TaskAnswer, type TaskQuestion } from '@ferrule/a2a-protocol';
import { Json, Link, Problem, SchemaForm, useAction } from '@ferrule/ui';
import { QuestionIcon, ShieldCheckIcon } from '@primer/octicons-react';
import type { ReactNode } from 'react';
import { Button } from 'react-bootstrap';
import { call } from './backend.ts';
import { focusMessageBox } from './focus.ts';

const TITLES: Record<string, string> = { approval: 'Approval needed', auth: 'Sign-in needed', url: 'Open a page' };
const ACCEPTS: Record<string, string> = { approval: 'Approve', input: 'Answer' };
const FREE_TEXT = { type: 'string', title: 'Your answer' };

export function Question({ question, exchangeId }: { question: TaskQuestion; exchangeId: string }): ReactNode {
  const { id, kind, message, path, url, call: exact, schema = kind === 'input' ? FREE_TEXT : undefined } = question;
  const { busy, error, run } = useAction();
  const answer = (given: TaskAnswer): void =>
    run(() => call('send', { exchangeId, parts: [answersPart({ [id]: given })] }).then(focusMessageBox));
  const title = TITLES[kind] ?? 'Question';
  const buttons = (
    <>
      <Button type="submit" disabled={busy} onClick={schema ? undefined : () => answer({ action: 'accept' })}>
        {ACCEPTS[kind] ?? 'Done'}
      </Button>
      <Button variant="outline-secondary" disabled={busy} onClick={() => answer({ action: 'decline' })}>
        Decline
      </Button>
    </>
  );
  return (
    <section className="question" aria-label={title}>
      <h3>
        {kind === 'approval' ? <ShieldCheckIcon /> : <QuestionIcon />} {title}
      </h3>
      <p className="small text-body-secondary">Asked by {path.join(' › ')}</p>
      <p className="plain">{message}</p>
      {exact && (
        <>
          <p className="small mb-1">
            Tool <code>{exact.tool}</code>, with exactly this input:
          </p>
          <Json value={exact.input} />
        </>
      )}
      {url && (
        <p>
          <Link href={url}>{url}</Link>
        </p>
      )}
      {schema ? (
        <SchemaForm schema={schema} disabled={busy} onSubmit={(value) => answer({ action: 'accept', value })}>
          {buttons}
        </SchemaForm>
      ) : (
        <div className="d-flex gap-2 mt-3">{buttons}</div>
      )}
      <Problem text={error} />
    </section>
  );
}
