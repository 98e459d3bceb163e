import { textOf } from '../data/content.ts';
import type { Json } from '../data/json.ts';
import { FerruleError } from '../error.ts';
import type { InputOf, OutputOf } from '../function/types.ts';
import type { Result, Tool } from '../tool/tool.ts';
import { cancel, run, type RunOptions } from './run.ts';

/** The first part of a result as a plain value: its JSON, or its text. */
function valueOfResult({ content }: Result): Json {
  const [first] = content;
  return first?.type === 'json' ? first.value : textOf(content.slice(0, 1));
}

/**
 * Runs a tool as a plain function, with the types of its schemas. It throws `failed` on an error result, and `unanswered`
 * on a question with no `onQuestion`.
 *
 * @example
 * const { id } = await invoke(createTicket, { title: 'The site is down' });
 */
export function invoke<T extends Tool>(tool: T, input: InputOf<T>, options?: RunOptions): Promise<OutputOf<T>> {
  return invokeTool(tool, input as Json, options) as Promise<OutputOf<T>>;
}

/** @internal */
export async function invokeTool(tool: Tool, input: Json, options: RunOptions = {}): Promise<Json> {
  const { id = crypto.randomUUID(), save, signal } = options;
  let { state } = options;
  const giveUp = (): Promise<void> => cancel(tool, input, { ...options, id, state });
  const keep: RunOptions['save'] = (next, how) => {
    state = next;
    return save?.(next, how);
  };
  const outcome = await run(tool, input, { ...options, id, save: keep }).catch(async (error: unknown) => {
    // Whoever holds no state can neither resume nor cancel what is left.
    if (!save && options.state === undefined && !signal?.aborted) await giveUp().catch(() => {});
    throw error;
  });
  if (outcome.type === 'pause') {
    await giveUp();
    throw new FerruleError(
      'unanswered',
      `${tool.name} asked "${outcome.questions[0]?.message}". Pass onQuestion, or use run() to keep the pause.`,
    );
  }
  if (outcome.isError) throw new FerruleError('failed', textOf(outcome.content));
  return valueOfResult(outcome);
}
