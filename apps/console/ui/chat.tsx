import { readQuestions, type Part } from '@ferrule/a2a-protocol';
import { Contained, goTo, useAddress } from '@ferrule/ui';
import { useEffect, type ReactNode } from 'react';
import type { About } from '../src/api.ts';
import type { Exchange } from '../src/exchange.ts';
import { call } from './backend.ts';
import { toolsOf } from './commands.ts';
import { Composer, type Purpose } from './composer.tsx';
import { focusMessageBox } from './focus.ts';
import { expectExchange, useJournal } from './store.ts';
import { ExchangeView } from './thread.tsx';
import { Welcome } from './welcome.tsx';

interface Props {
  about: About;
  /** The exchange that the address names, once it is loaded. */
  current?: Exchange;
  /** Grows each time that the person picks a task, also the same one again. */
  picks: number;
  draft: string;
  onDraft(this: void, text: string): void;
  onInspect(this: void, panel: string): void;
}

/** Words answer a question asked in plain words, or a lone form. They never approve. Only Ferrule's agents take steering. */
function purposeOf(current: Exchange | undefined, about: About): Purpose {
  if (!current?.isOpen) return 'request';
  if (!current.isAsking) return toolsOf(about.cards[0]!).length > 0 ? 'steer' : 'request';
  const questions = readQuestions(current.task!.status.message);
  return questions.length <= 1 && questions.every(({ kind, call: exact }) => kind === 'input' && !exact)
    ? 'answer'
    : 'none';
}

/** Brings the exchange's open question into view, or else its end. */
function reveal(id: string): void {
  const article = document.getElementById(id);
  if (article?.nextElementSibling) article.scrollIntoView({ block: 'end' });
  else document.querySelector('.scroller')?.scrollTo({ top: 0 });
  article?.querySelector('.question:not(.closed)')?.scrollIntoView({ block: 'nearest' });
}

export function Chat({ about, current, picks, draft, onDraft, onInspect }: Props): ReactNode {
  const { task = '' } = useAddress();
  const { thread } = useJournal();
  const purpose = purposeOf(current, about);
  useEffect(() => reveal(task), [task, current, picks]);

  /** The address changes before the agent answers, so that a reload at any moment comes back to this request. */
  async function begin(parts: Part[], metadata?: object): Promise<void> {
    const messageId = crypto.randomUUID();
    const contextId = thread?.find((each) => each.contextId)?.contextId;
    if (contextId) expectExchange(messageId);
    goTo({ task: messageId }, contextId ? 'replaceState' : 'pushState');
    await call('send', { parts, metadata, contextId, messageId }).catch((refusal: unknown) => {
      goTo({ task }, 'replaceState');
      throw refusal;
    });
  }

  async function send(parts: Part[], metadata?: object): Promise<void> {
    if (metadata || purpose === 'request') await begin(parts, metadata);
    else if (purpose === 'none') throw new Error('Words cannot answer this. Use its buttons, or start a new chat.');
    else await call('send', { parts, exchangeId: current!.id });
    focusMessageBox();
  }

  return (
    <>
      <div className="scroller">
        <div className="column py-3 mb-auto" role="log">
          {/* It stays while its request is on its way, so that a refusal finds its form as it was. */}
          <div hidden={task !== ''}>
            {(!task || !thread?.some((each) => each.state !== 'sent')) && <Welcome about={about} onSend={send} />}
          </div>
          {task && thread?.length === 0 && <p className="empty">The journal has nothing of this task.</p>}
          {thread?.map((exchange) => (
            <Contained key={exchange.id}>
              <ExchangeView
                exchange={exchange}
                hasStaff={about.hasStaff}
                onInspect={() => {
                  goTo({ task: exchange.id }, 'replaceState');
                  onInspect(exchange.steps.size > 0 ? 'steps' : 'protocol');
                }}
              />
            </Contained>
          ))}
        </div>
      </div>
      <Composer about={about} draft={draft} purpose={purpose} onDraft={onDraft} onSend={send} />
    </>
  );
}
