import type { Provider } from '../options.ts';

/** The part of JSON Schema that a provider takes. `type`, `properties`, `required`, `items`, `enum` and `anyOf` always go. */
export interface SchemaRules {
  /** Further keywords that go on the wire. */
  keywords: ReadonlySet<string>;
  /** The formats that go on the wire, when not all do. */
  formats?: ReadonlySet<string>;
  /** Local references are kept, not inlined. */
  references?: boolean;
  /** Property names are limited to letters, digits and `_.-`. */
  plainKeys?: boolean;
  /** Objects are closed. OpenAI also wants each property required, so optional ones become nullable. */
  strict?: 'all-required' | 'optional';
}

export interface ToolRules {
  schema: SchemaRules;
  strictSchema?: SchemaRules;
  /** For all the strict tools of a request together. */
  strictBudget?: { tools: number; optional: number; unions: number };
  maxTools?: number;
}

function words(text: string): ReadonlySet<string> {
  return new Set(text.split(' '));
}

const NUMBERS = 'minimum maximum exclusiveMinimum exclusiveMaximum multipleOf';
const FORMATS = 'date-time time date duration email hostname ipv4 ipv6 uuid';
// `pattern` is in no list: servers compile it with engines of their own, and one that fails takes the request with it.
const COMMON = words(
  `title default examples const format additionalProperties oneOf prefixItems uniqueItems ${NUMBERS} ` +
    'minLength maxLength minItems maxItems minProperties maxProperties',
);

const OPENAI: ToolRules = {
  schema: { keywords: COMMON, references: true },
  strictSchema: {
    keywords: words(`title format ${NUMBERS} minItems maxItems`),
    formats: words(FORMATS),
    strict: 'all-required',
  },
  maxTools: 128,
};

const CLAUDE: ToolRules = {
  schema: { keywords: COMMON, references: true, plainKeys: true },
  strictSchema: {
    keywords: words('title const format minItems'),
    formats: words(`${FORMATS} uri`),
    plainKeys: true,
    strict: 'optional',
  },
  strictBudget: { tools: 20, optional: 24, unions: 16 },
};

export const TOOL_RULES: Record<Provider, ToolRules> = {
  openai: OPENAI,
  openaiCompatible: OPENAI,
  anthropic: CLAUDE,
  // Rules follow the hosted model. Claude's are the tightest known, and not every model resolves references.
  bedrock: { ...CLAUDE, schema: { ...CLAUDE.schema, references: false } },
  gemini: { schema: { keywords: COMMON }, maxTools: 512 },
  ollama: { schema: { keywords: new Set() } },
};
