import { Contained, Problem, SteadyButton, useAction } from '@ferrule/ui';
import { PaperAirplaneIcon } from '@primer/octicons-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { Button } from 'react-bootstrap';
import { UNREACHABLE } from '../session.ts';
import { Message } from './message.tsx';
import { loadMessages, useDeskChat, type ChatSource, type Status } from './use-desk-chat.ts';

const SUGGESTIONS = [
  'Show my orders',
  'How long does a refund take?',
  'My tent came with a torn door. Please refund $300.',
  'I want to return the headlamp',
  'Where is my backpack?',
];
const OUTAGE = 'Pretend that the model is down';

/** While a request is unfinished, the conversation takes no other. */
const HINTS = new Map<Status | undefined, string>([
  ['working', 'Working on it…'],
  ['waiting', 'For something else, start a new chat'],
  ['asking', 'Please answer the question above'],
]);

function Composer({ hint, onSend }: { hint?: string; onSend(this: void, text: string): void }): ReactNode {
  const [draft, setDraft] = useState('');
  const canSend = hint === undefined && draft.trim() !== '';
  function send(): void {
    if (!canSend) return;
    onSend(draft);
    setDraft('');
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    send();
  }
  return (
    <div className="composer d-flex align-items-end gap-2">
      <textarea
        aria-label="Message"
        placeholder={hint ?? 'Ask about an order, a return or a refund'}
        value={draft}
        onChange={({ target }) => setDraft(target.value)}
        onKeyDown={onKeyDown}
      />
      <Button aria-label="Send" disabled={!canSend} onClick={send}>
        <PaperAirplaneIcon />
      </Button>
    </div>
  );
}

function Welcome({
  suggestions,
  onSend,
}: {
  suggestions: string[];
  onSend(this: void, text: string): void;
}): ReactNode {
  return (
    <div className="welcome">
      <h1 className="h3 mb-3">How can we help?</h1>
      {suggestions.map((text) => (
        <button key={text} className="tile item" onClick={() => onSend(text)}>
          {text}
        </button>
      ))}
    </div>
  );
}

export function Chat({ modelName, ...source }: ChatSource & { modelName?: string }): ReactNode {
  const chat = useDeskChat(source);
  const cancelling = useAction();
  const last = chat.messages.at(-1);
  const hint = HINTS.get(chat.status === 'submitted' ? 'working' : last?.metadata?.status);
  // A failed reply shows its own error.
  const problem =
    chat.error instanceof TypeError ? UNREACHABLE : last?.metadata?.error ? undefined : chat.error?.message;
  const send = (text: string): void => void chat.sendMessage({ text });
  async function cancel(): Promise<void> {
    await source.session.api(`/chat/${source.id}/cancel`, {});
    // While a question is open, no stream would bring the news.
    if (chat.status === 'ready') chat.setMessages(await loadMessages(source.session, source.id));
  }
  return (
    <>
      <div className="scroller">
        <div className="column py-3 mb-auto" role="log">
          {!last && <Welcome suggestions={modelName ? SUGGESTIONS : [...SUGGESTIONS, OUTAGE]} onSend={send} />}
          {chat.messages.map((message) => (
            <Contained key={message.id}>
              <Message message={message} chat={chat} />
            </Contained>
          ))}
          {hint && (
            <SteadyButton variant="link" disabled={cancelling.busy} onClick={() => cancelling.run(cancel)}>
              Cancel this request
            </SteadyButton>
          )}
          <Problem text={problem ?? (hint && cancelling.error)} />
        </div>
      </div>
      <div className="column">
        <Composer hint={hint} onSend={send} />
        <p className="empty text-center my-2">
          {modelName ? `Answered by ${modelName}.` : 'A rule-based stand-in plays the model.'} All data is sample data.
        </p>
      </div>
    </>
  );
}
