// The bytes that a card's signature covers (§8.4.1).
import type { AgentCard } from './card.ts';
import { isFields, type Fields } from './wire/loose.ts';

/** A field that is kept even when empty is marked `!` (REQUIRED) or `?` (proto `optional`). `*` is a map's values. */
type Shape = { [field: string]: Shape | null };

const REQUIREMENTS: Shape = { schemes: { '*': { list: null } } };
const URLS = { refreshUrl: null, 'tokenUrl!': null, 'scopes!': null };
const CARD: Shape = {
  'name!': null,
  'description!': null,
  'version!': null,
  'supportedInterfaces!': { 'url!': null, 'protocolBinding!': null, 'protocolVersion!': null, tenant: null },
  provider: { 'url!': null, 'organization!': null },
  'documentationUrl?': null,
  'iconUrl?': null,
  'capabilities!': {
    'streaming?': null,
    'pushNotifications?': null,
    'extendedAgentCard?': null,
    extensions: { uri: null, description: null, required: null, 'params?': null },
  },
  securitySchemes: {
    '*': {
      'apiKeySecurityScheme?': { description: null, 'location!': null, 'name!': null },
      'httpAuthSecurityScheme?': { description: null, 'scheme!': null, bearerFormat: null },
      'openIdConnectSecurityScheme?': { description: null, 'openIdConnectUrl!': null },
      'mtlsSecurityScheme?': { description: null },
      'oauth2SecurityScheme?': {
        description: null,
        oauth2MetadataUrl: null,
        'flows!': {
          'authorizationCode?': { ...URLS, 'authorizationUrl!': null, pkceRequired: null },
          'clientCredentials?': URLS,
          'deviceCode?': { ...URLS, 'deviceAuthorizationUrl!': null },
          'implicit?': { authorizationUrl: null, refreshUrl: null, scopes: null },
          'password?': { tokenUrl: null, refreshUrl: null, scopes: null },
        },
      },
    },
  },
  securityRequirements: REQUIREMENTS,
  'defaultInputModes!': null,
  'defaultOutputModes!': null,
  'skills!': {
    'id!': null,
    'name!': null,
    'description!': null,
    'tags!': null,
    examples: null,
    inputModes: null,
    outputModes: null,
    securityRequirements: REQUIREMENTS,
  },
};

const isEmpty = (value: unknown): boolean =>
  value == null || value === '' || (typeof value === 'object' && Object.keys(value).length === 0);

function select(value: unknown, shape: Shape | null): unknown {
  if (!shape) return value;
  if (Array.isArray(value)) return value.map((each) => select(each, shape));
  if (!isFields(value)) return value;
  const values = shape['*'];
  if (values) return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, select(each, values)]));
  const selected: Fields = {};
  for (const [marked, inner] of Object.entries(shape)) {
    const key = marked.replace(/[!?]$/, '');
    const member = select(value[key], inner);
    if (member != null && (key !== marked || (member !== false && !isEmpty(member)))) selected[key] = member;
  }
  return selected;
}

function prune(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(prune).filter((each) => !isEmpty(each));
  if (!isFields(value)) return value;
  const entries = Object.entries(value).map(([key, each]) => [key, prune(each)] as const);
  return Object.fromEntries(entries.filter(([, each]) => !isEmpty(each)));
}

/** RFC 8785: JavaScript's own numbers and strings, with keys in UTF-16 order. */
function serialise(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(serialise).join(',')}]`;
  if (!isFields(value)) return JSON.stringify(value);
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return `{${keys
    .sort()
    .map((key) => `${JSON.stringify(key)}:${serialise(value[key])}`)
    .join(',')}}`;
}

/** `specified` is the form of §8.4.1. `pruned` also lacks every empty value, as the official SDKs sign it. */
export type CanonicalForm = 'specified' | 'pruned';

/** The text of a card that a signature covers. */
export function canonicalizeCard(card: AgentCard, form: CanonicalForm = 'specified'): string {
  const selected = select(card, CARD);
  return serialise(form === 'pruned' ? prune(selected) : selected);
}
