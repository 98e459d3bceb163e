import { hash } from 'node:crypto';
import { createParser } from 'eventsource-parser';
import { LEFT_OUT } from './secrets.ts';
import { READ_CHARS, type RawMessage, type Traffic } from './traffic.ts';

/** Any header may carry an API key, so only these are shown with their values. */
const PLAIN_HEADER =
  /^(accept|content-(type|length)|(x-)?a2a-(version|extensions)|last-event-id|cache-control|etag|date|retry-after|connection|keep-alive|transfer-encoding|vary|traceparent)$/;
const PLAIN_PARAMETER = /^(contextId|status|pageSize|pageToken|historyLength|statusTimestampAfter|includeArtifacts)$/;
const READ_METHOD = /^\{"jsonrpc":"2.0","id":\d+,"method":"(GetTask|ListTasks|tasks\/get|tasks\/list)"/;

function headOf(firstLine: string, headers: Headers): string {
  const lines = [...headers].map(([name, value]) => `${name}: ${PLAIN_HEADER.test(name) ? value : LEFT_OUT}`);
  return [firstLine, ...lines].join('\n');
}

function targetOf({ origin, pathname, searchParams }: URL): string {
  const query = [...searchParams].map(([name, value]) => `${name}=${PLAIN_PARAMETER.test(name) ? value : LEFT_OUT}`);
  return `${origin}${pathname}${query.length > 0 ? '?' : ''}${query.join('&')}`;
}

/** A card may ask for its key in a header, a cookie or the query. */
function credentialsOf(url: URL, headers: Headers): string[] {
  return [
    ...[...url.searchParams].flatMap(([name, value]) => (PLAIN_PARAMETER.test(name) ? [] : value)),
    ...[...headers].flatMap(([name, value]) => {
      if (name === 'cookie') return value.split(';').map((pair) => pair.slice(pair.indexOf('=') + 1));
      return PLAIN_HEADER.test(name) ? [] : value.split(' ').at(-1)!;
    }),
  ];
}

const withoutId = (body: string): string => body.replace(/"id"\s*:\s*\d+/, '');

/** Passes the body on untouched, at its reader's pace. */
function observed(response: Response, onText: (text: string) => void, onEnd?: () => void): Response {
  const decoder = new TextDecoder();
  const copy = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onText(decoder.decode(chunk, { stream: true }));
      controller.enqueue(chunk);
    },
    flush: onEnd,
  });
  return Object.defineProperty(new Response(response.body!.pipeThrough(copy), response), 'url', {
    value: response.url,
  });
}

/** A `fetch` for an A2A client that reports all it sends and gets, but for polls that bring nothing new. */
export function watchedFetch(traffic: Traffic, peer: string, send: typeof fetch = fetch): typeof fetch {
  const lastAnswers = new Map<string, string>();
  return async (input, init = {}) => {
    const url = new URL(input instanceof Request ? input.url : input);
    const { method = 'GET' } = init;
    const headers = new Headers(init.headers);
    const body = typeof init.body === 'string' ? init.body : '';
    for (const secret of credentialsOf(url, headers)) traffic.hide(secret);
    const add = (direction: RawMessage['direction'], head: string, text: string, at = Date.now()): void =>
      traffic.add({ protocol: 'A2A', peer, direction, head, body: text, at });

    const sentAt = Date.now();
    const addRequest = (): void => add('sent', headOf(`${method} ${targetOf(url)}`, headers), body, sentAt);
    const isPoll = method === 'GET' ? headers.get('accept') !== 'text/event-stream' : READ_METHOD.test(body);
    if (!isPoll) addRequest();

    function addAnswer(head: string, text: string): void {
      if (isPoll) {
        const [request, answer] = [url.href + withoutId(body), hash('sha1', withoutId(text))];
        if (lastAnswers.get(request) === answer) return;
        lastAnswers.set(request, answer);
        addRequest();
      }
      add('received', head, text);
    }

    const response = await send(input, init).catch((error: Error) => {
      if (!init.signal?.aborted) addAnswer('No answer', (error.cause as { code?: string })?.code ?? error.name);
      throw error;
    });
    const head = headOf(`HTTP ${response.status}`, response.headers);
    const isStream = /^text\/event-stream/i.test(response.headers.get('content-type') ?? '');
    // The client does not read the body of a redirect.
    if (!response.body || isStream || (response.status >= 300 && response.status < 400)) {
      addAnswer(head, '');
      if (!response.body || !isStream) return response;
      const parser = createParser({
        onEvent: ({ id, event, data }) =>
          add('received', [event && `event: ${event}`, id && `id: ${id}`].filter(Boolean).join('\n'), data),
      });
      return observed(response, (text) => parser.feed(text));
    }
    let text = '';
    return observed(
      response,
      (more) => (text += text.length < READ_CHARS ? more : ''),
      () => addAnswer(head, text),
    );
  };
}
