import { ProtocolError, type RequestId } from '@modelcontextprotocol/client';
import type { Fields } from '../util.ts';

/** A legacy server's request, open on a live connection. */
export interface ServerRequest {
  key: string;
  method: string;
  params: Fields;
  /** Aborted when the server withdraws the request. */
  signal: AbortSignal;
  resolve(response: Fields): void;
  reject(error: Error): void;
}

/** One of our requests, as the router sees it. */
export interface OpenCall {
  readonly id: string;
  /** The tool's name, or the method. */
  readonly name: string;
  readonly taskId?: string;
  /** The server's requests that wait for this call's answer. */
  readonly asks: ServerRequest[];
  /** False if the call is over. */
  receive(ask: ServerRequest): boolean;
}

/** A second request that was sent with the first arrives within this time. */
const SETTLE_MS = 25;
/** In first turns: how long a call that is known to ask keeps the turn, and stays a suspect once abandoned. */
const ASKER_TURNS = 20;

/**
 * Decides which call a legacy server's request belongs to. On stdio nothing says so, and a guess could show it to the
 * wrong person. So calls that may ask take turns; a request that could belong to several calls waits until the others
 * have ended; and if that cannot settle it, it is refused.
 */
export class RequestRouter {
  readonly #firstTurnMs: number;
  readonly #open = new Set<OpenCall>();
  /** By tool: whether it has ever asked in a way that did not name its call. */
  readonly #asks = new Map<string, boolean>();
  #held: { ask: ServerRequest; suspects: Set<OpenCall> }[] = [];
  #turn?: { holder: OpenCall; timer: NodeJS.Timeout };
  readonly #waiting = new Map<OpenCall, () => void>();

  constructor(firstTurnMs: number) {
    this.#firstTurnMs = firstTurnMs;
  }

  /** Resolves when the call may send, or may answer a request of the server's. */
  takeTurn(call: OpenCall): Promise<void> {
    if (this.#turn?.holder === call) this.#endTurn(call);
    return new Promise((resolve) => {
      this.#waiting.set(call, resolve);
      this.#admit();
    });
  }

  leave(call: OpenCall, how: 'result' | 'error' | 'abandoned'): void {
    this.#waiting.delete(call);
    if (!this.#open.has(call)) return;
    if (how === 'result' && !this.#asks.has(call.name)) this.#asks.set(call.name, false);
    // A call that ended badly may have left its request behind.
    if (how !== 'result') this.#refuse(({ suspects }) => suspects.has(call));
    const remove = (): void => {
      this.#open.delete(call);
      for (const { suspects } of this.#held) suspects.delete(call);
      this.#endTurn(call);
      this.#assign();
    };
    if (how !== 'abandoned' || call.asks.length > 0) return remove();
    // The server may not have heeded the cancellation.
    setTimeout(remove, this.#turnMs(call)).unref();
  }

  route(ask: ServerRequest, origin: RequestId | undefined, taskId: unknown): void {
    const open = [...this.#open];
    if (origin !== undefined || taskId !== undefined) {
      const named = open.find((call) => call.id === origin || (taskId !== undefined && call.taskId === taskId));
      if (named) return this.#deliver(ask, named);
      if (origin !== undefined) return refuse(ask);
    }
    // A call that waits for an answer is taken not to ask again meanwhile, unless no other is running.
    const running = open.filter((call) => call.asks.length === 0);
    const suspects = new Set(running.length > 0 ? running : open);
    this.#held.push({ ask, suspects });
    ask.signal.addEventListener('abort', () => this.#refuse((held) => held.ask === ask), { once: true });
    if (running.length === 0 && suspects.size > 1) this.#refuse((held) => held.ask === ask);
    this.#assign();
  }

  #assign(): void {
    for (let next; (next = this.#held.find(({ suspects }) => suspects.size <= 1));) {
      this.#held.splice(this.#held.indexOf(next), 1);
      const [only] = next.suspects;
      if (!only) {
        refuse(next.ask);
        continue;
      }
      this.#asks.set(only.name, true);
      for (const { suspects } of this.#held) if (suspects.size > 1) suspects.delete(only);
      this.#deliver(next.ask, only);
    }
    const suspects = new Set(this.#held.flatMap((held) => [...held.suspects]));
    if (this.#held.length < suspects.size) return;
    // Every suspect is waiting for an answer, so none will end. From now on these tools take turns.
    for (const { name } of suspects) this.#asks.set(name, true);
    this.#refuse(() => true);
  }

  #deliver(ask: ServerRequest, call: OpenCall): void {
    if (!call.receive(ask)) return refuse(ask);
    if (!this.#asks.has(call.name)) this.#asks.set(call.name, false);
    if (this.#turn?.holder === call) this.#holdTurn(call, SETTLE_MS);
  }

  #refuse(which: (held: { ask: ServerRequest; suspects: Set<OpenCall> }) => boolean): void {
    const refused = this.#held.filter(which);
    this.#held = this.#held.filter((held) => !refused.includes(held));
    for (const { ask } of refused) refuse(ask);
  }

  #turnMs({ name }: OpenCall): number {
    return Math.min(this.#firstTurnMs * (this.#asks.get(name) ? ASKER_TURNS : 1), 2 ** 31 - 1);
  }

  #holdTurn(holder: OpenCall, ms: number): void {
    clearTimeout(this.#turn?.timer);
    const timer = setTimeout(() => {
      if (!this.#asks.has(holder.name)) this.#asks.set(holder.name, false);
      this.#endTurn(holder);
    }, ms);
    this.#turn = { holder, timer: timer.unref() };
  }

  #endTurn(call: OpenCall): void {
    if (this.#turn?.holder === call) {
      clearTimeout(this.#turn.timer);
      this.#turn = undefined;
    }
    this.#admit();
  }

  #admit(): void {
    for (const [call, resolve] of this.#waiting) {
      const quiet = this.#asks.get(call.name) === false;
      if (!quiet && this.#turn) continue;
      if (!quiet) this.#holdTurn(call, this.#turnMs(call));
      this.#waiting.delete(call);
      this.#open.add(call);
      resolve();
    }
  }
}

function refuse(ask: ServerRequest): void {
  ask.reject(
    new ProtocolError(-32603, 'The host cannot tell which call this request belongs to, so nobody was asked.'),
  );
}
