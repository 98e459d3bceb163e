import type { StreamResponse } from '@ferrule/a2a-protocol';
import type { Params, Result, StreamingOperation, UnaryOperation } from '@ferrule/a2a-protocol/wire';
import type { Caller } from '../access/authenticator.ts';
import type { Core } from '../core.ts';
import { dispatch, publicError } from './dispatch.ts';
import type { EventStream } from './event-stream.ts';

export interface ServiceContext {
  /** Trusted as it is: `authenticate` does not run. */
  caller?: Caller;
  /** Stops the waiting, not the task. */
  signal?: AbortSignal;
  /** The extension URIs to ask for. */
  extensions?: string[];
  /** Where trace context is read from. By default the active context is used. */
  headers?: Record<string, string | string[] | undefined>;
  /** For a message that makes a task: the private state that its first turn gets, stored in the same commit. */
  firstState?: unknown;
}

/** The eleven operations, in process. They throw `A2AError`, or the reason of an aborted signal. */
export type A2AService = {
  [O in UnaryOperation as Uncapitalize<O>]: (params: Params<O>, context?: ServiceContext) => Promise<Result<O>>;
} & {
  [O in StreamingOperation as Uncapitalize<O>]: (
    params: Params<O>,
    context?: ServiceContext,
  ) => AsyncGenerator<StreamResponse, void>;
};

export function createService(core: Core): A2AService {
  const thrown = (error: unknown, { signal }: ServiceContext): unknown =>
    signal?.aborted && error === signal.reason ? error : publicError(core, error);

  const unary =
    <O extends UnaryOperation>(operation: O) =>
    async (params: unknown, context: ServiceContext = {}): Promise<Result<O>> => {
      try {
        context.signal?.throwIfAborted();
        return (await dispatch(core, operation, params, context)) as Result<O>;
      } catch (error) {
        throw thrown(error, context);
      }
    };

  const streaming = (operation: StreamingOperation) =>
    async function* (params: unknown, context: ServiceContext = {}): AsyncGenerator<StreamResponse, void> {
      let stream: EventStream | undefined;
      try {
        context.signal?.throwIfAborted();
        stream = await dispatch(core, operation, params, context);
        for (let items; (items = await stream.next());) for (const { event } of items) yield event;
      } catch (error) {
        throw thrown(error, context);
      } finally {
        stream?.close();
      }
    };

  return {
    sendMessage: unary('SendMessage'),
    sendStreamingMessage: streaming('SendStreamingMessage'),
    getTask: unary('GetTask'),
    listTasks: unary('ListTasks'),
    cancelTask: unary('CancelTask'),
    subscribeToTask: streaming('SubscribeToTask'),
    createTaskPushNotificationConfig: unary('CreateTaskPushNotificationConfig'),
    getTaskPushNotificationConfig: unary('GetTaskPushNotificationConfig'),
    listTaskPushNotificationConfigs: unary('ListTaskPushNotificationConfigs'),
    deleteTaskPushNotificationConfig: unary('DeleteTaskPushNotificationConfig'),
    getExtendedAgentCard: unary('GetExtendedAgentCard'),
  };
}
