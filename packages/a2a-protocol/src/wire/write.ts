// Writers of the shapes before 1.0.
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
import { compact, isFields, type Fields } from './loose.ts';
import { WRAPPED_DATA } from './read.ts';

/** 0.3 has two forms: its JSON-RPC schema, and the ProtoJSON that its REST binding uses. */
export type LegacyStyle = '0.3' | '0.3-proto' | '0.1';

function writePart(part: Part, style: LegacyStyle): Fields {
  const kind = part.text !== undefined ? 'text' : part.data !== undefined ? 'data' : 'file';
  const proto = style === '0.3-proto';
  const written: Fields = proto ? {} : { [style === '0.1' ? 'type' : 'kind']: kind };
  if (part.metadata) written.metadata = part.metadata;
  if (kind === 'text') written.text = part.text;
  else if (kind === 'file') {
    const content = proto ? { fileWithBytes: part.raw, fileWithUri: part.url } : { bytes: part.raw, uri: part.url };
    written.file = compact({ ...content, name: part.filename, mimeType: part.mediaType });
  } else {
    const data = isFields(part.data) ? part.data : { value: part.data };
    if (data !== part.data) written.metadata = { ...part.metadata, [WRAPPED_DATA]: true };
    written.data = proto ? { data } : data;
  }
  return written;
}

export function writeMessage({ parts, ...message }: Message, style: LegacyStyle): Fields {
  const written = parts.map((part) => writePart(part, style));
  if (style === '0.3-proto') return compact({ ...message, referenceTaskIds: undefined, content: written });
  const role = message.role === 'ROLE_USER' ? 'user' : 'agent';
  // 0.1 has no message ids and ignores this one, but a server that de-duplicates needs it.
  if (style === '0.1')
    return compact({ messageId: message.messageId, role, parts: written, metadata: message.metadata });
  return { kind: 'message', ...message, role, parts: written };
}

function writeState(state: TaskState, style: LegacyStyle): string {
  if (style === '0.3-proto') return state.replace('CANCELED', 'CANCELLED');
  if (state === 'TASK_STATE_UNSPECIFIED') return 'unknown';
  if (style === '0.1' && state === 'TASK_STATE_REJECTED') return 'failed';
  if (style === '0.1' && state === 'TASK_STATE_AUTH_REQUIRED') return 'input-required';
  return state.slice('TASK_STATE_'.length).toLowerCase().replace('_', '-');
}

function writeStatus({ state, message, timestamp }: TaskStatus, style: LegacyStyle): Fields {
  return compact({ state: writeState(state, style), message: message && writeMessage(message, style), timestamp });
}

function writeArtifact(artifact: Artifact, style: LegacyStyle, index: number): Fields {
  const parts = artifact.parts.map((part) => writePart(part, style));
  const { name, description, metadata } = artifact;
  return style === '0.1' ? compact({ name, description, parts, index, metadata }) : { ...artifact, parts };
}

export function writeTask(task: Task, style: LegacyStyle): Fields {
  return compact({
    kind: style === '0.3' ? 'task' : undefined,
    id: task.id,
    [style === '0.1' ? 'sessionId' : 'contextId']: task.contextId,
    status: writeStatus(task.status, style),
    artifacts: task.artifacts?.map((artifact, index) => writeArtifact(artifact, style, index)),
    history: task.history?.map((message) => writeMessage(message, style)),
    metadata: task.metadata,
  });
}

/** An event of 0.3. `final` marks the last one of its stream. */
export function writeEvent(event: StreamResponse, style: '0.3' | '0.3-proto', final = false): Fields {
  const { task, message, statusUpdate, artifactUpdate } = event;
  const tag = (wrapper: string, kind: string, fields: Fields): Fields =>
    style === '0.3' ? { kind, ...fields } : { [wrapper]: fields };
  if (task) return tag('task', 'task', writeTask(task, style));
  if (message) return tag('message', 'message', writeMessage(message, style));
  if (statusUpdate) {
    return tag('statusUpdate', 'status-update', {
      ...statusUpdate,
      status: writeStatus(statusUpdate.status, style),
      final,
    });
  }
  const artifact = artifactUpdate && writeArtifact(artifactUpdate.artifact, style, 0);
  return tag('artifactUpdate', 'artifact-update', { ...artifactUpdate, artifact });
}

/** Makes the writer of one 0.1 stream. That version has no snapshots, and numbers its artifacts. */
export function createVersion01EventWriter(id: string): (event: StreamResponse, final: boolean) => Fields[] {
  const indexes = new Map<string, number>();
  const writeChunk = (artifact: Artifact, flags: Fields = {}, metadata?: Fields): Fields => {
    const index = indexes.get(artifact.artifactId) ?? indexes.size;
    indexes.set(artifact.artifactId, index);
    return compact({ id, artifact: { ...writeArtifact(artifact, '0.1', index), ...compact(flags) }, metadata });
  };
  return ({ task, statusUpdate, artifactUpdate }, final) => {
    if (artifactUpdate) {
      const { artifact, append, lastChunk, metadata } = artifactUpdate;
      return [writeChunk(artifact, { append, lastChunk }, metadata)];
    }
    const source = task ?? statusUpdate;
    if (!source) return [];
    const status = compact({ id, status: writeStatus(source.status, '0.1'), final, metadata: source.metadata });
    return [...(task?.artifacts ?? []).map((artifact) => writeChunk(artifact)), status];
  };
}

/** The released name of `createVersion01EventWriter`. */
export function createAprilEventWriter(id: string): (event: StreamResponse, final: boolean) => Fields[] {
  return createVersion01EventWriter(id);
}

export function writePushTarget({ id, url, token, authentication }: TaskPushNotificationConfig): Fields {
  const schemes =
    authentication && compact({ schemes: [authentication.scheme], credentials: authentication.credentials });
  return compact({ id, url, token, authentication: schemes });
}

export function writePushConfig(config: TaskPushNotificationConfig, style: LegacyStyle): Fields {
  const pushNotificationConfig = writePushTarget(style === '0.1' ? { ...config, id: undefined } : config);
  if (style === '0.3-proto') {
    return { name: `tasks/${config.taskId}/pushNotificationConfigs/${config.id ?? ''}`, pushNotificationConfig };
  }
  return { [style === '0.1' ? 'id' : 'taskId']: config.taskId, pushNotificationConfig };
}
