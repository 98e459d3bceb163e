import type { JsonSchema } from '@ferrule/core';
import { asArray, asObject, digest, isObject } from '../json.ts';
import { fateOf, modernize } from './fit-keywords.ts';
import { plainKey } from './names.ts';
import { objectRoot } from './object-root.ts';
import type { SchemaRules } from './rules.ts';
import { branchesOf, flatten, requiredOf, resolve, typesOf } from './schema-parts.ts';
import { inWords } from './schema-words.ts';

export interface FittedSchema {
  schema: JsonSchema & { type: 'object' };
  /** What could not be said of the root, for the tool's description. */
  notes: string[];
  wrapped: boolean;
  /** Some property goes by another name. */
  renamed: boolean;
  /** Rewrites that keep the meaning. */
  changed: string[];
  /** Rules that the provider does not see as schema. */
  lost: string[];
  /** Why strict mode cannot take this schema. */
  notStrict?: string;
  counts: { nodes: number; optional: number; unions: number; enums: number; characters: number };
}

interface Job extends Omit<FittedSchema, 'schema' | 'notes' | 'wrapped'> {
  root: JsonSchema;
  rules: SchemaRules;
  /** By reference. Filled as they are met, and fitted after the root. */
  definitions: Map<string, { name: string; target: JsonSchema }>;
}

interface Place {
  path: string;
  depth: number;
  /** Objects around this place. */
  level: number;
  /** The references being inlined around this place. */
  inside: ReadonlySet<unknown>;
}

interface SchemaInProgress {
  wire: JsonSchema;
  notes: string[];
  place: Place;
}

const MAX_DEPTH = 32;
// Inlining can multiply a schema, so it stops here.
const MAX_INLINED_NODES = 5000;
const STRUCTURE =
  /^(type|nullable|description|properties|required|additionalProperties|items|prefixItems|additionalItems|enum|const|anyOf|oneOf|allOf|\$ref|\$defs|definitions|\$schema)$/;

function below(place: Place, step: string): Place {
  return {
    ...place,
    path: place.path && step && step !== '[]' ? `${place.path}.${step}` : place.path + step,
    depth: place.depth + 1,
  };
}

function at({ path }: Place, message: string): string {
  return path ? `${path}: ${message}` : message;
}

function lose(job: Job, fitting: SchemaInProgress, keyword: string, note: string): void {
  fitting.notes.push(note);
  job.lost.push(at(fitting.place, `"${keyword}" is said in the description.`));
}

function nullable(schema: JsonSchema): JsonSchema {
  const branches = branchesOf(schema);
  if (branches.some((branch) => asObject(branch).type === 'null')) return schema;
  if (typesOf(schema).includes('null') && !schema.enum) return schema;
  const { description, ...rest } = schema;
  return {
    anyOf: [...(rest.type ? [rest] : branches), { type: 'null' }],
    ...(description !== undefined && { description }),
  };
}

function fitObject(job: Job, schema: JsonSchema, fitting: SchemaInProgress): void {
  const { rules, counts } = job;
  const { wire } = fitting;
  const place = { ...fitting.place, level: fitting.place.level + 1 };
  const declared = new Map(Object.entries(asObject(schema.properties)).filter(([, value]) => value !== false));
  const required = new Set(requiredOf(schema));
  for (const key of required) if (!declared.has(key)) declared.set(key, {});
  const keyOf = (key: string): string => (rules.plainKeys ? plainKey(key) : key);
  const properties = [...declared].map(([key, value]) => {
    const inner = below(place, key);
    if (asObject(value).required === true) required.add(key);
    if (keyOf(key) !== key) {
      job.renamed = true;
      job.changed.push(at(inner, `sent as "${keyOf(key)}".`));
    }
    const fitted = fitNode(job, value, inner);
    counts.characters += key.length;
    if (!required.has(key)) counts.optional++;
    const filler = rules.strict === 'all-required' && !required.has(key);
    if (filler) job.changed.push(at(inner, 'optional, so sent as required and nullable.'));
    return [keyOf(key), filler ? nullable(fitted) : fitted] as const;
  });
  if (declared.size > 0 || schema.properties || place.depth === 0 || rules.strict) {
    wire.properties = Object.fromEntries(properties);
  }
  if (rules.strict === 'all-required') wire.required = [...declared.keys()].map(keyOf);
  else if (required.size > 0 || Array.isArray(schema.required)) wire.required = [...required].map(keyOf);
  fitOtherKeys(job, schema, fitting, place);
}

