// The form library reads an older JSON Schema. This gives it one that it can draw; the original still judges the value.
type Schema = Record<string, unknown>;

const SCHEMA_MAPS = ['properties', '$defs', 'definitions', 'patternProperties'];
const SCHEMA_PLACES = ['items', 'prefixItems', 'additionalProperties', 'anyOf', 'oneOf', 'allOf', 'then', 'else'];

const isSchema = (value: unknown): value is Schema =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The values of an `enum`, or of a union of constants, which is how MCP gives choices titles. */
export function constantsOf(schema: Schema): unknown[] | undefined {
  if (Array.isArray(schema.enum)) return schema.enum as unknown[];
  const options = (schema.anyOf ?? schema.oneOf) as unknown[] | undefined;
  const areConstants = Array.isArray(options) && options.every((option) => isSchema(option) && 'const' in option);
  return areConstants ? options.map((option) => (option as Schema).const) : undefined;
}

function withType(schema: Schema): Schema {
  const [first] = constantsOf(schema) ?? [];
  return schema.type === undefined && first !== undefined && first !== null
    ? { ...schema, type: typeof first }
    : schema;
}

/** The library draws only the first of several types, and nothing for a field that takes any value. */
function withChoiceOfType(field: unknown): unknown {
  if (!isSchema(field) && field !== true) return field;
  const { type, title, description, default: initial, ...rules } = field === true ? ({} as Schema) : field;
  const takesAnything = type === undefined && Object.keys(rules).length === 0;
  const types = takesAnything ? ['string', 'number', 'boolean', 'null'] : type;
  if (!Array.isArray(types) || types.length < 2 || constantsOf(rules)) return field;
  const anyOf = types.map((each: string) => ({ ...(each !== 'null' && rules), type: each, title: each }));
  return { title, description, anyOf, ...(initial !== undefined && { default: initial }) };
}

function asList({ prefixItems, items, ...schema }: Schema): Schema {
  if (prefixItems) return { ...schema, items: prefixItems, ...(isSchema(items) && { additionalItems: items }) };
  if (isSchema(items) && constantsOf(items)) return { ...schema, items, uniqueItems: true };
  const isAnything = !items || items === true || (isSchema(items) && Object.keys(items).length === 0);
  return { ...schema, items: isAnything ? { type: 'string' } : items };
}

/** A box that is not ticked means no, also if nobody has touched it. */
function withRequiredDefaults(schema: Schema): Schema {
  const properties = { ...(schema.properties as Record<string, Schema>) };
  for (const name of Array.isArray(schema.required) ? (schema.required as string[]) : []) {
    const field = properties[name];
    if (field?.type === 'boolean' && !('const' in field)) properties[name] = { default: false, ...field };
  }
  return { ...schema, properties };
}

function drawableIn(key: string, value: unknown): unknown {
  if (SCHEMA_MAPS.includes(key) && isSchema(value))
    return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, drawable(withChoiceOfType(inner))]));
  if (!SCHEMA_PLACES.includes(key)) return value;
  return Array.isArray(value) ? value.map(drawable) : drawable(value);
}

export function drawable(given: unknown): unknown {
  if (!isSchema(given)) return given;
  const schema = withType(
    Object.fromEntries(Object.entries(given).map(([key, value]) => [key, drawableIn(key, value)])),
  );
  // With the plain type, a union sends nothing for this option, and jumps to it whenever its box is emptied.
  if (schema.type === 'null') return { title: 'null', ...schema, type: ['null'], default: null };
  if ([schema.type].flat().includes('array')) return asList(schema);
  return isSchema(schema.properties) ? withRequiredDefaults(schema) : schema;
}
