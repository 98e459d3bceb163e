// An agent whose notes outlast a conversation, and belong to one caller.
import { createAgent, createNotes } from '@ferrule/agent';
import { run, textOf } from '@ferrule/core';
import { namedModelOption } from '../model-option.ts';
import { noteTaker } from '../stand-ins/notes.ts';

const agent = createAgent({
  name: 'assistant',
  description: 'Remembers preferences',
  instructions: 'Save what you are asked to remember. Answer from your notes.',
  model: namedModelOption() ?? noteTaker,
  tools: [createNotes()],
});

for (const [id, message] of [
  ['ada', 'Remember: I like a window seat.'],
  ['ada', 'Which seat suits me?'],
  ['grace', 'Which seat suits me?'],
] as const) {
  const outcome = await run(agent, { message }, { caller: { id } });
  if (outcome.type === 'result') console.log(`${id}: ${message} → ${textOf(outcome.content)}`);
}
await agent.close();
