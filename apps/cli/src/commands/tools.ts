import { readFile, stat } from 'node:fs/promises';
import type { ToolSource, ToolSpec } from '@ferrule/core';
import { checkTools, type Provider } from '@ferrule/function-calling';
import { isUrl } from '../arguments.ts';
import { EXIT, report, type JsonFlag } from '../output.ts';

const PROVIDERS = ['openai', 'openai-compatible', 'anthropic', 'gemini', 'bedrock', 'ollama'];

/** A saved `tools/list` result, or just its list. Anything else is left to the config reader. */
async function savedTools(path: string): Promise<ToolSpec[] | undefined> {
  const text = new TextDecoder().decode(await readFile(path));
  try {
    const saved = JSON.parse(text) as Partial<ToolSpec>[] | { tools?: Partial<ToolSpec>[] };
    return (Array.isArray(saved) ? saved : saved.tools)?.map(({ name = '', description, inputSchema = {} }) => ({
      name,
      description: description ?? '',
      inputSchema,
    }));
  } catch {
    return undefined;
  }
}

async function toolsOf(target: string): Promise<ToolSpec[]> {
  const listed = async (sources: ToolSource[]): Promise<ToolSpec[]> =>
    (await Promise.all(sources.map((source) => source.tools()))).flat();
  if (!isUrl(target) && (/\.ya?ml$/i.test(target) || (await stat(target)).isDirectory())) {
    const { sources, close } = await (await import('../agent-folder/open.ts')).openAgent(target);
    return listed(sources).finally(close);
  }
  const saved = isUrl(target) ? undefined : await savedTools(target);
  if (saved) return saved;
  const host = await (await import('../mcp-config.ts')).openHost([target]);
  return listed([host]).finally(() => host.close());
}

export async function check(
  target: string,
  flags: JsonFlag & { provider?: string[]; strict?: boolean },
): Promise<void> {
  const tools = await toolsOf(target);
  const reports = (flags.provider ?? PROVIDERS).map((provider) => ({
    provider,
    tools: checkTools(tools, provider as Provider, { strict: flags.strict }),
  }));
  report(flags, reports, () =>
    reports.flatMap(({ provider, tools: checked }) => [
      `${provider}: ${checked.filter(({ refused }) => !refused).length} of ${checked.length} tools can be sent`,
      ...checked.flatMap(({ name, changed, lost, refused }) => [
        ...changed.map((text) => `  ${name}: changed: ${text}`),
        ...lost.map((text) => `  ${name}: checked locally only: ${text}`),
        ...(refused ? [`  ${name}: refused: ${refused}`] : []),
      ]),
    ]),
  );
  if (tools.length === 0 || reports.some((each) => each.tools.some(({ refused }) => refused)))
    process.exitCode = EXIT.failed;
}