/** What an object says of the keys that it does not declare. */
function fitOtherKeys(job: Job, schema: JsonSchema, fitting: SchemaInProgress, place: Place): void {
  const { rules } = job;
  const { wire } = fitting;
  const others = schema.additionalProperties;
  if (rules.strict) {
    const open = others !== false && (others !== undefined || !(schema.properties || place.depth === 0));
    if (open || schema.patternProperties) job.notStrict ??= at(place, 'an object with free keys.');
    if (place.level > 10) job.notStrict ??= at(place, 'nested deeper than 10 levels.');
    wire.additionalProperties = false;
  } else if (others === false && schema.patternProperties) {
    // With the patterns off the wire, a closed object would forbid the very keys that they allow.
  } else if (typeof others === 'boolean' || isObject(others)) {
    if (rules.keywords.has('additionalProperties')) {
      wire.additionalProperties = isObject(others) ? fitNode(job, others, below(place, '*')) : others;
    } else if (others === false || Object.keys(others).length > 0) {
      lose(job, fitting, 'additionalProperties', inWords('additionalProperties', others));
    }
  }
}

function fitArray(job: Job, schema: JsonSchema, fitting: SchemaInProgress): void {
  const place = below(fitting.place, '[]');
  const tuple = asArray(schema.prefixItems);
  let items = schema.items;
  if (tuple.length > 0 && job.rules.keywords.has('prefixItems')) {
    fitting.wire.prefixItems = tuple.map((item) => fitNode(job, item, place));
    if (items === false) fitting.wire.maxItems = tuple.length;
  } else if (tuple.length > 0) {
    lose(job, fitting, 'prefixItems', inWords('prefixItems', tuple));
    const closed = items === false || schema.maxItems === tuple.length;
    items = closed || isObject(items) ? { anyOf: closed ? tuple : [...tuple, items] } : {};
  }
  if (items === undefined) job.changed.push(at(fitting.place, 'given "items" that allow anything.'));
  fitting.wire.items = fitNode(job, isObject(items) || typeof items === 'string' ? items : {}, place);
}

function fitValues(job: Job, schema: JsonSchema, fitting: SchemaInProgress): void {
  const { wire, place } = fitting;
  const values = schema.const !== undefined ? [schema.const] : asArray(schema.enum);
  if (values.length === 0) return;
  if (place.depth === 0) return lose(job, fitting, 'enum', inWords('enum', values));
  if (schema.const !== undefined && job.rules.keywords.has('const')) wire.const = schema.const;
  else wire.enum = values;
  job.counts.enums += values.length;
  job.counts.characters += JSON.stringify(values).length;
  if (!job.rules.strict) return;
  const types = [...new Set(values.map((value) => (value === null ? 'null' : typeof value)))];
  if (types.includes('object')) job.notStrict ??= at(place, 'an enum of objects or arrays.');
  wire.type ??= types.length === 1 ? types[0] : types;
}

function fitUnion(job: Job, schema: JsonSchema, fitting: SchemaInProgress): void {
  const branches = branchesOf(schema);
  if (branches.length === 0) return;
  const keyword = schema.anyOf ? 'anyOf' : 'oneOf';
  if (schema.anyOf && schema.oneOf) lose(job, fitting, 'oneOf', inWords('oneOf', schema.oneOf));
  // Beside properties, the branches only add conditions, and are no whole schemas.
  if (schema.properties) return lose(job, fitting, keyword, inWords(keyword, branches));
  const sent = job.rules.keywords.has(keyword) ? keyword : 'anyOf';
  if (sent !== keyword) job.lost.push(at(fitting.place, '"oneOf" is sent as "anyOf".'));
  fitting.wire[sent] = branches.map((branch) => fitNode(job, branch, below(fitting.place, '')));
  job.counts.unions++;
}

function fitKeywords(job: Job, schema: JsonSchema, fitting: SchemaInProgress): void {
  for (const [keyword, value] of Object.entries(schema)) {
    if (STRUCTURE.test(keyword) || value === undefined) continue;
    const fate = fateOf(keyword, value, job.rules);
    if (fate === 'wire') fitting.wire[keyword] = value;
    else if (fate === 'rule') lose(job, fitting, keyword, inWords(keyword, value));
    else if (fate === 'hint') fitting.notes.push(inWords(keyword, value));
    if (fate === 'hint' || fate === 'dropped') {
      job.changed.push(
        at(fitting.place, `"${keyword}" is ${fate === 'hint' ? 'said in the description' : 'left out'}.`),
      );
    }
  }
}

function fitFlat(job: Job, flat: JsonSchema, place: Place): SchemaInProgress {
  const schema = modernize(flat);
  const fitting: SchemaInProgress = { wire: {}, notes: [], place };
  const types = typesOf(schema);
  if (types.length > 0) fitting.wire.type = types.length === 1 ? types[0] : types;
  else if (schema.type !== undefined) job.changed.push(at(place, 'an unknown "type" was left out.'));
  if (types.length > 1) job.counts.unions++;
  if (typeof schema.description === 'string') fitting.wire.description = schema.description;
  if (schema.$ref !== undefined) job.lost.push(at(place, 'a "$ref" that leads nowhere was left out.'));
  const onlyUnion = branchesOf(schema).length > 0 && !schema.properties;
  if (onlyUnion && job.rules.strict) delete fitting.wire.type;
  else {
    if (types.includes('object') || (types.length === 0 && Array.isArray(schema.required)))
      fitObject(job, schema, fitting);
    if (types.includes('array')) fitArray(job, schema, fitting);
  }
  fitValues(job, schema, fitting);
  fitUnion(job, schema, fitting);
  fitKeywords(job, schema, fitting);
  if (!fitting.wire.type && !fitting.wire.anyOf) job.notStrict ??= at(place, 'a value of any type.');
  return fitting;
}

