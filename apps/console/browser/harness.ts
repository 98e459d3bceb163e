import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { chromium, type Locator, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

export const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'ferrule-console-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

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
    if (url) return { url, stop };
  }
  throw new Error(`The console did not start: ${errors}`);
}

/** The test fails if the page throws, breaks its content policy or asks another origin for anything. */
export async function openPage(url: string): Promise<Page> {
  const executablePath = process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);
  if (!executablePath) throw new Error('These tests need `chromium` on PATH.');
  const browser = await chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic', '--disable-sync'],
  });
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  page.setDefaultTimeout(60_000);
  const faults: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
  page.on('request', (request) => request.url().startsWith(new URL(url).origin) || faults.push(request.url()));
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') await screenshot(page, 'failed');
    await browser.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

/** Saves a picture if SCREENSHOTS names a folder. */
export async function screenshot(page: Page, name: string): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), animations: 'disabled' });
}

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

/** Presses Tab until the element has the focus, which must then show. */
export async function reach(target: Locator): Promise<void> {
  await target.waitFor();
  for (let presses = 0; !(await target.and(target.page().locator(':focus')).count()); presses++) {
    if (presses === 60) throw new Error(`Tab never reaches ${String(target)}.`);
    await target.page().keyboard.press('Tab');
  }
  const ring = '(({ outlineStyle, boxShadow }) => outlineStyle + boxShadow)(getComputedStyle(document.activeElement))';
  await expect.poll(() => target.page().evaluate(ring)).not.toBe('nonenone');
}
