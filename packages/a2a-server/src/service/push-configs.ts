import { randomUUID } from 'node:crypto';
import { A2AError, type ProtocolVersion, type TaskPushNotificationConfig } from '@ferrule/a2a-protocol';
import type { Params, Result } from '@ferrule/a2a-protocol/wire';
import type { RequestContext, Core } from '../core.ts';
import type { PushSender } from '../push/sender.ts';
import type { PushTarget } from '../store/contract.ts';
import { owned, ownerOf } from './scope.ts';

/** A config with the dialect that its deliveries are written in. */
export interface StoredPushConfig {
  config: TaskPushNotificationConfig;
  version: ProtocolVersion;
  /** The id by which the client knows the task. */
  alias?: string;
}

export const readPushTarget = (target: PushTarget): StoredPushConfig => JSON.parse(target.config) as StoredPushConfig;

function senderOf({ push }: Core): PushSender {
  if (push) return push;
  throw new A2AError('PUSH_NOTIFICATION_NOT_SUPPORTED', 'This agent sends no push notifications.');
}

async function checkTask(
  core: Core,
  { taskId, tenant }: { taskId: string; tenant?: string },
  context: RequestContext,
): Promise<void> {
  senderOf(core);
  owned(await core.store.get(taskId), ownerOf(core, context, tenant), taskId);
}

export async function preparePush(
  core: Core,
  given: Params<'CreateTaskPushNotificationConfig'>,
  { version = '1.0', clientTaskId: alias }: RequestContext,
): Promise<{ config: TaskPushNotificationConfig; target: { id: string; config: string } }> {
  senderOf(core).checkUrl(given.url);
  const existing = await core.store.connection.pushTargets(given.taskId);
  // A client that attaches its webhook to every message still gets each event once.
  const same = existing.find((target) => readPushTarget(target).config.url === given.url);
  const id = given.id || (version === '1.0' ? (same?.id ?? randomUUID()) : given.taskId);
  const limit = core.limits.pushConfigsPerTask;
  if (existing.length >= limit && !existing.some((target) => target.id === id)) {
    throw new A2AError('INVALID_PARAMS', `A task may have at most ${limit} push notification configs.`);
  }
  const config = { ...given, id };
  return { config, target: { id, config: JSON.stringify({ config, version, alias } satisfies StoredPushConfig) } };
}

export async function createPushConfig(
  core: Core,
  params: Params<'CreateTaskPushNotificationConfig'>,
  context: RequestContext,
): Promise<TaskPushNotificationConfig> {
  await checkTask(core, params, context);
  const { config, target } = await preparePush(core, params, context);
  await core.store.connection.putPush(params.taskId, target);
  return config;
}

export async function getPushConfig(
  core: Core,
  params: Params<'GetTaskPushNotificationConfig'>,
  context: RequestContext,
): Promise<TaskPushNotificationConfig> {
  await checkTask(core, params, context);
  const targets = await core.store.connection.pushTargets(params.taskId);
  // Older clients may ask for "the" config of a task, which arrives here under the task's id.
  const target = targets.find(({ id }) => id === params.id) ?? (params.id === params.taskId ? targets[0] : undefined);
  if (target) return readPushTarget(target).config;
  throw new A2AError('TASK_NOT_FOUND', 'The task has no such push notification config.', {
    metadata: { taskId: params.taskId },
  });
}

export async function listPushConfigs(
  core: Core,
  params: Params<'ListTaskPushNotificationConfigs'>,
  context: RequestContext,
): Promise<Result<'ListTaskPushNotificationConfigs'>> {
  await checkTask(core, params, context);
  const after = Buffer.from(params.pageToken ?? '', 'base64url').toString();
  const rest = (await core.store.connection.pushTargets(params.taskId)).filter(({ id }) => id > after);
  const page = rest.slice(0, params.pageSize || rest.length);
  const last = page.length < rest.length ? page.at(-1) : undefined;
  return {
    configs: page.map((target) => readPushTarget(target).config),
    nextPageToken: Buffer.from(last?.id ?? '').toString('base64url'),
  };
}

export async function deletePushConfig(
  core: Core,
  params: Params<'DeleteTaskPushNotificationConfig'>,
  context: RequestContext,
): Promise<Record<string, never>> {
  await checkTask(core, params, context);
  await core.store.connection.deletePush(params.taskId, params.id);
  return {};
}
