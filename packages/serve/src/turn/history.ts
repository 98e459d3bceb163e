// Earlier tasks of a context as the exchanges of a conversation, with the calls that each made.
import { readAnswers, readQuestions, toContent, type Message as A2AMessage, type Task } from '@ferrule/a2a-protocol';
import type { Turn } from '@ferrule/a2a-server';
import { textOf, type Content, type Json, type Message, type Tool } from '@ferrule/core';
import { resultOf } from '../call/view.ts';
import { extensionOf, filesOf, isNamed } from '../message/request.ts';
import { accountInWords } from './account.ts';
import { chatRequestOf, replacedAmong } from './chat-request.ts';
import { privateStateIfKnown, type PrivateState } from './private-state.ts';
import { isAgent } from './steering.ts';
import { cutText, Trail, type CallEntry } from './trail.ts';

/** How much of its results one task brings along. The latest are whole, and the earlier ones short. */
const RESULT_CHARS_FOR_A_TASK = 100_000;
const SHORT_RESULT_CHARS = 200;
const MAX_CALLS_FOR_A_TASK = 500;
const MAX_INNER_CALLS_LISTED = 30;

const UNKNOWN_OUTCOME =
  'This call had not ended when the request did. It may or may not have taken effect. Ask the user before you make it again.';

const DISCARDED = '[The user has discarded this reply. The calls above were made all the same.]';
/** A task that replaces more than this many is taken to replace some that ran tools. */
const MAX_REPLACED_TASKS_READ = 20;

export type EarlierTask = { task: Task; state: Json | undefined };

export async function earlierTasks(turn: Turn<Json>, limit: number): Promise<EarlierTask[]> {
  if (turn.earlierStates) return turn.earlierStates({ limit });
  return (await turn.earlierTasks({ limit })).map((task) => ({ task, state: undefined }));
}

function madeCalls(privateState: PrivateState | undefined): boolean {
  const entries = new Trail(privateState?.trail).entries();
  return entries.some((entry) => entry.type === 'call' && entry.path.length > 1 && entry.outcome !== 'declined');
}

/** Whether the task `firstId`, or one after it, may have acted. Only an agent's own trail can show that none did. */
export async function hadRunTools(turn: Turn<Json>, firstId: string, tool: Tool): Promise<boolean> {
  if (!isAgent(tool) || !turn.earlierStates) return true;
  const earlier = await turn.earlierStates({ limit: MAX_REPLACED_TASKS_READ });
  const first = earlier.findIndex(({ task }) => task.id === firstId);
  const mayHaveActed = ({ state }: EarlierTask): boolean => {
    if (state === undefined) return false;
    const privateState = privateStateIfKnown(state);
    return !privateState?.trail || privateState.asksFirst === true || madeCalls(privateState);
  };
  return first < 0 || earlier.slice(first).some(mayHaveActed);
}

function said(text: string): Message {
  return { role: 'assistant', content: [{ type: 'text', text }] };
}

/** Answers as a person would have put them. */
function answersInWords(message: A2AMessage): Content[] | undefined {
  const answers = readAnswers(message);
  if (!answers) return undefined;
  const lines = Object.values(answers).map((answer) => {
    if (answer?.action !== 'accept') return '[Declined.]';
    if (answer.value === undefined) return '[Accepted.]';
    return typeof answer.value === 'string' ? answer.value : JSON.stringify(answer.value);
  });
  return [{ type: 'text', text: lines.join('\n') }, ...filesOf(message.parts)];
}

/** The request, and each question with its answer. Other messages of the agent only told of progress. */
function dialogueOf({ history = [] }: Task, showsCalls: boolean): Message[] {
  const messages: Message[] = [];
  let asked: ReturnType<typeof readQuestions> = [];
  for (const [index, message] of history.entries()) {
    if (message.role !== 'ROLE_USER') {
      const questions = readQuestions(message);
      if (questions.length > 0) asked = questions;
      continue;
    }
    const answers = index > 0 ? readAnswers(message) : undefined;
    const answered = answers ? asked.filter(({ id }) => Object.hasOwn(answers, id)) : asked;
    // The calls show what came of an approval.
    const addsNothing = showsCalls && answered.length > 0 && answered.every(({ kind }) => kind !== 'input');
    const isShown = !addsNothing || filesOf(message.parts).length > 0;
    if (isShown && answered.length > 0) messages.push(said(answered.map((question) => question.message).join('\n')));
    if (isShown)
      messages.push({ role: 'user', content: (answers && answersInWords(message)) ?? message.parts.map(toContent) });
    asked = asked.filter((question) => !answered.includes(question));
  }
  return messages;
}

function callsBeneath(call: CallEntry, children: Map<string | undefined, CallEntry[]>): CallEntry[] {
  return (children.get(call.id) ?? []).flatMap((child) => [child, ...callsBeneath(child, children)]);
}

