import * as z from 'zod';
import { A2AError } from './error.ts';
import type { Operation, Params } from './operations.ts';
import { TASK_STATES } from './states.ts';
import type { Artifact, Part } from './types.ts';
import { isFields, MAX_LIST_LENGTH, type Fields } from './wire/loose.ts';

const MAX_ID_LENGTH = 512;
const SHORT_LIST_LENGTH = 64;

/** ProtoJSON lets a writer use the proto's own field names, and null for "absent" (§5.5). */
function fromProtoJson(value: unknown): unknown {
  if (!isFields(value)) return value;
  for (const key in value) if ((value[key] === null && key !== 'data') || key.includes('_')) return respell(value);
  return value;
}

function respell(value: Fields): Fields {
  const isEmptyData = (key: string): boolean => key === 'data' && (value.text ?? value.raw ?? value.url) == null;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key, member]) => member !== null || isEmptyData(key))
      .map(([key, member]) => [key.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase()), member]),
  );
}

/** Either alphabet, with or without padding and line breaks. */
function isBase64(text: string): boolean {
  const digits = /^([\w+/-]*)={0,2}$/.exec(text.replace(/[\r\n]+/g, ''))?.[1];
  return digits !== undefined && digits.length % 4 !== 1;
}

/** zod describes every bad item, at a kilobyte each, so a long list is cut after its first. */
function list(item: z.ZodType, schema: z.ZodType = z.array(item)): z.ZodType {
  return z.preprocess((items, context) => {
    if (!Array.isArray(items) || items.length <= SHORT_LIST_LENGTH) return items;
    if (items.length > MAX_LIST_LENGTH) {
      context.addIssue(`must hold at most ${MAX_LIST_LENGTH} items`);
      return [];
    }
    const bad = items.findIndex((each) => !item.safeParse(each).success);
    return bad < 0 ? items : items.slice(0, bad + 1);
  }, schema);
}

function buildSchemas(): Record<Operation | 'Artifact' | 'Parts', z.ZodType> {
  const object = (shape: z.ZodRawShape): z.ZodType => z.preprocess(fromProtoJson, z.object(shape));
  const text = z.string().optional();
  const texts = list(z.string()).optional();
  const anyId = z
    .string()
    .max(MAX_ID_LENGTH)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'must not hold control characters');
  const id = anyId.min(1, 'must not be empty');
  const optionalId = anyId.optional();
  const metadata = z.custom(isFields, 'expected an object').optional();
  // Query strings and ProtoJSON both write numbers as text.
  const integer = (min: number, max: number): z.ZodType =>
    z.preprocess((n) => (typeof n === 'string' && n ? Number(n) : n), z.int().min(min).max(max)).optional();
  const flag = z.preprocess((b) => (b === 'true' ? true : b === 'false' ? false : b), z.boolean()).optional();
  const named = (names: readonly string[], from: number): z.ZodType =>
    z.preprocess((n) => (typeof n === 'number' ? (names[n] ?? n) : n), z.enum(names.slice(from)));
  const historyLength = integer(0, 2 ** 31 - 1);
  const headerValue = z
    .string()
    .max(8192)
    .regex(/^[ -~]*$/, 'must be printable ASCII')
    .optional();

  const part = object({
    text,
    raw: z.string().refine(isBase64, 'must be base64').optional(),
    url: z.string().min(1, 'must not be empty').optional(),
    data: z.unknown().optional(),
    filename: text,
    mediaType: text,
    metadata,
  }).refine((value) => {
    const { text, raw, url, data } = value as Part;
    return +(text !== undefined) + +(raw !== undefined) + +(url !== undefined) + +(data !== undefined) === 1;
  }, 'must hold exactly one of text, raw, url and data');
  const parts = list(part, z.array(part).min(1, 'must hold at least one part'));
  const pushConfig = {
    tenant: optionalId,
    id: optionalId,
    taskId: optionalId,
    url: z.url({ protocol: /^https?$/, error: 'must be an http or https URL' }).max(8192),
    token: headerValue,
    authentication: object({
      scheme: z.string().regex(/^[\w.+-]{1,64}$/, 'must be an HTTP authentication scheme'),
      credentials: headerValue,
    }).optional(),
  };
  const send = object({
    tenant: optionalId,
    message: object({
      messageId: id,
      role: named(['ROLE_UNSPECIFIED', 'ROLE_USER', 'ROLE_AGENT'], 1),
      parts,
      contextId: optionalId,
      taskId: optionalId,
      metadata,
      extensions: texts,
      referenceTaskIds: texts,
    }),
    configuration: object({
      acceptedOutputModes: texts,
      taskPushNotificationConfig: object(pushConfig).optional(),
      historyLength,
      returnImmediately: flag,
    }).optional(),
    metadata,
  });
  const onePushConfig = object({ tenant: optionalId, taskId: id, id });
  return {
    SendMessage: send,
    SendStreamingMessage: send,
    GetTask: object({ tenant: optionalId, id, historyLength }),
    ListTasks: object({
      tenant: optionalId,
      contextId: optionalId,
      status: named(TASK_STATES, 0).optional(),
      statusTimestampAfter: z.iso.datetime({ offset: true }).optional(),
      pageSize: integer(1, 100),
      pageToken: text,
      historyLength,
      includeArtifacts: flag,
    }),
    CancelTask: object({ tenant: optionalId, id, metadata }),
    SubscribeToTask: object({ tenant: optionalId, id }),
    CreateTaskPushNotificationConfig: object({ ...pushConfig, taskId: id }),
    GetTaskPushNotificationConfig: onePushConfig,
    ListTaskPushNotificationConfigs: object({
      tenant: optionalId,
      taskId: id,
      pageSize: integer(0, 2 ** 31 - 1),
      pageToken: text,
    }),
    DeleteTaskPushNotificationConfig: onePushConfig,
    GetExtendedAgentCard: object({ tenant: optionalId }),
    Artifact: object({ artifactId: id, name: text, description: text, parts, metadata, extensions: texts }),
    Parts: parts,
  };
}

let schemas: ReturnType<typeof buildSchemas> | undefined;

function check(name: keyof NonNullable<typeof schemas>, value: unknown, root: string): unknown {
  const result = (schemas ??= buildSchemas())[name].safeParse(value);
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  const field = z.core.toDotPath([...(root ? [root] : []), ...(issue?.path ?? [])]) || 'params';
  const problem = issue?.message.replace(/^Invalid input: /, '');
  throw new A2AError('INVALID_PARAMS', `Invalid ${field}: ${problem}.`, { metadata: { field } });
}

/** Returns the parameters without unknown fields (§5.7), or throws INVALID_PARAMS naming the first bad field. */
export function parseParams<O extends Operation>(operation: O, params: unknown): Params<O> {
  return check(operation, params ?? {}, '') as Params<O>;
}

export function parseArtifact(artifact: unknown): Artifact {
  return check('Artifact', artifact, 'artifact') as Artifact;
}

export function parseParts(parts: unknown): Part[] {
  return check('Parts', parts, 'parts') as Part[];
}
