import { FerruleError, type AssistantContent, type Scope } from '@ferrule/core';
import type { Middleware } from './middleware.ts';

/**
 * Middleware that checks what a model says before anyone sees it or it is stored, so replies come whole and do not stream.
 * `check` gets the text of each reply, and then any reasoning. It returns the text to use, or nothing to leave it.
 * What it throws ends the run: a `FerruleError` with the code `refusal` in its own words, and all else as an exception.
 *
 * @example
 * checkOutput((text) => text.replaceAll(/\d{16}/g, '[card]'))
 */
export function checkOutput(check: (text: string, scope: Scope) => string | void | Promise<string | void>): Middleware {
  if (typeof check !== 'function')
    throw new FerruleError('invalid-option', 'checkOutput takes a function of the text.');

  /** The parts are checked as one text, or a number that is split over two would pass. */
  async function checkParts(
    content: AssistantContent[],
    type: 'text' | 'reasoning',
    scope: Scope,
  ): Promise<AssistantContent[]> {
    const text = content.map((part) => (part.type === type ? part.text : '')).join('');
    const checked = text ? ((await check(text, scope)) ?? text) : text;
    if (typeof checked !== 'string')
      throw new FerruleError(
        'invalid-option',
        'The function of checkOutput must return text, or nothing. To block a reply, throw.',
      );
    if (checked === text) return content;
    // Reasoning may be signed, and a provider takes it back only unchanged, so it is left out instead.
    const first = type === 'text' ? content.findIndex((part) => part.type === type) : -1;
    return content.flatMap((part, index): AssistantContent[] => {
      if (part.type !== type) return [part];
      return index === first ? [{ type: 'text', text: checked }] : [];
    });
  }

  return {
    async model({ onDelta, ...request }, next, scope) {
      const reply = await next(request);
      const content = await checkParts(await checkParts(reply.message.content, 'text', scope), 'reasoning', scope);
      for (const part of content)
        if (part.type === 'text' || part.type === 'reasoning')
          onDelta?.({ type: `${part.type}-delta`, text: part.text });
      return { ...reply, message: { ...reply.message, content } };
    },
  };
}
