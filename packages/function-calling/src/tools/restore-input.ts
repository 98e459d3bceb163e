import type { Json, JsonSchema } from '@ferrule/core';
import { asArray, asObject, isObject, parseJson } from '../json.ts';
import { plainKey } from './names.ts';
import { branchesOf, flatten, requiredOf, typesOf } from './schema-parts.ts';

export interface Repairs {
  /** Gives renamed properties their own names again. */
  keys?: boolean;
  /** Removes null from optional properties that do not allow it, and mends the letter case of enum values. */
  fillers?: boolean;
  /** Reads a string as the number, boolean, array or object that the schema wants. */
  types?: boolean;
}

const MAX_DEPTH = 64;

/** The schemas that a value may be meant for, with unions opened. */
function formsOf(root: JsonSchema, nodes: unknown[]): JsonSchema[] {
  const seen = new Set(nodes);
  const forms: JsonSchema[] = [];
  for (const node of seen) {
    if (!isObject(node)) continue;
    const form = flatten(root, node);
    const branches = branchesOf(form);
    for (const branch of branches) seen.add(branch);
    if (branches.length === 0 || typesOf(form).length > 0) forms.push(form);
  }
  return forms;
}

function allows(forms: JsonSchema[], type: 'string' | 'null'): boolean {
  return forms.some((form) => {
    const values = form.const === undefined ? form.enum : [form.const];
    if (Array.isArray(values)) return values.some((value) => (value === null ? 'null' : typeof value) === type);
    return typesOf(form).length === 0 || typesOf(form).includes(type);
  });
}

function restoreString(text: string, forms: JsonSchema[], repairs: Repairs): Json {
  if (repairs.types && !allows(forms, 'string')) {
    const value = parseJson(
      text
        .trim()
        .replace(/^(True|False)$/, (word) => word.toLowerCase())
        .replace(/^None$/, 'null'),
    );
    if (value !== undefined) return value;
  }
  if (!repairs.fillers || forms.some((form) => !form.enum && allows([form], 'string'))) return text;
  const alike = forms
    .flatMap((form) => asArray(form.enum))
    .filter((value) => typeof value === 'string' && value.toLowerCase() === text.toLowerCase());
  return alike.length === 1 ? (alike[0] as string) : text;
}

/** Undoes in a model's arguments what fitting did to the schema. */
export function restoreInput(input: Json, root: JsonSchema, repairs: Repairs): Json {
  function restore(sent: Json, nodes: unknown[], depth: number): Json {
    const forms = formsOf(root, nodes);
    if (forms.length === 0 || depth > MAX_DEPTH) return sent;
    const value = typeof sent === 'string' ? restoreString(sent, forms, repairs) : sent;
    if (Array.isArray(value)) {
      const itemAt = (form: JsonSchema, index: number): unknown =>
        asArray(form.prefixItems ?? form.items)[index] ?? form.items;
      return value.map((item, index) =>
        restore(
          item,
          forms.map((form) => itemAt(form, index)),
          depth + 1,
        ),
      );
    }
    if (!isObject(value)) return value;
    const declared = forms.flatMap((form) => [...Object.keys(asObject(form.properties)), ...requiredOf(form)]);
    const ownKeys = new Map(repairs.keys ? declared.map((key) => [plainKey(key), key]) : []);
    const entries = Object.entries(value).flatMap(([sentKey, item]): [string, Json][] => {
      const key = ownKeys.get(sentKey) ?? sentKey;
      const owners = forms.filter((form) => Object.hasOwn(asObject(form.properties), key));
      const inner =
        owners.length > 0
          ? owners.map((form) => asObject(form.properties)[key])
          : forms.map((form) => form.additionalProperties);
      if (item === null && repairs.fillers && owners.length > 0 && !allows(formsOf(root, inner), 'null')) return [];
      return [[key, restore(item, inner, depth + 1)]];
    });
    return Object.fromEntries(entries);
  }
  return restore(input, [root], 0);
}
