// Agent Cards of every version.
import type {
  AgentCard,
  AgentInterface,
  AgentSkill,
  ProtocolVersion,
  SecurityRequirement,
  SecurityScheme,
} from '../card.ts';
import { compact, fieldsOf, isFields, listOf, mapValues, stringOf, type Fields } from './loose.ts';

const SCHEME_TYPES = {
  apiKeySecurityScheme: 'apiKey',
  httpAuthSecurityScheme: 'http',
  oauth2SecurityScheme: 'oauth2',
  openIdConnectSecurityScheme: 'openIdConnect',
  mtlsSecurityScheme: 'mutualTLS',
};

/** Only major and minor count (§3.6). 0.2 has the methods and shapes of 0.3. */
export function readVersion(text: string): ProtocolVersion | undefined {
  if (text === '1.0') return text;
  const [, major, minor = '0'] = /^v?(\d+)(?:\.(\d+))?(?:\.\d+)?$/.exec(text.trim()) ?? [];
  const version = `${major}.${minor}`;
  if (version === '0.2') return '0.3';
  return version === '1.0' || version === '0.3' || version === '0.1' ? version : undefined;
}

function readScheme(value: unknown): SecurityScheme {
  const fields = fieldsOf(value);
  const { type, in: location, ...rest } = fields;
  for (const [key, name] of Object.entries(SCHEME_TYPES)) {
    if (isFields(fields[key])) return { [key]: fields[key] };
    if (type === name) return { [key]: compact({ ...rest, location }) };
  }
  return {};
}

function readRequirements({ securityRequirements, security }: Fields): SecurityRequirement[] | undefined {
  const given = securityRequirements ?? security;
  if (!Array.isArray(given)) return undefined;
  return given.map(fieldsOf).map((each) => ({
    schemes: mapValues(isFields(each.schemes) ? each.schemes : each, (scopes) =>
      Array.isArray(scopes) ? { list: scopes as string[] } : fieldsOf(scopes),
    ),
  }));
}

function readInterfaces(card: Fields): AgentInterface[] {
  // Cards of 0.2 often name no version either. They differ from those of 0.1 only in later fields.
  const isLater = card.preferredTransport ?? card.securitySchemes ?? card.supportsAuthenticatedExtendedCard;
  const version = stringOf(card.protocolVersion) ?? (isLater === undefined ? '0.1' : '0.3');
  const modern = listOf(card.supportedInterfaces);
  const older = [{ url: card.url, transport: card.preferredTransport }, ...listOf(card.additionalInterfaces)];
  return (modern.length > 0 ? modern : older)
    .map(fieldsOf)
    .filter(({ url }) => stringOf(url))
    .map((each) =>
      compact({
        url: String(each.url),
        protocolBinding: stringOf(each.protocolBinding ?? each.transport) ?? 'JSONRPC',
        protocolVersion: stringOf(each.protocolVersion) ?? (modern.length > 0 ? '1.0' : version),
        tenant: stringOf(each.tenant),
      }),
    );
}

const stringsOf = (value: unknown): string[] => listOf(value).filter((each) => typeof each === 'string');

function readSkill(value: unknown): AgentSkill {
  const skill = fieldsOf(value);
  return compact({
    id: stringOf(skill.id) ?? '',
    name: stringOf(skill.name) ?? '',
    description: stringOf(skill.description) ?? '',
    tags: stringsOf(skill.tags),
    examples: skill.examples ? stringsOf(skill.examples) : undefined,
    inputModes: skill.inputModes ? stringsOf(skill.inputModes) : undefined,
    outputModes: skill.outputModes ? stringsOf(skill.outputModes) : undefined,
    securityRequirements: readRequirements(skill),
  });
}

/** Reads a card of any version as a 1.0 card. Missing required fields become empty ones. */
export function readCard(value: unknown): AgentCard {
  const card = fieldsOf(value);
  const { streaming, pushNotifications, extensions, extendedAgentCard } = fieldsOf(card.capabilities);
  return compact({
    name: stringOf(card.name) ?? '',
    description: stringOf(card.description) ?? '',
    version: stringOf(card.version) ?? '',
    supportedInterfaces: readInterfaces(card),
    capabilities: compact({
      streaming,
      pushNotifications,
      extensions: Array.isArray(extensions) ? extensions.filter(isFields) : undefined,
      extendedAgentCard: extendedAgentCard ?? card.supportsAuthenticatedExtendedCard,
    }),
    defaultInputModes: stringsOf(card.defaultInputModes),
    defaultOutputModes: stringsOf(card.defaultOutputModes),
    skills: listOf(card.skills).map(readSkill),
    provider: card.provider,
    documentationUrl: card.documentationUrl,
    iconUrl: card.iconUrl,
    securitySchemes: isFields(card.securitySchemes) ? mapValues(card.securitySchemes, readScheme) : undefined,
    securityRequirements: readRequirements(card),
    signatures: Array.isArray(card.signatures) ? card.signatures.filter(isFields) : undefined,
  }) as unknown as AgentCard;
}

function writeScheme(scheme: SecurityScheme): Fields {
  const [key, type] = Object.entries(SCHEME_TYPES).find(([name]) => name in scheme) ?? [];
  const { location, ...rest } = fieldsOf(fieldsOf(scheme)[key ?? '']);
  return compact({ ...scheme, type, in: location, ...rest });
}

/**
 * The 1.0 card with the fields of older versions added, for a client that names no version.
 * Each generation ignores what it does not know, so all of them can read it.
 */
export function writeCardForAll(card: AgentCard, version: '0.3' | '0.1'): Fields {
  const older = card.supportedInterfaces.filter(({ protocolVersion }) => readVersion(protocolVersion) === version);
  const schemes = Object.values(card.securitySchemes ?? {});
  const names = schemes.map((scheme) => (scheme.apiKeySecurityScheme ? 'ApiKey' : 'Bearer'));
  return compact({
    ...card,
    url: (older[0] ?? card.supportedInterfaces[0])?.url,
    protocolVersion: `${version}.0`,
    preferredTransport: older[0]?.protocolBinding,
    additionalInterfaces: older.map(({ url, protocolBinding }) => ({ url, transport: protocolBinding })),
    supportsAuthenticatedExtendedCard: card.capabilities.extendedAgentCard,
    securitySchemes: card.securitySchemes && mapValues(card.securitySchemes, writeScheme),
    security: card.securityRequirements?.map((each) => mapValues(each.schemes, ({ list }) => list ?? [])),
    authentication: names.length > 0 ? { schemes: [...new Set(names)] } : undefined,
  });
}
