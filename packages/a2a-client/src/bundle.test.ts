import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { rolldown } from 'rolldown';
import { expect, test } from 'vitest';
import { startAgent } from './fixtures/servers.ts';

test('bundles for a browser with no Node module, and runs on web globals alone', async () => {
  const resolve = { conditionNames: ['@ferrule/source', 'browser', 'import', 'default'] };
  const bundle = await rolldown({ input: join(import.meta.dirname, 'index.ts'), platform: 'browser', resolve });
  const [chunk] = (await bundle.generate({ format: 'iife', name: 'a2a' })).output;
  expect(chunk.imports).toEqual([]);
  const web = {
    fetch,
    URL,
    URLSearchParams,
    Headers,
    TextDecoder,
    TextEncoder,
    AbortController,
    AbortSignal,
    DOMException,
    crypto,
    setTimeout,
    clearTimeout,
  };
  const { connect } = runInNewContext(`${chunk.code}; a2a`, web);
  const client = await connect((await startAgent()).url);
  expect(await Array.fromAsync(client.stream('x'))).toMatchObject([{ message: { parts: [{ text: 'hi' }] } }]);
});
