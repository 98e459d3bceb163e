import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';
import { announce, connectLocal, createPage, startConsole, Traffic, watchedFetch } from '@ferrule/console';
import type { Model } from '@ferrule/core';
import { oneLine } from '@ferrule/terminal';
import { startTeam } from './team.ts';

interface WebOptions {
  /** Every agent keeps its tasks here, so a restart goes on where it stopped. */
  folder: string;
  port?: number;
  open: boolean;
  json?: boolean;
  suggestions: string[];
  notice: string;
  signal: AbortSignal;
}

function report({ err }: { err?: unknown }, message: string): void {
  process.stderr.write(`${oneLine(err instanceof Error ? `${message}: ${err.message}` : message, 1000)}\n`);
}

/** Shows the team in the console until the signal stops it. */
export async function serveWeb(model: Model, { folder, open, json, signal, ...shown }: WebOptions): Promise<void> {
  // The journal holds the console's token, which must not be committed.
  if (mkdirSync(folder, { recursive: true, mode: 0o700 })) writeFileSync(join(folder, '.gitignore'), '*\n');
  const file = (name: string): string => join(folder, `${name}.db`);
  const logger = { warn: report, error: report };
  const traffic = new Traffic();
  const page = await createPage(traffic);
  const opened: { close(): Promise<void> }[] = [page.host];
  try {
    const team = await startTeam(model, {
      storeFor: (name) => sqliteStore(file(name)),
      plannerTools: [page.host],
      logger,
      onMcpMessage: traffic.onMcpMessage,
      fetchFor: (name) => watchedFetch(traffic, name),
    });
    opened.unshift(team);
    const client = await connectLocal([team.planner], { file: file('planner'), traffic, logger });
    opened.unshift(client);
    const { hosts, cards } = team;
    const running = await startConsole({
      ...shown,
      client,
      staff: client.staff,
      page,
      traffic,
      hosts,
      cards,
      file: file('console-journal'),
    });
    opened.unshift(running);
    announce(running.url, { open, json });
    if (!signal.aborted) await once(signal, 'abort');
  } finally {
    for (const thing of opened) await thing.close();
  }
}
