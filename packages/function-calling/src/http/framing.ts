import { createParser } from 'eventsource-parser';
import { parseJson } from '../json.ts';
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

export async function* serverSentEvents(chunks: AsyncIterable<Uint8Array>): AsyncIterable<unknown> {
  const ready: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => ready.push(data.trim()) });
  async function* texts(): AsyncIterable<string> {
    yield* decode(chunks);
    // Some servers leave out the blank line after the last event.
    yield '\n\n';
  }
  for await (const text of texts()) {
    parser.feed(text);
    for (const data of ready.splice(0).filter(Boolean)) {
      yield data === DONE ? DONE : parseEvent(data);
      if (data === DONE) return;
    }
  }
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
