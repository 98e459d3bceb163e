import { hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { remoteAgent, type RemoteAgent, type RemoteAgentOptions } from '@ferrule/a2a-client';
import { FerruleError, type ToolSource } from '@ferrule/core';
import { note } from '../output.ts';

/** How long a silent agent may hold up the start, or a step. The attempt itself goes on. */
const WAIT_MS = 3000;
const VERSION = 1;

/** The tool as its last card described it. Without one, a call that was paused could be neither answered nor cancelled. */
async function fromKeptCard(
  url: string,
  options: RemoteAgentOptions,
  file: () => string,
): Promise<RemoteAgent | undefined> {
  const { version, card } = JSON.parse(readFileSync(file(), 'utf8')) as { version: number; card: unknown };
  if (version !== VERSION) return undefined;
  let send: typeof fetch = async () => Response.json(card);
  const agent = await remoteAgent(url, { ...options, fetch: (input, init) => send(input, init) });
  send = options.fetch ?? fetch;
  return agent;
}

/** A remote agent that need not be up. Until it has answered, it is tried again whenever the tools are listed. */
export async function openRemote(
  url: string,
  options: RemoteAgentOptions,
  dataFile: (name: string) => string,
): Promise<ToolSource> {
  const { origin, pathname } = new URL(url);
  const label = `The agent ${options.name ? `${options.name} ` : ''}at ${origin}${pathname.replace(/\/$/, '')}`;
  const cardFile = (): string => dataFile(`card-${hash('sha256', url).slice(0, 16)}.json`);
  const closing = new AbortController();
  let live: RemoteAgent | undefined;
  let failure: Error | undefined;
  let attempt: Promise<void> | undefined;
  let wasMissed = false;

  async function connect(): Promise<void> {
    try {
      live = await remoteAgent(url, { ...options, signal: closing.signal });
      if (wasMissed) note(`${label} is up.`);
      writeFileSync(cardFile(), JSON.stringify({ version: VERSION, card: live.card }));
    } catch (error) {
      // Also a folder that cannot be written, which only loses the kept card.
      failure = error as Error;
    } finally {
      attempt = undefined;
    }
  }

  async function reach(): Promise<RemoteAgent | undefined> {
    if (!live) await (attempt ??= Promise.race([connect(), sleep(WAIT_MS, undefined, { ref: false })]));
    return live;
  }

  let kept: RemoteAgent | undefined;
  if (!(await reach())) {
    if (failure instanceof FerruleError && failure.code === 'invalid-option') throw failure;
    wasMissed = true;
    note(`${label} is not available, and will be used once it is: ${failure?.message ?? 'It has not answered yet.'}`);
    kept = await fromKeptCard(url, options, cardFile).catch(() => undefined);
  }
  return {
    tools: async () => [(await reach()) ?? kept].filter((agent) => agent !== undefined),
    instructions: async () => ((await reach()) ? '' : `${label} is down. If a request needs it, say so.`),
    async close() {
      closing.abort();
      await Promise.all([live?.close(), kept?.close()]);
    },
  };
}
