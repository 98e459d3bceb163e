// Parameters and results of the versions before 1.0, in both directions.
import type { AgentCard } from '../card.ts';
import type {
  ListTaskPushNotificationConfigsResponse,
  ListTasksResponse,
  Operation,
  SendMessageRequest,
} from '../operations.ts';
import type { StreamResponse, Task, TaskPushNotificationConfig } from '../types.ts';
import { readCard, writeCardForAll } from './cards.ts';
import { compact, MAX_LIST_LENGTH, fieldsOf, isFields, listOf, stringOf, type Fields } from './loose.ts';
import { readEvent, readMessage, readPushConfig, readTask } from './read.ts';
import { writeEvent, writeMessage, writePushConfig, writePushTarget, writeTask, type LegacyStyle } from './write.ts';

function readSend(params: Fields, style: LegacyStyle): Fields {
  const proto = style === '0.3-proto';
  const given = params.message ?? params.request;
  // One part past the limit is enough for validation to refuse, so the rest is not translated.
  const parts = listOf(fieldsOf(given).parts ?? fieldsOf(given).content).slice(0, MAX_LIST_LENGTH + 1);
  const message = isFields(given) ? readMessage({ ...given, parts }, proto) : undefined;
  const settings = style === '0.1' ? params : fieldsOf(params.configuration);
  const push = settings.pushNotificationConfig ?? settings.pushNotification;
  if (message && style === '0.1') {
    message.messageId ??= crypto.randomUUID();
    if (params.sessionId != null) message.contextId = params.sessionId as string;
  }
  return {
    message,
    metadata: params.metadata,
    configuration: {
      acceptedOutputModes: settings.acceptedOutputModes,
      // ProtoJSON leaves out a false `blocking`, and its `historyLength` of 0 means no limit.
      historyLength: proto ? settings.historyLength || undefined : settings.historyLength,
      returnImmediately: settings.blocking === false || (proto && isFields(params.configuration) && !settings.blocking),
      taskPushNotificationConfig: push ? readPushConfig(push) : undefined,
    },
  };
}

/** Older parameters as those of 1.0, not yet validated. A push config with no id goes by its task's. */
export function readLegacyParams(operation: Operation, params: Fields, style: LegacyStyle): Fields {
  const proto = style === '0.3-proto';
  switch (operation) {
    case 'SendMessage':
    case 'SendStreamingMessage':
      return readSend(params, style);
    case 'CreateTaskPushNotificationConfig':
      return compact({
        ...readPushConfig(params.config ?? params),
        ...(proto && compact({ taskId: params.taskId, id: stringOf(params.configId) })),
      });
    case 'GetTaskPushNotificationConfig':
    case 'DeleteTaskPushNotificationConfig':
      return proto ? params : { taskId: params.id, id: params.pushNotificationConfigId ?? params.id };
    case 'ListTaskPushNotificationConfigs':
      return proto ? params : { taskId: params.id };
    default:
      return params;
  }
}

function writeSend({ message, configuration = {}, metadata }: SendMessageRequest, style: LegacyStyle): Fields {
  const { acceptedOutputModes, historyLength, taskPushNotificationConfig: push } = configuration;
  const common = { message: writeMessage(message, style), metadata };
  const settings = {
    acceptedOutputModes,
    historyLength,
    [style === '0.3' ? 'pushNotificationConfig' : 'pushNotification']: push && writePushTarget(push),
  };
  if (style === '0.1') {
    // The client names a new task. Its message id keeps that name the same on a resend.
    return compact({ id: message.taskId ?? message.messageId, sessionId: message.contextId, ...common, ...settings });
  }
  // Python's SDK 0.2 refuses a configuration that lacks the list. An empty one accepts any type.
  const modes = style === '0.3' ? (acceptedOutputModes ?? []) : acceptedOutputModes;
  const blocking = !configuration.returnImmediately;
  return compact({ ...common, configuration: compact({ ...settings, acceptedOutputModes: modes, blocking }) });
}

