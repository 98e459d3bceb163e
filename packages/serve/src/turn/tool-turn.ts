import { A2AError } from '@ferrule/a2a-protocol';
import type { Turn } from '@ferrule/a2a-server';
import {
  run,
  textOf,
  type Content,
  type Json,
  type Message,
  type Pause,
  type Question,
  type Result,
  type RunEvent,
  type RunHost,
  type SaveOptions,
  type Scope,
  type Tool,
} from '@ferrule/core';
import { addUsage, hasBegun, hasCode, HeldWork, messageOf, sameJson } from '@ferrule/core/internal';
import { filesOf, toolNamed } from '../message/request.ts';
import { asRequested, chatRequestOf } from './chat-request.ts';
import { ask, awaitDecision, complete, fail, sleep, sleepInSilence } from './endings.ts';
import { earlierTasks, historyOf } from './history.ts';
import { OpenQuestions } from './open-questions.ts';
import type { PrivateState } from './private-state.ts';
import { Relay } from './relay.ts';
import { scopeFor, type TurnSettings } from './settings.ts';
import { isAgent, Steering } from './steering.ts';
import { cutText, Trail } from './trail.ts';

const DEFAULT_HISTORY_TASKS = 20;
/** Waiting is free: past this much waiting in one turn, the wait is a time in the store. */
const WAIT_IN_PROCESS_MS = 2000;
const DEFAULT_RETRY_MS = 1000;
/** A woken turn that only looked, and will look again this soon, leaves the task's status as it is. */
const LONGEST_UNANNOUNCED_SLEEP_MS = 120_000;

const isWithin = (path: string[], { path: asker }: Question): boolean =>
  path.every((name, depth) => asker[depth] === name);

function soonest(...delaysMs: (number | undefined)[]): number | undefined {
  const given = delaysMs.filter((ms) => ms !== undefined);
  return given.length > 0 ? Math.min(...given) : undefined;
}

/** One turn of a task: it runs the tool from its stored state to its next pause or its result. */
export class ToolTurn {
  readonly #settings: TurnSettings;
  readonly #turn: Turn<Json>;
  readonly #trail: Trail;
  readonly #questions: OpenQuestions;
  readonly #work: HeldWork;
  #privateState: PrivateState;
  /** In a woken turn, the shown questions whose calls have not ended. */
  #stillAsked: Question[];

  constructor(settings: TurnSettings, turn: Turn<Json>, privateState: PrivateState) {
    this.#settings = settings;
    this.#turn = turn;
    const hasFiles = privateState.hasFiles || filesOf(turn.message.parts).length > 0;
    this.#privateState = { ...privateState, hasFiles, claims: turn.caller?.claims };
    this.#questions = new OpenQuestions(settings, turn, privateState);
    this.#trail = new Trail(privateState.trail);
    this.#work = new HeldWork(privateState.run);
    this.#stillAsked = privateState.questions;
  }

