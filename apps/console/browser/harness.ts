import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { createMcpHost } from '@ferrule/mcp-host';
import { decide, openPage, scratch } from '@ferrule/ui/testing';
import type { Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { connectLocal, createPage, startConsole, Traffic } from '../src/index.ts';

export { openPage, reach, scratch, screenshot } from '@ferrule/ui/testing';

export const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Runs the `ferrule` command from its sources until it prints the console's address. */
export async function ferrule(args: string[], env: Record<string, string> = {}) {
  const child = spawn(process.execPath, ['--conditions=@ferrule/source', here('fixtures/ferrule.ts'), ...args], {
    env: { ...process.env, ...env },
  });
  let errors = '';
  child.stderr.on('data', (chunk: Buffer) => (errors += chunk.toString()));
  const exited = once(child, 'exit');
  async function stop(signal: NodeJS.Signals): Promise<unknown> {
    child.kill(signal);
    return (await exited)[0];
  }
  onTestFinished(async () => {
    await stop('SIGKILL');
  });
  for await (const line of createInterface({ input: child.stdout })) {
    const [url] = /http:\S+#token=\S+/.exec(line) ?? [];
    if (url) return { url, stop, errors: () => errors };
  }
  throw new Error(`The console did not start: ${errors}`);
}

export function agentFolder(otherServers = {}): string {
  const folder = scratch();
  cpSync(here('fixtures/agent'), folder, { recursive: true });
  const notes = { command: process.execPath, args: [here('fixtures/notes-server.ts')] };
  writeFileSync(join(folder, 'mcp.json'), JSON.stringify({ mcpServers: { notes, ...otherServers } }));
  return folder;
}

/** A console in this process, around the given tools. */
export async function consoleOf(tools, servers = {}) {
  const folder = scratch();
  const traffic = new Traffic();
  const ownPage = await createPage(traffic);
  const host = await createMcpHost({ servers });
  const client = await connectLocal(tools, { file: join(folder, 'tasks.db'), traffic });
  const file = join(folder, 'journal.db');
  const { url, close } = await startConsole({
    client,
    staff: client.staff,
    page: ownPage,
    traffic,
    hosts: [host],
    file,
  });
  onTestFinished(async () => {
    await close();
    await Promise.all([client.close(), host.close(), ownPage.host.close()]);
  });
  return { url, client, page: await openPage(url) };
}

export const choose = (within, name: string): Promise<void> =>
  decide(within.getByRole('button', { name, exact: true }));

export async function say(page: Page, text: string): Promise<void> {
  await page.locator('[aria-label=Send]:enabled').waitFor();
  await page.getByLabel('Message').fill(text);
  await page.getByLabel('Message').press('Enter');
}

export const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();
export const shown = (page: Page, text: string | RegExp): Promise<void> =>
  page.getByRole('log').getByText(text).last().waitFor();
export const inState = (page: Page, state: string): Promise<void> =>
  page.locator('article').last().locator('.badge', { hasText: state }).waitFor();
