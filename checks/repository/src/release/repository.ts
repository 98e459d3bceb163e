// What a published package says of its repository. All of it comes from `repository` in the root package.json.
import { posix } from 'node:path';

/** A fenced block or a code span, which stays as it is, or else an inline link or image. */
const CODE_OR_LINK = /^```[^]*?^```$|`[^`\n]*`|(!?)(\[(?:[^[\]]|\[[^\]]*\])*\])\(([^)\s]+)\)/gm;

/** The repository's web address, from the setting as text or as npm's `{ url }`. */
export function webAddressOf(setting: string | { url?: string } | undefined): string {
  const url = typeof setting === 'string' ? setting : setting?.url;
  const address = url?.replace(/^git\+/, '').replace(/(\.git)?\/?$/, '');
  if (!address?.startsWith('https://'))
    throw new Error('Set `repository` in the root package.json to the https address of the repository, then publish.');
  return address;
}

export function repositoryFields(address: string, directory: string): object {
  return {
    repository: { type: 'git', url: `git+${address}.git`, directory },
    homepage: `${address}/tree/main/${directory}#readme`,
    bugs: { url: `${address}/issues` },
  };
}

/** A registry shows a README away from its folder, where a relative link leads nowhere. */
export function withAbsoluteLinks(markdown: string, address: string, directory: string): string {
  return markdown.replaceAll(CODE_OR_LINK, (whole, imageMark: string, label: string, target: string | undefined) => {
    if (target === undefined || /^(#|[a-z]+:)/i.test(target)) return whole;
    return `${imageMark}${label}(${address}/${imageMark ? 'raw' : 'blob'}/main/${posix.join(directory, target)})`;
  });
}
