// What the console does as the agent's approver and operator.
import { isSettled } from '@ferrule/a2a-protocol';
import type { TaskReport, TaskSummary } from '@ferrule/serve';
import { Hono, type Context } from 'hono';
import type { JournalEntry } from './exchange.ts';
import type { Journal } from './journal.ts';
import { maskValue } from './secrets.ts';
import type { Tasks } from './tasks.ts';

/** Sends a request to a served agent's `/inbox` or `/admin`: a GET, or with a body a POST. A refusal rejects. */
export type Staff = <Reply>(path: string, body?: object) => Promise<Reply>;

export function staffRoutes(staff: Staff, journal: Journal, tasks: Tasks): Hono {
  function pathOf(c: Context): string {
    const { pathname, search } = new URL(c.req.url);
    return pathname.replace('/api/staff', '') + search;
  }
  const app = new Hono();
  // An approver must see the input exactly as it will run, so nothing is left out of it.
  app.get('/inbox', async (c) => c.json(await staff<object>(pathOf(c))));
  app.get('/admin/calls/:id?', async (c) => c.json(maskValue(await staff<object>(pathOf(c)), journal.withoutSecrets)));
  app.on('POST', ['/inbox/:id', '/admin/calls/:id/cancel'], async (c) => {
    const reply = await staff<object>(pathOf(c), await c.req.json<object>());
    tasks.sync();
    return c.json(reply);
  });
  app.post('/admin/calls/:id/retry', async (c) => {
    const retry = await staff<TaskSummary>(pathOf(c), {});
    // Another caller's task is none of this chat's.
    await tasks.adopt(retry.id).catch(() => {});
    return c.json(retry);
  });
  return app;
}

/** A caller is told only of "an internal error", so the operator's report is read when a task with one comes to rest. */
export function noteCauses(staff: Staff, journal: Journal): () => void {
  let isStopped = false;

  async function note(exchangeId: string): Promise<void> {
    const { task, steps } = journal.exchange(exchangeId)!;
    const failed = [...steps.values()].filter(({ outcome }) => outcome === 'error');
    if (!task || (failed.length === 0 && task.status.state !== 'TASK_STATE_FAILED')) return;
    const { error, trail } = await staff<TaskReport>(`/admin/calls/${encodeURIComponent(task.id)}`);
    const errors = trail.flatMap((entry) =>
      entry.type === 'call' && entry.outcome === 'error' && entry.text ? [[entry.id, entry.text] as const] : [],
    );
    const causes = maskValue({ task: error, steps: Object.fromEntries(errors) }, journal.withoutSecrets);
    if (!isStopped) journal.add(exchangeId, { type: 'causes', ...causes });
  }

  function onEntry(entry: JournalEntry): void {
    const status = entry.type === 'received' ? (entry.event.statusUpdate ?? entry.event.task)?.status : undefined;
    // Someone who is not the agent's operator is refused, and sees what any caller does.
    if (status && isSettled(status.state)) note(entry.exchangeId).catch(() => {});
  }
  journal.on('entry', onEntry);
  return () => {
    isStopped = true;
    journal.off('entry', onEntry);
  };
}
