import { textOf, type Message, type Model } from '@ferrule/core';

function linesOf(message: Message): string[] {
  return message.content.map((part) => {
    if (part.type === 'tool-call') return `call: ${part.name} ${JSON.stringify(part.input)}`;
    if (part.type === 'invalid-tool-call') return `invalid call: ${part.name}: ${part.error}`;
    if (part.type === 'tool-result') return `${part.isError ? 'error' : 'result'}: ${textOf(part.content)}`;
    return `${message.role}: ${textOf([part])}`;
  });
}

/** Adds what the model is newly told, and what it replies, to `lines`. */
export function transcribed(model: Model, lines: string[]): Model {
  return {
    name: model.name,
    async generate(request) {
      lines.push(...linesOf(request.messages.at(-1)!));
      const reply = await model.generate(request);
      lines.push(...linesOf(reply.message));
      return reply;
    },
  };
}
