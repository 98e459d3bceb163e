import { FerruleError } from '@ferrule/core';
import { readArchive } from '../read/archive.ts';
import { memoryFiles } from '../read/files.ts';
import { checkDigest } from './remote.ts';
import { resolveLimits, type RemoteSkill, type SkillFiles, type SkillLimits, type SkillProvider } from '../skill.ts';

export interface WellKnownOptions {
  /** Sends the requests. By default the global `fetch`. */
  fetch?: typeof fetch;
  /** The longest wait for each request. Default 30,000. */
  timeoutMs?: number;
  /** The most files and bytes, with the same defaults as for loading. */
  limits?: Pick<SkillLimits, 'files' | 'sizeBytes'>;
}

type IndexEntry = { name?: string; description?: string; type?: string; url?: string; digest?: string };

/**
 * The skills that a site lists at `/.well-known/agent-skills/index.json` (discovery draft 0.2). `url` is the site or
 * the index.
 *
 * @example
 * const skills = await loadSkills({ providers: [wellKnownSkills('https://skills.example')] });
 */
export function wellKnownSkills(url: string, options: WellKnownOptions = {}): SkillProvider {
  const limits = resolveLimits(options.limits);
  const index = new URL(url).pathname.endsWith('.json')
    ? new URL(url)
    : new URL('/.well-known/agent-skills/index.json', url);

  async function download(from: URL): Promise<Uint8Array> {
    const where = from.origin + from.pathname;
    const response = await (options.fetch ?? fetch)(from, {
      signal: AbortSignal.timeout(options.timeoutMs ?? 30_000),
    }).catch((cause: unknown) => {
      throw new FerruleError('unavailable', `${where} cannot be reached.`, { cause, retryable: true });
    });
    if (!response.ok)
      throw new FerruleError('unavailable', `${where} answered ${response.status}.`, { status: response.status });
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      if ((size += chunk.length) > limits.sizeBytes)
        throw new FerruleError('limit', `${where} has more than ${limits.sizeBytes} bytes.`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }

  async function fetchFiles({ name, type, url: location, digest }: IndexEntry): Promise<SkillFiles> {
    if (!location || !digest)
      throw new FerruleError('invalid-input', `The index gives no url or no digest for ${name}, so it was not used.`);
    const bytes = await download(new URL(location, index));
    checkDigest(`The skill ${name}`, bytes, digest);
    return memoryFiles(type === 'archive' ? readArchive(bytes, limits).files : new Map([['SKILL.md', bytes]]));
  }

  function toSkill(entry: IndexEntry): RemoteSkill {
    let fetched: SkillFiles | undefined;
    const files = async (): Promise<SkillFiles> => (fetched ??= await fetchFiles(entry));
    return {
      origin: index.host,
      uri: URL.parse(entry.url ?? '', index.href)?.href ?? index.href,
      frontmatter: { name: entry.name ?? '', description: entry.description ?? '' },
      ...(entry.type === 'archive' && { listFiles: async () => (await files()).list() }),
      read: async (path) => (await files()).read(path),
    };
  }

  return {
    async list() {
      const { skills } = JSON.parse(new TextDecoder().decode(await download(index))) as {
        skills?: (IndexEntry | null)[];
      };
      if (!Array.isArray(skills))
        throw new FerruleError('invalid-input', `The index at ${index.host} has no list of skills.`);
      return skills.map((entry) => toSkill(entry ?? {}));
    },
  };
}
