// Service parameters (§3.2.6, §3.6).
import { A2AError, type ProtocolVersion } from '@ferrule/a2a-protocol';
import { readVersion } from '@ferrule/a2a-protocol/wire';
import type { Caller } from '../access/authenticator.ts';
import type { GateRequest } from '../access/gate.ts';
import type { RequestContext, Core } from '../core.ts';
import { activeExtensions } from '../service/negotiate.ts';
import { headerOf, type HttpReply, type HttpRequest } from './request-reply.ts';

export function versionError({ versions }: Core, version: string): A2AError {
  const supported = versions.join(', ');
  return new A2AError('VERSION_NOT_SUPPORTED', `This agent serves A2A ${supported}, not ${version.slice(0, 40)}.`, {
    metadata: { supportedVersions: supported },
  });
}

export function versionText(request: HttpRequest): string | undefined {
  const inQuery =
    request.query && [...new URLSearchParams(request.query)].find(([name]) => name.toLowerCase() === 'a2a-version');
  return headerOf(request, 'a2a-version') || (inQuery && inQuery[1]) || undefined;
}

/** The version that a method or path belongs to must be served, and must be the one that the request names, if any. */
export function checkVersion(core: Core, named: string | undefined, used: ProtocolVersion | undefined): void {
  const version = named === undefined ? used : readVersion(named);
  if (named !== undefined && (!version || !core.versions.includes(version))) throw versionError(core, named);
  if (used && !core.versions.includes(used)) throw versionError(core, used);
  if (used && (used === '1.0') !== (version === '1.0')) {
    throw new A2AError(
      'METHOD_NOT_FOUND',
      `This is an operation of A2A ${used}, but the request names version ${version}.`,
    );
  }
}

export function requestedExtensions(request: GateRequest): string[] | undefined {
  const list = headerOf(request, 'a2a-extensions') ?? headerOf(request, 'x-a2a-extensions');
  return list?.split(',').map((uri) => uri.trim());
}

export function requestContextOf(
  request: HttpRequest,
  caller: Caller | undefined,
  version: ProtocolVersion,
): RequestContext {
  const { headers, baseUrl, onDisconnect } = request;
  const lastEventId = headerOf(request, 'last-event-id');
  return { caller, version, headers, baseUrl, onDisconnect, lastEventId, extensions: requestedExtensions(request) };
}

export function echoExtensions(core: Core, context: RequestContext, reply: HttpReply): HttpReply {
  const active = activeExtensions(core, context.extensions);
  if (active.length > 0)
    reply.headers[context.version === '1.0' ? 'a2a-extensions' : 'x-a2a-extensions'] = active.join(', ');
  return reply;
}
