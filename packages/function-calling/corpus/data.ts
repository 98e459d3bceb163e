import { readFileSync } from 'node:fs';
import { eventStream } from '../src/fixtures/event-stream.ts';
import { anthropic, bedrock, gemini, openai, openaiCompatible } from '../src/index.ts';

const DATA = new URL('../../../../shared/data/', import.meta.url);
const BINARY = 'application/vnd.amazon.eventstream';

export const ADAPTERS = { 'openai-chat': openaiCompatible, 'openai-responses': openai, anthropic, gemini, bedrock };

export function readLines(path: string, base = DATA) {
  return readFileSync(new URL(path, base), 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));
}

export const recordings = readLines('recorded/index.jsonl');

function fromExchange({ request, response: { status, headers, json, text, base64 } }) {
  return {
    request,
    status,
    headers,
    bytes: base64 ? Buffer.from(base64, 'base64') : Buffer.from(text ?? JSON.stringify(json)),
  };
}

/** The HTTP replies in a recording. A file of chunks may hold several, one after another. */
export function repliesOf({ file, format, api }) {
  const bytes = readFileSync(new URL(`recorded/${file}`, DATA));
  const reply = (type: string, content: Buffer, status = 200) => ({
    status,
    headers: { 'content-type': type },
    bytes: content,
  });
  if (format === 'exchanges') return JSON.parse(bytes.toString()).map(fromExchange);
  if (format === 'sse') return [reply('text/event-stream', bytes)];
  if (format === 'body') {
    const { error } = JSON.parse(bytes.toString());
    return [reply('application/json', bytes, !error ? 200 : /429|quota/.test(error.code) ? 429 : 400)];
  }
  const streams = [];
  for (const event of readLines(`recorded/${file}`)) {
    if (streams.length === 0 || ['response.created', 'message_start'].includes(event.type)) streams.push([]);
    streams.at(-1).push(event);
  }
  return streams.map((events) =>
    api === 'bedrock'
      ? reply(BINARY, eventStream(events))
      : reply('text/event-stream', Buffer.from(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''))),
  );
}

/** The reply, cut into pieces of these sizes in turn. */
export function respond({ status, headers, bytes }, sizes = [Infinity]): Response {
  let [at, turn] = [0, 0];
  const body = new ReadableStream({
    pull(controller) {
      if (at >= bytes.length) return controller.close();
      controller.enqueue(bytes.subarray(at, (at += sizes[turn++ % sizes.length])));
    },
  });
  return new Response(body, { status, headers });
}
