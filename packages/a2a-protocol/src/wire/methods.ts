// What each operation is called in each binding and version (§5.3).
import type { ProtocolVersion } from '../card.ts';
import type { Operation } from '../operations.ts';

export interface OperationNames {
  operation: Operation;
  jsonRpc: Partial<Record<ProtocolVersion, string>>;
  /** The first verb is the one to send. 0.3 has the same paths under `/v1`, but for the card. */
  verbs: string[];
  path: string;
}

const row = (operation: Operation, verbs: string, path: string, v03?: string, v01?: string): OperationNames => ({
  operation,
  jsonRpc: { '1.0': operation, '0.3': v03, '0.1': v01 },
  verbs: verbs.split(' '),
  path,
});

const CONFIGS = '/tasks/{taskId}/pushNotificationConfigs';
const PUSH = 'tasks/pushNotificationConfig';

export const OPERATIONS: readonly OperationNames[] = [
  row('SendMessage', 'POST', '/message:send', 'message/send', 'tasks/send'),
  row('SendStreamingMessage', 'POST', '/message:stream', 'message/stream', 'tasks/sendSubscribe'),
  row('CancelTask', 'POST', '/tasks/{id}:cancel', 'tasks/cancel', 'tasks/cancel'),
  // The specification's text says POST and its proto says GET.
  row('SubscribeToTask', 'POST GET', '/tasks/{id}:subscribe', 'tasks/resubscribe', 'tasks/resubscribe'),
  row('ListTasks', 'GET', '/tasks'),
  row('GetTask', 'GET', '/tasks/{id}', 'tasks/get', 'tasks/get'),
  row('CreateTaskPushNotificationConfig', 'POST', CONFIGS, `${PUSH}/set`, 'tasks/pushNotification/set'),
  row('GetTaskPushNotificationConfig', 'GET', `${CONFIGS}/{id}`, `${PUSH}/get`, 'tasks/pushNotification/get'),
  row('ListTaskPushNotificationConfigs', 'GET', CONFIGS, `${PUSH}/list`),
  row('DeleteTaskPushNotificationConfig', 'DELETE', `${CONFIGS}/{id}`, `${PUSH}/delete`),
  row('GetExtendedAgentCard', 'GET', '/extendedAgentCard', 'agent/getAuthenticatedExtendedCard'),
];

export function restPath({ operation, path }: OperationNames, version: ProtocolVersion): string {
  if (version === '1.0') return path;
  return operation === 'GetExtendedAgentCard' ? '/v1/card' : `/v1${path}`;
}
