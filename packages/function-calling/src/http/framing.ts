import { createParser } from 'eventsource-parser';
import { asObject, parseJson } from '../json.ts';
import { brokenStream } from '../wire/reply.ts';

/** Cuts a reply's bytes into parsed events. */
export type Framing = (chunks: AsyncIterable<Uint8Array>) => AsyncIterable<unknown>;

/** The last event of an OpenAI-style stream. */
export const DONE = '[DONE]';

function parseEvent(text: string): unknown {
  const event = parseJson(text);
  if (event === undefined) throw brokenStream('The reply holds an event that is cut off or is not JSON.');
  return event;
}

export async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  const decoder = new TextDecoder();
  for await (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
}

/** An error's words or object, in the form that every reader knows for one. */
function asError(text: string): unknown {
  const given = parseJson(text) ?? text;
  return asObject(given).error ? given : { error: given };
}

export async function* serverSentEvents(chunks: AsyncIterable<Uint8Array>): AsyncIterable<unknown> {
  const ready: { event?: string; data: string }[] = [];
  let stray = '';
  const parser = createParser({
    onEvent: (event) => ready.push(event),
    onError({ field, value = '', line = '' }) {
      // llama.cpp gives an error a field of its own, and Gemini writes one as bare JSON.
      if (field === 'error') ready.push({ event: 'error', data: value });
      else stray += line;
    },
  });
  async function* texts(): AsyncIterable<string> {
    yield* decode(chunks);
    // Some servers leave out the blank line after the last event.
    yield '\n\n';
  }
  for await (const text of texts()) {
    parser.feed(text);
    for (const { event, data } of ready.splice(0)) {
      if (data.trim() === DONE) return yield DONE;
      if (data.trim()) yield event === 'error' ? asError(data) : parseEvent(data);
    }
  }
  if (asObject(parseJson(stray)).error) yield parseJson(stray);
}

export async function* jsonLines(chunks: AsyncIterable<Uint8Array>): AsyncIterable<unknown> {
  let partial = '';
  for await (const text of decode(chunks)) {
    const lines = text.split('\n');
    lines[0] = partial + lines[0]!;
    partial = lines.pop()!;
    for (const line of lines) if (line.trim()) yield parseEvent(line);
  }
  if (partial.trim()) yield parseEvent(partial);
}
