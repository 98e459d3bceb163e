import { answersPart, questionsPart, TOOL_EXTENSION } from '@ferrule/a2a-protocol';
import { HttpAgent } from '@ag-ui/client';
import { readUIMessageStream } from 'ai';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { messagesOf as agUiMessagesOf } from './ag-ui/messages.ts';
import { EventWriter } from './ag-ui/writer.ts';
import { messagesOf } from './ai-sdk/messages.ts';
import { ChunkWriter } from './ai-sdk/writer.ts';
import { Transcript } from './transcript.ts';

const json = (value) => JSON.parse(JSON.stringify(value));
const marked = (data) => ({ metadata: { [TOOL_EXTENSION]: data } });
const status = (state, more = {}, message?) => ({
  statusUpdate: { status: { state: `TASK_STATE_${state}`, message }, ...more },
});
const step = (event, mark = {}) => status('WORKING', marked({ event, ...mark }));
const chunk = (text, more) => ({ artifactUpdate: { artifact: { artifactId: 'result', parts: [{ text }] }, ...more } });

/** A model's reply as the relay logs it: its first event bears its number. */
function streamed(number, { reasoning, words }) {
  const thought = reasoning ? [step({ type: 'reasoning-delta', text: reasoning }, { reply: number })] : [];
  const opening = reasoning ? {} : marked({ reply: number });
  return [...thought, ...words.map((word, index) => chunk(word, index > 0 ? { append: true } : opening))];
}

function calling(number, { isAgent, approved, waits }) {
  const own = { callId: `call${number}`, path: ['desk', 'act'] };
  const inner = { callId: `inner${number}`, path: [...own.path, 'deep'], parentId: own.callId };
  const calls = isAgent ? [{ ...own, isAgent }, inner] : [own];
  const starts = calls.map((call) => step({ type: 'call-start', input: {}, ...call }));
  const question = {
    id: `q${number}`,
    kind: 'approval',
    message: '?',
    path: calls.at(-1).path,
    call: { tool: 'act', input: {} },
  };
  const asked = [
    status('INPUT_REQUIRED', {}, { parts: [questionsPart([question])] }),
    { message: { parts: [answersPart({ [question.id]: { action: approved ? 'accept' : 'decline' } })] } },
    ...starts,
  ];
  const ending = approved === false ? { outcome: 'error', declined: true } : { outcome: 'result', result: [] };
  return [
    ...starts,
    ...(approved === null ? [] : asked),
    ...(waits ? [status('AUTH_REQUIRED', {}, { parts: [], ...marked({ waiting: { audiences: ['boss'] } }) })] : []),
    ...calls.toReversed().map((call) => step({ type: 'call-end', ...call, ...ending })),
  ];
}

const word = fc.constantFrom('a', 'b ', 'cd');
const draft = fc.record({ reasoning: fc.option(word), words: fc.array(word, { minLength: 1, maxLength: 3 }) });
const reply = fc.record({
  drafts: fc.array(draft, { minLength: 1, maxLength: 3 }),
  isAgent: fc.boolean(),
  approved: fc.option(fc.boolean()),
  waits: fc.boolean(),
});

/** Every reply but the last makes a call. Each draft but a reply's last was cut off, and written again. */
const runs = fc
  .tuple(fc.array(reply, { minLength: 1, maxLength: 4 }), fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1 }))
  .map(([replies, sizes]) => {
    const texts = replies.map(({ drafts }) => drafts.at(-1).words.join(''));
    const log = [
      { task: { history: [{ messageId: 'm', parts: [{ text: 'go' }] }] } },
      ...replies.flatMap((each, number) => [
        ...each.drafts.flatMap((one) => streamed(number, one)),
        ...(number < replies.length - 1 ? calling(number, each) : []),
      ]),
      chunk(texts.at(-1), { lastChunk: true }),
      status('COMPLETED'),
    ];
    const batches = [];
    for (const rest = [...log]; rest.length > 0;) batches.push(rest.splice(0, sizes[batches.length % sizes.length]));
    return { log, batches, texts };
  });

const HOW = { seed: 20, numRuns: 100 };

test("however a log is batched, the AI SDK's client ends with the stored message, and each reply stands once", () =>
  fc.assert(
    fc.asyncProperty(runs, async ({ log, batches, texts }) => {
      const [transcript, writer] = [new Transcript('t'), new ChunkWriter()];
      const chunks = batches.flatMap(
        (batch) => (transcript.take(batch), json(writer.write(transcript.items.takeChanged()))),
      );
      const states = await Array.fromAsync(
        readUIMessageStream({ stream: ReadableStream.from(chunks), terminateOnError: true }),
      );
      const shown = json(states.at(-1).parts).map(({ id, ...part }) =>
        part.type === 'reasoning' ? part : { id, ...part },
      );
      const [, { parts }] = messagesOf(new Transcript('t', log));
      expect(json(shown)).toEqual(json(parts));
      expect(parts.filter(({ type }) => type === 'text').map(({ text }) => text)).toEqual(texts);
    }),
    HOW,
  ));

test("however a log is batched, AG-UI's verifier takes the run, and each reply stands once", () =>
  fc.assert(
    fc.asyncProperty(runs, async ({ batches, texts }) => {
      const transcript = new Transcript('t');
      const writer = new EventWriter(transcript, []);
      const ids = { threadId: 't', runId: 'r' };
      const events = [{ type: 'RUN_STARTED', ...ids }];
      for (const batch of batches) {
        transcript.take(batch);
        const changed = transcript.items.takeChanged();
        if (writer.needsSnapshot(changed)) events.push(...writer.snapshot(agUiMessagesOf(transcript)));
        events.push(...writer.write(changed));
      }
      const body = [...events, ...writer.finish(ids)].map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');
      const client = new HttpAgent({ url: 'http://localhost', fetch: async () => new Response(body) });
      await client.runAgent();
      expect(
        client.messages.filter(({ role, content }) => role === 'assistant' && content).map(({ content }) => content),
      ).toEqual(texts);
    }),
    { ...HOW, numRuns: 40 },
  ));
