import { existsSync, realpathSync, watch, type FSWatcher } from 'node:fs';
import { sep } from 'node:path';

/** Editors save in several steps. */
const SETTLE_MS = 100;

export interface Watcher {
  /** Watches these paths from now on, and no others. */
  follow(paths: string[]): void;
  close(): void;
}

export function createWatcher(onChange: () => void): Watcher {
  const watchers = new Map<string, FSWatcher>();
  let timer: NodeJS.Timeout | undefined;
  function changed(): void {
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLE_MS).unref();
  }
  function follow(paths: string[]): void {
    const outermost: string[] = [];
    for (const path of paths.filter((each) => existsSync(each)).map((each) => realpathSync(each))) {
      if (!outermost.some((outer) => path === outer || path.startsWith(outer + sep))) outermost.push(path);
    }
    for (const [path, watcher] of watchers) {
      if (outermost.includes(path)) continue;
      watcher.close();
      watchers.delete(path);
    }
    for (const path of outermost) {
      if (!watchers.has(path))
        watchers.set(path, watch(path, { recursive: true, persistent: false }, changed).on('error', changed));
    }
  }
  return {
    follow,
    close() {
      clearTimeout(timer);
      follow([]);
    },
  };
}
