// A task as its operator sees it.
import { textOf, type Task, type TaskState } from '@ferrule/a2a-protocol';
import type { Inbox, TaskDetails } from '@ferrule/a2a-server';
import type { Answer, Json, Question, Tool, Usage } from '@ferrule/core';
import { shownQuestion } from '../approvers/postings.ts';
import { statusDataOf } from '../call/view.ts';
import { extensionOf } from '../message/request.ts';
import { privateStateIfKnown, type PrivateState } from '../turn/private-state.ts';
import type { TrailEntry } from '../turn/trail.ts';

/** A2A's states, by their short names. */
export type AdminState =
  | 'submitted'
  | 'working'
  | 'input-required'
  | 'auth-required'
  | 'completed'
  | 'failed'
  | 'canceled'
  | 'rejected';

export interface TaskSummary {
  id: string;
  conversationId: string;
  caller?: { id: string };
  tenant?: string;
  tool: string;
  state: AdminState;
  /** When its state last changed, as an ISO time. */
  updatedAt: string;
  /** When a task that sleeps goes on. */
  until?: string;
  /** The audiences whose decision it waits for, here or in an agent below. */
  awaiting?: string[];
  /** Why it failed: the real cause, which its caller may not have been told. */
  error?: string;
  /** The failed task that this one goes on from. */
  retryOf?: string;
}

export interface TaskReport extends TaskSummary {
  input?: Json;
  /** Those that are open, the caller's and the audiences'. */
  questions: Question[];
  /** Each call and each question, in the order in which they began. */
  trail: TrailEntry[];
  usage?: Usage;
  /** As its caller sees it. */
  task: Task;
}

export function adminState(state: TaskState): AdminState {
  return state.replace('TASK_STATE_', '').toLowerCase().replace('_', '-') as AdminState;
}

function toolOf(task: Task, privateState: PrivateState | undefined, tools: Tool[]): string {
  const [request] = task.history ?? [];
  return privateState?.tool ?? (request && extensionOf(request).tool) ?? tools[0]!.name;
}

export function summaryOf(
  { id, contextId, callerId, tenant, state, updatedAt, task, savedState }: TaskDetails,
  tools: Tool[],
): TaskSummary {
  const privateState = privateStateIfKnown(savedState);
  const { until, audiences } = statusDataOf(task.status.message).waiting ?? {};
  return {
    id,
    conversationId: contextId,
    ...(callerId !== undefined && { caller: { id: callerId } }),
    ...(tenant !== undefined && { tenant }),
    tool: toolOf(task, privateState, tools),
    state: adminState(state),
    updatedAt: updatedAt.toISOString(),
    ...(until && { until }),
    ...(audiences && { awaiting: audiences }),
    ...(state === 'TASK_STATE_FAILED' && { error: privateState?.error ?? textOf(task.status.message?.parts) }),
    ...(privateState?.retryOf && { retryOf: privateState.retryOf }),
  };
}

/** By question: the approvers' answers that are stored, but that no turn has read, as when a cancel came right after. */
async function unreadAnswers(
  taskId: string,
  privateState: PrivateState | undefined,
  inbox: Inbox | undefined,
): Promise<Map<string, Answer>> {
  const answers = new Map<string, Answer>();
  for (const { id, inboxId } of privateState?.addressed ?? []) {
    const posting = await inbox?.get(inboxId);
    if (posting?.taskId === taskId && posting.reply !== undefined) answers.set(id, posting.reply as Answer);
  }
  return answers;
}

export async function reportOf(details: TaskDetails, tools: Tool[], inbox: Inbox | undefined): Promise<TaskReport> {
  const summary = summaryOf(details, tools);
  const privateState = privateStateIfKnown(details.savedState);
  const isOpen = ['submitted', 'working', 'input-required', 'auth-required'].includes(summary.state);
  const unread = await unreadAnswers(details.id, privateState, inbox);
  const addressed = (privateState?.addressed ?? []).filter(({ id }) => !unread.has(id)).map(shownQuestion);
  const questions = privateState && isOpen ? [...privateState.questions, ...addressed] : [];
  const withAnswer = (entry: TrailEntry): TrailEntry =>
    entry.type === 'question' && unread.has(entry.id) ? { answer: unread.get(entry.id), ...entry } : entry;
  return {
    ...summary,
    input: privateState?.input ?? undefined,
    questions,
    trail: privateState?.trail?.flat().map(withAnswer) ?? [],
    usage: privateState?.usage,
    task: details.task,
  };
}
