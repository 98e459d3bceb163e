const MAX_QUOTED = 600;

function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? '';
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
}

const PHRASES = new Map<string, (value: string) => string>([
  ['minimum', (value) => `At least ${value}.`],
  ['maximum', (value) => `At most ${value}.`],
  ['exclusiveMinimum', (value) => `More than ${value}.`],
  ['exclusiveMaximum', (value) => `Less than ${value}.`],
  ['multipleOf', (value) => `A multiple of ${value}.`],
  ['minLength', (value) => `At least ${value} characters.`],
  ['maxLength', (value) => `At most ${value} characters.`],
  ['minItems', (value) => `At least ${value} items.`],
  ['maxItems', (value) => `At most ${value} items.`],
  ['minProperties', (value) => `At least ${value} fields.`],
  ['maxProperties', (value) => `At most ${value} fields.`],
  ['uniqueItems', () => 'No item may repeat.'],
  ['format', (value) => `Format: ${value}.`],
  ['default', (value) => `Default: ${value}.`],
  ['examples', (value) => `Examples: ${value}.`],
  ['enum', (value) => `One of ${value}.`],
  ['prefixItems', (value) => `Its first items, in order: ${value}.`],
  ['additionalProperties', (value) => (value === 'false' ? 'No other fields.' : `Other fields: ${value}.`)],
]);

/** A keyword that stays off the wire, as a sentence for the description. */
export function inWords(keyword: string, value: unknown): string {
  if (keyword === 'pattern') return `Must match the pattern ${String(value)}`;
  return PHRASES.get(keyword)?.(quote(value)) ?? `Must satisfy the JSON Schema ${quote({ [keyword]: value })}.`;
}