function keepReference(job: Job, reference: string, target: JsonSchema): string {
  const name = /^#\/\$defs\/([\w.-]+)$/.exec(reference)?.[1] ?? `def_${digest(reference, 8)}`;
  if (!job.definitions.has(reference)) job.definitions.set(reference, { name, target });
  return `#/$defs/${name}`;
}

function cutShort(job: Job, schema: JsonSchema, place: Place, why: string): JsonSchema {
  job.lost.push(at(place, `${why}, so its shape is left open.`));
  job.notStrict ??= at(place, `${why}.`);
  const description = [schema.description, 'Nested in the same way as the levels above.'].filter(
    (text) => typeof text === 'string',
  );
  return { ...(typesOf(schema).join() === 'object' && { type: 'object' }), description: description.join(' ') };
}

function fitNode(job: Job, node: unknown, place: Place): JsonSchema {
  job.counts.nodes++;
  if (!isObject(node) && node !== true) job.changed.push(at(place, 'was no schema.'));
  const bareType = typeof node === 'string' && typesOf({ type: node }).length > 0;
  const schema = typeof node === 'string' ? { [bareType ? 'type' : 'description']: node } : asObject(node);
  if (place.depth > MAX_DEPTH) return cutShort(job, schema, place, `nested deeper than ${MAX_DEPTH} levels`);

  const { $ref, ...beside } = schema;
  const target = resolve(job.root, $ref);
  const onlyNotes = Object.keys(beside).every((key) => /^(description|title|default)$/.test(key));
  if (target && job.rules.references && onlyNotes) {
    return { $ref: keepReference(job, $ref as string, target), ...fitFlat(job, beside, place).wire };
  }
  const followed = new Set<unknown>();
  const flat = flatten(job.root, schema, followed);
  if (followed.size > 0) {
    if ([...followed].some((reference) => place.inside.has(reference))) return cutShort(job, flat, place, 'recursive');
    if (job.counts.nodes > MAX_INLINED_NODES) return cutShort(job, flat, place, 'too large to inline');
    job.changed.push(at(place, '"$ref" was inlined.'));
    place = { ...place, inside: new Set([...place.inside, ...followed]) };
  }
  noteMerge(job, schema, place);
  const { wire, notes } = fitFlat(job, flat, place);
  if (notes.length > 0) wire.description = [wire.description as string, ...notes].filter(Boolean).join(' ');
  return wire;
}

// A merge keeps one value for each keyword, so it may be looser than its parts.
function noteMerge(job: Job, schema: JsonSchema, place: Place): void {
  if (asArray(schema.allOf).length > 1) job.lost.push(at(place, '"allOf" was merged into one schema.'));
}

function fitAfresh(root: JsonSchema, rules: SchemaRules): FittedSchema {
  const counts = { nodes: 0, optional: 0, unions: 0, enums: 0, characters: 0 };
  const job: Job = { root, rules, counts, renamed: false, changed: [], lost: [], definitions: new Map() };
  const inside = new Set<unknown>();
  const place = { path: '', depth: 0, level: 0, inside };
  const { schema, wrapped = false, rule, change } = objectRoot(root, inside);
  const { wire, notes } = fitFlat(job, schema, place);
  noteMerge(job, root, place);
  if (change) job.changed.push(change);
  if (rule) {
    notes.unshift(rule);
    job.lost.push('The union at the root was merged into one object, and is said in the description.');
  }
  const definitions: [string, JsonSchema][] = [];
  for (const { name, target } of job.definitions.values())
    definitions.push([name, fitNode(job, target, below(place, name))]);
  if (definitions.length > 0) wire.$defs = Object.fromEntries(definitions);
  if (counts.nodes > 5000 || counts.enums > 1000 || counts.characters > 120_000) job.notStrict ??= 'too large.';
  const { renamed, changed, lost, notStrict } = job;
  return { schema: { ...wire, type: 'object' }, notes, wrapped, renamed, changed, lost, notStrict, counts };
}

const fitted = new WeakMap<JsonSchema, Map<SchemaRules, FittedSchema>>();

/** Rewrites any schema, valid or not, within the rules. Cached by identity, so a schema must not change after use. */
export function fitSchema(schema: JsonSchema, rules: SchemaRules): FittedSchema {
  if (!isObject(schema)) return fitAfresh({}, rules);
  const byRules = fitted.get(schema) ?? new Map<SchemaRules, FittedSchema>();
  if (!byRules.has(rules)) fitted.set(schema, byRules.set(rules, fitAfresh(schema, rules)));
  return byRules.get(rules)!;
}
