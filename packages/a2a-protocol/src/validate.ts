import * as v from 'valibot';
import { A2AError } from './error.ts';
import {
  base64,
  fields,
  filledText,
  flag,
  headerValue,
  httpUrl,
  id,
  idOrEmpty,
  integer,
  list,
  named,
  object,
  text,
  timestamp,
  type Schema,
} from './field-schemas.ts';
import type { Operation, Params } from './operations.ts';
import { TASK_STATES } from './states.ts';
import type { Artifact, Part } from './types.ts';

const MAX_INT32 = 2 ** 31 - 1;

function hasOneContent(part: unknown): boolean {
  const { text, raw, url, data } = part as Part;
  return [text, raw, url, data].filter((content) => content !== undefined).length === 1;
}

function buildSchemas(): Record<Operation | 'Artifact' | 'Parts', Schema> {
  const optionalText = v.optional(text);
  const texts = v.optional(list(text));
  const optionalId = v.optional(idOrEmpty);
  const metadata = v.optional(fields);
  const count = v.optional(integer(0, MAX_INT32));

  const part = v.pipe(
    object({
      text: optionalText,
      raw: v.optional(base64),
      url: v.optional(filledText),
      data: v.optional(v.unknown()),
      filename: optionalText,
      mediaType: optionalText,
      metadata,
    }),
    v.check(hasOneContent, 'must hold exactly one of text, raw, url and data'),
  );
  const parts = v.pipe(list(part), v.nonEmpty('must hold at least one part'));
  const pushConfig = {
    tenant: optionalId,
    id: optionalId,
    taskId: optionalId,
    url: httpUrl,
    token: v.optional(headerValue),
    authentication: v.optional(
      object({
        scheme: v.pipe(text, v.regex(/^[\w.+-]{1,64}$/, 'must be an HTTP authentication scheme')),
        credentials: v.optional(headerValue),
      }),
    ),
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
    configuration: v.optional(
      object({
        acceptedOutputModes: texts,
        taskPushNotificationConfig: v.optional(object(pushConfig)),
        historyLength: count,
        returnImmediately: v.optional(flag),
      }),
    ),
    metadata,
  });
  const onePushConfig = object({ tenant: optionalId, taskId: id, id });
  return {
    SendMessage: send,
    SendStreamingMessage: send,
    GetTask: object({ tenant: optionalId, id, historyLength: count }),
    ListTasks: object({
      tenant: optionalId,
      contextId: optionalId,
      status: v.optional(named(TASK_STATES, 0)),
      statusTimestampAfter: v.optional(timestamp),
      pageSize: v.optional(integer(1, 100)),
      pageToken: optionalText,
      historyLength: count,
      includeArtifacts: v.optional(flag),
    }),
    CancelTask: object({ tenant: optionalId, id, metadata }),
    SubscribeToTask: object({ tenant: optionalId, id }),
    CreateTaskPushNotificationConfig: object({ ...pushConfig, taskId: id }),
    GetTaskPushNotificationConfig: onePushConfig,
    ListTaskPushNotificationConfigs: object({
      tenant: optionalId,
      taskId: id,
      pageSize: count,
      pageToken: optionalText,
    }),
    DeleteTaskPushNotificationConfig: onePushConfig,
    GetExtendedAgentCard: object({ tenant: optionalId }),
    Artifact: object({
      artifactId: id,
      name: optionalText,
      description: optionalText,
      parts,
      metadata,
      extensions: texts,
    }),
    Parts: parts,
  };
}

let schemas: ReturnType<typeof buildSchemas> | undefined;

/** Such as `message.parts[0].raw`. */
function fieldName(root: string, path: v.IssuePathItem[] = []): string {
  const steps = path.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key as string}`));
  return [root, ...steps].join('').replace(/^\./, '') || 'params';
}

function check(name: keyof NonNullable<typeof schemas>, value: unknown, root: string): unknown {
  const result = v.safeParse((schemas ??= buildSchemas())[name], value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path, message }] = result.issues;
  const field = fieldName(root, path);
  throw new A2AError('INVALID_PARAMS', `Invalid ${field}: ${message}.`, { metadata: { field } });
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
