import { A2AError, QUESTIONS_EXTENSION, TOOL_EXTENSION, toPart, type ToolExtension } from '@ferrule/a2a-protocol';
import type { A2AServerOptions, A2AService, Turn } from '@ferrule/a2a-server';
import {
  cancel,
  FerruleError,
  readState,
  run,
  textOf,
  type CallContext,
  type Content,
  type Json,
  type Question,
  type Result,
  type Scope,
  type Tool,
} from '@ferrule/core';
import { historyOf } from './history.ts';
import { answersIn, codeOf, questionParts } from './questions.ts';
import { relay, RESULT_ARTIFACT } from './relay.ts';
import { checkRequest, extensionOf, filesOf, inputOf, toolNamed } from './request.ts';

const FORMAT = { format: 'serve', version: 1 };
const CLOSED_CODES_KEPT = 100;

/** The task's private slot. */
type State = typeof FORMAT & {
  tool: string;
  input: Json;
  depthLeft?: number;
  /** The files stay in the task's messages, so that each save does not copy them. */
  hasFiles: boolean;
  run?: Json;
  /** Those that the turn's message answers. They stay until the turn ends, so a repeated turn reads it the same way. */
  questions: Question[];
  closedCodes: string[];
};

export interface HandlerSettings {
  tools: Tool[];
  shareSteps: boolean;
  historyTasks: number;
  service(): Promise<A2AService>;
}

function scopeOf({ caller, contextId }: Pick<Turn, 'caller' | 'contextId'>): Scope {
  return { caller: caller as Scope['caller'], conversationId: contextId };
}

function firstState(tools: Tool[], { message }: Turn<Json>): State {
  const { tool: name, depthLeft } = extensionOf(message);
  const tool = toolNamed(tools, name);
  const hasFiles = filesOf(message.parts).length > 0;
  return {
    ...FORMAT,
    tool: tool.name,
    input: inputOf(tool, message),
    ...(typeof depthLeft === 'number' && { depthLeft }),
    hasFiles,
    questions: [],
    closedCodes: [],
  };
}

function ending(status: ToolExtension['status']): { metadata: Record<string, unknown> } {
  return { metadata: { [TOOL_EXTENSION]: status } };
}

async function finish(turn: Turn<Json>, { content, isError, usage, cancelPending }: Result): Promise<void> {
  const how = { ...(usage && ending({ usage })), runOnCancel: cancelPending };
  if (isError) return turn.fail(textOf(content) || 'The tool failed.', how);
  const words = content.filter(({ type }) => type !== 'file').map(toPart);
  const files = content.filter(({ type }) => type === 'file').map(toPart);
  if (words.length > 0) await turn.artifact({ artifactId: RESULT_ARTIFACT, parts: words }, { lastChunk: true });
  for (const [index, file] of files.entries()) {
    await turn.artifact(
      { artifactId: `file-${index + 1}`, ...(file.filename && { name: file.filename }), parts: [file] },
      { lastChunk: true },
    );
  }
  return turn.complete(undefined, how);
}

function ask(turn: Turn<Json>, state: State, questions: Question[]): Promise<void> {
  const closed = state.questions.filter(({ id }) => !questions.some((question) => question.id === id));
  const closedCodes = [...state.closedCodes, ...closed.map(codeOf)].slice(-CLOSED_CODES_KEPT);
  const message = { parts: questionParts(questions), extensions: [QUESTIONS_EXTENSION] };
  const next = { ...state, questions, closedCodes } as Json;
  return questions.every(({ kind }) => kind === 'auth') ? turn.requireAuth(message, next) : turn.ask(message, next);
}

/** Runs tools as A2A tasks: a pause is `input-required`, a save goes to the task's slot, and a cancel goes down the tree. */
export function toolHandlers(
  settings: HandlerSettings,
): Pick<A2AServerOptions<Json>, 'handler' | 'checkMessage' | 'onCancel'> {
  const { tools, shareSteps, historyTasks } = settings;

  async function attachmentsOf(turn: Turn<Json>, state: State): Promise<Content[]> {
    if (!state.hasFiles || state.questions.length === 0) return filesOf(turn.message.parts);
    const service = await settings.service();
    const { history = [] } = await service.getTask({ id: turn.taskId, tenant: turn.tenant }, { caller: turn.caller });
    return history.flatMap(({ role, parts }) => (role === 'ROLE_USER' ? filesOf(parts) : []));
  }

  async function handler(turn: Turn<Json>): Promise<void> {
    const saved = readState<State>(turn.state, FORMAT);
    if (!saved && extensionOf(turn.message).withdrawn)
      return turn.reject('The caller withdrew this request before it arrived.');
    const state = saved ?? firstState(tools, turn);
    state.hasFiles ||= filesOf(turn.message.parts).length > 0;
    const tool = toolNamed(tools, state.tool);
    const events = relay(turn, { streamText: !tool.outputSchema, shareSteps });
    /** Whether the stored state stands for work that is paused, or goes on elsewhere. */
    let holdsWork = state.run !== undefined;
    // Without its `cancel`: the server runs that from its outbox, where a crash cannot lose it.
    const watched: Tool = {
      name: tool.name,
      description: tool.description,
      inputSchema: tool.inputSchema,
      async call(input, context) {
        const save: CallContext['save'] = (next, how) => {
          holdsWork = how?.waiting ?? false;
          return context.save(next, how);
        };
        const outcome = await tool.call(input, { ...context, save });
        holdsWork ||= outcome.type === 'pause';
        return outcome;
      },
    };
    try {
      const outcome = await run(watched, state.input, {
        ...scopeOf(turn),
        id: turn.taskId,
        signal: turn.signal,
        state: state.run,
        answers: state.questions.length > 0 ? await answersIn(turn.message, state.questions, state.closedCodes) : {},
        history: historyTasks > 0 ? historyOf(await turn.earlierTasks({ limit: historyTasks })) : [],
        attachments: await attachmentsOf(turn, state),
        depthLeft: state.depthLeft,
        save: (next) => turn.save({ ...state, run: next } as Json),
        onEvent: events.onEvent,
      }).finally(() => events.end());
      await (outcome.type === 'result'
        ? finish(turn, outcome)
        : ask(turn, { ...state, run: outcome.state }, outcome.questions));
    } catch (error) {
      if (error instanceof FerruleError && error.code === 'too-deep')
        return turn.fail(error.message, { ...ending({ code: error.code }), runOnCancel: holdsWork });
      if (holdsWork && !turn.signal.aborted) {
        const reason = error instanceof A2AError ? error.message : 'The agent failed with an internal error.';
        // The server waits for this ending, and logs what is thrown.
        void turn.fail(reason, { runOnCancel: true });
      }
      throw error;
    }
  }

  return {
    handler,
    async checkMessage({ message, state: slot }) {
      const state = readState<State>(slot, FORMAT);
      await (state ? answersIn(message, state.questions, state.closedCodes) : checkRequest(tools, message));
    },
    async onCancel(turn) {
      const state = readState<State>(turn.state, FORMAT);
      if (state)
        await cancel(toolNamed(tools, state.tool), state.input, {
          ...scopeOf(turn),
          id: turn.taskId,
          state: state.run,
          signal: turn.signal,
        });
    },
  };
}
