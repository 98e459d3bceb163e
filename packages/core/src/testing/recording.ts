import { isObject, type Json } from '../data/json.ts';
import { readState } from '../data/state.ts';
import { FerruleError, messageOf } from '../error.ts';
import type { Model, ModelReply, ModelRequest } from '../model/model.ts';
import { checkOptionNames } from '../options.ts';
import { streamWhole } from './scripted-model.ts';

const FORMAT = { format: 'model-recording', version: 1 };
const SHOWN_CHARS = 120;

type Exchange = { request: Json; reply: ModelReply };
type Recording = typeof FORMAT & Pick<Model, 'name' | 'contextWindow'> & { exchanges: Exchange[] };

export interface ReplayOptions {
  /**
   * `exact`, the default, needs each request to be the recorded one. `calls` passes over what tools returned, for results
   * that hold a time or an id, and for `crashAtEverySave`, where an interrupted call has another result.
   */
  match?: 'exact' | 'calls';
}

/** What decides a reply. The provider's options are left out, as they may hold a secret. */
function recordable({ system, messages, tools, toolChoice, outputSchema }: ModelRequest): Json {
  const specs = tools?.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  return JSON.parse(JSON.stringify({ messages, system, tools: specs, toolChoice, outputSchema })) as Json;
}

/** The ids of calls differ between runs of one conversation, and never decide a reply. */
function comparable(request: Json, match: ReplayOptions['match']): Json {
  return JSON.parse(JSON.stringify(request), (_key, part: unknown) => {
    if (!isObject(part) || !['tool-call', 'invalid-tool-call', 'tool-result'].includes(part.type as string))
      return part;
    return part.type === 'tool-result' && match === 'calls'
      ? { type: part.type, name: part.name }
      : { ...part, id: undefined };
  }) as Json;
}

type Difference = {
  path: string;
  recorded: unknown;
  sent: unknown;
  /** How much was the same before it. */ agreed: number;
};

function firstDifference(
  recorded: unknown,
  sent: unknown,
  path = '',
  progress = { agreed: 0 },
): Difference | undefined {
  const areAlike =
    typeof recorded === 'object' &&
    typeof sent === 'object' &&
    recorded &&
    sent &&
    Array.isArray(recorded) === Array.isArray(sent);
  if (recorded === sent) {
    progress.agreed++;
    return undefined;
  }
  if (!areAlike) return { path, recorded, sent, agreed: progress.agreed };
  for (const key of Object.keys({ ...recorded, ...sent })) {
    const at = Array.isArray(sent) ? `${path}[${key}]` : `${path}.${key}`;
    const found = firstDifference(
      (recorded as Record<string, unknown>)[key],
      (sent as Record<string, unknown>)[key],
      at,
      progress,
    );
    if (found) return found;
  }
  return undefined;
}

/** Long texts are shown from just before the place where they part. */
function describe({ path, recorded, sent }: Difference): string {
  const [before, now] = [recorded, sent].map((value) => JSON.stringify(value) ?? 'nothing') as [string, string];
  let same = 0;
  while (same < before.length && before[same] === now[same]) same++;
  const from = Math.max(0, same - SHOWN_CHARS / 4);
  const excerpt = (text: string): string =>
    (from > 0 ? '…' : '') + text.slice(from, from + SHOWN_CHARS) + (text.length > from + SHOWN_CHARS ? '…' : '');
  return `The closest first differs at ${path.slice(1)}: it has ${excerpt(before)}, and this one ${excerpt(now)}.`;
}

/**
 * The same model, with each request and reply written to a file for `replayModel`. It replaces an earlier recording.
 * Node only.
 *
 * @example
 * const model = process.env.RECORD ? recordModel(realModel, 'refund.json') : await replayModel('refund.json');
 */
export function recordModel(model: Model, file: string): Model {
  const { name, contextWindow } = model;
  const recording: Recording = { ...FORMAT, name, contextWindow, exchanges: [] };
  return {
    name,
    contextWindow,
    async generate(request) {
      const reply = await model.generate(request);
      recording.exchanges.push({ request: recordable(request), reply: structuredClone(reply) });
      const { mkdirSync, writeFileSync } = process.getBuiltinModule('node:fs');
      mkdirSync(process.getBuiltinModule('node:path').dirname(file), { recursive: true });
      // In one step, so that parallel requests do not write over each other.
      writeFileSync(file, `${JSON.stringify(recording, undefined, 2)}\n`);
      return reply;
    },
  };
}

async function readRecording(file: string): Promise<Recording> {
  try {
    const bytes = await process.getBuiltinModule('node:fs/promises').readFile(file);
    const recording = readState<Recording>(JSON.parse(new TextDecoder().decode(bytes)) as Json, FORMAT)!;
    if (Array.isArray(recording.exchanges)) return recording;
    throw new Error('It has no list of exchanges.');
  } catch (cause) {
    throw new FerruleError('invalid-option', `Cannot read the recording ${file}: ${messageOf(cause)}`, { cause });
  }
}

/**
 * A model that answers from a file of `recordModel`. It finds a reply by its request and not by order, so runs may
 * restart or go side by side. For any other request it throws, and says where that first differs.
 *
 * @example
 * const agent = createAgent({ name, description, model: await replayModel('refund.json') });
 */
export async function replayModel(file: string, options: ReplayOptions = {}): Promise<Model> {
  checkOptionNames('replayModel', options, ['match']);
  const { name, contextWindow, exchanges } = await readRecording(file);
  const known = exchanges.map(({ request, reply }) => ({ request: comparable(request, options.match), reply }));
  return {
    name,
    contextWindow,
    async generate(request) {
      request.signal?.throwIfAborted();
      const sent = comparable(recordable(request), options.match);
      let closest: Difference | undefined;
      for (const { request: recorded, reply } of known) {
        const difference = firstDifference(recorded, sent);
        if (!difference) return streamWhole(structuredClone(reply), request);
        if (difference.agreed > (closest?.agreed ?? -1)) closest = difference;
      }
      throw new FerruleError(
        'not-found',
        `${file} has no such request. ${closest ? describe(closest) : 'It is empty.'} Record it again if that is meant.`,
      );
    },
  };
}
