import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { FerruleError } from '@ferrule/core';
import type {
  DataType,
  DeviceType,
  PreTrainedModel,
  PreTrainedTokenizer,
  ProgressInfo,
  Tensor,
} from '@huggingface/transformers';
import { asObject } from '../json.ts';
import type { LocalModelOptions } from './options.ts';

type Library = typeof import('@huggingface/transformers');

export interface Completion {
  maxTokens?: number;
  temperature?: number;
  signal: AbortSignal;
  onText(text: string): void;
}

/** A loaded model, reduced to text in and text out. */
export interface Runtime {
  contextWindow: number | undefined;
  templateTakesTools: boolean;
  /** The tokens that steer the template, which text from outside must not spell. */
  controlTokens: string[];
  render(messages: object[], variables: object): string;
  complete(
    prompt: string,
    completion: Completion,
  ): Promise<{ inputTokens: number; outputTokens: number; stopped: boolean }>;
  dispose(): Promise<unknown>;
}

const DEFAULT_MAX_TOKENS = 1024;
const WEIGHTS = { q4: 'model_q4', q8: 'model_quantized', fp32: 'model', fp16: 'model_fp16', q4f16: 'model_q4f16' };

async function importLibrary(): Promise<Library> {
  try {
    return await import('@huggingface/transformers');
  } catch (cause) {
    throw new FerruleError(
      'unavailable',
      'A local model needs @huggingface/transformers, which could not be loaded. Run: npm install @huggingface/transformers',
      { cause },
    );
  }
}

const SERVE_GGUF =
  'Serve GGUF weights with llama.cpp (llama-server --jinja -m FILE), and name the model openai-compatible:NAME with the base URL http://127.0.0.1:8080/v1.';
const FIND_ONNX =
  'Choose a model that has ONNX weights, such as those under onnx-community/ on the hub, or serve this one with Ollama or llama.cpp.';

/** Where the library keeps a download that is pinned to a commit, and our mark that all its files are there. */
function pinnedDownload({
  model,
  revision = '',
  cacheFolder,
  dtype = 'q4',
}: LocalModelOptions): { folder: string; mark: string } | undefined {
  if (!cacheFolder || !/^[\da-f]{40}$/.test(revision)) return undefined;
  const folder = resolve(cacheFolder, model, revision);
  return { folder, mark: join(folder, `.complete-${dtype}`) };
}

function locate(options: LocalModelOptions): { source: string; dtype: string } {
  const { model, dtype } = options;
  if (/[.-]gguf(:\w+)?$/i.test(model)) {
    throw new FerruleError('invalid-option', `${model} is in GGUF form, and a local model needs ONNX. ${SERVE_GGUF}`);
  }
  const isFolder = /^(\.{0,2}[/\\]|[a-z]:[/\\])/i.test(model) || existsSync(join(model, 'config.json'));
  if (!isFolder) {
    // The library asks the hub about a model even when it has all the files, so a finished download opens as a folder.
    const pinned = pinnedDownload(options);
    return { source: pinned && existsSync(pinned.mark) ? pinned.folder : model, dtype: dtype ?? 'q4' };
  }
  const source = resolve(model);
  const present = Object.entries(WEIGHTS).find(([, file]) => existsSync(join(source, 'onnx', `${file}.onnx`)))?.[0];
  if (!existsSync(join(source, 'config.json')) || !(dtype ?? present)) {
    throw new FerruleError(
      'not-found',
      `${source} holds no model in ONNX form: it needs config.json, tokenizer.json and onnx/model.onnx, or a quantized variant. ${FIND_ONNX}`,
    );
  }
  return { source, dtype: dtype ?? present! };
}

/** Newer models keep their template in chat_template.jinja, which the library reads only for a processor. */
async function templateFile(library: Library, source: string, options: object): Promise<string> {
  class TemplateReader extends library.Processor {
    static override uses_chat_template_file = true;
  }
  try {
    return (await TemplateReader.from_pretrained(source, options)).chat_template!;
  } catch (cause) {
    throw new Error(`it has no chat template. Choose an instruct model. ${(cause as Error).message}`, { cause });
  }
}