/** For REST, the result still holds the path's `id` and `taskId`. */
export function writeLegacyParams(operation: Operation, value: object, style: LegacyStyle): Fields {
  const { tenant: _, ...params } = value as Fields;
  const proto = style === '0.3-proto';
  switch (operation) {
    case 'SendMessage':
    case 'SendStreamingMessage':
      return writeSend(value as SendMessageRequest, style);
    case 'CreateTaskPushNotificationConfig': {
      const given = value as TaskPushNotificationConfig;
      const config = writePushConfig(given, style);
      return proto ? { taskId: given.taskId, parent: `tasks/${given.taskId}`, configId: given.id, config } : config;
    }
    case 'GetTaskPushNotificationConfig':
    case 'DeleteTaskPushNotificationConfig':
      if (proto) return params;
      return style === '0.1' ? { id: params.taskId } : { id: params.taskId, pushNotificationConfigId: params.id };
    case 'ListTaskPushNotificationConfigs':
      return proto ? params : { id: params.taskId };
    default:
      return params;
  }
}

export function writeLegacyResult(operation: Operation, result: unknown, style: LegacyStyle): unknown {
  switch (operation) {
    case 'SendMessage':
      if (style === '0.1') return writeTask((result as { task: Task }).task, style);
      return writeEvent(result as StreamResponse, style);
    case 'GetTask':
    case 'CancelTask':
      return writeTask(result as Task, style);
    case 'ListTasks':
      return { ...fieldsOf(result), tasks: (result as ListTasksResponse).tasks.map((task) => writeTask(task, style)) };
    case 'CreateTaskPushNotificationConfig':
    case 'GetTaskPushNotificationConfig':
      return writePushConfig(result as TaskPushNotificationConfig, style);
    case 'ListTaskPushNotificationConfigs': {
      const page = result as ListTaskPushNotificationConfigsResponse;
      const configs = page.configs.map((config) => writePushConfig(config, style));
      return style === '0.3-proto' ? { ...page, configs } : configs;
    }
    case 'GetExtendedAgentCard':
      return writeCardForAll(result as AgentCard, '0.3');
    default:
      return style === '0.3-proto' ? {} : null;
  }
}

function readSendResult(value: unknown, proto: boolean): StreamResponse | undefined {
  const event = readEvent(value, proto);
  return event?.task?.id || event?.message ? event : undefined;
}

/** A result of any version as that of 1.0. Undefined when it is not a result of this operation at all. */
export function readResult(operation: Operation, value: unknown, style?: LegacyStyle): unknown {
  const proto = style === '0.3-proto';
  const fields = fieldsOf(value);
  const nextPageToken = stringOf(fields.nextPageToken) ?? '';
  switch (operation) {
    case 'SendMessage':
      return readSendResult(value, proto);
    case 'SendStreamingMessage':
    case 'SubscribeToTask':
      // Some 0.1 servers leave out `final`, the one thing that tells an update from a task.
      return readEvent(style === '0.1' && !fields.artifacts ? { final: false, ...fields } : value, proto);
    case 'GetTask':
    case 'CancelTask': {
      const task = readTask(fields.task ?? value, proto);
      return task.id ? task : undefined;
    }
    case 'ListTasks': {
      const tasks = listOf(fields.tasks).map((task) => readTask(task, proto));
      const count = (size: unknown): number => Number(size ?? tasks.length);
      return { tasks, nextPageToken, pageSize: count(fields.pageSize), totalSize: count(fields.totalSize) };
    }
    case 'CreateTaskPushNotificationConfig':
    case 'GetTaskPushNotificationConfig':
      return isFields(value) ? readPushConfig(value) : undefined;
    case 'ListTaskPushNotificationConfigs':
      return { configs: listOf(fields.configs ?? value).map(readPushConfig), nextPageToken };
    case 'GetExtendedAgentCard':
      return isFields(value) ? readCard(value) : undefined;
    default:
      return {};
  }
}
