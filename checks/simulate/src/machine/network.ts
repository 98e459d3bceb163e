// HTTP with no sockets: a client's `fetch` calls a server's fetch handler. A kill at either end cuts the connection.
import { sleep } from './clock.ts';
import { never, Process } from './process.ts';

export interface Listener {
  process: Process;
  fetch(request: Request): Promise<Response>;
}

export interface Wires {
  delayMs(): number;
  /** Asked before a request arrives, and again before its reply does. */
  cuts(): boolean;
  onRequest(request: { from: string; to: string; text: string }): void;
}

/** As Node's own fetch reports it. */
function failure(code: string): TypeError {
  return new TypeError('fetch failed', { cause: Object.assign(new Error(code), { code }) });
}

/** One request, from its arrival to the end of its reply's body. */
class Connection {
  readonly #client: Process;
  readonly #server: Listener;
  readonly #signal: AbortSignal | undefined;
  readonly #hangUp = new AbortController();
  readonly #reply = Promise.withResolvers<Response>();
  /** A request that is collected no longer follows its signal, so it is held here. */
  readonly #request: Request;
  #source?: ReadableStreamDefaultReader<Uint8Array>;
  #sink?: ReadableStreamDefaultController<Uint8Array>;
  #isOpen = true;

  constructor(client: Process, server: Listener, url: URL, init: RequestInit) {
    this.#client = client;
    this.#server = server;
    this.#signal = init.signal ?? undefined;
    this.#request = new Request(url, { ...init, signal: this.#hangUp.signal });
    this.#request.headers.set('host', url.host);
    client.onKill.add(this.#onCut);
    server.process.onKill.add(this.#onCut);
    this.#signal?.addEventListener('abort', this.#onAbort);
  }

  readonly #onCut = (): void => this.#break(failure('ECONNRESET'));
  readonly #onAbort = (): void => this.#break(this.#signal!.reason);

  exchange(wires: Wires): Promise<Response> {
    void this.#server.process.run(async () => {
      const response = await this.#server.fetch(this.#request);
      this.#source = response.body?.getReader();
      await Process.outside(() => sleep(wires.delayMs()));
      if (!this.#isOpen) return this.#tellServer();
      if (wires.cuts()) return this.#onCut();
      if (!this.#source) this.#close();
      this.#reply.resolve(new Response(this.#source && this.#body(), response));
    });
    return this.#reply.promise;
  }

  #body(): ReadableStream<Uint8Array> {
    return new ReadableStream({
      start: (sink) => void (this.#sink = sink),
      pull: async (sink) => {
        const { done, value } = await this.#server.process.run(() => this.#source!.read());
        if (!this.#isOpen) return never();
        if (!done) return sink.enqueue(value);
        this.#close();
        sink.close();
      },
      cancel: () => this.#onCut(),
    });
  }

  #close(): void {
    this.#isOpen = false;
    this.#client.onKill.delete(this.#onCut);
    this.#server.process.onKill.delete(this.#onCut);
    this.#signal?.removeEventListener('abort', this.#onAbort);
  }

  #break(reason: unknown): void {
    if (!this.#isOpen) return;
    this.#close();
    this.#tellServer();
    if (!this.#client.isAlive) return;
    this.#reply.reject(reason);
    this.#sink?.error(reason);
  }

  #tellServer(): void {
    if (!this.#server.process.isAlive) return;
    this.#server.process.run(() => {
      this.#hangUp.abort();
      this.#source?.cancel().catch(() => {});
    });
  }
}

export class Network {
  /** By host name. */
  readonly listeners = new Map<string, Listener>();
  readonly #wires: Wires;

  constructor(wires: Wires) {
    this.#wires = wires;
  }

  fetchFor(from: string, client: Process): typeof fetch {
    return async (target, init = {}) => {
      const url = new URL(target as string | URL);
      if (!client.isAlive) return never();
      init.signal?.throwIfAborted();
      await client.run(() => sleep(this.#wires.delayMs()));
      init.signal?.throwIfAborted();
      const server = this.listeners.get(url.hostname);
      if (!server?.process.isAlive) throw failure('ECONNREFUSED');
      if (this.#wires.cuts()) throw failure('ECONNRESET');
      const text = `${url.pathname} ${typeof init.body === 'string' ? init.body : ''}`;
      this.#wires.onRequest({ from, to: url.hostname, text });
      return new Connection(client, server, url, init).exchange(this.#wires);
    };
  }
}
