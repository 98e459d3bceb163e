// Where an entry of a call begins, given what the last one saved.
import { isInterrupted, isTerminal } from '@ferrule/a2a-protocol';
import {
  answersTo,
  checkValue,
  errorResult,
  readState,
  type Answer,
  type CallContext,
  type Json,
  type Pause,
  type Question,
  type Result,
} from '@ferrule/core';
import { Entry } from './entry.ts';
import { giveUp } from './give-up.ts';
import { answerToSend, firstState, withNewFiles } from './messages.ts';
import { outcomeOf } from './outcome.ts';
import { withDeadline } from './reach.ts';
import type { Remote } from './remote.ts';
import { FORMAT, pause, type State } from './state.ts';
import { nextPollMs } from './waiting.ts';

const LONGEST_LOOK_MS = 5000;

type Outcome = Result | Pause;

interface Call {
  remote: Remote;
  input: Json;
  context: CallContext;
}

function goOn({ remote, input, context }: Call, state: State, how: { resumed: boolean }): Promise<Outcome> {
  const { questions: _closed, unreachable: _answered, isUnsent: _untrueFromNow, ...rest } = state;
  return new Entry(remote, rest, input, context).run(how);
}

async function begin(call: Call): Promise<Outcome> {
  const { remote, input, context } = call;
  const checked = await checkValue(remote.inputSchema, input);
  if (!checked.ok)
    return errorResult(`Invalid arguments for ${remote.name}: ${checked.problem}. Correct them and call it again.`);
  return goOn(call, await firstState(remote, context), { resumed: false });
}

async function afterUnreachable(call: Call, state: State, question: Question): Promise<Outcome> {
  const { remote, context } = call;
  const answer = (await answersTo([question], context.answers))[question.id];
  if (!answer) return pause(state, [question]);
  const triesAgain = answer.action === 'accept' && (answer.value as { choice: string }).choice === 'try-again';
  if (triesAgain) return goOn(call, state, { resumed: !state.isUnsent });
  return giveUp(remote, state, context, `${remote.name} could not be reached, and the user gave up.`);
}

/** The questions may have closed with no answer from us. While the agent cannot say, they stay open. */
async function pollAskingTask(call: Call, state: State, polls: number): Promise<Outcome> {
  const { remote, context } = call;
  // A call that offered to yield here would lose its questions to a sibling's, so it only keeps the look short.
  const signal = withDeadline(context.signal, Math.min(remote.unreachableMs, LONGEST_LOOK_MS));
  const task = await remote.client.getTask({ id: state.taskId!, historyLength: 0 }, { signal }).catch(() => undefined);
  context.signal.throwIfAborted();
  if (!task) return pause({ ...state, polls: polls + 1 }, state.questions!, nextPollMs(polls, Infinity, context));
  if (isInterrupted(task.status.state) || isTerminal(task.status.state)) return outcomeOf(remote, task, state, context);
  return goOn(call, { ...state, askedIn: undefined }, { resumed: true });
}

/** A credential is never stored, so its question stays open until it is answered last or along with the rest. */
function holdAnswers(state: State, questions: Question[], answers: Record<string, Answer>): Pause {
  const held = questions.filter(({ id, kind }) => answers[id] && kind !== 'auth');
  const heldAnswers = Object.fromEntries(held.map(({ id }) => [id, answers[id]!]));
  return pause(
    { ...state, heldAnswers },
    questions.filter((question) => !held.includes(question)),
  );
}

async function afterQuestions(call: Call, state: State, questions: Question[]): Promise<Outcome> {
  const { remote, context } = call;
  const answers = { ...(await answersTo(questions, context.answers)), ...state.heldAnswers };
  const given = Object.values(answers);
  if (state.openCalls && given.length < questions.length) return holdAnswers(state, questions, answers);
  if (given.length === 0)
    return state.polls === undefined ? pause(state, questions) : pollAskingTask(call, state, state.polls);
  const accepts = given.some(({ action }) => action === 'accept');
  // Plain A2A has no way to decline, and any text could be taken for the answer.
  if (state.plain && !accepts) return giveUp(remote, state, context, `The user chose not to answer ${remote.name}.`);
  const answering = {
    ...state,
    polls: undefined,
    heldAnswers: undefined,
    sending: answerToSend(state, questions, answers),
  };
  return goOn(call, accepts ? await withNewFiles(remote, answering, context) : answering, { resumed: false });
}

export async function callRemote(remote: Remote, input: Json, context: CallContext): Promise<Outcome> {
  const call = { remote, input, context };
  const state = readState<State>(context.state, FORMAT);
  if (!state) return begin(call);
  if (state.unreachable) return afterUnreachable(call, state, state.unreachable);
  if (state.questions) return afterQuestions(call, state, state.questions);
  return goOn(call, state, { resumed: true });
}
