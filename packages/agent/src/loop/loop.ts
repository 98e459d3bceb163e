import { errorResult, type Content, type JsonSchema, type ModelReply, type Pause, type Result } from '@ferrule/core';
import { newCall, runCalls } from '../calls/calls.ts';
import { citationsFor } from './citations.ts';
import { outputInstructions, readOutput, retryRequest } from './output.ts';
import { callsOf, filesProducedIn } from '../state.ts';
import { think } from './think.ts';
import type { Offer, Toolbox } from '../calls/toolbox.ts';
import type { Entry } from './entry.ts';

/** A reply that did not end by itself must not pass for a whole answer. */
const NOTICES = new Map<ModelReply['finishReason'], string>([
  ['length', "\n[Cut off at the model's output limit.]"],
  ['other', '\n[The model stopped for a reason that is not known, so this may be incomplete.]'],
]);

async function systemPrompt(
  { settings, scope }: Entry,
  toolbox: Toolbox,
  outputSchema: JsonSchema | undefined,
): Promise<string> {
  const own = typeof settings.instructions === 'function' ? await settings.instructions(scope) : settings.instructions;
  return [own, ...(await toolbox.instructions(scope)), outputSchema && outputInstructions(outputSchema)]
    .filter(Boolean)
    .join('\n\n');
}

/** The result that a reply with no calls stands for, or nothing if the model has been asked to correct it. */
async function conclude(entry: Entry, { message, finishReason }: ModelReply): Promise<Result | undefined> {
  const { name, output, limits } = entry.settings;
  const { steps, outputRetries, files = [] } = entry.state;
  const text = message.content.map((part) => (part.type === 'text' ? part.text : '')).join('');
  const done = (content: Content[]): Result => {
    const drawn = message.content.flatMap((part) =>
      part.type === 'file' ? [{ ...part, providerData: undefined }] : [],
    );
    return { type: 'result', content: [...content, ...files, ...filesProducedIn(steps), ...drawn] };
  };
  if (!output) {
    const citations = citationsFor(message, entry.state);
    const notice = NOTICES.get(finishReason) ?? '';
    return done([{ type: 'text', text: text + notice, ...(citations.length > 0 && { citations }) }]);
  }
  const checked = await readOutput(text, output);
  if (checked.ok) return done([{ type: 'json', value: checked.value }]);
  if (outputRetries >= limits.outputRetries) {
    return errorResult(
      `${name} gave no valid output in ${outputRetries + 1} tries. The last problem: ${checked.problem}.`,
    );
  }
  entry.state.outputRetries++;
  entry.append({ role: 'user', content: [{ type: 'text', text: retryRequest(checked.problem) }] });
  return undefined;
}

/** Think, act, observe, until there is an answer or a question. */
export async function loop(
  entry: Entry,
  toolbox: Toolbox,
  outputSchema: JsonSchema | undefined,
): Promise<Result | Pause> {
  let system: string | undefined;
  let offer: Offer | undefined;
  for (;;) {
    if (entry.state.calls) {
      const pause = await runCalls(entry, toolbox, offer);
      if (pause) return pause;
    }
    entry.checkLimits();
    entry.signal.throwIfAborted();
    if (entry.isClosing) return { type: 'pause', questions: [], state: entry.snapshot(), retryAfterMs: 0 };

    const reply = await entry.whileStoppable(async () => {
      system ??= await systemPrompt(entry, toolbox, outputSchema);
      offer = await toolbox.offer(entry.scope);
      if (entry.context.steering) await entry.takeSteering();
      return await think(entry, { system, outputSchema }, offer);
    });
    entry.append({ ...reply.message });
    entry.state.replies++;

    const calls = callsOf(reply.message);
    if (calls.length > 0) {
      entry.state.calls = calls.map((call) => newCall(call, offer!));
      entry.scheduler.saveBeforeActing();
    } else if (!entry.context.steering || !(await entry.takeSteering())) {
      const result = await conclude(entry, reply);
      if (result) return result;
    }
  }
}
