import { spawn } from 'node:child_process';

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** Prints the console's address, and opens it if a person is at a terminal. */
export function announce(url: string, { open = true, json = false }: { open?: boolean; json?: boolean } = {}): void {
  process.stdout.write(json ? `${JSON.stringify({ url })}\n` : `The console is at ${url}\n`);
  if (!open || !process.stdout.isTTY) return;
  const [command = 'xdg-open', ...args] = OPENERS[process.platform] ?? [];
  // With no browser to open, the printed address is enough.
  spawn(command, [...args, url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
