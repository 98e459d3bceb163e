// The eleven operations of A2A 1.0, with their parameters and results (§3.1).
import type { AgentCard } from './card.ts';
import type {
  Message,
  Metadata,
  SendMessageResponse,
  StreamResponse,
  Task,
  TaskPushNotificationConfig,
  TaskState,
} from './types.ts';

export interface SendMessageRequest {
  tenant?: string;
  message: Message;
  configuration?: {
    acceptedOutputModes?: string[];
    taskPushNotificationConfig?: TaskPushNotificationConfig;
    historyLength?: number;
    returnImmediately?: boolean;
  };
  metadata?: Metadata;
}

export interface GetTaskRequest {
  tenant?: string;
  id: string;
  historyLength?: number;
}

export interface ListTasksRequest {
  tenant?: string;
  contextId?: string;
  status?: TaskState;
  /** Inclusive, despite its name. */
  statusTimestampAfter?: string;
  pageSize?: number;
  pageToken?: string;
  historyLength?: number;
  includeArtifacts?: boolean;
}

export interface ListTasksResponse {
  tasks: Task[];
  /** Empty on the last page. */
  nextPageToken: string;
  pageSize: number;
  totalSize: number;
}

export interface CancelTaskRequest {
  tenant?: string;
  id: string;
  metadata?: Metadata;
}

export interface SubscribeToTaskRequest {
  tenant?: string;
  id: string;
}

export interface TaskPushNotificationConfigRequest {
  tenant?: string;
  taskId: string;
  id: string;
}

export interface ListTaskPushNotificationConfigsRequest {
  tenant?: string;
  taskId: string;
  pageSize?: number;
  pageToken?: string;
}

export interface ListTaskPushNotificationConfigsResponse {
  configs: TaskPushNotificationConfig[];
  nextPageToken: string;
}

/** For the two streaming operations, `result` is one event. */
export interface Operations {
  SendMessage: { params: SendMessageRequest; result: SendMessageResponse };
  SendStreamingMessage: { params: SendMessageRequest; result: StreamResponse };
  GetTask: { params: GetTaskRequest; result: Task };
  ListTasks: { params: ListTasksRequest; result: ListTasksResponse };
  CancelTask: { params: CancelTaskRequest; result: Task };
  SubscribeToTask: { params: SubscribeToTaskRequest; result: StreamResponse };
  CreateTaskPushNotificationConfig: {
    params: TaskPushNotificationConfig & { taskId: string };
    result: TaskPushNotificationConfig;
  };
  GetTaskPushNotificationConfig: { params: TaskPushNotificationConfigRequest; result: TaskPushNotificationConfig };
  ListTaskPushNotificationConfigs: {
    params: ListTaskPushNotificationConfigsRequest;
    result: ListTaskPushNotificationConfigsResponse;
  };
  DeleteTaskPushNotificationConfig: { params: TaskPushNotificationConfigRequest; result: Record<string, never> };
  GetExtendedAgentCard: { params: { tenant?: string }; result: AgentCard };
}

export type Operation = keyof Operations;
export type StreamingOperation = 'SendStreamingMessage' | 'SubscribeToTask';
export type UnaryOperation = Exclude<Operation, StreamingOperation>;
export type Params<O extends Operation> = Operations[O]['params'];
export type Result<O extends Operation> = Operations[O]['result'];

export function isStreaming(operation: Operation): operation is StreamingOperation {
  return operation === 'SendStreamingMessage' || operation === 'SubscribeToTask';
}
