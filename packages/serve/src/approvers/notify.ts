import type { Logger } from '@ferrule/a2a-server';
import { untilStopped, type Question } from '@ferrule/core';

/** What `notify` is told. The question's `id` is the one to answer at the inbox. */
export interface Notice {
  question: Question;
  taskId: string;
  caller: { id: string } | undefined;
  tenant: string | undefined;
  /** Aborted after 30 seconds, or when the server stops. */
  signal: AbortSignal;
}

export type Notify = (this: void, notice: Notice) => unknown;

const NOTIFY_MS = 30_000;
const LONGEST_RETRY_MS = 3_600_000;

export function notifyDelayMs(failures: number): number {
  return failures === 0 ? 0 : Math.min(1000 * 2 ** (failures - 1), LONGEST_RETRY_MS);
}

/** Tells of each question, side by side, and gives the ids of those for which that failed. */
export async function sendNotices(
  notify: Notify,
  questions: Question[],
  about: Omit<Notice, 'question'>,
  logger: Logger | undefined,
): Promise<string[]> {
  const signal = AbortSignal.any([about.signal, AbortSignal.timeout(NOTIFY_MS)]);
  const failed = await Promise.all(
    questions.map(async (question) => {
      try {
        await untilStopped(notify({ ...about, question, signal }), signal);
        return [];
      } catch (err) {
        about.signal.throwIfAborted();
        logger?.warn({ err, taskId: about.taskId }, 'notify failed, and will run again');
        return [question.id];
      }
    }),
  );
  return failed.flat();
}
