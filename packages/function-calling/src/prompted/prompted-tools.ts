import type { AssistantContent, Content, Message, Model, ModelReply, ModelRequest } from '@ferrule/core';
import { TOOL_RULES, type ToolRules } from '../tools/rules.ts';
import type { WireMessage } from '../wire/history.ts';
import { planRequest, type Abilities, type Plan } from '../wire/plan.ts';
import { finishReply } from '../wire/reply.ts';
import { CallScanner } from './scanner.ts';

/** For tools that a model reads as text: references inlined, and no cap on their number. */
export const TEXT_TOOL_RULES: ToolRules = { schema: TOOL_RULES.gemini.schema };

const ABILITIES: Abilities = {
  provider: 'prompted',
  tools: TEXT_TOOL_RULES,
  accepts: () => true,
  callId: /./,
  forcesCalls: false,
  limitsCalls: false,
  output: 'none',
};

// The Hermes form, which most open models know. The result's tag goes unnamed, as small models then write it themselves.
function systemPrompt({ tools, system }: Plan): string {
  const lines = tools.map(({ name, description, schema }) =>
    JSON.stringify({ type: 'function', function: { name, description, parameters: schema } }),
  );
  const manual = [
    'You have these tools to help with the request. When you need none, answer in plain text.',
    '<tools>',
    ...lines,
    '</tools>',
    '',
    'Each call is a JSON object with the name and the arguments, inside <tool_call></tool_call> tags:',
    '<tool_call>',
    '{"name": <tool-name>, "arguments": <arguments-object>}',
    '</tool_call>',
  ].join('\n');
  return system ? `${system}\n\n${manual}` : manual;
}

/** The tags that the prompt is written in. */
export const PROMPT_TAG: RegExp = /^<\/?(tools|tool_call|tool_response)>$/;

/** A result must not be able to close its own block, or to pose as another. */
function defuse(text: string): string {
  return text.replace(/<(?=\/?tool_(response|call)>)/g, '&lt;');
}

function toMessage(entry: WireMessage): Message {
  if (entry.role === 'assistant') {
    const lines = entry.content.map((part) =>
      part.type === 'call'
        ? `<tool_call>\n{"name": ${JSON.stringify(part.name)}, "arguments": ${JSON.stringify(part.input)}}\n</tool_call>`
        : part.text,
    );
    return { role: 'assistant', content: [{ type: 'text', text: lines.join('\n') }] };
  }
  const results = entry.results.flatMap(({ call, content, isError }): Content[] => {
    const lines = content.flatMap((part) => (part.type === 'text' ? [defuse(part.text)] : []));
    const text = [
      '<tool_response>',
      `${call.name} ${isError ? 'failed' : 'returned'}:`,
      ...lines,
      '</tool_response>',
    ].join('\n');
    return [{ type: 'text', text }, ...content.filter((part) => part.type === 'file')];
  });
  return { role: 'user', content: [...results, ...entry.content] };
}

export function offeredIn({ tools }: Plan): (name: string) => boolean {
  const names = new Set(tools.flatMap((tool) => [tool.name, tool.original.name]));
  return (name) => names.has(name);
}

/**
 * Gives tools to a model that has no function calling: they go in the system prompt, and calls are read from its text.
 *
 * @example
 * const model = promptedTools(ollama({ model: 'gemma3' }));
 */
export function promptedTools(model: Model): Model {
  async function generate(request: ModelRequest): Promise<ModelReply> {
    const { tools, toolChoice, parallelToolCalls: _inPrompt, ...plain } = request;
    if (!tools?.length || toolChoice === 'none') {
      const { history } = planRequest(plain, { model: '' }, ABILITIES);
      return model.generate({ ...plain, messages: history.map(toMessage) });
    }
    const plan = planRequest(request, { model: '' }, ABILITIES);
    const newScanner = (): CallScanner =>
      new CallScanner({ offered: offeredIn(plan), emit: (delta) => request.onDelta?.(delta) });
    let scanner = newScanner();
    let streamed = 0;
    const reply = await model.generate({
      ...plain,
      system: systemPrompt(plan),
      messages: plan.history.map(toMessage),
      outputSchema: undefined,
      onDelta(delta) {
        if (delta.type === 'reset') {
          scanner = newScanner();
          streamed = 0;
        }
        if (delta.type !== 'text-delta') return request.onDelta?.(delta);
        streamed += delta.text.length;
        scanner.push(delta.text);
      },
    });
    const { content } = reply.message;
    // A model need not stream.
    scanner.push(
      content
        .map((part) => (part.type === 'text' ? part.text : ''))
        .join('')
        .slice(streamed),
    );
    const finish = reply.finishReason === 'length' || reply.finishReason === 'other' ? reply.finishReason : 'stop';
    const citations = content.flatMap((part) => (part.type === 'text' ? (part.citations ?? []) : []));
    const read = await finishReply({ parts: scanner.end(), finish, usage: reply.usage, citations }, plan);
    const reasoning = content.filter((part) => part.type === 'reasoning');
    const others = content.filter((part) => part.type !== 'reasoning' && part.type !== 'text');
    const all: AssistantContent[] = [...reasoning, ...read.message.content, ...others];
    const calledNatively = reply.finishReason === 'tool-calls' && { finishReason: reply.finishReason };
    return { ...reply, ...read, ...calledNatively, message: { role: 'assistant', content: all } };
  }

  return {
    name: model.name,
    get contextWindow() {
      return model.contextWindow;
    },
    generate,
  };
}