/** A call that never ended has no result, but the calls beneath it may have. */
function textOfOpenCall(call: CallEntry, trail: Trail, children: Map<string | undefined, CallEntry[]>): string {
  const beneath = callsBeneath(call, children);
  const asked = trail
    .entries()
    .filter((entry) => entry.type === 'question' && entry.path.join('\n') === call.path.join('\n'));
  const isOnlyAsked = (entry: (typeof asked)[number]): boolean =>
    entry.type === 'question' && entry.kind === 'approval' && !entry.answer;
  if (beneath.length === 0 && asked.length > 0 && asked.every(isOnlyAsked))
    return 'This call was never approved, so it did not run.';
  const ran = beneath.filter(({ outcome }) => outcome === 'result').slice(-MAX_INNER_CALLS_LISTED);
  const lines = ran.map(({ path, input }) => cutText(`${path.at(-1)} ${JSON.stringify(input)}`, SHORT_RESULT_CHARS));
  return lines.length > 0
    ? `${UNKNOWN_OUTCOME}\nThese of its own calls had run:\n${lines.join('\n')}`
    : UNKNOWN_OUTCOME;
}

/** The served tool's own calls, each as a model's call and its result. */
function callMessages(trail: Trail): Message[] {
  const all = trail.entries().filter((entry) => entry.type === 'call');
  const children = Map.groupBy(all, ({ parentId }) => parentId);
  const own = all.filter(({ path }) => path.length === 2);
  let room = RESULT_CHARS_FOR_A_TASK;
  const latestFirst = own.slice(-MAX_CALLS_FOR_A_TASK).reverse();
  const pairs = latestFirst.map((call): Message[] => {
    const { id, input = {}, outcome } = call;
    const name = call.path[1]!;
    const whole = outcome === 'open' ? textOfOpenCall(call, trail, children) : (call.text ?? '');
    const text = (room -= whole.length) >= 0 || outcome === 'open' ? whole : cutText(whole, SHORT_RESULT_CHARS);
    const isObject = typeof input === 'object' && input !== null && !Array.isArray(input);
    return [
      { role: 'assistant', content: [{ type: 'tool-call', id, name, input: isObject ? input : {} }] },
      {
        role: 'tool',
        content: [
          {
            type: 'tool-result',
            id,
            name,
            content: [{ type: 'text', text }],
            ...(outcome !== 'result' && { isError: true }),
          },
        ],
      },
    ];
  });
  const leftOut = own.length - latestFirst.length;
  return [
    ...(leftOut > 0 ? [said(`[${leftOut} earlier calls were made, and are not shown.]`)] : []),
    ...pairs.reverse().flat(),
  ];
}

function ending(task: Task, account: string | undefined): string {
  const { state } = task.status;
  if (state === 'TASK_STATE_COMPLETED') return textOf(resultOf(task)) || '[Done.]';
  const notice = `[This request did not finish. Its state is ${state.replace('TASK_STATE_', '').toLowerCase()}.]`;
  return account ? `${notice}\n${account}` : notice;
}

/** One tool's calls are private to it, so another tool of the same server learns only what the caller was told. */
function exchangeOf({ task }: EarlierTask, privateState: PrivateState | undefined, tool: Tool): Message[] {
  const trail = new Trail(privateState?.trail);
  const calls = privateState && isNamed(tool, privateState.tool) ? callMessages(trail) : [];
  return [
    ...dialogueOf(task, calls.length > 0),
    ...calls,
    said(ending(task, calls.length > 0 ? undefined : accountInWords(trail))),
  ];
}

/** What ran is remembered, even of a reply that the user had written again. */
function replacedExchangeOf(earlier: EarlierTask, privateState: PrivateState | undefined, tool: Tool): Message[] {
  return madeCalls(privateState) ? [...exchangeOf(earlier, privateState, tool).slice(0, -1), said(DISCARDED)] : [];
}

/** Two people behind one caller may share a context, and never see each other's exchanges. */
export function historyOf(
  earlier: EarlierTask[],
  tool: Tool,
  { endUser, replaces }: { endUser?: string; replaces?: string },
): Message[] {
  const replaced = replacedAmong([
    ...earlier.map(({ task }) => ({ id: task.id, replaces: chatRequestOf(task.history?.[0]).replaces })),
    { id: '', replaces },
  ]);
  // A retry holds all that the task before it did.
  const retried = new Set(earlier.map(({ state }) => privateStateIfKnown(state)?.retryOf));
  return earlier.flatMap((each) => {
    const [request] = each.task.history ?? [];
    const isTheirs = (request && extensionOf(request).endUser) === endUser;
    if (!isTheirs || retried.has(each.task.id)) return [];
    return (replaced.has(each.task.id) ? replacedExchangeOf : exchangeOf)(each, privateStateIfKnown(each.state), tool);
  });
}
