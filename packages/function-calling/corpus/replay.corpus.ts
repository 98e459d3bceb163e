import { expect, test } from 'vitest';
import { answered, messages, stub, tool } from '../src/fixtures/provider.ts';
import { ADAPTERS, recordings, repliesOf, respond } from './data.ts';

const historyOf = (body) => body.messages ?? body.input ?? body.contents;
const isModels = (entry) => /^(assistant|model)$/.test(entry.role) || /^(reasoning|function_call)$/.test(entry.type);
const sortKeys = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
    : value;

/** The model's turn that starts at or after this place. */
function turnAt(history, from) {
  const rest = history.slice(from + history.slice(from).findIndex(isModels));
  return rest.slice(
    0,
    rest.findIndex((entry) => !isModels(entry)),
  );
}

/** Each value with its path, in a form that ignores key order and the two base64 alphabets. */
function factsOf(value, path = '') {
  if (path.endsWith('.arguments')) return [[path, JSON.stringify(JSON.parse(value), sortKeys)]];
  if (path.endsWith('.thoughtSignature')) return [[path, Buffer.from(value, 'base64').toString('base64')]];
  // The recorder straightened typographic quotes in requests, but not in streams.
  if (path.endsWith('.text')) return [[path, value.replaceAll('’', "'").replace(/[“”]/g, '"')]];
  if (value === null || typeof value !== 'object') return value == null ? [] : [[path, value]];
  return Object.entries(value).flatMap(([key, item]) => factsOf(item, `${path}.${key}`));
}

/** What the recording's client made up itself, so no reply held it. */
function isClientsOwn([path, value]) {
  return String(value).startsWith('pyd_ai_') || (path.endsWith('.call_id') && value.startsWith('fc_'));
}

// That client also rewrites reasoning that has no signature as text in <think> tags. We send it in its own field.
const THINK = /^<think>\n(.*)\n<\/think>$/s;

const steps = recordings
  .filter(({ format }) => format === 'exchanges')
  .flatMap((recording) => {
    const replies = repliesOf(recording);
    return replies.slice(1).map((next, index) => ({ ...recording, index, reply: replies[index], next }));
  })
  // The history of this one was edited on purpose, to draw a refusal.
  .filter(({ file, next }) => next.status === 200 && !file.includes('modified-history'));

test.each(steps)(
  'the replay of $file, reply $index, keeps what the accepted request kept',
  async ({ api, reply, next }) => {
    const { host, path, json } = reply.request;
    const name = json.model ?? decodeURIComponent(/models?\/([^/]+?)(:\w+Content|\/converse)/.exec(path)[1]);
    const { model, sent } = stub(ADAPTERS[api], [respond(reply)], { model: name, baseUrl: `https://${host}` });
    const tools = [tool('any')];
    await model.generate({ messages: answered(await model.generate({ messages, tools })), tools });

    const ours = factsOf(turnAt(historyOf(sent[1].body), 0));
    const accepted = factsOf(turnAt(historyOf(next.request.json), historyOf(json).length)).filter(
      (fact) => !isClientsOwn(fact),
    );
    expect(accepted.length).toBeGreaterThan(1);
    for (const [place, value] of accepted) {
      const thought = THINK.exec(value)?.[1];
      if (thought) expect(ours.map(([, kept]) => kept)).toContain(thought);
      else expect(ours).toContainEqual([place, value]);
    }
  },
);
