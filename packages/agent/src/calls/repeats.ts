// A model that gets nowhere often makes the same call again and again. It is told so, and `limits.repeats` counts it.
import type { Content, Message, ToolResult } from '@ferrule/core';
import { sameJson } from '@ferrule/core/internal';
import { callsOf } from '../state.ts';

/** How many messages back an earlier call is looked for, which keeps a step's cost apart from the history's length. */
const RECENT_MESSAGES = 16;

const NOTICE: Content = {
  type: 'text',
  text: '[You made this same call before, and got this same result. Unless you are waiting for it to change, do not repeat it: use the result, or try something else.]',
};

type Call = ReturnType<typeof callsOf>[number];

function isSame(call: Call, result: ToolResult, earlierCall: Call, earlierResult: ToolResult | undefined): boolean {
  if (call.name !== earlierCall.name || !earlierResult) return false;
  if (!sameJson('input' in call && call.input, 'input' in earlierCall && earlierCall.input)) return false;
  const { content } = earlierResult;
  return sameJson(result.content, sameJson(content.at(-1), NOTICE) ? content.slice(0, -1) : content);
}

function isRepeat(call: Call, result: ToolResult, steps: Message[]): boolean {
  const isOfSameTool = ({ name }: ToolResult): boolean => name === call.name;
  for (let index = steps.length - 2; index > 0 && index >= steps.length - RECENT_MESSAGES; index--) {
    const results = steps[index]!;
    if (results.role !== 'tool' || !results.content.some(isOfSameTool)) continue;
    if (callsOf(steps[index - 1]).some((earlier, place) => isSame(call, result, earlier, results.content[place])))
      return true;
  }
  return false;
}

/** The results of the last step's calls, with a notice on each that only repeats a recent one. */
export function markRepeats(steps: Message[], results: ToolResult[]): { results: ToolResult[]; repeats: number } {
  const calls = callsOf(steps.at(-1));
  let repeats = 0;
  const marked = results.map((result, place) => {
    if (!isRepeat(calls[place]!, result, steps)) return result;
    repeats++;
    return { ...result, content: [...result.content, NOTICE] };
  });
  return { results: marked, repeats };
}
