// The JSON wire shapes of A2A 1.0 (§4.1, §4.2).

export type Metadata = Record<string, unknown>;

export type TaskState =
  | 'TASK_STATE_UNSPECIFIED'
  | 'TASK_STATE_SUBMITTED'
  | 'TASK_STATE_WORKING'
  | 'TASK_STATE_INPUT_REQUIRED'
  | 'TASK_STATE_AUTH_REQUIRED'
  | 'TASK_STATE_COMPLETED'
  | 'TASK_STATE_FAILED'
  | 'TASK_STATE_CANCELED'
  | 'TASK_STATE_REJECTED';

export type Role = 'ROLE_USER' | 'ROLE_AGENT';

/** Holds exactly one of `text`, `raw`, `url` and `data`. */
export interface Part {
  text?: string;
  /** A file's bytes in base64. */
  raw?: string;
  url?: string;
  /** Any JSON value, null included: compare with `undefined`. */
  data?: unknown;
  filename?: string;
  mediaType?: string;
  metadata?: Metadata;
}

export interface Message {
  messageId: string;
  role: Role;
  parts: Part[];
  contextId?: string;
  taskId?: string;
  metadata?: Metadata;
  extensions?: string[];
  referenceTaskIds?: string[];
}

export interface Artifact {
  artifactId: string;
  parts: Part[];
  name?: string;
  description?: string;
  metadata?: Metadata;
  extensions?: string[];
}

export interface TaskStatus {
  state: TaskState;
  message?: Message;
  timestamp?: string;
}

export interface Task {
  id: string;
  contextId: string;
  status: TaskStatus;
  artifacts?: Artifact[];
  history?: Message[];
  metadata?: Metadata;
}

export interface TaskStatusUpdateEvent {
  taskId: string;
  contextId: string;
  status: TaskStatus;
  metadata?: Metadata;
}

export interface TaskArtifactUpdateEvent {
  taskId: string;
  contextId: string;
  artifact: Artifact;
  append?: boolean;
  lastChunk?: boolean;
  metadata?: Metadata;
}

export type SendMessageResponse = { task: Task; message?: undefined } | { message: Message; task?: undefined };

/** Holds exactly one of its members. */
export interface StreamResponse {
  task?: Task;
  message?: Message;
  statusUpdate?: TaskStatusUpdateEvent;
  artifactUpdate?: TaskArtifactUpdateEvent;
}

export interface TaskPushNotificationConfig {
  /** The webhook that gets the task's events. */
  url: string;
  id?: string;
  taskId?: string;
  tenant?: string;
  /** Sent with each notification, for the webhook to check. */
  token?: string;
  /** Sent with each notification, as its `Authorization` header. */
  authentication?: { scheme: string; credentials?: string };
}
