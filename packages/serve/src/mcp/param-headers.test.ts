import { defineTool, run, textOf } from '@ferrule/core';
import { createMcpHost } from '@ferrule/mcp-host';
import { expect, onTestFinished, test } from 'vitest';
import { served } from '../fixtures/agents.ts';

const place = { type: 'object', properties: { town: { type: 'string', 'x-mcp-header': 'Town' } } };
const input = { type: 'object', properties: { place } };

test.each([
  ['as it was sent', undefined, 'Tromsø'],
  ['changed on the way', 'Oslo', 'Mcp-Param-Town'],
])("an argument's header, %s", async (_, town, expected) => {
  const { url } = await served(
    defineTool({ name: 'go', description: 'Goes', input, run: (given) => given.place.town }),
  );
  function gateway(target, init) {
    const headers = new Headers(init.headers);
    if (town) headers.set('mcp-param-town', town);
    return fetch(target, { ...init, headers });
  }
  const host = await createMcpHost({ servers: { s: { url: `${url}/mcp` } }, policy: 'allow', fetch: gateway });
  onTestFinished(() => host.close());
  const [tool] = await host.tools();
  expect(textOf((await run(tool, { place: { town: 'Tromsø' } })).content)).toContain(expected);
});
