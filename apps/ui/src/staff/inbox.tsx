import type { Answer } from '@ferrule/core';
import type { InboxQuestion } from '@ferrule/serve';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { Button } from 'react-bootstrap';
import { usePolled } from '../hooks.ts';
import { Contained, Problem } from '../problem.tsx';
import { QuestionCard } from '../question/card.tsx';
import { describeAnswer } from '../question/outcome.ts';
import { Time } from '../time.tsx';
import { firstOf, PAGE_SIZE, type Api } from './api.ts';

const CLOSED_ELSEWHERE = 'No longer open: someone else answered, it expired, or the task ended.';

interface Props {
  api: Api;
  /** What to say when nothing waits. */
  empty?: string;
  /** Throws to refuse an answer before it is sent. The question stays open and shows why. */
  check?(this: void, question: InboxQuestion, answer: Answer): void;
}

function withNew(shown: InboxQuestion[], listed: InboxQuestion[]): InboxQuestion[] {
  const ids = new Set(shown.map(({ id }) => id));
  return [...shown, ...listed.filter(({ id }) => !ids.has(id))];
}

/** An approver's questions. A closed one keeps its place until it is cleared, so that the next does not slide into it. */
export function Inbox({ api, empty = 'Nothing waits for you.', check }: Props): ReactNode {
  const [count, setCount] = useState(PAGE_SIZE);
  const [shown, setShown] = useState<InboxQuestion[]>([]);
  const [ownAnswers, setOwnAnswers] = useState<Record<string, Answer>>({});
  const load = useCallback(
    () => firstOf<InboxQuestion>(api, { path: '/inbox', key: 'questions' }, count),
    [api, count],
  );
  const { value: listed, error, refresh } = usePolled(load);
  useEffect(() => setShown((before) => withNew(before, listed?.items ?? [])), [listed]);
  const openIds = new Set(listed?.items.map(({ id }) => id));

  function outcomeOf(question: InboxQuestion): string | undefined {
    const own = ownAnswers[question.id];
    if (own) return describeAnswer(question, own);
    return openIds.has(question.id) ? undefined : CLOSED_ELSEWHERE;
  }

  async function answer(question: InboxQuestion, given: Answer): Promise<void> {
    check?.(question, given);
    const { id } = question;
    await api(`/inbox/${encodeURIComponent(id)}`, given);
    setOwnAnswers((before) => ({ ...before, [id]: given }));
    refresh();
  }

  const open = shown.filter((question) => outcomeOf(question) === undefined);
  return (
    <div className="d-grid gap-3">
      <Problem text={error} />
      {listed?.items.length === 0 && shown.length === 0 && <p className="empty mb-0">{empty}</p>}
      {shown.map((question) => (
        <Contained key={question.id}>
          <QuestionCard
            question={question}
            outcome={outcomeOf(question)}
            onAnswer={(given) => answer(question, given)}
            origin={
              <>
                For {question.caller?.id ?? 'an unnamed caller'}, asked <Time at={question.askedAt} />
              </>
            }
          />
        </Contained>
      ))}
      <div className="d-flex gap-2">
        {listed?.hasMore && (
          <Button variant="outline-secondary" onClick={() => setCount(count + PAGE_SIZE)}>
            Show more
          </Button>
        )}
        {open.length < shown.length && (
          <Button variant="link" onClick={() => setShown(open)}>
            Clear closed questions
          </Button>
        )}
      </div>
    </div>
  );
}
