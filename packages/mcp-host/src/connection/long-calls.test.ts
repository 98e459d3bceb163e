import { listenFetch } from '@ferrule/check-helpers/listen';
import { MODERN, raw, tool } from '@ferrule/check-helpers/raw-mcp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { hostOf, names } from '../fixtures/harness.ts';

test("a callTimeoutMs above five minutes turns off fetch's own limits", async () => {
  const url = await listenFetch((request) => raw({ version: MODERN, tools: [tool('act')] }).fetch(request));
  await (await fetch('data:,')).text();
  const dispatchers = new Set([1, 2].map((version) => globalThis[Symbol.for(`undici.globalDispatcher.${version}`)]));
  const spies = [...dispatchers].filter(Boolean).map((dispatcher) => vi.spyOn(dispatcher, 'dispatch'));
  onTestFinished(() => void vi.restoreAllMocks());
  expect(await names(await hostOf({ s: { url, limits: { callTimeoutMs: 600_000 } } }))).toEqual(['s__act']);
  expect(spies.flatMap((spy) => spy.mock.calls)[0][0]).toMatchObject({ headersTimeout: 0, bodyTimeout: 0 });
});
