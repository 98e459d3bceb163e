import { readFileSync } from 'node:fs';
import { registerHooks } from 'node:module';

/** A change to a package's source as it loads. The file on disk stays as it is. */
export interface Patch {
  /** From the folder `packages`. */
  file: string;
  replace: string;
  with: string;
}

/** Applies to what is imported after this call. */
export function applyPatches(patches: Patch[]): void {
  const sources = new Map<string, string>();
  for (const patch of patches) {
    const url = new URL(`../../../../packages/${patch.file}`, import.meta.url);
    const source = sources.get(url.href) ?? readFileSync(url, 'utf8');
    if (!source.includes(patch.replace))
      throw new Error(`${patch.file} no longer has \`${patch.replace}\`. Update that patch in checks/simulate.`);
    sources.set(url.href, source.replace(patch.replace, patch.with));
  }
  registerHooks({
    load(url, context, next) {
      const loaded = next(url, context);
      return sources.has(url) ? { ...loaded, source: sources.get(url) } : loaded;
    },
  });
}
