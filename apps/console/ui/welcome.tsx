import type { Part } from '@ferrule/a2a-protocol';
import { Problem, useAction } from '@ferrule/ui';
import type { ReactNode } from 'react';
import type { About } from '../src/api.ts';
import { isTyped, toolCommands, toolsOf } from './commands.ts';
import { CommandForm } from './composer.tsx';

export function Welcome({
  about,
  onSend,
}: {
  about: About;
  onSend(this: void, parts: Part[], metadata?: object): Promise<void>;
}): ReactNode {
  const { busy, error, run } = useAction();
  const card = about.cards[0]!;
  const [main] = toolsOf(card);
  return (
    <div className="welcome">
      <h2>{card.name}</h2>
      <p className="text-body-secondary">{card.description}</p>
      {main && isTyped(main) && <CommandForm command={toolCommands(card, onSend)[0]!} />}
      {about.suggestions.map((text) => (
        <button key={text} className="tile item" disabled={busy} onClick={() => run(() => onSend([{ text }]))}>
          {text}
        </button>
      ))}
      <Problem text={error} />
    </div>
  );
}
