import { A2AError, type AgentInterface, type ProtocolVersion, type StreamResponse } from '@ferrule/a2a-protocol';
import type { Fields, Params, Result, StreamingOperation, UnaryOperation } from '@ferrule/a2a-protocol/wire';
import { context, propagation, SpanKind, SpanStatusCode, trace, type Span } from '@opentelemetry/api';
import type { ClientLimits, Transport } from './binding.ts';
import type { Credentials } from './credentials.ts';
import { A2AClientError, answered, outcomeUnknown } from './error.ts';
import { sleep } from './sleep.ts';
import { VERSION_ABILITIES, type VersionAbilities } from './version-abilities.ts';

export interface CallOptions {
  /** Stops the waiting, not the task. Its reason is thrown. */
  signal?: AbortSignal;
  /** Extension URIs to ask for, besides those given to `connect`. */
  extensions?: string[];
}

export interface SessionSettings {
  transport: Transport;
  endpoint: AgentInterface;
  version: ProtocolVersion;
  credentials: Credentials;
  extensions: string[];
  limits: ClientLimits;
  pollMs: number;
  canStream: boolean;
}

/** Single requests to the chosen interface: their headers, time limits, spans and errors. */
export class Session {
  readonly settings: SessionSettings;
  readonly #inFlight = new Set<AbortController>();
  #closed: Error | undefined;

  constructor(settings: SessionSettings) {
    this.settings = settings;
  }

  /** Read these at each use, as the version changes when an agent turns out to be newer than its card. */
  get abilities(): VersionAbilities {
    return VERSION_ABILITIES[this.settings.version];
  }

  async call<O extends UnaryOperation>(
    operation: O,
    params: Params<O>,
    options: CallOptions,
    timeoutMs?: number,
  ): Promise<Result<O>> {
    const limitMs = timeoutMs ?? this.settings.limits.timeoutMs;
    for (let mayRefresh = true; ; mayRefresh = false) {
      const { generation } = this.settings.credentials;
      const { controller, release } = this.#track(options);
      const span = this.#startSpan(operation);
      const timer = this.#timeOut(controller, limitMs);
      try {
        const request = { headers: this.#headers(span, options), signal: controller.signal };
        const result = await this.settings.transport.call(operation, this.#withTenant(params), request);
        if (result === undefined)
          throw outcomeUnknown(`The agent's answer to ${operation} is not valid A2A.`, {
            reason: 'INVALID_AGENT_RESPONSE',
          });
        return result as Result<O>;
      } catch (error) {
        this.#throwUnlessRefreshed(error, controller.signal, span, mayRefresh ? generation : undefined);
      } finally {
        clearTimeout(timer);
        release();
        span.end();
      }
    }
  }

  /** One connection. An item with no `event` is a sign of life. */
  async *stream<O extends StreamingOperation>(
    operation: O,
    params: Params<O>,
    options: CallOptions & { lastEventId?: string },
  ): AsyncGenerator<{ id?: string; event?: StreamResponse }> {
    const { transport, limits } = this.settings;
    for (let mayRefresh = true; ; mayRefresh = false) {
      const { generation } = this.settings.credentials;
      const { controller, release } = this.#track(options);
      const span = this.#startSpan(operation);
      let timer = this.#timeOut(controller, limits.idleTimeoutMs);
      try {
        const headers = {
          ...this.#headers(span, options),
          ...(options.lastEventId && { 'last-event-id': options.lastEventId }),
        };
        for await (const item of transport.stream(operation, this.#withTenant(params), {
          headers,
          signal: controller.signal,
        })) {
          // The time that the reader takes is not the agent's silence.
          clearTimeout(timer);
          mayRefresh &&= !item.event;
          yield item as { id?: string; event?: StreamResponse };
          controller.signal.throwIfAborted();
          timer = this.#timeOut(controller, limits.idleTimeoutMs);
        }
        return;
      } catch (error) {
        this.#throwUnlessRefreshed(error, controller.signal, span, mayRefresh ? generation : undefined);
      } finally {
        clearTimeout(timer);
        release();
        span.end();
      }
    }
  }

  async wait(delayMs: number, options: CallOptions): Promise<void> {
    const { controller, release } = this.#track(options);
    await sleep(delayMs, controller.signal).finally(release);
  }

  close(): void {
    this.#closed ??= new DOMException('The client was closed.', 'AbortError');
    for (const controller of this.#inFlight) controller.abort(this.#closed);
    this.settings.transport.close?.();
  }

  #track({ signal }: CallOptions): { controller: AbortController; release: () => void } {
    signal?.throwIfAborted();
    if (this.#closed) throw this.#closed;
    const controller = new AbortController();
    const abort = (): void => controller.abort(signal?.reason);
    signal?.addEventListener('abort', abort);
    this.#inFlight.add(controller);
    const release = (): void => {
      signal?.removeEventListener('abort', abort);
      this.#inFlight.delete(controller);
    };
    return { controller, release };
  }

  #timeOut(controller: AbortController, limitMs: number): ReturnType<typeof setTimeout> {
    const error = (): Error =>
      new A2AClientError('timeout', `The agent sent nothing for ${limitMs} ms.`, { outcome: 'unknown' });
    return setTimeout(() => controller.abort(error()), limitMs);
  }

  #withTenant(params: object): Fields {
    const { tenant } = this.settings.endpoint;
    return tenant ? { tenant, ...params } : { ...params };
  }

  #startSpan(operation: string): Span {
    const attributes = { 'a2a.operation': operation, 'a2a.binding': this.settings.endpoint.protocolBinding };
    return trace.getTracer('ferrule').startSpan(`a2a.client ${operation}`, { kind: SpanKind.CLIENT, attributes });
  }

  #headers(span: Span, options: CallOptions): Record<string, string> {
    const { version, extensions } = this.settings;
    const headers: Record<string, string> = { 'a2a-version': version };
    const uris = [...new Set([...extensions, ...(options.extensions ?? [])])];
    if (uris.length > 0) headers[version === '1.0' ? 'a2a-extensions' : 'x-a2a-extensions'] = uris.join(', ');
    // Baggage may hold anything, and a remote agent is another party.
    propagation.inject(propagation.deleteBaggage(trace.setSpan(context.active(), span)), headers);
    return headers;
  }

  /** A request refused for its token did nothing, so it is safe to send once more with a new one. */
  #throwUnlessRefreshed(thrown: unknown, signal: AbortSignal, span: Span, generation: number | undefined): void {
    signal.throwIfAborted();
    span.setStatus({ code: SpanStatusCode.ERROR });
    const error = thrown instanceof A2AError ? answered(thrown) : thrown;
    if (!(error instanceof A2AClientError)) throw error;
    span.setAttribute('error.type', error.reason ?? error.code);
    if (error.reason !== 'UNAUTHENTICATED') throw error;
    const { credentials, endpoint } = this.settings;
    if (credentials.areWithheldFrom(endpoint.url)) {
      error.message += ` No credentials were sent, as the card points to ${endpoint.url}. If you trust it, list it in auth.origins.`;
      throw error;
    }
    if (generation === undefined || !credentials.refresh(generation)) throw error;
  }
}
