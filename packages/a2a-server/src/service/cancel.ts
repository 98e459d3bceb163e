import { A2AError, canTransition, type CancelTaskRequest, type Task } from '@ferrule/a2a-protocol';
import type { RequestContext, Core } from '../core.ts';
import type { TaskWrite } from '../store/contract.ts';
import { captureTrace } from '../trace.ts';
import { readForStop, stopChange } from '../turn/stop.ts';
import type { JobInput } from '../turn/turn.ts';
import { owned, ownerOf } from './scope.ts';
import { getTask } from './tasks.ts';

/** A turn that saves without a pause must not keep its cancel out, so later tries settle for a state that is just older. */
const EXACT_TRIES = 5;

/** The server records the cancel itself, and the moved fence stops the turn wherever it runs. */
export async function cancelTask(
  core: Core,
  { id, tenant, metadata }: CancelTaskRequest,
  context: RequestContext,
): Promise<Task> {
  const { store, options } = core;
  const owner = ownerOf(core, context, tenant);
  const input: JobInput = {
    caller: context.caller,
    tenant: tenant || undefined,
    metadata,
    trace: captureTrace(context.headers),
  };
  const cancel = options.onCancel && JSON.stringify(input);
  for (let tries = 1; ; tries++) {
    const task = owned(await store.peek(id), owner, id);
    if (task.state === 'TASK_STATE_CANCELED') break;
    if (!canTransition(task.state, 'TASK_STATE_CANCELED')) {
      throw new A2AError('TASK_NOT_CANCELABLE', 'The task has already ended.', {
        metadata: { taskId: id, taskState: task.state },
      });
    }
    const saved = await readForStop(core, id, task.savedState);
    const { event, status } = stopChange(core, task, { taskState: 'TASK_STATE_CANCELED', state: saved?.value });
    const write: TaskWrite = {
      taskId: id,
      owner,
      fence: task.fence,
      events: [event],
      status,
      cancel,
      turn: { type: 'end' },
    };
    // A save does not move the fence.
    if (options.describeStop && store.has('journal') && tries <= EXACT_TRIES)
      write.ifSaved = { savedState: task.savedState, journalNumber: saved?.journal?.number };
    if ((await store.write(write)).type === 'written') break;
  }
  core.summaries.forget(id);
  return getTask(core, { id, tenant }, context);
}
