import { existsSync, realpathSync, watch, type FSWatcher } from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';

/** Editors save in several steps. */
const SETTLE_MS = 100;

export interface Watcher {
  /** Watches these paths from now on, and no others. */
  follow(paths: string[]): void;
  close(): void;
}

export function createWatcher(onChange: () => void): Watcher {
  const watchers = new Map<string, FSWatcher>();
  const above: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;
  function changed(): void {
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLE_MS).unref();
  }
  /** A folder that is made later, or replaced, shows only as a change in the nearest folder above it. */
  function watchEntries(paths: string[]): void {
    for (const watcher of above.splice(0)) watcher.close();
    const names = new Map<string, Set<string>>();
    for (let entry of paths.map((each) => resolve(each))) {
      while (!existsSync(dirname(entry)) && dirname(entry) !== entry) entry = dirname(entry);
      names.set(dirname(entry), (names.get(dirname(entry)) ?? new Set<string>()).add(basename(entry)));
    }
    for (const [folder, wanted] of names) {
      const onEntry = (_event: string, name: string | null): void => {
        if (name === null || !wanted.has(name)) return;
        // A watcher stays with the folder that it was opened on, not with its name.
        for (const watcher of watchers.values()) watcher.close();
        watchers.clear();
        changed();
      };
      try {
        above.push(watch(folder, { persistent: false }, onEntry).on('error', () => {}));
      } catch {
        // The folder above need not be readable.
      }
    }
  }
  function follow(paths: string[]): void {
    watchEntries(paths);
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