async function complete(
  library: Library,
  tokenizer: PreTrainedTokenizer,
  model: PreTrainedModel,
  contextWindow: number,
  prompt: string,
  completion: Completion,
): ReturnType<Runtime['complete']> {
  const { maxTokens = DEFAULT_MAX_TOKENS, temperature = 0, signal } = completion;
  const inputs = tokenizer(prompt, { add_special_tokens: false });
  const inputTokens = inputs.input_ids.dims.at(-1)!;
  if (inputTokens >= contextWindow) {
    throw new FerruleError(
      'context-overflow',
      `The prompt has ${inputTokens} tokens, and the model's window is ${contextWindow}.`,
    );
  }
  const endIds = [model.generation_config?.eos_token_id ?? [], tokenizer.eos_token_id ?? []].flat();
  const endTexts = endIds.map((id) => tokenizer.decode([id]));
  // Special tokens are kept, as some families mark their calls with them.
  const streamer = new library.TextStreamer(tokenizer, {
    skip_prompt: true,
    skip_special_tokens: false,
    callback_function: (text: string) =>
      signal.aborted || completion.onText(endTexts.reduce((rest, end) => rest.replaceAll(end, ''), text)),
  });
  const stopper = new library.InterruptableStoppingCriteria();
  const interrupt = (): void => stopper.interrupt();
  signal.addEventListener('abort', interrupt);
  try {
    const output = (await model.generate({
      ...inputs,
      max_new_tokens: Math.min(maxTokens, contextWindow - inputTokens),
      do_sample: temperature > 0,
      ...(temperature > 0 && { temperature }),
      eos_token_id: endIds,
      streamer,
      stopping_criteria: stopper,
    })) as Tensor;
    const stopped = endIds.includes(Number(output.data[output.data.length - 1]));
    return { inputTokens, outputTokens: output.dims.at(-1)! - inputTokens, stopped };
  } finally {
    signal.removeEventListener('abort', interrupt);
  }
}

export async function loadRuntime(options: LocalModelOptions): Promise<Runtime> {
  const { source, dtype } = locate(options);
  const library = await importLibrary();
  if (options.hubUrl) library.env.remoteHost = options.hubUrl.replace(/\/*$/, '/');
  const shared = {
    cache_dir: options.cacheFolder,
    revision: options.revision,
    progress_callback:
      options.onProgress &&
      ((info: ProgressInfo) =>
        info.status === 'progress' &&
        options.onProgress?.({ file: info.file, loadedBytes: info.loaded, totalBytes: info.total })),
  };
  let tokenizer: PreTrainedTokenizer;
  let model: PreTrainedModel;
  try {
    await library.AutoConfig.from_pretrained(source, shared);
    tokenizer = await library.AutoTokenizer.from_pretrained(source, shared);
    tokenizer.chat_template ||= await templateFile(library, source, shared);
    model = await library.AutoModelForCausalLM.from_pretrained(source, {
      ...shared,
      dtype: dtype as DataType,
      device: options.device as DeviceType,
      ...(options.threads && { session_options: { intraOpNumThreads: options.threads } }),
    });
  } catch (cause) {
    const reason = (cause as Error).message;
    const missing = /could not locate|not found|unauthorized|forbidden/i.test(reason);
    const hint = missing ? ` It must be a public model with ONNX weights of type ${dtype}. ${FIND_ONNX}` : '';
    throw new FerruleError(
      missing ? 'not-found' : 'unavailable',
      `The model ${options.model} could not be loaded: ${reason}${hint}`,
      { cause },
    );
  }
  const pinned = pinnedDownload(options);
  if (pinned && existsSync(pinned.folder) && !existsSync(pinned.mark)) writeFileSync(pinned.mark, '');
  const contextWindow = options.contextWindow ?? (asObject(model.config).max_position_embeddings as number | undefined);
  return {
    contextWindow,
    templateTakesTools: /\btools\b/.test(JSON.stringify(tokenizer.chat_template)),
    controlTokens: tokenizer.all_special_ids.map((id) => tokenizer.decode([id])).filter((token) => token.length > 1),
    render: (messages, variables) =>
      tokenizer.apply_chat_template(messages as { role: string; content: string }[], {
        ...variables,
        tokenize: false,
        add_generation_prompt: true,
      }) as string,
    complete: (prompt, completion) =>
      complete(library, tokenizer, model, contextWindow ?? Infinity, prompt, completion),
    dispose: () => model.dispose(),
  };
}
