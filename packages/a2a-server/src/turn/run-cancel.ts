import { textOf, type Message } from '@ferrule/a2a-protocol';
import type { Core } from '../core.ts';
import { Deadline } from '../deadline.ts';
import { backoffMs, leastBackoffSumMs, timerMs } from '../limits.ts';
import { taskOf } from '../log.ts';
import { handOut } from '../state/capture.ts';
import type { CancelJob, JobResult } from '../store/contract.ts';
import { inSpan, markFailed } from '../trace.ts';
import { TurnAbortError, type JobInput } from './turn.ts';

const LONGEST_TRY_MS = 3_600_000;

/** Each try gets longer, so that a hook which is only slow gets to finish. */
function timeForTry({ limits: { cancelMs } }: Core, attempt: number): number {
  return Math.max(cancelMs, Math.min(cancelMs * 2 ** (attempt - 1), LONGEST_TRY_MS));
}

async function callHook(
  core: Core,
  { taskId, attempt }: CancelJob,
  input: JobInput,
  signal: AbortSignal,
): Promise<void> {
  const stored = await core.store.load(taskId);
  if (!stored) return;
  const task = taskOf(stored.events);
  const message = (task.history?.findLast(({ role }) => role === 'ROLE_USER') ?? task.history?.[0]) as Message;
  const saved = await core.states.read(taskId, stored.savedState);
  core.states.forget(taskId);
  const { caller, tenant, metadata } = input;
  const text = textOf(message.parts);
  await core.options.onCancel?.({
    taskId,
    contextId: task.contextId,
    task,
    message,
    text,
    caller,
    tenant,
    metadata,
    state: saved && handOut(saved.value),
    attempt,
    signal,
  });
}

/**
 * Each restart makes a try, so a crash loop uses them up in minutes. The hook then still gets the time that its tries
 * would have taken. It rests before each further one, in case it is what kills the process.
 */
async function restOrGiveUp(core: Core, { taskId, attempt }: CancelJob): Promise<JobResult> {
  // A task that cannot be read just now is taken to have only just ended.
  const task = await core.store.get(taskId).catch(() => ({ statusTimeMs: Date.now() }));
  if (task && Date.now() - task.statusTimeMs < leastBackoffSumMs(core.limits.cancelAttempts)) {
    core.restedCancels.add(taskId);
    return { retryAfterMs: backoffMs(attempt - 1) };
  }
  core.options.logger?.error({ taskId }, 'onCancel was given up');
  return undefined;
}

export function runCancel(core: Core, job: CancelJob): Promise<JobResult> {
  const { taskId, attempt } = job;
  const { logger } = core.options;
  const input = JSON.parse(job.input) as JobInput;
  const attributes = {
    'gen_ai.agent.name': core.options.card.name,
    'a2a.task.id': taskId,
    'a2a.turn.attempt': attempt,
  };
  return inSpan(core.tracer, { name: 'a2a.cancel', parent: input.trace, attributes }, async (span) => {
    if (core.closing) return { retryAfterMs: 0 };
    if (attempt > core.limits.cancelAttempts && !core.restedCancels.delete(taskId)) return restOrGiveUp(core, job);
    const controller = new AbortController();
    const deadline = new Deadline();
    const run = {
      shutDown() {
        controller.abort(new TurnAbortError('shutdown'));
        deadline.startIn(core.limits.stopMs);
      },
    };
    const allowedMs = timeForTry(core, attempt);
    const timer = setTimeout(() => {
      markFailed(span);
      logger?.warn({ taskId, attempt, allowedMs }, 'onCancel took too long, and will run again');
      run.shutDown();
    }, timerMs(allowedMs));
    core.running.add(run);
    try {
      await deadline.race(callHook(core, job, input, controller.signal));
      if (!controller.signal.aborted) return undefined;
      return { retryAfterMs: core.closing ? 0 : backoffMs(attempt) };
    } catch (err) {
      markFailed(span);
      if (!controller.signal.aborted) logger?.warn({ err, taskId, attempt }, 'onCancel threw, and will run again');
      return { retryAfterMs: backoffMs(attempt) };
    } finally {
      clearTimeout(timer);
      deadline.clear();
      core.running.delete(run);
    }
  });
}
