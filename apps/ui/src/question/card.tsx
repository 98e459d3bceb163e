import type { Answer, Question } from '@ferrule/core';
import { AlertIcon, QuestionIcon, ShieldCheckIcon } from '@primer/octicons-react';
import type { ReactNode } from 'react';
import { Fields, labelOf, visible } from '../fields.tsx';
import { useAction } from '../hooks.ts';
import { Link } from '../markdown.tsx';
import { Problem } from '../problem.tsx';
import { Time } from '../time.tsx';
import { Controls } from './controls.tsx';

interface Props {
  question: Question;
  /** A rejection is shown on the card, which stays open. */
  onAnswer(this: void, answer: Answer): Promise<unknown>;
  /** Who asks, or for whom. */
  origin?: ReactNode;
  /** What came of a question that is closed. It takes the place of the controls. */
  outcome?: string;
  /** Whether declining asks for a reason first. Default: for approvals. */
  asksReason?: boolean;
}

/** A tool of an MCP server is named `server__tool`. */
function actionOf(tool: string): string {
  const [, server, name] = /^(.+?)__(.+)$/.exec(tool) ?? [];
  return name ? `${labelOf(name)} (${visible(server!)})` : labelOf(tool);
}

function headingOf({ kind, call, interrupted }: Question): { icon: ReactNode; title: string } {
  const action = call && actionOf(call.tool);
  if (interrupted) return { icon: <AlertIcon />, title: `Interrupted: ${action ?? 'an action'}` };
  if (kind === 'approval') return { icon: <ShieldCheckIcon />, title: action ? `Approval: ${action}` : 'Approval' };
  if (kind === 'auth') return { icon: <QuestionIcon />, title: 'Sign-in needed' };
  return { icon: <QuestionIcon />, title: kind === 'url' ? 'Open a page' : 'Question' };
}

/** One question. Give it the question's id as its `key`, so that a new question never inherits a click or a draft. */
export function QuestionCard({ question, onAnswer, origin, outcome, asksReason }: Props): ReactNode {
  const { busy, error, run } = useAction();
  const { icon, title } = headingOf(question);
  const { message, call, url, expiresAt } = question;
  const isOpen = outcome === undefined;
  return (
    <section className={isOpen ? 'question' : 'question closed'} aria-label={title}>
      <h3>
        {icon} {title}
      </h3>
      <p className="small text-body-secondary">
        {origin}
        {isOpen && expiresAt && (
          <span className="d-block">
            Expires <Time at={expiresAt} />
          </span>
        )}
      </p>
      <p className="plain">{visible(message)}</p>
      {call && <Fields value={call.input} />}
      {url && (
        <p>
          <Link href={url}>{url}</Link>
        </p>
      )}
      {isOpen ? (
        <Controls
          question={question}
          busy={busy}
          asksReason={asksReason ?? question.kind === 'approval'}
          onAnswer={(answer) => run(() => onAnswer(answer))}
        />
      ) : (
        <p role="status" className="plain fw-semibold mb-0">
          {outcome}
        </p>
      )}
      <Problem text={error} />
    </section>
  );
}
