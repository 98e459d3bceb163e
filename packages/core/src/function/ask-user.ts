import { defineTool } from './define-tool.ts';
import { errorResult } from '../tool/result.ts';
import type { Tool } from '../tool/tool.ts';

/**
 * A tool with which a model puts a question to the person, in mid-run and across any hops.
 *
 * @example
 * const agent = createAgent({ name, description, model, tools: [askUser()] });
 */
export function askUser(): Tool {
  return defineTool({
    name: 'ask_user',
    description:
      'Ask the user for something that you need and cannot find out. Give choices if only some answers are possible.',
    input: {
      type: 'object',
      properties: { question: { type: 'string', minLength: 1 }, choices: { type: 'array', items: { type: 'string' } } },
      required: ['question'],
    },
    repeatable: true,
    run({ question, choices }, { answer, ask }) {
      if (answer) return answer.action === 'accept' ? answer.value : errorResult('The user chose not to answer.');
      const limited = Array.isArray(choices) && choices.length > 0;
      return ask({
        message: question as string,
        schema: { type: 'string', ...(limited && { enum: [...new Set(choices)] }) },
      });
    },
  });
}
