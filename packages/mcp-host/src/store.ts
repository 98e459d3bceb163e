import { mkdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { FerruleError, readState, type Json } from '@ferrule/core';
import { expandHome } from './config/variables.ts';
import { digest, isObject, own, sleep } from './util.ts';

/** Values hold credentials, so keep them private. Each carries its own format and version. */
export interface McpStore {
  get(key: string): Promise<Json | undefined>;
  set(key: string, value: Json): Promise<void>;
  delete(key: string): Promise<void>;
  /** Runs `work` while no other process holds this key. Without it, two processes may spend one refresh token. */
  lock?(key: string, work: () => Promise<void>): Promise<void>;
}

export function memoryStore(): McpStore {
  const values = new Map<string, Json>();
  return {
    get: async (key) => values.get(key),
    set: async (key, value) => void values.set(key, value),
    delete: async (key) => void values.delete(key),
  };
}

const FORMAT = { format: 'mcp-store', version: 1 };
const STALE_LOCK_MS = 10_000;

type Entries = Record<string, Json>;

async function readEntries(file: string): Promise<Entries> {
  const text = await readFile(file, 'utf8').catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return '';
    throw error;
  });
  if (text.trim() === '') return {};
  let stored: Json;
  try {
    stored = JSON.parse(text.trim()) as Json;
  } catch {
    // The parser's message quotes the text, which holds tokens.
    throw new FerruleError('invalid-state', `${file} is not valid JSON. Repair it, or delete it and sign in again.`);
  }
  if (!isObject(stored) || stored.format !== FORMAT.format) {
    throw new FerruleError('invalid-state', `${file} is not a store of the MCP host. Name another file.`);
  }
  return readState<typeof FORMAT & { entries: Entries }>(stored, FORMAT)!.entries;
}

async function acquire(path: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  for (;;) {
    try {
      await mkdir(path);
      return;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
    const held = await stat(path).catch(() => undefined);
    if (held && Date.now() - held.mtimeMs > STALE_LOCK_MS) await rm(path, { recursive: true, force: true });
    else await sleep(10);
  }
}

async function locked(path: string, work: () => Promise<void>): Promise<void> {
  await acquire(path);
  // A slow refresh must not look like a dead holder, or its token would be spent twice.
  const touch = (): void => void utimes(path, new Date(), new Date()).catch(() => {});
  const heartbeat = setInterval(touch, STALE_LOCK_MS / 4).unref();
  try {
    await work();
  } finally {
    clearInterval(heartbeat);
    await rm(path, { recursive: true, force: true });
  }
}

async function rewrite(file: string, change: (entries: Entries) => Entries): Promise<void> {
  const entries = change(await readEntries(file));
  const temporary = `${file}.${crypto.randomUUID()}`;
  try {
    await writeFile(temporary, JSON.stringify({ ...FORMAT, entries }), { flag: 'wx', mode: 0o600, flush: true });
    await rename(temporary, file);
  } finally {
    await rm(temporary, { force: true });
  }
}

/**
 * One JSON file that only its owner can read. Writes are atomic, and several processes may share it.
 *
 * @example
 * const host = await createMcpHost({ servers, store: fileStore('.mcp-store.json') });
 */
export function fileStore(path: string): McpStore {
  if (typeof path !== 'string' || path === '')
    throw new FerruleError('invalid-option', 'fileStore needs the path of a file.');
  const file = resolve(expandHome(path));
  let last: Promise<void> = Promise.resolve();
  function write(change: (entries: Entries) => Entries): Promise<void> {
    last = last.catch(() => {}).then(() => locked(`${file}.lock`, () => rewrite(file, change)));
    return last;
  }
  return {
    get: async (key) => own(await readEntries(file), key),
    set: (key, value) => write((entries) => ({ ...entries, [key]: value })),
    delete: (key) => write(({ [key]: _deleted, ...entries }) => entries),
    lock: (key, work) => locked(`${file}.${digest(key).slice(0, 16)}.lock`, work),
  };
}
