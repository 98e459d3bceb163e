import { hash } from 'node:crypto';
import { once } from 'node:events';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { connect } from '@ferrule/a2a-client';
import {
  announce,
  connectLocal,
  createPage,
  startConsole,
  Traffic,
  watchedFetch,
  type ConsoleOptions,
  type Page,
} from '@ferrule/console';
import { openAgentAlone } from '../agent-folder/open.ts';
import { connectOptions, isUrl, type AccessFlags } from '../arguments.ts';
import { openHost } from '../mcp-config.ts';
import { interruption, note, type JsonFlag } from '../output.ts';
import { createLogger } from '../store.ts';

interface Flags extends AccessFlags, JsonFlag {
  port?: number;
  mcp?: string[];
  data?: string;
  open: boolean;
}

type Target = Pick<ConsoleOptions, 'client' | 'file' | 'hosts' | 'hasPageTools'>;
type Keep = <T extends { close(): Promise<void> }>(thing: T) => T;
type Setting = { page: Page; traffic: Traffic; keep: Keep };

async function openUrl(url: string, flags: Flags, { traffic, keep }: Setting): Promise<Target> {
  const name = `${hash('sha256', new URL(url).href).slice(0, 16)}.db`;
  return {
    client: keep(await connect(url, { ...connectOptions(flags), fetch: watchedFetch(traffic, new URL(url).host) })),
    hasPageTools: false,
    file: join(flags.data ?? join(homedir(), '.ferrule', 'console'), name),
  };
}

async function openFolder(folder: string, { page, traffic, keep }: Setting): Promise<Target> {
  const { agent, functions, host, dataFile } = keep(
    await openAgentAlone(folder, {
      extraTools: [page.host],
      traffic,
      fetchFor: (peer) => watchedFetch(traffic, peer),
    }),
  );
  const store = { file: dataFile('console.db'), traffic, logger: createLogger(true) };
  return {
    client: keep(await connectLocal([agent, ...functions], store)),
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
