// What agent.yaml says of people, roles and schedules, as options of `serve`.
import { apiKeyAuth } from '@ferrule/a2a-server';
import type { Question } from '@ferrule/core';
import type { Schedule, ServeOptions } from '@ferrule/serve';
import { secretIn, usageError } from '../arguments.ts';
import { policyOf } from './policy.ts';
import type { AgentFolder } from './read.ts';

/** The caller whose token `--token-env` names. */
const OWNER = 'owner';

type StaffOptions = Pick<ServeOptions, 'authenticate' | 'roles' | 'audienceOf' | 'operatorRole' | 'schedules'>;

function tokensOf({ people = [], at }: AgentFolder, ownerTokenEnv: string | undefined): Map<string, string[]> {
  const tokens = new Map(ownerTokenEnv ? [[OWNER, [secretIn(ownerTokenEnv)]]] : []);
  for (const [index, { name, tokenEnv }] of people.entries()) {
    const refusal = (problem: string): Error => usageError(at(['people', index, 'tokenEnv'], problem));
    const token = process.env[tokenEnv]?.trim();
    // The variable is not named, since a token may have been typed in its place.
    if (!token) throw refusal(`The environment variable that holds the token of ${name} is not set.`);
    const [holder] = [...tokens].find(([, held]) => held.includes(token)) ?? [];
    if (holder === undefined) tokens.set(name, [...(tokens.get(name) ?? []), token]);
    else if (holder !== name) throw refusal(`${name} has the same token as ${holder}. Give each person their own.`);
  }
  return tokens;
}

function schedulesOf({ schedules = [], at }: AgentFolder, callers: string[]): Schedule[] {
  const byDefault = callers.includes(OWNER) ? OWNER : undefined;
  return schedules.map(({ input, caller = byDefault, ...schedule }, index) => {
    if (caller !== undefined && !callers.includes(caller))
      throw usageError(at(['schedules', index, 'caller'], `"${caller}" is not one of the people.`));
    return {
      ...schedule,
      input: typeof input === 'string' ? { message: input } : input,
      caller: caller === undefined ? undefined : { id: caller },
    };
  });
}

/** A rule also covers an approval that comes from further in, such as a typed skill's script or a remote agent's tool. */
export function audienceRouter({ approval }: AgentFolder): (question: Question) => string | undefined {
  const { termsFor } = policyOf(approval);
  return ({ interrupted, audience, kind, call }) => {
    if (interrupted) return approval?.interrupted;
    return audience ?? (kind === 'approval' && call ? termsFor(call.tool)?.audience : undefined);
  };
}

export function staffOptions(config: AgentFolder, ownerTokenEnv: string | undefined): StaffOptions {
  const tokens = tokensOf(config, ownerTokenEnv);
  const roles = new Map(config.people?.map((person) => [person.name, person.roles ?? []]));
  return {
    authenticate:
      tokens.size > 0 ? apiKeyAuth({ keys: Object.fromEntries(tokens), header: 'Authorization' }) : undefined,
    schedules: schedulesOf(config, [...tokens.keys()]),
    ...(roles.size > 0 && {
      roles: ({ id }) => roles.get(id) ?? [],
      audienceOf: audienceRouter(config),
      operatorRole: config.operatorRole,
    }),
  };
}

/** The error of `serve` has the name of a refused schedule in `schedule`, and this adds the line. */
export function withScheduleLine({ schedules = [], at }: AgentFolder, error: unknown): unknown {
  const { message, schedule } = error as Error & { schedule?: string };
  const index = schedules.findIndex(({ name }) => name === schedule);
  return index < 0 ? error : usageError(at(['schedules', index], message));
}