  async run(): Promise<void> {
    const turn = this.#turn;
    try {
      await this.#runTool(toolNamed(this.#settings.tools, this.#privateState.tool));
    } catch (error) {
      if (turn.signal.aborted) throw error;
      this.#privateState.error = cutText(messageOf(error));
      const how = { runOnCancel: this.#work.isHeld };
      if (hasCode(error, 'too-deep')) return fail(turn, this.#current(), error.message, { ...how, code: error.code });
      const isPublic = error instanceof A2AError || hasCode(error, 'unroutable');
      // The server waits for this ending, and logs what is thrown.
      void fail(turn, this.#current(), isPublic ? error.message : 'The agent failed with an internal error.', how);
      throw error;
    }
  }

  async #runTool(served: Tool): Promise<void> {
    const turn = this.#turn;
    const { tool, toolChanges } = asRequested(served, this.#privateState);
    const { input, run: state, depthLeft, endUser, runId = turn.taskId } = this.#privateState;
    const { shareSteps = false, whenBusy } = this.#settings;
    const steering = whenBusy === 'steer' && isAgent(tool) ? new Steering(turn) : undefined;
    const relay = new Relay(turn, { streamText: !tool.outputSchema, shareSteps, isQuiet: turn.woken === true });
    const scope = await scopeFor(this.#settings, turn, endUser);
    const answers = await this.#questions.answers();
    this.#trail.answered(answers, runId);
    this.#stillAsked = this.#stillAsked.filter(({ id }) => !answers[id]);
    if (Object.keys(answers).length > 0 && this.#stillAsked.length === 0) relay.speak();
    // Without its `cancel`: the server runs that from its outbox, where a crash cannot lose it.
    const uncancellable = Object.create(tool, {
      call: { value: tool.call.bind(tool) },
      name: { value: tool.name },
      cancel: {},
    }) as Tool;
    const outcome = await run(uncancellable, input, {
      ...scope,
      id: runId,
      signal: turn.signal,
      state,
      answers,
      history: await this.#history(tool),
      attachments: await this.#attachments(),
      depthLeft,
      toolChanges,
      steering: steering?.read,
      host: this.#host(),
      save: (next, how) => this.#save(next, how),
      onEvent: (event) => this.#onEvent(event, relay, scope),
    }).finally(() => relay.end());
    await (outcome.type === 'result' ? this.#finish(outcome, relay, steering) : this.#pause(outcome, relay, scope));
  }

  /** A store with no wake-ups can only wait in the process. */
  #host(): RunHost {
    const { sleep: canSleep, closing } = this.#turn;
    return {
      routesAudiences: this.#settings.roles !== undefined,
      retries: this.#privateState.retries,
      ...(canSleep ? { waitUpToMs: WAIT_IN_PROCESS_MS, closing } : { waitUpToMs: Infinity }),
    };
  }

  async #history(tool: Tool): Promise<Message[]> {
    const { historyTasks: limit = DEFAULT_HISTORY_TASKS } = this.#settings;
    // An agent that has begun holds the history in its state.
    if (limit === 0 || (isAgent(tool) && hasBegun(this.#privateState.run))) return [];
    const { retryOf, endUser } = this.#privateState;
    const earlier = (await earlierTasks(this.#turn, limit)).filter(({ task }) => task.id !== retryOf);
    return historyOf(earlier, tool, { endUser, replaces: chatRequestOf(this.#turn.message).replaces });
  }

  async #attachments(): Promise<Content[]> {
    const turn = this.#turn;
    const isFirstMessage = !turn.woken && this.#privateState.questions.length === 0 && !turn.queued;
    if (!this.#privateState.hasFiles || isFirstMessage) return filesOf(turn.message.parts);
    const { service } = await this.#settings.server();
    const { history = [] } = await service.getTask({ id: turn.taskId, tenant: turn.tenant }, { caller: turn.caller });
    return history.flatMap(({ role, parts }) => (role === 'ROLE_USER' ? filesOf(parts) : []));
  }

  #current(): PrivateState {
    return { ...this.#privateState, trail: this.#trail.pages() };
  }

  #save(state: Json, how: SaveOptions | undefined): Promise<void> {
    this.#work.noteSave(how);
    this.#privateState.run = state;
    return this.#turn.save(this.#current() as Json);
  }

  #onEvent(event: RunEvent, relay: Relay, scope: Scope): void {
    const { taskId } = this.#turn;
    const { path = [] } = event;
    const isNews = this.#trail.notice(event);
    if (event.type === 'call-end' && isNews)
      this.#stillAsked = this.#stillAsked.filter((question) => !isWithin(path, question));
    // The served tool's own exception is the handler's, which the server logs.
    if (event.type === 'call-end' && 'exception' in event && path.length > 1)
      this.#settings.logger?.error({ err: event.exception, taskId, path }, 'A tool threw');
    if (relay.isQuiet && isNews && this.#stillAsked.length === 0) relay.speak();
    if (isNews || !relay.isQuiet) relay.onEvent(event);
    if (event.type === 'usage') this.#countUsage(event, scope);
  }

  #countUsage({ usage, model }: Extract<RunEvent, { type: 'usage' }>, scope: Scope): void {
    const { onUsage, logger } = this.#settings;
    const { taskId } = this.#turn;
    this.#privateState.usage = addUsage(this.#privateState.usage ?? { inputTokens: 0, outputTokens: 0 }, usage);
    new Promise((resolve) => resolve(onUsage?.({ usage, model, taskId }, scope))).catch((err: unknown) =>
      logger?.error({ err, taskId }, 'onUsage threw'),
    );
  }

  /** A steering message that came too late for the last model request leads to another turn, and not to this result. */
  #finish(result: Result, relay: Relay, steering: Steering | undefined): Promise<void> {
    const privateState = {
      ...this.#current(),
      usage: result.usage ?? this.#privateState.usage,
      questions: [],
      addressed: undefined,
      setAside: undefined,
    };
    if (!result.isError)
      return complete(this.#turn, privateState, result, { mailSeen: steering?.mailSeen, ...relay.takeMark() });
    relay.retract();
    return fail(this.#turn, privateState, textOf(result.content) || 'The tool failed.', {
      runOnCancel: result.cancelPending,
    });
  }

  async #pause(pause: Pause, relay: Relay, scope: Scope): Promise<void> {
    const turn = this.#turn;
    const before = this.#privateState;
    this.#work.notePause();
    this.#privateState = { ...before, run: pause.state };
    const { fields, mail, isUnchanged, answerDueInMs, notifyInMs } = await this.#questions.sort(pause.questions, scope);
    const { questions, addressed = [] } = fields;
    const awaiting = [...new Set([...addressed.map(({ audience }) => audience), ...(pause.awaiting ?? [])])];
    this.#trail.asked([...questions, ...addressed]);
    this.#privateState = { ...this.#privateState, ...fields, awaiting };
    const privateState = this.#current();
    if (!turn.sleep) return ask(turn, privateState, { goesOnInMs: undefined, wakesInMs: undefined, mail: {} });

    const retryInMs = pause.retryAfterMs ?? (pause.questions.length === 0 ? DEFAULT_RETRY_MS : undefined);
    const goesOnInMs = soonest(retryInMs, answerDueInMs);
    const wait = { goesOnInMs, wakesInMs: soonest(goesOnInMs, notifyInMs), mail };
    const isShown = relay.isQuiet && isUnchanged && sameJson(before.awaiting ?? [], awaiting);
    if (questions.length > 0 || awaiting.length > 0) {
      if (isShown) return sleepInSilence(turn, privateState, wait);
      return questions.length > 0 ? ask(turn, privateState, wait) : awaitDecision(turn, privateState, wait);
    }
    const isHandedBack = turn.closing?.aborted && goesOnInMs === 0 && !turn.woken;
    if (isHandedBack || (isShown && goesOnInMs! <= LONGEST_UNANNOUNCED_SLEEP_MS))
      return sleepInSilence(turn, privateState, wait);
    relay.speak();
    return sleep(turn, privateState, wait);
  }
}
