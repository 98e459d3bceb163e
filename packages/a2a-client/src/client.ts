import {
  isSettled,
  type AgentCard,
  type CancelTaskRequest,
  type GetTaskRequest,
  type ListTaskPushNotificationConfigsRequest,
  type ListTaskPushNotificationConfigsResponse,
  type ListTasksRequest,
  type ListTasksResponse,
  type Message,
  type ProtocolVersion,
  type SendMessageRequest,
  type SendMessageResponse,
  type StreamResponse,
  type SubscribeToTaskRequest,
  type Task,
  type TaskPushNotificationConfig,
  type TaskPushNotificationConfigRequest,
} from '@ferrule/a2a-protocol';
import { Follower, type StreamOptions, type SubscribeOptions } from './follow.ts';
import type { CallOptions, Session } from './session.ts';

/** A message whose id and role may be left out. */
export type MessageInput = Omit<Message, 'messageId' | 'role'> & Partial<Pick<Message, 'messageId' | 'role'>>;
export type SendInput = string | MessageInput | (Omit<SendMessageRequest, 'message'> & { message: MessageInput });

/** Speaks A2A 1.0 to its user, whatever it speaks to the agent. It never sends a message twice. */
export interface A2AClient {
  readonly card: AgentCard;
  readonly version: ProtocolVersion;
  readonly binding: string;
  /** Waits until the task ends or asks for something, unless `configuration.returnImmediately` is set. */
  send(input: SendInput, options?: CallOptions): Promise<SendMessageResponse>;
  /** Ends when the task ends or asks for input. Reconnects by itself, and polls an agent that does not stream. */
  stream(input: SendInput, options?: StreamOptions): AsyncGenerator<StreamResponse, void>;
  /** Like `stream`, for a task that exists. One that has ended is given as a single `task` event. */
  subscribe(task: string | SubscribeToTaskRequest, options?: SubscribeOptions): AsyncGenerator<StreamResponse, void>;
  getTask(task: string | GetTaskRequest, options?: CallOptions): Promise<Task>;
  listTasks(params?: ListTasksRequest, options?: CallOptions): Promise<ListTasksResponse>;
  cancelTask(task: string | CancelTaskRequest, options?: CallOptions): Promise<Task>;
  createPushConfig(
    config: TaskPushNotificationConfig & { taskId: string },
    options?: CallOptions,
  ): Promise<TaskPushNotificationConfig>;
  getPushConfig(params: TaskPushNotificationConfigRequest, options?: CallOptions): Promise<TaskPushNotificationConfig>;
  listPushConfigs(
    task: string | ListTaskPushNotificationConfigsRequest,
    options?: CallOptions,
  ): Promise<ListTaskPushNotificationConfigsResponse>;
  deletePushConfig(params: TaskPushNotificationConfigRequest, options?: CallOptions): Promise<void>;
  getExtendedCard(options?: CallOptions): Promise<AgentCard>;
  /** Aborts the calls under way. Tasks go on. */
  close(): Promise<void>;
}

/** Not `randomUUID`, which pages served over plain HTTP lack. */
function newMessageId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function sendParams(input: SendInput): SendMessageRequest {
  const params =
    typeof input === 'string'
      ? { message: { parts: [{ text: input }] } }
      : 'message' in input
        ? input
        : { message: input };
  const message: MessageInput = params.message;
  return {
    ...params,
    message: { ...message, messageId: message.messageId ?? newMessageId(), role: message.role ?? 'ROLE_USER' },
  };
}

const byId = <P extends { id: string }>(task: string | P): P | { id: string; tenant?: undefined } =>
  typeof task === 'string' ? { id: task } : task;

async function send(session: Session, params: SendMessageRequest, options: CallOptions): Promise<SendMessageResponse> {
  const { returnImmediately, historyLength } = params.configuration ?? {};
  const { limits } = session.settings;
  const waits = !returnImmediately || !session.abilities.canReturnImmediately;
  const result = await session.call('SendMessage', params, options, waits ? limits.sendTimeoutMs : undefined);
  if (returnImmediately || !result.task || isSettled(result.task.status.state)) return result;
  // Some agents never wait, and any agent stops waiting when it shuts down.
  const follower = new Follower(session, params, options, result.task);
  for await (const { statusUpdate } of follower.subscribe(result.task.id))
    if (statusUpdate && isSettled(statusUpdate.status.state)) break;
  const task = follower.task ?? result.task;
  if (historyLength === 0) delete task.history;
  else if (historyLength) task.history = task.history?.slice(-historyLength);
  return { task };
}

export function createClient(
  card: AgentCard,
  session: Session,
  checkCard: (card: AgentCard) => Promise<void>,
): A2AClient {
  return {
    card,
    get version() {
      return session.settings.version;
    },
    binding: session.settings.endpoint.protocolBinding,
    send: async (input, options = {}) => send(session, sendParams(input), options),
    stream(input, options = {}) {
      const params = sendParams(input);
      return new Follower(session, params, options).send(params);
    },
    subscribe: (task, options = {}) =>
      new Follower(session, byId(task), options).subscribe(byId(task).id, options.lastEventId),
    getTask: (task, options = {}) => session.call('GetTask', byId(task), options),
    listTasks: (params = {}, options = {}) => session.call('ListTasks', params, options),
    cancelTask: (task, options = {}) => session.call('CancelTask', byId(task), options),
    createPushConfig: (config, options = {}) => session.call('CreateTaskPushNotificationConfig', config, options),
    getPushConfig: (params, options = {}) => session.call('GetTaskPushNotificationConfig', params, options),
    listPushConfigs: (task, options = {}) =>
      session.call('ListTaskPushNotificationConfigs', typeof task === 'string' ? { taskId: task } : task, options),
    async deletePushConfig(params, options = {}) {
      await session.call('DeleteTaskPushNotificationConfig', params, options);
    },
    async getExtendedCard(options = {}) {
      const extended = await session.call('GetExtendedAgentCard', {}, options);
      await checkCard(extended);
      return extended;
    },
    close: async () => session.close(),
  };
}
