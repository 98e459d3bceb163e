import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { existsSync } from 'node:fs';
import { descendantsOf, endTree, guardGroup } from '@ferrule/core/process';
import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/client';
import { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio';
import { spawn } from 'cross-spawn';
import { Failure, OVERSIZED } from '../failure.ts';
import type { McpStdioServer } from '../options.ts';
import { isObject, settlesWithin } from '../util.ts';
import { splitLines } from './lines.ts';

/** Beyond the SDK's few variables, a server needs these to reach the network and to read text as its user does. */
const INHERITED =
  /^((https?|all|no)_proxy|NODE_USE_ENV_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|(REQUESTS|CURL)_CA_BUNDLE|LANG|LC_\w+|TZ|TMPDIR)$/i;

const EXIT_WAIT_MS = 300;
const GRACE_MS = 1000;

function environment(given: Record<string, string> | undefined): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
  return { ...getDefaultEnvironment(), ...Object.fromEntries(inherited), ...given };
}

/** A server process in a group of its own, so that closing ends whatever a launcher started. */
export class StdioTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: () => void;
  onerror?: (error: Error) => void;
  /** How the process ended, when it did so by itself. */
  exit?: string;
  readonly #config: McpStdioServer;
  readonly #messageBytes: number;
  readonly #onStderr: (text: string) => void;
  #child?: ChildProcessWithoutNullStreams;
  #drained: Promise<unknown> = Promise.resolve();
  #dismissGuard?: () => void;
  #closing?: Promise<void>;

  constructor(config: McpStdioServer, messageBytes: number, onStderr: (text: string) => void) {
    this.#config = config;
    this.#messageBytes = messageBytes;
    this.#onStderr = onStderr;
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  async start(): Promise<void> {
    if (this.#closing) throw new Failure('refused', 'unavailable', 'it was closed');
    const { command, args = [], env, cwd } = this.#config;
    const options = { cwd, env: environment(env), detached: process.platform !== 'win32', windowsHide: true };
    const child = spawn(command, args, options) as ChildProcessWithoutNullStreams;
    this.#child = child;
    if (child.pid === undefined) {
      const { code } = await new Promise<NodeJS.ErrnoException>((resolve) => child.on('error', resolve));
      const reason = code === 'ENOENT' ? 'was not found' : `could not be started (${code})`;
      const cwdIsMissing = cwd && !existsSync(cwd);
      const problem = cwdIsMissing ? `the folder ${cwd} does not exist` : `the command "${command}" ${reason}`;
      const hint = code === 'ENOENT' && !cwdIsMissing && /\s/.test(command) ? '; its arguments belong in args' : '';
      throw new Failure('refused', 'unavailable', problem + hint);
    }
    this.#dismissGuard = guardGroup(child.pid, { graceMs: GRACE_MS });
    this.#drained = new Promise((resolve) => child.once('close', resolve));
    child.on('error', (error) => this.onerror?.(error));
    child.once('exit', (code, signal) => {
      if (!this.#closing) this.exit = signal ? `it was ended by ${signal}` : `it exited with code ${code}`;
      void this.close();
    });
    // A failed write rejects its own send.
    child.stdin.on('error', () => {});
    child.stderr.setEncoding('utf8').on('data', this.#onStderr);
    child.stdout.on(
      'data',
      splitLines(this.#messageBytes, {
        onLine: (line) => this.#receive(line),
        onOversized: (head, tail) => this.#refuse(head, tail),
      }),
    );
  }

  #receive(line: string): void {
    let parsed: unknown;
    try {
      parsed = JSON.parse(line.trim());
    } catch {
      // Servers do print banners to stdout.
      return;
    }
    for (const message of [parsed].flat()) {
      if (isObject(message) && message.jsonrpc === '2.0') this.onmessage?.(message as JSONRPCMessage);
    }
  }

  /** Fails only the request whose reply is too long. Its id stands before or after the result. */
  #refuse(head: string, tail: string): void {
    const found =
      /^\s*\{(?:\s*"jsonrpc"\s*:\s*"2.0"\s*,)?\s*"id"\s*:\s*(\d+)/.exec(head) ??
      /"id"\s*:\s*(\d+)\s*(?:,\s*"jsonrpc"\s*:\s*"2.0"\s*)?\}\s*$/.exec(tail);
    const message = `it answered, but with more than the limit of ${this.#messageBytes} bytes (limits.messageBytes)`;
    if (!found || !/"(result|error)"/.test(head)) this.onerror?.(new Error(message));
    else this.onmessage?.({ jsonrpc: '2.0', id: Number(found[1]), error: { code: -32603, message, data: OVERSIZED } });
  }

  send(message: JSONRPCMessage): Promise<void> {
    return new Promise((resolve, reject) => {
      const unsent = (): void => reject(new Failure('stale', 'unavailable', this.exit ?? 'it has stopped reading'));
      if (!this.#child || this.#closing) unsent();
      else this.#child.stdin.write(`${JSON.stringify(message)}\n`, (error) => (error ? unsent() : resolve()));
    });
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#end());
  }

  async #end(): Promise<void> {
    const child = this.#child;
    if (child?.pid !== undefined) {
      const others = this.exit ? [] : await descendantsOf(child.pid);
      child.stdin.end();
      await settlesWithin(this.#drained, EXIT_WAIT_MS);
      await endTree(child.pid, { graceMs: GRACE_MS, others });
      this.#dismissGuard?.();
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    }
    this.onclose?.();
  }
}
