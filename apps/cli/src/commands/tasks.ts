import type { TaskReport, TaskSummary } from '@ferrule/serve';
import { note, report, type JsonFlag } from '../output.ts';
import { reportLines, taskRow } from '../staff/lines.ts';
import { firstOf, MAX_PAGE_SIZE, staffClient, type StaffClient, type StaffFlags } from '../staff/staff-client.ts';

type Flags = StaffFlags & JsonFlag;
type Filters = { state?: string; caller?: string; tool?: string; olderThan?: number; limit: number };

const pathOf = (id: string): string => `/admin/calls/${encodeURIComponent(id)}`;

function openAdmin(url: string, flags: Flags): Promise<StaffClient> {
  return staffClient(url, flags, 'has no routes for operators. It needs "operatorRole" in agent.yaml or its options.');
}

export async function list(url: string, flags: Flags & Filters): Promise<void> {
  const { state, caller, tool, olderThan: olderThanMs, limit } = flags;
  const query = { state, caller, tool, olderThanMs, pageSize: Math.min(limit + 1, MAX_PAGE_SIZE) };
  const all = (await openAdmin(url, flags)).items<TaskSummary>('/admin/calls', 'tasks', query);
  const [tasks, hasMore] = await firstOf(all, limit);
  report(flags, tasks, () => (tasks.length > 0 || hasMore ? tasks.map(taskRow) : ['No tasks.']));
  if (hasMore) note('There are more. Raise --limit to see them.');
}

export async function show(url: string, id: string, flags: Flags): Promise<void> {
  const task = await (await openAdmin(url, flags)).get<TaskReport>(pathOf(id));
  report(flags, task, () => reportLines(task));
}

export async function retry(url: string, id: string, flags: Flags & { force?: boolean }): Promise<void> {
  const task = await (await openAdmin(url, flags)).post<TaskSummary>(`${pathOf(id)}/retry`, { force: flags.force });
  report(flags, task, () => [`It goes on as task ${task.id}, which is ${task.state}.`]);
}

export async function cancel(url: string, id: string, flags: Flags): Promise<void> {
  const task = await (await openAdmin(url, flags)).post<TaskSummary>(`${pathOf(id)}/cancel`, {});
  report(flags, task, () => [`Task ${task.id} is ${task.state}.`]);
}
