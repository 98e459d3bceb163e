import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { scriptedModel } from '@ferrule/core/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LOCAL_MODEL } from './local-model.ts';
import { namedModel, tuned } from './model.ts';

const messages = [{ role: 'user', content: [{ type: 'text', text: 'Hi' }] }];

test('"local" states its size, and then fetches the pinned revision into the cache folder', async () => {
  const files = {
    'config.json': { model_type: 'llama' },
    'tokenizer.json': {
      model: { type: 'BPE', vocab: { a: 0 }, merges: [] },
      added_tokens: [],
      normalizer: null,
      pre_tokenizer: null,
      post_processor: null,
      decoder: null,
    },
    'tokenizer_config.json': { chat_template: '{{ messages[0].content }}' },
  };
  const log = [];
  const hub = createServer((request, response) => {
    log.push(request.url);
    const file = files[request.url.split('/').at(-1)];
    const body = JSON.stringify(file ?? '');
    response.writeHead(file ? 200 : 404, { 'content-length': body.length }).end(body);
  }).listen(0, '127.0.0.1');
  await once(hub, 'listening');
  const cache = mkdtempSync(join(tmpdir(), 'cache-'));
  onTestFinished(() => {
    hub.close().closeAllConnections();
    rmSync(cache, { recursive: true });
    vi.unstubAllEnvs();
  });
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${hub.address().port}`);
  vi.stubEnv('XDG_CACHE_HOME', cache);
  vi.spyOn(process.stderr, 'write').mockImplementation((text) => log.push(text));

  // This hub has no weights.
  await expect(namedModel('local').generate({ messages })).rejects.toThrow('Choose a model that has ONNX weights');
  const { name, revision, size } = LOCAL_MODEL;
  expect(log[0]).toContain(size);
  expect(log).toContain(`/${name}/resolve/${revision}/onnx/model_q4.onnx`);
  expect(readdirSync(join(cache, 'ferrule/models', name, revision))).toEqual(
    expect.arrayContaining(Object.keys(files)),
  );
});

test('prompted calling and the temperature reach the model', async () => {
  const model = scriptedModel(['ok']);
  const tools = [{ name: 'pay', description: 'Pays', inputSchema: { type: 'object' } }];
  await tuned(model, { calling: 'prompted', temperature: 0 }).generate({ messages, tools });
  expect(model.requests[0]).toMatchObject({ temperature: 0, system: expect.stringContaining('"pay"') });
  expect(model.requests[0].tools).toBeUndefined();
});

test.each([{ calling: 'magic' }, { temperature: Number.NaN }, { temperature: 3 }])('%o is refused', (settings) => {
  expect(() => namedModel('ollama:m', settings)).toThrow(/must be/);
});
