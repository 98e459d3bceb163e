import { readState, type ApprovalOptions, type Json, type Question, type Scope } from '@ferrule/core';
import type { Tool as Definition } from '@modelcontextprotocol/client';
import type { Services } from '../call/state.ts';
import { identityOf, type Supervisor } from '../connection/supervisor.ts';
import { personKey } from '../person.ts';
import { digest, isObject, until } from '../util.ts';

const FORMAT = { format: 'mcp-approvals', version: 1 };

/** The digests of the definitions that one caller has approved for good, by tool. */
type Approvals = typeof FORMAT & { tools: Record<string, string> };

export function approvalsKey({ name, config }: Pick<Supervisor, 'name' | 'config'>, scope: Scope | undefined): string {
  return `approvals/${digest([...identityOf(name, config), ...personKey(scope)])}`;
}

/** The saved question names the definition that it was about, which may have changed since. */
function definitionAskedAbout(state: Json | undefined): unknown {
  return (state as { question?: Question } | undefined)?.question?.schema?.$comment;
}

/** An approval that a person may make lasting. It lapses when anything in the tool's definition changes. */
export function rememberedApproval(
  { runtime, pool }: Services,
  server: Pick<Supervisor, 'name' | 'config'>,
  definition: Definition,
): ApprovalOptions {
  const { store } = runtime;
  const current = digest(definition);
  const read = async (scope: Scope): Promise<Approvals['tools']> =>
    readState<Approvals>(await store.get(approvalsKey(server, scope)), FORMAT)?.tools ?? {};
  return {
    schema: {
      type: 'object',
      $comment: current,
      properties: { remember: { type: 'boolean', title: 'Do not ask again for this tool', default: false } },
    },
    async when(_input, context) {
      if ((await read(context))[definition.name] !== current) return true;
      // What counts is the definition that the server has now, which a lazy one has not yet shown.
      const supervisor = pool.ifThereIsRoom(server.name, context);
      if (!supervisor) return true;
      await until(
        supervisor.ready().then(
          () => supervisor.refresh(),
          () => {},
        ),
        context.signal,
      );
      return digest(supervisor.list.definitions.get(definition.name) ?? null) !== current;
    },
    async onAccept(value, context) {
      if (!isObject(value) || value.remember !== true || definitionAskedAbout(context.state) !== current) return;
      await store.set(approvalsKey(server, context), {
        ...FORMAT,
        tools: { ...(await read(context)), [definition.name]: current },
      });
    },
  };
}
