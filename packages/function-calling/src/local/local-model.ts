import { FerruleError, untilStopped, type Model, type ModelReply, type ModelRequest } from '@ferrule/core';
import { checkOptions, invalidOption } from '../options.ts';
import { offeredIn, PROMPT_TAG, promptedTools } from '../prompted/prompted-tools.ts';
import { CallScanner } from '../prompted/scanner.ts';
import { planRequest } from '../wire/plan.ts';
import { finishReply } from '../wire/reply.ts';
import type { LocalModelOptions } from './options.ts';
import type { Runtime } from './runtime.ts';
import { ABILITIES, renderPrompt } from './template.ts';

export interface LocalModel extends Model {
  /** Loads now what the first request would load. `contextWindow` is known afterwards. */
  load(): Promise<void>;
  /** Stops all requests and frees the model's memory. */
  close(): Promise<void>;
}

/**
 * An open model in this process. Requests run one at a time.
 *
 * @example
 * const model = localModel({ model: 'onnx-community/Qwen3-0.6B-ONNX' });
 */
export function localModel(options: LocalModelOptions): LocalModel {
  checkOptions(options);
  const { calling = 'auto' } = options;
  if (!['auto', 'native', 'prompted'].includes(calling))
    throw invalidOption('`calling` must be auto, native or prompted.');
  const closing = new AbortController();
  let loading: Promise<Runtime> | undefined;
  let contextWindow = options.contextWindow;
  let queue: Promise<unknown> = Promise.resolve();

  async function load(): Promise<Runtime> {
    closing.signal.throwIfAborted();
    loading ??= import('./runtime.ts').then(({ loadRuntime }) => loadRuntime(options));
    try {
      const runtime = await loading;
      contextWindow = runtime.contextWindow;
      return runtime;
    } catch (error) {
      // A download may work the next time.
      loading = undefined;
      throw error;
    }
  }

  async function complete(request: ModelRequest, signal: AbortSignal, isPrompted: boolean): Promise<ModelReply> {
    signal.throwIfAborted();
    const runtime = await load();
    const plan = planRequest(request, { model: options.model, providerOptions: options.providerOptions }, ABILITIES);
    // Where the prompt's own tags are control tokens, breaking them would have the model copy the broken form.
    const controlTokens = runtime.controlTokens.filter((token) => !(isPrompted && PROMPT_TAG.test(token)));
    const prompt = renderPrompt(plan, { ...runtime, controlTokens });
    const scanner = new CallScanner({
      offered: plan.toolChoice === 'none' || plan.tools.length === 0 ? undefined : offeredIn(plan),
      emit: (delta) => request.onDelta?.(delta),
    });
    // Some templates open the reasoning themselves.
    if (prompt.trimEnd().endsWith('<think>')) scanner.push('<think>');
    signal.throwIfAborted();
    const { stopped, ...usage } = await runtime.complete(prompt, {
      maxTokens: request.maxOutputTokens,
      temperature: request.temperature,
      signal,
      onText: (text) => scanner.push(text),
    });
    signal.throwIfAborted();
    return finishReply({ parts: scanner.end(), finish: stopped ? 'stop' : 'length', usage }, plan);
  }

  const queued = (isPrompted: boolean): Model => ({
    generate(request) {
      const work = queue.then(() => complete(request, request.signal!, isPrompted));
      queue = work.catch(() => {});
      return untilStopped(work, request.signal!);
    },
  });
  const native = queued(false);
  const prompted = promptedTools(queued(true));

  return {
    name: `local:${options.model}`,
    get contextWindow() {
      return contextWindow;
    },
    async generate(request) {
      const signal = AbortSignal.any([closing.signal, ...(request.signal ? [request.signal] : [])]);
      signal.throwIfAborted();
      const { templateTakesTools } = await untilStopped(load(), signal);
      if (calling === 'native' && !templateTakesTools && request.tools?.length) {
        throw invalidOption(`The chat template of ${options.model} takes no tools. Use calling: 'prompted'.`);
      }
      return (calling !== 'prompted' && templateTakesTools ? native : prompted).generate({ ...request, signal });
    },
    async load() {
      await load();
    },
    async close() {
      closing.abort(new FerruleError('invalid-state', 'The model was closed.'));
      const loaded = loading;
      loading = undefined;
      await queue;
      await (await loaded?.catch(() => undefined))?.dispose();
    },
  };
}
