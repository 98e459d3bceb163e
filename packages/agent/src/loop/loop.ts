import { errorResult, type Content, type JsonSchema, type ModelReply, type Pause, type Result } from '@ferrule/core';
import { runCalls } from '../calls/calls.ts';
import { outputInstructions, readOutput, retryRequest } from './output.ts';
import { callsOf, filesProducedIn } from '../state.ts';
import { think } from './think.ts';
import type { Offer, Toolbox } from '../calls/toolbox.ts';
import type { Turn } from './entry.ts';

async function systemPrompt(
  { settings, scope }: Turn,
  toolbox: Toolbox,
  outputSchema: JsonSchema | undefined,
): Promise<string> {
  const own = typeof settings.instructions === 'function' ? await settings.instructions(scope) : settings.instructions;
  return [own, ...(await toolbox.instructions(scope)), outputSchema && outputInstructions(outputSchema)]
    .filter(Boolean)
    .join('\n\n');
}

/** The result that a reply with no calls stands for, or nothing if the model has been asked to correct it. */
async function conclude(turn: Turn, { message, finishReason }: ModelReply): Promise<Result | undefined> {
  const { name, output, limits } = turn.settings;
  const { steps, outputRetries, files = [] } = turn.state;
  const text = message.content.map((part) => (part.type === 'text' ? part.text : '')).join('');
  const done = (content: Content[]): Result => {
    const drawn = message.content.flatMap((part) =>
      part.type === 'file' ? [{ ...part, providerData: undefined }] : [],
    );
    return { type: 'result', content: [...content, ...files, ...filesProducedIn(steps), ...drawn] };
  };
  if (!output) {
    const notice = finishReason === 'length' ? "\n[Cut off at the model's output limit.]" : '';
    return done([{ type: 'text', text: text + notice }]);
  }
  const checked = await readOutput(text, output);
  if (checked.ok) return done([{ type: 'json', value: checked.value }]);
  if (outputRetries >= limits.outputRetries) {
    return errorResult(
      `${name} gave no valid output in ${outputRetries + 1} tries. The last problem: ${checked.problem}.`,
    );
  }
  turn.update({
    outputRetries: outputRetries + 1,
    steps: [...steps, { role: 'user', content: [{ type: 'text', text: retryRequest(checked.problem) }] }],
  });
  return undefined;
}

/** Think, act, observe, until there is an answer or a question. */
export async function loop(
  turn: Turn,
  toolbox: Toolbox,
  outputSchema: JsonSchema | undefined,
): Promise<Result | Pause> {
  let system: string | undefined;
  let offer: Offer | undefined;
  for (;;) {
    if (turn.state.calls) {
      const pause = await runCalls(turn, toolbox, offer);
      if (pause) return pause;
    }
    const { steps } = turn.settings.limits;
    if (turn.state.replies >= steps) turn.halt({ limit: `${steps} steps` });
    turn.checkTokens();
    turn.signal.throwIfAborted();

    const reply = await turn.yieldingIfSlow(async () => {
      system ??= await systemPrompt(turn, toolbox, outputSchema);
      offer = await toolbox.offer(turn.scope);
      return think(turn, { system, outputSchema }, offer);
    });
    turn.update({ steps: [...turn.state.steps, reply.message], replies: turn.state.replies + 1 });

    const calls = callsOf(reply.message);
    if (calls.length > 0) {
      turn.update({ calls: calls.map(() => ({ id: crypto.randomUUID() })) });
      await turn.save();
    } else {
      const result = await conclude(turn, reply);
      if (result) return result;
    }
  }
}
