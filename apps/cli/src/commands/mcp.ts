import { once } from 'node:events';
import {
  run,
  textOf,
  valueOfText,
  type Json,
  type JsonSchema,
  type Question,
  type Result,
  type Tool,
} from '@ferrule/core';
import type { McpHost } from '@ferrule/mcp-host';
import { answerUnattended, askPerson, oneLine, terminalLines } from '@ferrule/terminal';
import { connectOptions, isUrl, json, usageError, type AccessFlags } from '../arguments.ts';
import { openHost } from '../mcp-config.ts';
import { EXIT, interruption, note, report, type JsonFlag } from '../output.ts';

async function using(opening: Promise<McpHost>, work: (host: McpHost) => Promise<void>): Promise<void> {
  const host = await opening;
  await work(host).finally(() => host.close());
}

export function list(target: string, flags: JsonFlag): Promise<void> {
  return using(openHost([target]), async (host) => {
    const [tools, prompts, resources, templates] = await Promise.all([
      host.tools(),
      host.prompts(),
      host.resources(),
      host.resourceTemplates(),
    ]);
    const servers = host.status().map(({ name, state, protocolVersion, error, warnings }) => ({
      name,
      state,
      protocolVersion,
      error,
      warnings,
      tools: tools
        .filter(({ mcp }) => mcp?.server === name)
        .map((tool) => ({ name: tool.name, description: tool.description, inputSchema: tool.inputSchema })),
      prompts: prompts.filter(({ server }) => server === name),
      resources: [...resources, ...templates].filter(({ server }) => server === name),
    }));
    report(flags, servers, () =>
      servers.flatMap((server) => [
        `${server.name}: ${[server.state, server.protocolVersion, server.error, ...server.warnings].filter(Boolean).join(', ')}`,
        ...server.tools.map(({ name, description }) => `  tool      ${name}  ${oneLine(description, 80)}`),
        ...server.prompts.map(({ name, description = '' }) => `  prompt    ${name}  ${oneLine(description, 80)}`),
        ...server.resources.map((resource) => `  resource  ${'uri' in resource ? resource.uri : resource.uriTemplate}`),
      ]),
    );
    if (servers.some(({ state }) => state === 'failed')) process.exitCode = EXIT.failed;
  });
}

/** One JSON object, or `name=value` pairs read by the tool's schema. */
function inputOf(tool: Tool, words: string[]): Json {
  if (words.length === 1 && words[0]!.trimStart().startsWith('{')) return json(words[0]!);
  const fields = (tool.inputSchema.properties ?? {}) as Record<string, JsonSchema>;
  const pairs = words.map((word) => {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
    if (name === undefined) throw usageError(`"${word}" is neither name=value nor a JSON object.`);
    return [name, valueOfText(value!, fields[name])];
  });
  return Object.fromEntries(pairs) as Json;
}

export function call(target: string, name: string, words: string[], flags: JsonFlag): Promise<void> {
  // Typing the call is its approval.
  return using(openHost([target], { policy: 'allow' }), async (host) => {
    const tools = await host.tools();
    const [tool, ...others] = tools.filter((each) => each.name === name || each.mcp?.tool === name);
    if (!tool && host.status().some(({ state }) => state === 'needs-sign-in'))
      throw new Error(`A server that may have "${name}" needs a sign-in. Run: ferrule mcp login ${target}`);
    if (!tool && host.status().some(({ state }) => state === 'failed'))
      throw new Error(`A server that may have "${name}" could not be reached.`);
    if (!tool) throw usageError(`There is no tool "${name}". See: ferrule mcp list ${target}`);
    if (others.length > 0)
      throw usageError(
        `Several servers have "${name}". Name one of: ${[tool, ...others].map((each) => each.name).join(', ')}.`,
      );
    const signal = interruption();
    const result = (await run(tool, inputOf(tool, words), {
      signal,
      onEvent: (event) =>
        event.type === 'progress' &&
        note([event.message, event.progress, event.total && `of ${event.total}`].filter(Boolean).join(' ')),
      onQuestion: (question) =>
        process.stdin.isTTY ? askPerson(question, terminalLines(signal)) : answerUnattended(question),
    })) as Result;
    report(flags, result, () => [textOf(result.content)]);
    if (result.isError) process.exitCode = EXIT.failed;
  });
}

export function login(target: string, server: string | undefined, flags: JsonFlag): Promise<void> {
  return using(openHost([target], { only: (name) => server === undefined || name === server }), async (host) => {
    if (host.status().length === 0) throw usageError(`${target} has no server${server ? ` "${server}"` : ''}.`);
    const onQuestion = ({ url }: Question): { action: 'accept' } => {
      note(`Open this address to sign in:\n${url}`);
      return { action: 'accept' };
    };
    const signal = interruption();
    for (const { name, state } of host.status())
      if (state === 'needs-sign-in') await host.signIn(name, { onQuestion, signal });
    const states = host.status().map(({ name, state }) => ({ name, state }));
    report(flags, states, () => states.map(({ name, state }) => `${name}: ${state}`));
    if (states.some(({ state }) => state === 'failed')) process.exitCode = EXIT.failed;
  });
}

export async function bridge(urls: string[], flags: AccessFlags & JsonFlag): Promise<void> {
  const [{ remoteAgent }, { serveStdio }, { createLogger }] = await Promise.all([
    import('@ferrule/a2a-client'),
    import('@ferrule/serve'),
    import('../store.ts'),
  ]);
  const wrong = urls.find((url) => !isUrl(url));
  if (wrong) throw usageError(`"${wrong}" is no URL. To bridge a folder, start it with ferrule serve.`);
  const options = connectOptions(flags);
  const logger = createLogger(!flags.json);
  // An assistant starts this at launch, when some of the agents may be down.
  const found = await Promise.all(
    urls.map((url) => remoteAgent(url, options).catch((err: unknown) => logger.warn({ err }, url))),
  );
  const agents = found.filter((agent) => agent !== undefined);
  if (agents.length === 0) throw new Error('None of the agents can be reached.');
  const server = await serveStdio(agents, { card: { name: 'ferrule-bridge' }, logger });
  await Promise.race([server.closed, once(interruption(), 'abort')]);
  await server.close();
}
