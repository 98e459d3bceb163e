import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AutoModelForCausalLM } from '@huggingface/transformers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadRuntime } from './runtime.ts';

// The library reads the files and renders the template. Only the weights are left out.
vi.spyOn(AutoModelForCausalLM, 'from_pretrained').mockResolvedValue({ config: {} });

function load(files) {
  const folder = mkdtempSync(join(tmpdir(), 'model-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'onnx'));
  const tokenizer = {
    model: { type: 'BPE', vocab: { a: 0 }, merges: [] },
    added_tokens: [],
    normalizer: null,
    pre_tokenizer: null,
    post_processor: null,
    decoder: null,
  };
  const all = {
    'onnx/model.onnx': '',
    'config.json': '{"model_type":"llama"}',
    'tokenizer.json': JSON.stringify(tokenizer),
    'tokenizer_config.json': '{"tokenizer_class":"PreTrainedTokenizer"}',
    ...files,
  };
  for (const [name, text] of Object.entries(all)) writeFileSync(join(folder, name), text);
  return loadRuntime({ model: folder });
}

const messages = [{ role: 'user', content: 'Hi' }];

test('a template in chat_template.jinja is read, with its tools', async () => {
  const runtime = await load({ 'chat_template.jinja': '{{ tools[0].name }}: {{ messages[0].content }}' });
  expect([runtime.templateTakesTools, runtime.render(messages, { tools: [{ name: 'a' }] })]).toEqual([true, 'a: Hi']);
});

test('a template in tokenizer_config.json needs no such file', async () => {
  const runtime = await load({ 'tokenizer_config.json': '{"chat_template":"<{{ messages[0].content }}>"}' });
  expect([runtime.templateTakesTools, runtime.render(messages, {})]).toEqual([false, '<Hi>']);
});

test('a model with neither is refused with advice', async () => {
  await expect(load({})).rejects.toThrow('it has no chat template. Choose an instruct model.');
});

test.each([
  ['./granite.gguf', /GGUF form.*llama-server/],
  ['Qwen/Qwen3-0.6B-GGUF', /GGUF form.*llama-server/],
  [import.meta.dirname, /no model in ONNX form.*Choose a model that has ONNX weights/],
])('%s is refused with a next step', async (model, advice) => {
  await expect(loadRuntime({ model })).rejects.toThrow(advice);
});
