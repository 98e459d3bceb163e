import {
  isInterrupted,
  isTerminal,
  readQuestions,
  textOf,
  toContent,
  TOOL_EXTENSION,
  type Message,
  type Part,
  type Task,
  type TaskState,
  type ToolExtension,
} from '@ferrule/a2a-protocol';
import {
  createQuestion,
  errorResult,
  FerruleError,
  type CallContext,
  type Content,
  type Pause,
  type Question,
  type Result,
} from '@ferrule/core';
import { adkQuestions, isThought } from './adk.ts';
import { statusKey } from './await-task.ts';
import type { Remote } from './remote.ts';
import { idPrefix } from './messages.ts';
import { FORMAT, pause, type State } from './state.ts';
import { audiencesOf, nextPollMs, wakingTimeOf } from './waiting.ts';

/** A streamed text arrives as many parts of one artifact. */
function contentOf(parts: Part[]): Content[] {
  const content: Content[] = [];
  for (const part of parts.filter((each) => !isThought(each)).map(toContent)) {
    const last = content.at(-1);
    if (part.type !== 'text' || last?.type !== 'text') {
      content.push(part);
      continue;
    }
    last.text += part.text;
    for (const citation of part.citations ?? []) (last.citations ??= []).push(citation);
  }
  return content;
}

/**
 * The path always starts with the name that we gave the agent, so it cannot pose as another tool.
 * Its `audience` is never trusted, and its expiry is its own to deliver.
 */
function namedQuestions(remote: Remote, { status }: Task, state: State): Question[] {
  return readQuestions(status.message).map((question) => {
    const { id, kind, message, path, schema, url, call, interrupted, editable, inputSchema } = question;
    const isEditable = Array.isArray(editable) && editable.every((field) => typeof field === 'string');
    return {
      id: idPrefix(state) + id,
      kind,
      message,
      path: [remote.name, ...path.slice(1)],
      ...(schema && { schema }),
      ...(url && { url }),
      ...(call && { call }),
      ...(interrupted === true && { interrupted }),
      ...(isEditable && { editable, ...(inputSchema && { inputSchema }) }),
    } as Question;
  });
}

/** For an agent that asks in text only. */
function plainQuestion({ name }: Remote, { status }: Task): Question {
  const kind = status.state === 'TASK_STATE_AUTH_REQUIRED' ? 'auth' : 'input';
  const fallback = `${name} needs more ${kind === 'auth' ? 'authorisation' : 'input'}.`;
  const parts = (status.message?.parts ?? []).filter((part) => !isThought(part));
  // Data of a form that we do not know is shown as it is, so that nobody answers blind.
  const data = parts.flatMap((part) => (part.data === undefined ? [] : [JSON.stringify(part.data)]));
  const words = textOf(parts.filter((part) => part.text !== undefined));
  return createQuestion({ kind, message: words || [fallback, ...data].join('\n'), path: [name] });
}

function pauseOf(remote: Remote, task: Task, state: State, context: CallContext): Pause {
  const { requestId, sentFiles, polls = 0 } = state;
  const next: State = { ...FORMAT, requestId, taskId: task.id, contextId: task.contextId };
  if (sentFiles) next.sentFiles = sentFiles;
  const wakesAt = wakingTimeOf(task);
  const retryAfterMs = wakesAt === undefined ? undefined : nextPollMs(polls, wakesAt, context);
  if (wakesAt !== undefined) next.polls = polls + 1;

  const named = isInterrupted(task.status.state) ? namedQuestions(remote, task, state) : [];
  const plain = named.length === 0;
  // A task that goes on by itself needs nothing from us, unless it says that it wants input.
  if (plain && wakesAt !== undefined && task.status.state !== 'TASK_STATE_INPUT_REQUIRED') {
    const awaiting = audiencesOf(task);
    return { ...pause(next, [], retryAfterMs), ...(awaiting.length > 0 && { awaiting }) };
  }
  const askedIn = statusKey(task);
  const { questions: calls, openCalls } = adkQuestions(remote.name, task.status.message?.parts);
  if (plain && calls.length > 0) return pause({ ...next, questions: calls, openCalls, askedIn }, calls);
  const stillOpen = state.plain && askedIn === state.askedIn ? state.questions : undefined;
  const questions = plain ? (stillOpen ?? [plainQuestion(remote, task)]) : named;
  return pause({ ...next, questions, plain, askedIn }, questions, retryAfterMs);
}

function resultContent({ servedTool }: Remote, { artifacts = [], status, history }: Task): Content[] {
  const content = artifacts.flatMap(({ parts }) => contentOf(parts));
  if (servedTool && content.some(({ type }) => type !== 'file')) return content;
  const repeats = (part: Content): boolean =>
    part.type === 'text' && content.some((each) => each.type === 'text' && each.text === part.text);
  const closing = (status.message?.parts ?? []).filter((part) => !isThought(part)).map(toContent);
  const all = [...content, ...closing.filter((part) => !repeats(part))];
  return all.length > 0 || servedTool ? all : lastReply(history);
}

/** What the agent said after the caller's last message. Anything earlier was a question, not the answer. */
function lastReply(history: Message[] = []): Content[] {
  const last = history.at(-1);
  return last?.role === 'ROLE_AGENT' ? contentOf(last.parts) : [];
}

/** Some agents leave their answer only in the history, which is otherwise never read. */
export async function withLastMessage(remote: Remote, task: Task, signal: AbortSignal): Promise<Task> {
  const isEmpty = task.status.state === 'TASK_STATE_COMPLETED' && resultContent(remote, task).length === 0;
  if (!isEmpty || remote.servedTool) return task;
  const query = { id: task.id, historyLength: 1 };
  // The work is done, so a failure to read it must not look like a failure of the work.
  const read = await remote.client.getTask(query, { signal }).catch(() => task);
  signal.throwIfAborted();
  return { ...task, history: read.history };
}

const ENDINGS: Partial<Record<TaskState, string>> = {
  TASK_STATE_CANCELED: 'was cancelled',
  TASK_STATE_REJECTED: 'rejected the request',
};

/** What a task that has ended, asks or sleeps means for the caller. */
export function outcomeOf(remote: Remote, task: Task, state: State, context: CallContext): Result | Pause {
  const { state: taskState, message } = task.status;
  if (!isTerminal(taskState)) return pauseOf(remote, task, state, context);
  const { usage, code, note, partlyDone } = (task.metadata?.[TOOL_EXTENSION] ?? {}) as ToolExtension['status'];
  const isCounted = usage && Object.values(usage).every((count) => typeof count === 'number' && count >= 0);
  const spent = isCounted ? { usage } : undefined;
  if (spent) context.emit({ type: 'usage', ...spent });
  if (taskState === 'TASK_STATE_COMPLETED') {
    const content = resultContent(remote, task);
    return { type: 'result', content, ...(typeof note === 'string' && { note }), ...spent };
  }
  const reason = textOf(message?.parts);
  if (code === 'too-deep' && context.depthLeft !== undefined) throw new FerruleError('too-deep', reason);
  const ending = ENDINGS[taskState] ?? 'failed';
  const warning = partlyDone ? ' Some of its steps had already run, and are not undone.' : '';
  return {
    ...errorResult(`${remote.name} ${ending}${reason ? `: ${reason}` : '.'}${warning}`),
    ...(partlyDone && { partlyDone: true }),
    ...spent,
  };
}
