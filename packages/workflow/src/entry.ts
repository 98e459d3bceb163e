// One entry into a workflow: the function runs from its top until it ends, or until every branch of it waits.
import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';
import { untilStopped, type CallContext, type Pause, type RunEvent, type Usage } from '@ferrule/core';
import { addUsage, CallScheduler, cancelChildren } from '@ferrule/core/internal';
import { Blame } from './blame.ts';
import { createFlow } from './create-flow.ts';
import type { Flow } from './flow.ts';
import type { Journal } from './journal.ts';
import { Replay } from './replay.ts';

export type Body = (flow: Flow) => unknown;

/** How the function ended. */
export type Ending = { value: unknown } | { error: unknown };

const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0 };

/** Runs the function, which may never end. */
class Running {
  ending: Ending | undefined;
  readonly ended: Promise<void>;

  constructor(body: Body, replay: Replay, blame: Blame) {
    const returned = new Promise((resolve) => resolve(body(createFlow(replay, blame)))).then(
      (value) => ({ value }),
      (error: unknown) => ({ error }),
    );
    this.ended = Promise.race([replay.misuse.promise, returned]).then((ending) => {
      this.ending = ending;
      replay.close();
    });
  }
}

export class Entry {
  readonly replay: Replay;
  readonly scheduler: CallScheduler;
  readonly blame: Blame = new Blame();

  constructor(name: string, journal: Journal, caller: CallContext) {
    function emit(event: RunEvent): void {
      if (event.type === 'usage') journal.usage = addUsage(journal.usage ?? NO_USAGE, event.usage);
      caller.emit(event);
    }
    const context = { ...caller, emit };
    this.scheduler = new CallScheduler({ name, context, snapshot: () => journal.snapshot() });
    this.replay = new Replay(journal, context, this.scheduler);
  }

  /** Rejects if the entry was stopped, which leaves it resumable. */
  async run(body: Body): Promise<Ending | Pause> {
    const { replay, scheduler } = this;
    const open = replay.journal.records().flatMap((record) => (record.phase === 'open' ? record.child : []));
    try {
      return await scheduler.during(open, () => this.#drive(new Running(body, replay, this.blame)));
    } finally {
      replay.close();
    }
  }

  async #drive(running: Running): Promise<Ending | Pause> {
    const { replay, scheduler } = this;
    for (;;) {
      // Stored steps answer at once, so one turn of the event loop takes each branch as far as it can go.
      await nextTurnOfLoop();
      if (running.ending) return this.#stopOpenSteps(running.ending);
      const { progress } = replay;
      await Promise.race([running.ended, scheduler.settled()]);
      await nextTurnOfLoop();
      if (running.ending || replay.progress !== progress || !scheduler.isIdle) continue;
      if (scheduler.hasSuspended) return this.#pause();
      // The function awaits something that is no step.
      await untilStopped(Promise.race([running.ended, replay.nextProgress()]), scheduler.signal);
    }
  }

  #pause(): Pause {
    const { replay, scheduler } = this;
    for (const record of replay.unreached())
      replay.journal.put({ ...record, child: scheduler.withAnswersHeld(record.child) });
    return scheduler.pause();
  }

  async #stopOpenSteps(ending: Ending): Promise<Ending> {
    this.scheduler.signal.throwIfAborted();
    await this.scheduler.stopChildren();
    return ending;
  }
}

/** Cancels the calls that are open after a replay. */
export function cancelOpenCalls(replay: Replay): Promise<void> {
  return cancelChildren(replay.dueCancels(), replay.context, (call) => replay.toolOf(call));
}

/** The tools of a workflow's calls are known only to its function, so that is replayed, with no step allowed to start. */
export async function cancelWorkflow(body: Body | undefined, journal: Journal, context: CallContext): Promise<void> {
  const replay = new Replay(journal, context);
  if (replay.dueCancels().length === 0) return;
  const running = body && new Running(body, replay, new Blame());
  for (let seen = -1; running && !running.ending && seen !== replay.progress;) {
    seen = replay.progress;
    await nextTurnOfLoop();
  }
  await cancelOpenCalls(replay);
}
