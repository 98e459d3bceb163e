// What a binding in another package, such as gRPC, needs of a server.
import type { AgentInterface } from '@ferrule/a2a-protocol';
import type { Gate, GateRequest } from './access/gate.ts';
import type { Core } from './core.ts';
import { checkVersion, requestedExtensions } from './http/service-parameters.ts';
import { headerOf } from './http/request-reply.ts';
import { checkExposure, checkOpen } from './http/listen.ts';
import type { ServerLimits } from './limits.ts';
import { publicError } from './service/dispatch.ts';
import { activeExtensions } from './service/negotiate.ts';
import type { ServiceContext } from './service/service.ts';

export interface BindingHost {
  readonly limits: Readonly<ServerLimits>;
  /** Throws if the server is closed, or if listening on this host needs authentication that it lacks. */
  checkExposure(host: string): void;
  /** Checks a 1.0 request's credentials, rate and version. Gives the context for `service`, or throws an `A2AError`. */
  admit(request: GateRequest): Promise<ServiceContext>;
  /**
   * Lists the interface in the card, and has `close` called when the server closes. Returns the way to undo that.
   * Throws if the server has closed meanwhile.
   */
  add(entry: AgentInterface, close: () => Promise<void>): () => void;
}

export function createBindingHost(core: Core, gate: Gate, closers: Set<() => Promise<void>>): BindingHost {
  return {
    limits: core.limits,
    checkExposure: (host) => checkExposure(core, host),
    async admit(request) {
      try {
        const caller = await gate.admit(request);
        checkVersion(core, headerOf(request, 'a2a-version') || undefined, '1.0');
        return {
          caller,
          headers: request.headers,
          extensions: activeExtensions(core, requestedExtensions(request)),
        };
      } catch (error) {
        throw publicError(core, error);
      }
    },
    add(entry, close) {
      checkOpen(core);
      core.interfaces.add(entry);
      closers.add(close);
      return () => {
        core.interfaces.delete(entry);
        closers.delete(close);
      };
    },
  };
}
