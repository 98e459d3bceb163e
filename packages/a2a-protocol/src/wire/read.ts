// Lenient readers that turn a value of any version into its 1.0 shape. They judge nothing:
// a server validates what they return, and a client takes what it can use.
import { TASK_STATES } from '../states.ts';
import type {
  Artifact,
  Message,
  Part,
  StreamResponse,
  Task,
  TaskPushNotificationConfig,
  TaskState,
  TaskStatus,
} from '../types.ts';
import { compact, fieldsOf, isFields, listOf, stringOf, type Fields } from './loose.ts';

/** Marks a data part whose value is not an object, which versions before 1.0 cannot carry bare. */
export const WRAPPED_DATA = 'data_part_compat';

const ROLES = new Map<unknown, string>([
  ['user', 'ROLE_USER'],
  ['agent', 'ROLE_AGENT'],
  [1, 'ROLE_USER'],
  [2, 'ROLE_AGENT'],
]);

/** `proto` is the ProtoJSON of 0.3, where a data part is nested once more. */
export function readPart(value: unknown, proto = false): Part {
  const { kind, type, file, text, raw, url, data, filename, mediaType, metadata } = fieldsOf(value);
  const part: Fields = compact({ text, raw, url, filename, mediaType, metadata });
  if (isFields(file)) {
    const flat = {
      raw: file.bytes ?? file.fileWithBytes,
      url: file.uri ?? file.fileWithUri,
      filename: file.name,
      mediaType: file.mimeType,
    };
    return { ...part, ...compact(flat) } as Part;
  }
  if (data === undefined || (data === null && (text ?? raw ?? url) != null)) return part;
  part.data = proto && isFields(data) && !(kind ?? type) ? (data.data ?? {}) : data;
  const { [WRAPPED_DATA]: wrapped, ...rest } = fieldsOf(metadata);
  if (wrapped === true) {
    part.data = fieldsOf(part.data).value ?? null;
    if (Object.keys(rest).length > 0) part.metadata = rest;
    else delete part.metadata;
  }
  return part;
}

const readParts = (parts: unknown, proto: boolean): Part[] => listOf(parts).map((part) => readPart(part, proto));

export function readMessage(value: unknown, proto = false): Message {
  const { messageId, role, parts, content, contextId, taskId, metadata, extensions, referenceTaskIds } =
    fieldsOf(value);
  return compact({
    messageId,
    role: ROLES.get(role) ?? role,
    parts: readParts(parts ?? content, proto),
    contextId: contextId || undefined,
    taskId: taskId || undefined,
    metadata,
    extensions,
    referenceTaskIds,
  }) as Message;
}

/** An agent's message: 0.1 has no ids, so `place` stands in, the same on every reading. */
function readReply(value: unknown, proto: boolean, place: string): Message {
  const message = readMessage(value, proto);
  message.messageId ||= place;
  message.role ||= 'ROLE_AGENT';
  return message;
}

export function readState(value: unknown): TaskState {
  if (typeof value === 'number') return TASK_STATES[value] ?? 'TASK_STATE_UNSPECIFIED';
  if (TASK_STATES.includes(value as TaskState)) return value as TaskState;
  const name = (stringOf(value) ?? '').toUpperCase().replaceAll('-', '_').replace('CANCELLED', 'CANCELED');
  return TASK_STATES.find((state) => state === name || state === `TASK_STATE_${name}`) ?? 'TASK_STATE_UNSPECIFIED';
}

function readStatus(value: unknown, proto: boolean): TaskStatus {
  const fields = fieldsOf(value);
  const status: TaskStatus = { state: readState(fields.state) };
  const timestamp = stringOf(fields.timestamp);
  if (isFields(fields.message)) status.message = readReply(fields.message, proto, `${status.state}-${timestamp ?? ''}`);
  if (timestamp) status.timestamp = timestamp;
  return status;
}

function readArtifact(value: unknown, proto: boolean, position: number): Artifact {
  const { artifactId, index, name, description, parts, metadata, extensions } = fieldsOf(value);
  const id = stringOf(artifactId) ?? String(typeof index === 'number' ? Math.max(index, position) : position);
  return compact({
    artifactId: id,
    name,
    description,
    parts: readParts(parts, proto),
    metadata,
    extensions,
  }) as Artifact;
}

export function readTask(value: unknown, proto = false): Task {
  const { id, contextId, sessionId, status, artifacts, history, metadata } = fieldsOf(value);
  const task: Task = {
    id: stringOf(id) ?? '',
    contextId: stringOf(contextId ?? sessionId) ?? '',
    status: readStatus(status, proto),
  };
  if (Array.isArray(artifacts)) task.artifacts = artifacts.map((each, index) => readArtifact(each, proto, index));
  if (Array.isArray(history)) task.history = history.map((each, index) => readReply(each, proto, `history-${index}`));
  if (isFields(metadata)) task.metadata = metadata;
  return task;
}

/** Finds the wrapper for the untagged or `kind`-tagged events of older versions. */
function wrap(event: Fields): Fields {
  if (event.task ?? event.message ?? event.statusUpdate ?? event.artifactUpdate) return event;
  if (event.artifact) return { artifactUpdate: event };
  if (event.parts) return { message: event };
  if (!event.status) return {};
  const isUpdate = event.kind === 'status-update' || 'final' in event || 'taskId' in event;
  return isUpdate && event.kind !== 'task' ? { statusUpdate: event } : { task: event };
}

/** Undefined for an event of a kind that this release does not know. */
export function readEvent(value: unknown, proto = false): StreamResponse | undefined {
  const { task, message, statusUpdate, artifactUpdate } = wrap(fieldsOf(value));
  if (task) return { task: readTask(task, proto) };
  if (message) return { message: readReply(message, proto, 'reply') };
  const update = statusUpdate ?? artifactUpdate;
  if (!isFields(update)) return undefined;
  const common = {
    taskId: stringOf(update.taskId ?? update.id) ?? '',
    contextId: stringOf(update.contextId) ?? '',
    ...(isFields(update.metadata) && { metadata: update.metadata }),
  };
  if (statusUpdate) return { statusUpdate: { ...common, status: readStatus(update.status, proto) } };
  const chunk = fieldsOf(update.artifact);
  return {
    artifactUpdate: {
      ...common,
      artifact: readArtifact(chunk, proto, 0),
      ...((update.append ?? chunk.append) === true && { append: true }),
      ...((update.lastChunk ?? chunk.lastChunk) === true && { lastChunk: true }),
    },
  };
}

/** Reads the flat config of 1.0 and the nested ones before it. */
export function readPushConfig(value: unknown): TaskPushNotificationConfig {
  const outer = fieldsOf(value);
  const nested = isFields(outer.pushNotificationConfig);
  const { id, url, token, authentication } = nested ? fieldsOf(outer.pushNotificationConfig) : outer;
  const [, namedTask, , namedId] = stringOf(outer.name)?.split('/') ?? [];
  const { scheme, schemes, credentials } = fieldsOf(authentication);
  const firstScheme = scheme ?? listOf(schemes)[0];
  return compact({
    id: id || namedId || undefined,
    taskId: outer.taskId ?? namedTask ?? (nested ? outer.id : undefined),
    tenant: outer.tenant || undefined,
    url,
    token: token || undefined,
    authentication: firstScheme ? compact({ scheme: firstScheme, credentials }) : undefined,
  }) as TaskPushNotificationConfig;
}
