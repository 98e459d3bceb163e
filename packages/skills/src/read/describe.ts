import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { checkValue, FerruleError, type Json, type JsonSchema } from '@ferrule/core';
import { splitToolList } from '../permissions/allowed-tools.ts';
import type { Frontmatter } from './frontmatter.ts';
import { messageOf, type Report, type Skill, type SkillFiles } from '../skill.ts';
import { parseYaml } from './yaml.ts';

const SPECIFIED_FIELDS = new Set(['name', 'description', 'license', 'compatibility', 'metadata', 'allowed-tools']);
const HYPHENATED_FIELDS = ['allowed-tools', 'disallowed-tools', 'disable-model-invocation', 'user-invocable'];
const MAX_LENGTHS = { name: 64, description: 1024, compatibility: 500 };
const MAX_YAML_CHARS = 256 * 1024;

type Header = Omit<Frontmatter, 'body'>;

function textField({ fields }: Header, key: string): string {
  const value = fields[key];
  return typeof value === 'string' ? value.trim() : '';
}

function flag({ fields }: Header, key: string, fallback: boolean): boolean {
  const value = fields[key];
  if (typeof value !== 'string') return value == null ? fallback : Boolean(value);
  return /^(true|yes|on)$/i.test(value.trim());
}

function metadataOf({ fields: { metadata } }: Header): Record<string, Json> | undefined {
  return typeof metadata === 'object' && metadata !== null && !Array.isArray(metadata) ? metadata : undefined;
}

/** Reports each breach of the specification (agentskills.io). Those that change nothing are for `strict` alone. */
export function checkHeader(header: Header, folderName: string | undefined, strict: boolean, report: Report): void {
  const { fields, lines } = header;
  const warn = (key: string, message: string): void => report('warning', message, lines.get(key) ?? 1);
  const name = textField(header, 'name').normalize('NFKC');
  if (!name) warn('name', 'There is no "name".');
  else if (!/^[\p{L}\p{N}]+(-[\p{L}\p{N}]+)*$/u.test(name) || name !== name.toLowerCase()) {
    warn('name', 'The name should have only lowercase letters, digits and single hyphens between them.');
  }
  if (name && folderName && name !== folderName.normalize('NFKC'))
    warn('name', `The name "${name}" differs from the folder's, "${folderName}".`);
  for (const [key, max] of Object.entries(MAX_LENGTHS)) {
    const { length } = Array.from(textField(header, key));
    if (length > max) warn(key, `"${key}" has ${length} characters, and the most allowed is ${max}.`);
  }
  for (const key of Object.keys(fields)) {
    const meant = HYPHENATED_FIELDS.find(
      (field) => field.replaceAll('-', '') === key.toLowerCase().replaceAll('_', ''),
    );
    if (meant) warn(key, `"${key}" has no effect. Write "${meant}".`);
  }
  if (!strict) return;
  for (const key of Object.keys(fields))
    if (!SPECIFIED_FIELDS.has(key))
      warn(key, `"${key}" is not a field of the specification. Move it under "metadata".`);
  if ('metadata' in fields && Object.values(metadataOf(header) ?? [0]).some((value) => typeof value !== 'string')) {
    warn('metadata', '"metadata" should map strings to strings.');
  }
  const tools = fields['allowed-tools'];
  if (tools != null && (typeof tools !== 'string' || tools.replaceAll(/\([^()]*\)/g, '').includes(','))) {
    warn('allowed-tools', '"allowed-tools" should be one string, split by spaces.');
  }
}

function parseBounded(text: string): unknown {
  if (text.length > MAX_YAML_CHARS) throw new Error(`it is longer than ${MAX_YAML_CHARS} characters.`);
  return parseYaml(text).value;
}

/** Codex keeps its switch in a file beside the skill. One that cannot be read may hold it, so the skill is refused. */
export async function allowsImplicitUse(files: SkillFiles, paths: string[]): Promise<boolean> {
  const path = paths.find((each) => /^agents\/openai\.ya?ml$/i.test(each));
  if (path === undefined) return true;
  const text = legacyHookDecode(await files.read(path));
  if (!text.includes('allow_implicit_invocation')) return true;
  try {
    const { policy, ...root } = (parseBounded(text) ?? {}) as { policy?: Record<string, Json> };
    return flag({ fields: { ...root, ...policy }, lines: new Map() }, 'allow_implicit_invocation', true);
  } catch (cause) {
    throw new FerruleError('invalid-input', `${path} cannot be read: ${messageOf(cause)}`, { cause });
  }
}

/** A schema is inline JSON or the path of a JSON or YAML file: either is a string, as `metadata` demands. */
async function readSchema(header: Header, key: string, files: SkillFiles | undefined): Promise<JsonSchema | undefined> {
  let schema: unknown = metadataOf(header)?.[key];
  if (schema === undefined) return undefined;
  try {
    if (typeof schema === 'string' && !schema.trimStart().startsWith('{')) {
      if (!files) throw new Error('a remote skill must give it inline.');
      schema = legacyHookDecode(await files.read(schema.trim()));
    }
    if (typeof schema === 'string') schema = parseBounded(schema);
    if (typeof schema !== 'object' || schema === null || Array.isArray(schema))
      throw new Error('it is not a JSON Schema object.');
    await checkValue(schema as JsonSchema, null);
    return schema as JsonSchema;
  } catch (cause) {
    throw new FerruleError('invalid-schema', `metadata.${key} cannot be used: ${messageOf(cause)}`, { cause });
  }
}

/** What a header says about its skill. Throws when the skill cannot be offered. */
export async function describeSkill(
  header: Header,
  place: { file: string; folderName: string; origin?: string; files?: SkillFiles },
): Promise<Skill> {
  const description = textField(header, 'description');
  if (!description) {
    throw new FerruleError(
      'invalid-input',
      `There is no "description". The header has: ${Object.keys(header.fields).join(', ') || 'nothing'}.`,
    );
  }
  const inputSchema = await readSchema(header, 'input-schema', place.files);
  const outputSchema = await readSchema(header, 'output-schema', place.files);
  return {
    name: textField(header, 'name') || place.folderName,
    description,
    file: place.file,
    ...(place.origin !== undefined && { origin: place.origin }),
    frontmatter: header.fields,
    allowedTools: splitToolList(header.fields['allowed-tools']),
    modelInvocable: !flag(header, 'disable-model-invocation', false),
    userInvocable: flag(header, 'user-invocable', true),
    ...(inputSchema && { inputSchema }),
    ...(outputSchema && { outputSchema }),
  };
}
