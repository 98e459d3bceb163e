import { readFile, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scriptedModel } from '@ferrule/core/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { call, eventually, hostOf, paused, program, scratch, text } from './fixtures/harness.ts';
import { createMcpHost } from './index.ts';

const real = (name: string, ...args: string[]) =>
  program(`../../node_modules/@modelcontextprotocol/server-${name}/dist/index.js`, ...args);

describe('server-everything', () => {
  let host;
  const model = scriptedModel(['A haiku']);
  beforeAll(async () => {
    host = await createMcpHost({
      servers: { all: real('everything') },
      policy: 'allow',
      sampling: { model, approval: false },
      roots: [{ uri: 'file:///project' }],
    });
    // It adds the tools that need the client's capabilities after the handshake.
    await eventually(() => call(host, 'all__get-roots-list'));
  });
  afterAll(() => host.close());

  test('tools: text, structure, media and progress', async () => {
    expect(text(await call(host, 'all__get-sum', { a: 2, b: 3 }))).toContain('5');
    expect((await call(host, 'all__get-structured-content', { location: 'Chicago' })).content).toEqual([
      { type: 'json', value: expect.objectContaining({ humidity: expect.any(Number) }) },
    ]);
    expect((await call(host, 'all__get-tiny-image')).content).toContainEqual(
      expect.objectContaining({ type: 'file', mediaType: 'image/png' }),
    );
    const events = [];
    await call(
      host,
      'all__trigger-long-running-operation',
      { duration: 0.02, steps: 2 },
      { onEvent: (event) => events.push(event) },
    );
    expect(events.filter(({ type }) => type === 'progress')).toMatchObject([
      { progress: 1, total: 2 },
      { progress: 2 },
    ]);
    expect([host.status()[0].warnings, await host.instructions()]).toEqual([[], expect.stringContaining('Everything')]);
  });

  test('elicitation, sampling and roots', async () => {
    const open = paused(await call(host, 'all__trigger-elicitation-request'));
    expect(text(await call(host, 'all__trigger-elicitation-request', {}, open.accept({ name: 'Ann' })))).toContain(
      'Name: Ann',
    );
    expect(text(await call(host, 'all__trigger-sampling-request', { prompt: 'Write' }))).toContain('A haiku');
    await host.setRoots([{ uri: 'file:///other' }]);
    await eventually(async () => expect(text(await call(host, 'all__get-roots-list'))).toContain('file:///other'));
  });

  test('resources, templates, prompts and completion', async () => {
    const [first] = await host.resources();
    expect((await host.readResource(first))[0].text).not.toBe('');
    const { uriTemplate, variables } = (await host.resourceTemplates()).find((template) =>
      template.uriTemplate.includes('blob'),
    );
    expect(variables).toEqual(['resourceId']);
    expect(await host.readResource({ server: 'all', uri: uriTemplate, variables: { resourceId: '3' } })).toMatchObject([
      { type: 'file' },
    ]);
    expect((await host.complete({ server: 'all', uriTemplate, argument: 'resourceId', value: '3' })).values).toEqual([
      '3',
    ]);

    expect((await host.prompts()).find(({ name }) => name === 'args-prompt').arguments).toContainEqual(
      expect.objectContaining({ name: 'city', required: true }),
    );
    const { messages } = await host.getPrompt({ server: 'all', name: 'args-prompt', arguments: { city: 'Hilo' } });
    expect(messages).toEqual([{ role: 'user', content: [{ type: 'text', text: expect.stringContaining('Hilo') }] }]);
    const completion = await host.complete({
      server: 'all',
      prompt: 'completable-prompt',
      argument: 'name',
      value: 'A',
      arguments: { department: 'Engineering' },
    });
    expect(completion.values).toEqual(['Alice']);
  });

  test('a tool that must run as a task, and asks on the way', async () => {
    const input = { topic: 'python', ambiguous: true };
    const open = paused(await call(host, 'all__simulate-research-query', input));
    const [choice] = open.question.schema.properties.interpretation.oneOf;
    expect(
      text(await call(host, 'all__simulate-research-query', input, open.accept({ interpretation: choice.const }))),
    ).toContain(`Research Report: python (${choice.const})`);
  });
});

test('server-filesystem and server-memory, side by side', async () => {
  const [folder, other] = [await realpath(await scratch()), await realpath(await scratch())];
  const servers = {
    files: { ...real('filesystem', folder), trusted: true },
    memory: { ...real('memory'), env: { MEMORY_FILE_PATH: join(folder, 'memory.jsonl') } },
  };
  const host = await hostOf(servers, { policy: { memory: 'allow' }, roots: [{ uri: pathToFileURL(folder).href }] });
  const note = { path: join(folder, 'note.txt'), content: 'Aloha' };
  await call(host, 'files__write_file', note, paused(await call(host, 'files__write_file', note)).accept());
  expect(await readFile(note.path, 'utf8')).toBe('Aloha');
  expect(text(await call(host, 'files__read_text_file', { path: note.path }))).toContain('Aloha');
  expect((await call(host, 'files__read_text_file', { path: join(other, 'note.txt') })).isError).toBe(true);
  await host.setRoots([{ uri: pathToFileURL(other).href }]);
  await eventually(async () => expect(text(await call(host, 'files__list_allowed_directories'))).toContain(other));

  await call(host, 'memory__create_entities', {
    entities: [{ name: 'Maui', entityType: 'island', observations: ['warm'] }],
  });
  expect(await host.reconnect('memory')).toMatchObject({ state: 'connected', restarts: 1 });
  expect(text(await call(host, 'memory__search_nodes', { query: 'warm' }))).toContain('Maui');
});
