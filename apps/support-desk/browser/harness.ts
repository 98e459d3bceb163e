import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { openPage, scratch } from '@ferrule/ui/testing';
import type { Locator, Page } from 'playwright-core';
import { onTestFinished } from 'vitest';

const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));

async function launch(args: string[]) {
  const child = spawn(process.execPath, [MAIN, ...args], { stdio: ['ignore', 'pipe', 'pipe'] });
  let errors = '';
  child.stderr.on('data', (chunk: Buffer) => (errors += chunk.toString()));
  const exited = once(child, 'exit');
  async function kill(): Promise<void> {
    child.kill('SIGKILL');
    await exited;
  }
  onTestFinished(kill);
  for await (const line of createInterface({ input: child.stdout })) {
    const [url] = /http:\S+/.exec(line) ?? [];
    if (url) return { url, kill };
  }
  throw new Error(`The desk did not start: ${errors}`);
}

/** The built desk in a process of its own. `start` brings it back on the same port and data. */
export async function desk(...args: string[]) {
  const data = ['--data', scratch()];
  let running = await launch([...data, '--port', '0', ...args]);
  const { url } = running;
  return {
    kill: () => running.kill(),
    async start(...laterArgs: string[]) {
      running = await launch([...data, '--port', new URL(url).port, ...laterArgs]);
    },
    async signedIn(account: string): Promise<Page> {
      const page = await openPage(`${url}/#/${account.split('-')[0]}`);
      await button(page, `Sign in as ${account}`).click();
      await button(page, `Sign out ${account}`).waitFor();
      return page;
    },
  };
}

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });

export const inChat = (page: Page, text: string | RegExp): Locator => page.getByRole('log').getByText(text);

export async function say(page: Page, text: string): Promise<void> {
  await page.getByLabel('Message').fill(text);
  await button(page, 'Send').click();
}

/** The rows of the bank's statement on an operator's page, without their times. */
export async function payments(page: Page): Promise<string[]> {
  const rows = await page.getByRole('table', { name: 'Payments' }).locator('tbody tr').allInnerTexts();
  return rows.map((row) => row.split('\t').slice(1).join(' '));
}
