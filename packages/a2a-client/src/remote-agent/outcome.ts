import {
  isInterrupted,
  readQuestions,
  textOf,
  toContent,
  TOOL_EXTENSION,
  type Part,
  type Task,
  type ToolExtension,
} from '@ferrule/a2a-protocol';
import {
  createQuestion,
  errorResult,
  FerruleError,
  type CallContext,
  type Content,
  type Json,
  type Pause,
  type Question,
  type Result,
} from '@ferrule/core';
import { statusKey } from './follow.ts';
import type { Link } from './link.ts';
import { idPrefix } from './messages.ts';
import { FORMAT, type State } from './state.ts';

/** A streamed text arrives as many parts of one artifact. */
function contentOf(parts: Part[]): Content[] {
  const content: Content[] = [];
  for (const part of parts.map(toContent)) {
    const last = content.at(-1);
    if (part.type === 'text' && last?.type === 'text') last.text += part.text;
    else content.push(part);
  }
  return content;
}

function pauseOf(link: Link, task: Task, state: State): Pause {
  const { message, state: taskState } = task.status;
  // The path always starts with the name that we gave the agent, so it cannot pose as another tool.
  const named = readQuestions(message).map(({ id, kind, message: text, path, schema, url, call }) => ({
    id: idPrefix(state) + id,
    kind,
    message: text,
    path: [link.name, ...path.slice(1)],
    ...(schema && { schema }),
    ...(url && { url }),
    ...(call && { call }),
  })) as Question[];
  const plain = named.length === 0;
  const kind = taskState === 'TASK_STATE_AUTH_REQUIRED' ? 'auth' : 'input';
  const questions = plain
    ? [
        createQuestion({
          kind,
          message: textOf(message?.parts) || `${link.name} needs more ${kind === 'auth' ? 'authorisation' : 'input'}.`,
          path: [link.name],
        }),
      ]
    : named;
  const next: State = {
    ...FORMAT,
    requestId: state.requestId,
    taskId: task.id,
    contextId: task.contextId,
    ...(state.sentFiles && { sentFiles: state.sentFiles }),
    questions,
    plain,
    askedIn: statusKey(task),
  };
  return { type: 'pause', questions, state: next as Json };
}

/** What a task that has ended or asks means for the caller. */
export function outcomeOf(link: Link, task: Task, state: State, context: CallContext): Result | Pause {
  const { state: taskState, message } = task.status;
  if (isInterrupted(taskState)) return pauseOf(link, task, state);
  const { usage, code } = (task.metadata?.[TOOL_EXTENSION] ?? {}) as ToolExtension['status'];
  const spent =
    usage && Object.values(usage).every((count) => count >= 0 && typeof count === 'number') ? { usage } : undefined;
  if (spent) context.emit({ type: 'usage', ...spent });
  if (taskState === 'TASK_STATE_COMPLETED') {
    const content = (task.artifacts ?? []).flatMap(({ parts }) => contentOf(parts));
    const closing =
      content.some(({ type }) => type !== 'file') && link.servedTool ? [] : (message?.parts ?? []).map(toContent);
    const repeats = (part: Content): boolean =>
      part.type === 'text' && content.some((each) => each.type === 'text' && each.text === part.text);
    return { type: 'result', content: [...content, ...closing.filter((part) => !repeats(part))], ...spent };
  }
  const reason = textOf(message?.parts);
  if (code === 'too-deep' && context.depthLeft !== undefined) throw new FerruleError('too-deep', reason);
  const what =
    { TASK_STATE_CANCELED: 'was cancelled', TASK_STATE_REJECTED: 'rejected the request' }[taskState as string] ??
    'failed';
  return { ...errorResult(`${link.name} ${what}${reason ? `: ${reason}` : '.'}`), ...spent };
}
