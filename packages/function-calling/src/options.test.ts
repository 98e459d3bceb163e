import { expect, test } from 'vitest';
import { anthropic, modelFromName, openaiCompatible } from './index.ts';

test.each([
  [{ baseURL: 'http://127.0.0.1:1' }, /no option "baseURL".* baseUrl,/],
  [{ endpoint: 'http://127.0.0.1:1' }, 'no option "endpoint"'],
  [{ limits: { maxRetries: 0 } }, '`limits` has no option "maxRetries"'],
])('the option %j is refused at creation', (options, message) => {
  for (const create of [anthropic, openaiCompatible, ({ model, ...rest }) => modelFromName(`local:${model}`, rest)])
    expect(() => create({ model: 'm', ...options })).toThrow(message);
});
