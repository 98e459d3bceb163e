import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium, type BrowserContextOptions, type Locator, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'ferrule-browser-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The test fails if the page throws, breaks its content policy or asks another origin for anything. */
export async function openPage(url: string, options: BrowserContextOptions = {}): Promise<Page> {
  const executablePath = process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);
  if (!executablePath) throw new Error('These tests need `chromium` on PATH.');
  const browser = await chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic', '--disable-sync'],
  });
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  page.setDefaultTimeout(60_000);
  const faults: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (line) => /Content Security Policy|Trusted/.test(line.text()) && faults.push(line.text()));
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

/** Clicks a `SteadyButton` as a person would: again, if it moved just before and so let the click pass. */
export async function decide(button: Locator): Promise<void> {
  const page = button.page();
  do {
    await page.evaluate(
      `addEventListener('click', (event) => (window.wasRefused = event.defaultPrevented), { once: true })`,
    );
    await button.click();
  } while (await page.evaluate('window.wasRefused'));
}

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
