import { A2AError, signCard, type AgentCard, type AgentInterface } from '@ferrule/a2a-protocol';
import type { RequestContext, Core } from '../core.ts';
import type { CardOptions } from '../options.ts';
import { declaredExtensions } from './negotiate.ts';
import { ownerOf } from './scope.ts';

const ANY_MODE = ['text/plain', 'application/json', '*/*'];

/** A signed card never takes its URL from the request, or anyone could have a URL of their choice signed. */
export function agentUrl({ options, listenUrl }: Core, context: Pick<RequestContext, 'baseUrl'>): string {
  const url = options.url?.replace(/\/+$/, '') ?? (options.signingKeys ? undefined : context.baseUrl?.()) ?? listenUrl;
  if (url !== undefined) return url;
  throw new Error("The agent's URL is not known here. Set the `url` option.");
}

function interfacesOf({ versions, interfaces }: Core, url: string, tenant: string | undefined): AgentInterface[] {
  const http = (protocolVersion: '1.0' | '0.3' | '0.1', ...bindings: string[]): AgentInterface[] =>
    versions.includes(protocolVersion)
      ? bindings.map((protocolBinding) => ({ url, protocolBinding, protocolVersion }))
      : [];
  const current = [...http('1.0', 'JSONRPC', 'HTTP+JSON'), ...interfaces];
  // Older versions cannot name a tenant.
  if (tenant) return current.map((each) => ({ ...each, tenant }));
  return [...current, ...http('0.3', 'JSONRPC', 'HTTP+JSON'), ...http('0.1', 'JSONRPC')];
}

export async function buildCard(
  core: Core,
  url: string,
  tenant?: string,
  extra?: Partial<CardOptions>,
): Promise<AgentCard> {
  const { options } = core;
  const merged = { ...options.card, ...extra };
  const { extensions: _, skills, ...given } = merged;
  const extensions = declaredExtensions(core, merged.extensions);
  const authenticators = [options.authenticate ?? []].flat();
  const securitySchemes = Object.assign({}, ...authenticators.map((each) => each.securitySchemes)) as object;
  const securityRequirements = authenticators.flatMap((each) => each.securityRequirements ?? []);
  const { name, description } = options.card;
  let card: AgentCard = {
    ...(securityRequirements.length > 0 && { securitySchemes: { ...securitySchemes }, securityRequirements }),
    ...given,
    version: given.version ?? '1.0.0',
    supportedInterfaces: interfacesOf(core, url, tenant),
    capabilities: {
      streaming: true,
      pushNotifications: core.push !== undefined,
      ...(options.extendedCard && { extendedAgentCard: true }),
      ...(extensions.length > 0 && { extensions }),
    },
    defaultInputModes: given.defaultInputModes ?? ANY_MODE,
    defaultOutputModes: given.defaultOutputModes ?? ANY_MODE,
    // Required lists need an element (§5.7).
    skills: (skills?.length ? skills : [{ id: name, name, description }]).map((skill) => ({
      ...skill,
      tags: skill.tags?.length ? skill.tags : [skill.id],
    })),
  };
  for (const key of options.signingKeys ?? []) card = await signCard(card, key);
  return card;
}

export async function getExtendedCard(
  core: Core,
  { tenant }: { tenant?: string },
  context: RequestContext,
): Promise<AgentCard> {
  const { extendedCard } = core.options;
  if (!extendedCard) throw new A2AError('UNSUPPORTED_OPERATION', 'This agent has no extended card.');
  ownerOf(core, context, tenant);
  const extra = typeof extendedCard === 'function' ? await extendedCard(context.caller) : extendedCard;
  return buildCard(core, agentUrl(core, context), tenant, extra);
}
