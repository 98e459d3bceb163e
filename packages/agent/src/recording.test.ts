import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineTool, run, textOf } from '@ferrule/core';
import { crashAtEverySave, recordModel, replayModel, scriptedModel } from '@ferrule/core/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { createAgent } from './index.ts';

const go = { message: 'Refund order 7' };
const shop = (model, refund = () => 'paid', instructions = 'Be brief.') =>
  createAgent({
    name: 'shop',
    description: '',
    instructions,
    model,
    tools: [defineTool({ name: 'refund', description: '', input: z.object({ order: z.int() }), run: refund })],
  });

async function recorded() {
  const folder = mkdtempSync(join(tmpdir(), 'recording-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'recordings/refund.json');
  await shop(recordModel(scriptedModel([{ name: 'refund', input: { order: 7 } }, 'Refunded.']), file)).invoke(go);
  return file;
}

test('a recording replays, also as Windows saves it', async () => {
  const file = await recorded();
  writeFileSync(file, `\uFEFF${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
  expect(await shop(await replayModel(file)).invoke(go)).toBe('Refunded.');
});

test('another request is told where it first differs', async () => {
  const model = await replayModel(await recorded());
  await expect(shop(model, () => 'refused').invoke(go)).rejects.toThrow(
    'at messages[2].content[0].content[0].text: it has "paid", and this one "refused".',
  );
  await expect(shop(model, undefined, 'Be kind.').invoke(go)).rejects.toThrow('at system: it has "Be brief."');
});

test('it serves a crash test', async () => {
  const model = await replayModel(await recorded(), { match: 'calls' });
  await crashAtEverySave(() => {
    const refund = vi.fn(() => 'paid');
    return {
      input: go,
      createTool: () => shop(model, refund),
      check: ({ result }) =>
        expect([textOf(result.content), refund.mock.calls.length <= 1]).toEqual(['Refunded.', true]),
    };
  });
});

test('a newer or missing recording is refused by name', async () => {
  const file = await recorded();
  writeFileSync(file, '{"format":"model-recording","version":2}');
  await expect(replayModel(file)).rejects.toThrow('Upgrade Ferrule');
  await expect(replayModel(`${file}.gone`)).rejects.toThrow('refund.json.gone');
});

test("a model's arguments are repaired before they are approved, and its citations reach the result", async () => {
  const citations = [{ url: 'https://example.com/terms', title: 'Terms' }];
  const pay = defineTool({
    name: 'pay',
    description: '',
    input: z.object({ n: z.int(), tip: z.int().default(2) }),
    approval: true,
    run: ({ n, tip }) => n + tip,
  });
  const cited = { message: { role: 'assistant', content: [{ type: 'text', text: 'Paid.', citations }] } };
  const model = scriptedModel([{ name: 'pay', input: { n: '3', tip: null } }, cited]);
  const onQuestion = vi.fn(() => ({ action: 'accept' }));
  const result = await run(createAgent({ name: 'shop', description: '', model, tools: [pay] }), go, { onQuestion });
  expect([onQuestion.mock.calls[0][0].call.input, textOf(model.requests[1].messages[2].content[0].content)]).toEqual([
    { n: 3, tip: 2 },
    '5',
  ]);
  expect(result.content).toEqual([{ type: 'text', text: 'Paid.', citations }]);
});
