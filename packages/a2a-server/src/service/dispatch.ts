// The one door to the operations, for every binding.
import { A2AError } from '@ferrule/a2a-protocol';
import {
  parseParams,
  type Operation,
  type Params,
  type Result,
  type StreamingOperation,
  type UnaryOperation,
} from '@ferrule/a2a-protocol/wire';
import type { RequestContext, Core } from '../core.ts';
import { checkJsonValue } from '../json-limits.ts';
import { cancelTask } from './cancel.ts';
import { getExtendedCard } from './card.ts';
import type { EventStream } from './event-stream.ts';
import { createPushConfig, deletePushConfig, getPushConfig, listPushConfigs } from './push-configs.ts';
import { sendMessage } from './send.ts';
import { sendStreamingMessage, subscribeToTask } from './streams.ts';
import { getTask, listTasks } from './tasks.ts';

type Outcomes = { [O in UnaryOperation]: Result<O> } & { [O in StreamingOperation]: EventStream };

const HANDLERS: { [O in Operation]: (core: Core, params: Params<O>, context: RequestContext) => Promise<Outcomes[O]> } =
  {
    SendMessage: sendMessage,
    SendStreamingMessage: sendStreamingMessage,
    GetTask: getTask,
    ListTasks: listTasks,
    CancelTask: cancelTask,
    SubscribeToTask: subscribeToTask,
    CreateTaskPushNotificationConfig: createPushConfig,
    GetTaskPushNotificationConfig: getPushConfig,
    ListTaskPushNotificationConfigs: listPushConfigs,
    DeleteTaskPushNotificationConfig: deletePushConfig,
    GetExtendedAgentCard: getExtendedCard,
  };

/** What a caller may be told of an error. The rest goes to the log. */
export function publicError(core: Core, error: unknown): A2AError {
  if (error instanceof A2AError) {
    if (error.cause !== undefined) core.options.logger?.warn({ err: error.cause }, error.message);
    return error;
  }
  core.options.logger?.error({ err: error }, 'A request failed');
  return new A2AError('INTERNAL_ERROR', 'Internal error.', { cause: error });
}

export function dispatch<O extends Operation>(
  core: Core,
  operation: O,
  params: unknown,
  context: RequestContext,
): Promise<Outcomes[O]> {
  if (core.closing) throw new A2AError('UNAVAILABLE', 'The agent is shutting down.');
  checkJsonValue(core.limits, params);
  return HANDLERS[operation](core, parseParams(operation, params), context);
}
