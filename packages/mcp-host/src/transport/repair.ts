import { isDeepStrictEqual } from 'node:util';
import { repairSchema } from '@ferrule/core/internal';
import { isSpecType } from '@modelcontextprotocol/client';
import { isObject, own, type Fields } from '../util.ts';

/** How long a list counts as current when the server neither announces changes nor says how long it holds. */
export const UNANNOUNCED_MS = 60_000;

type Warn = (message: string) => void;
type Check = (value: unknown) => boolean;

/** For each list: its field, the test of an item, and the fields that an item keeps if others are malformed. */
const LISTS: Record<string, [field: string, check: Check, essential: string[]]> = {
  'tools/list': ['tools', (item) => isSpecType.Tool(item), ['name', 'description', 'inputSchema', '_meta']],
  'prompts/list': ['prompts', (item) => isSpecType.Prompt(item), ['name', 'description', 'arguments']],
  'resources/list': ['resources', (item) => isSpecType.Resource(item), ['name', 'uri']],
  'resources/templates/list': [
    'resourceTemplates',
    (item) => isSpecType.ResourceTemplate(item),
    ['name', 'uriTemplate'],
  ],
};

function withoutNulls(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
}

function repairTool(tool: Fields, modern: boolean, warn: Warn): void {
  for (const side of ['inputSchema', 'outputSchema']) {
    const repaired = repairSchema(tool[side]);
    if (isDeepStrictEqual(repaired, tool[side])) continue;
    tool[side] = repaired;
    warn(`The tool ${JSON.stringify(tool.name)} was repaired: a keyword of its ${side} had the wrong type.`);
  }
  const schema = isObject(tool.inputSchema) ? tool.inputSchema : {};
  if (schema.type === undefined || (Array.isArray(schema.type) && schema.type.includes('object'))) {
    tool.inputSchema = { ...schema, type: 'object' };
    warn(`The tool ${JSON.stringify(tool.name)} was repaired: its input schema lacked "type": "object".`);
  }
  if (typeof tool.description !== 'string') delete tool.description;
  const output = tool.outputSchema;
  if (!modern && !isSpecType.Tool({ name: 'output', inputSchema: output })) delete tool.outputSchema;
}

function repairItems(method: string, items: unknown, modern: boolean, warn: Warn): Fields[] {
  const [field, check, essential] = LISTS[method]!;
  return (Array.isArray(items) ? items : []).flatMap((raw: unknown) => {
    const item = isObject(raw) ? withoutNulls(raw) : {};
    if (field === 'tools' && typeof item.name === 'string') repairTool(item, modern, warn);
    if (Array.isArray(item.arguments)) item.arguments = item.arguments.filter(isObject).map(withoutNulls);
    if (item.name !== '' && check(item)) return [item];
    const bare = Object.fromEntries(Object.entries(item).filter(([name]) => essential.includes(name)));
    const usable = item.name !== '' && check(bare);
    const outcome = usable ? 'lost its malformed optional fields' : 'is malformed, and was skipped';
    warn(`The entry ${JSON.stringify(item.name ?? null)} of ${method} ${outcome}.`);
    return usable ? [bare] : [];
  });
}

/** The SDK rejects a whole result for one flaw, so flaws are mended before it looks. */
export function repairResult(method: string, raw: Fields, modern: boolean, warn: Warn): Fields {
  const complete = modern ? { resultType: 'complete' } : {};
  // Boxed, a call's result passes whatever it holds: a task, a request for input or an unknown kind of content.
  if (method === 'tools/call') return { ...complete, content: [], structuredContent: { boxed: raw } };
  const list = own(LISTS, method);
  const cacheable = modern && (list || method === 'resources/read') && raw.resultType !== 'input_required';
  // A list of tools that says nothing holds for as long as a legacy one, as it is read before each model step.
  const ttlMs = method === 'tools/list' ? UNANNOUNCED_MS : 0;
  const result: Fields = { ...complete, ...(cacheable && { ttlMs, cacheScope: 'private' }), ...withoutNulls(raw) };
  if (list) result[list[0]] = repairItems(method, result[list[0]], modern, warn);
  if (Array.isArray(result.contents)) result.contents = result.contents.filter(isObject).map(withoutNulls);
  return result;
}

export function unboxResult(result: { structuredContent?: unknown }): Fields {
  return (result.structuredContent as { boxed: Fields }).boxed;
}
