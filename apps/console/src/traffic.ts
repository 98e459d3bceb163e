import { EventEmitter } from 'node:events';
import { LEFT_OUT, maskText } from './secrets.ts';

/** The most that is kept of one message, and how many of the latest are kept. */
export const MESSAGE_CHARS = 16_384;
export const KEPT_MESSAGES = 2000;

/** A credential that begins before the cut must be seen whole to be found. */
export const READ_CHARS: number = 2 * MESSAGE_CHARS;
/** Shorter values are too likely to be ordinary text. */
const SECRET_MIN_CHARS = 6;

/** One protocol message, as it went over the wire. */
export interface RawMessage {
  at: number;
  protocol: 'A2A' | 'MCP';
  peer: string;
  direction: 'sent' | 'received';
  /** What it is, in a few words. */
  label: string;
  /** The request or status line with the headers, or the fields of a server-sent event. */
  head?: string;
  body: string;
  isCut?: boolean;
}

/** Read from the start of the text, since a message that was cut is no longer JSON. */
function labelOf({ protocol }: Pick<RawMessage, 'protocol'>, body: string): string | undefined {
  const start = body.slice(0, 2000);
  const first = (pattern: RegExp): string | undefined => pattern.exec(start)?.[1];
  const joined = (...words: (string | undefined)[]): string | undefined =>
    words.filter(Boolean).join(' · ') || undefined;
  const [, outer, method] = /"(result|error|method)"\s*:\s*(?:"([^"]{1,60})")?/.exec(start) ?? [];
  if (outer === 'method') return joined(method, first(/"params":\{"name":"([^"]{1,60})"/));
  if (outer === 'error') return outer;
  if (protocol === 'MCP') return joined(outer, first(/"result":\{"([a-z]\w{0,29})"/));
  const kind = first(/"(statusUpdate|artifactUpdate|tasks?|message|status-update|artifact-update)"\s*[:,}]/);
  const step = first(/"type":"(call-start|call-end|usage|progress)"/);
  const state = first(/"state"\s*:\s*"(?:TASK_STATE_)?([\w-]{1,30})"/)?.toLowerCase();
  return kind ? joined(kind, step ?? state) : outer;
}

/** Collects the messages of the clients that report to it. Give it to `startConsole`, which keeps and shows them. */
export class Traffic extends EventEmitter<{ message: [RawMessage] }> {
  /** What was seen before the console listened. */
  readonly early: RawMessage[] = [];
  readonly #secrets = new Set<string>();

  /** Names a credential, to be left out of all later messages: a peer may repeat it, or pass it on. */
  hide(secret: string): void {
    if (secret.length < SECRET_MIN_CHARS) return;
    for (const form of [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret.toWellFormed())])
      this.#secrets.add(form);
  }

  readonly withoutSecrets = (text: string): string =>
    [...this.#secrets].reduce((rest, secret) => rest.replaceAll(secret, LEFT_OUT), text);

  add(seen: Omit<RawMessage, 'at' | 'label'> & { at?: number }): void {
    const body = maskText(this.withoutSecrets(seen.body.slice(0, READ_CHARS)));
    const head = seen.head && this.withoutSecrets(seen.head).slice(0, MESSAGE_CHARS);
    const message = {
      at: Date.now(),
      ...seen,
      label:
        labelOf(seen, body) ??
        (head
          ?.split('\n')[0]!
          .replace(/https?:\/\/[^/]+/, '')
          .slice(0, 100) ||
          'message'),
      head,
      body: body.slice(0, MESSAGE_CHARS),
      isCut: seen.body.length > MESSAGE_CHARS,
    };
    if (!this.emit('message', message) && this.early.push(message) > KEPT_MESSAGES) this.early.shift();
  }

  /** For the `onMessage` option of an MCP host. */
  readonly onMcpMessage = (seen: { server: string; direction: RawMessage['direction']; message: unknown }): void =>
    this.add({ protocol: 'MCP', peer: seen.server, direction: seen.direction, body: JSON.stringify(seen.message) });
}
