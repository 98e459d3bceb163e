import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Traffic } from '@ferrule/console';
import {
  createMcpHost,
  fileStore,
  readMcpConfig,
  type McpHost,
  type McpHostOptions,
  type McpServerConfig,
} from '@ferrule/mcp-host';
import { terminalLines } from '@ferrule/terminal';
import { isUrl, usageError } from './arguments.ts';
import { describeDiagnostic, note } from './output.ts';

/** One store for all commands, so that `ferrule mcp login` also serves `chat` and `serve`. */
function tokenFile(): string {
  return join(process.env.XDG_CONFIG_HOME ?? join(homedir(), '.config'), 'ferrule', 'mcp.json');
}

function credentialsOf(server: McpServerConfig): string[] {
  const named = Object.entries(('env' in server && server.env) || ('headers' in server && server.headers) || {});
  return named.flatMap(([name, value]) =>
    /key|token|secret|pass|credential|auth/i.test(name) ? value.split(' ').at(-1)! : [],
  );
}

/** A host for config files, or for the one server at a URL. `only` starts just the servers that it accepts. */
export async function openHost(
  targets: string[],
  options: Pick<McpHostOptions, 'policy'> & { traffic?: Traffic; only?(name: string): boolean } = {},
): Promise<McpHost & { skipped: { name: string; reason: string }[] }> {
  const files = targets.filter((target) => !isUrl(target));
  const folder = files.find((file) => statSync(file).isDirectory());
  if (folder) throw usageError(`${folder} is a folder. Name an MCP config file, or a server's URL.`);
  const { servers, diagnostics } = await readMcpConfig(files, {
    // A secret is not asked for where it would show on the screen.
    inputs: ({ id, description, password }) =>
      process.stdin.isTTY && !password
        ? terminalLines()(`${description ?? id}: `)
        : process.env[id.toUpperCase().replaceAll(/\W/g, '_')],
  });
  for (const diagnostic of diagnostics) note(describeDiagnostic(diagnostic));
  for (const url of targets.filter(isUrl)) servers[new URL(url).hostname.replaceAll(/\W/g, '-')] = { url };
  const wanted = Object.entries(servers).filter(([name]) => options.only?.(name) ?? true);
  for (const secret of wanted.flatMap(([, server]) => credentialsOf(server))) options.traffic?.hide(secret);
  if (wanted.length > 0) note(`Connecting to ${wanted.map(([name]) => name).join(', ')}…`);
  const host = await createMcpHost({
    servers: Object.fromEntries(wanted),
    policy: options.policy,
    onMessage: options.traffic?.onMcpMessage,
    rememberApprovals: true,
    store: fileStore(tokenFile()),
  });
  for (const { name, state, error } of host.status()) if (state === 'failed') note(`${name}: ${error}`);
  const skipped = diagnostics.flatMap((diagnostic) =>
    diagnostic.server !== undefined && Object.hasOwn(servers, diagnostic.server)
      ? []
      : [{ name: diagnostic.server ?? diagnostic.file, reason: describeDiagnostic(diagnostic) }],
  );
  return Object.assign(host, { skipped });
}
