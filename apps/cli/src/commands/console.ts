import { hash } from 'node:crypto';
import { once } from 'node:events';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { connect } from '@ferrule/a2a-client';
import { TOOL_EXTENSION } from '@ferrule/a2a-protocol';
import {
  announce,
  connectLocal,
  createPage,
  startConsole,
  Traffic,
  watchedFetch,
  type ConsoleOptions,
  type Page,
  type Staff,
} from '@ferrule/console';
import { openAgent } from '../agent-folder/open.ts';
import { readAgentFolder } from '../agent-folder/read.ts';
import { audienceRouter } from '../agent-folder/staff.ts';
import { connectOptions, isUrl, type AccessFlags } from '../arguments.ts';
import { openHost } from '../mcp-config.ts';
import { interruption, note, type JsonFlag } from '../output.ts';
import { staffClient } from '../staff/staff-client.ts';
import { createLogger } from '../store.ts';

interface Flags extends AccessFlags, JsonFlag {
  port?: number;
  mcp?: string[];
  data?: string;
  open: boolean;
}

type Target = Pick<ConsoleOptions, 'client' | 'file' | 'hosts' | 'hasPageTools' | 'staff'>;
type Keep = <T extends { close(): Promise<void> }>(thing: T) => T;
type Setting = { page: Page; traffic: Traffic; keep: Keep };

async function staffAt(url: string, flags: Flags): Promise<Staff> {
  const client = await staffClient(
    url,
    flags,
    'has no such route. It needs "people" in agent.yaml, or the option `roles`.',
  );
  return (path, body) => (body ? client.post(path, body) : client.get(path));
}

async function openUrl(url: string, flags: Flags, { traffic, keep }: Setting): Promise<Target> {
  const name = `${hash('sha256', new URL(url).href).slice(0, 16)}.db`;
  const client = keep(
    await connect(url, { ...connectOptions(flags), fetch: watchedFetch(traffic, new URL(url).host) }),
  );
  const isServed = client.card.capabilities.extensions?.some(({ uri }) => uri === TOOL_EXTENSION);
  return {
    client,
    staff: isServed && (flags.tokenEnv ?? flags.apiKeyEnv) ? await staffAt(url, flags) : undefined,
    hasPageTools: false,
    file: join(flags.data ?? join(homedir(), '.ferrule', 'console'), name),
  };
}

async function openFolder(folder: string, { page, traffic, keep }: Setting): Promise<Target> {
  const config = await readAgentFolder(folder);
  const { agent, functions, host, dataFile } = keep(
    await openAgent(config, {
      extraTools: [page.host],
      traffic,
      fetchFor: (peer) => watchedFetch(traffic, peer),
    }),
  );
  const options = {
    file: dataFile('console.db'),
    traffic,
    logger: createLogger(true),
    audienceOf: audienceRouter(config),
  };
  const client = keep(await connectLocal([agent, ...functions], options));
  return {
    client,
    staff: client.staff,
    file: dataFile('console-journal.db'),
    hosts: host && [host],
  };
}

export async function openConsole(target: string, flags: Flags): Promise<void> {
  const opened: Parameters<Keep>[0][] = [];
  const keep: Keep = (thing) => {
    opened.unshift(thing);
    return thing;
  };
  try {
    const traffic = new Traffic();
    const page = await createPage(traffic);
    keep(page.host);
    const setting = { page, traffic, keep };
    const { hosts = [], ...agent } = await (isUrl(target)
      ? openUrl(target, flags, setting)
      : openFolder(target, setting));
    if (flags.mcp) hosts.push(keep(await openHost(flags.mcp, { traffic })));
    const { url } = keep(await startConsole({ ...agent, hosts, page, traffic, port: flags.port }));
    const stopped = once(interruption(), 'abort');
    announce(url, flags);
    await stopped;
    note('Stopping. Open tasks go on at the next start.');
  } finally {
    for (const thing of opened) await thing.close();
  }
}
