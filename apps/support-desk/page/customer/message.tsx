import { Link, Markdown, Problem, Time } from '@ferrule/ui';
import { BookIcon, ClockIcon } from '@primer/octicons-react';
import type { ReactNode } from 'react';
import { ToolPart } from './tool-part.tsx';
import type { DeskChat, DeskMessage } from './use-desk-chat.ts';

type Part = DeskMessage['parts'][number];

const WAITS = new Map([
  ['manager', 'A manager is looking at your refund.'],
  ['operator', 'The payment was interrupted. Our staff are checking whether it went through.'],
]);

function Waiting({ data }: Extract<Part, { type: 'data-waiting' }>): ReactNode {
  const { audiences = [], until, isOver } = data;
  if (isOver) return null;
  return (
    <div role="status" className="alert alert-warning d-flex align-items-center gap-2 py-2 mb-0">
      <ClockIcon />
      <span>
        {audiences.map((audience) => WAITS.get(audience) ?? `Waiting for: ${audience}.`).join(' ')}
        {audiences.length === 0 && until && (
          <>
            Nothing is needed from you. We go on at <Time at={until} />.
          </>
        )}{' '}
        This page goes on by itself, and you can come back later.
      </span>
    </div>
  );
}

function PartView({ part, chat }: { part: Part; chat: DeskChat }): ReactNode {
  switch (part.type) {
    case 'text':
      return <Markdown text={part.text} />;
    case 'dynamic-tool':
      return <ToolPart part={part} chat={chat} />;
    case 'data-waiting':
      return <Waiting {...part} />;
    case 'source-document':
      return (
        <small className="source">
          <BookIcon /> {[part.filename?.split(/[\\/]/).at(-1), part.title].filter(Boolean).join(' · ')}
        </small>
      );
    case 'source-url':
      return (
        <small className="source">
          <BookIcon /> <Link href={part.url}>{part.title ?? part.url}</Link>
        </small>
      );
    default:
      return null;
  }
}

export function Message({
  message: { role, parts, metadata },
  chat,
}: {
  message: DeskMessage;
  chat: DeskChat;
}): ReactNode {
  if (role === 'user')
    return (
      <article>
        <p className="own plain mb-0">{parts.map((part) => (part.type === 'text' ? part.text : '')).join('')}</p>
      </article>
    );
  return (
    <article>
      {parts.map((part, index) => (
        <PartView key={index} part={part} chat={chat} />
      ))}
      {metadata?.status === 'canceled' && <p className="empty mb-0">This request was cancelled.</p>}
      <Problem text={metadata?.error} />
    </article>
  );
}
