import type { Json, Scope } from '@ferrule/core';
import type { Services } from './call/state.ts';
import { Failure } from './failure.ts';
import { gather, request } from './requests.ts';
import type { McpSkill } from './types.ts';

function relativePath(skillUri: string, fileUri: string): string {
  const depth = new URL(skillUri).pathname.split('/').length - 1;
  return new URL(fileUri).pathname.split('/').slice(depth).map(decodeURIComponent).join('/');
}

/** The skills extension (SEP-2640). Listing fetches no file; each is checked against the listing when it is read. */
export async function listSkills(services: Services, scope: Scope = {}): Promise<McpSkill[]> {
  const { SkillsClient, SkillVerificationError } = await import('@modelcontextprotocol/client/ext/skills');
  return gather(services, { caller: scope.caller }, async ({ client }, options, supervisor) => {
    const origin = supervisor.name;
    const { skills, invalid } = await new SkillsClient(client, { skipInvalid: true }).list({}, options);
    for (const { uri, reason } of invalid) supervisor.warn(`The skill ${uri ?? 'with no URI'} was skipped: ${reason}`);
    return skills.map((skill) => ({
      origin,
      uri: skill.uri,
      frontmatter: skill.frontmatter as Record<string, Json>,
      ...(skill.resources !== 'dynamic' && {
        files: skill.resources.map(({ uri, size, digest }) => ({ path: relativePath(skill.uri, uri), size, digest })),
      }),
      read: async (path) =>
        request(services.pool.supervisor(origin, scope), async (connection, how) => {
          try {
            const reference = path.split('/').map(encodeURIComponent).join('/');
            return (await new SkillsClient(connection.client).read(skill, reference, how)).bytes;
          } catch (error) {
            if (!(error instanceof SkillVerificationError)) throw error;
            throw new Failure('refused', error.reason === 'unlisted' ? 'not-found' : 'invalid-output', error.message);
          }
        }),
    }));
  });
}
