// The leaves of the tree. What they do is written in the ledger, which no crash touches.
import { defineTool, type CallContext, type Tool } from '@ferrule/core';
import { z } from 'zod';
import { sleep } from '../machine/clock.ts';
import { never } from '../machine/process.ts';
import { namesOf, type Deploy } from './deploy.ts';
import type { Action } from './tree.ts';

type Input = { job: string; amount?: number };

const schemas = new Map<string, z.ZodType<Input>>();

/** No caller sends an amount, so a deploy changes what an open call would run with. */
function schemaOf({ gainsField }: Action, { version }: Deploy): z.ZodType<Input> {
  const needsCurrency = gainsField && version > 0;
  const key = `${version} ${needsCurrency}`;
  const schema =
    schemas.get(key) ??
    z.object({
      job: z.string(),
      amount: z.number().default(100 + version),
      ...(needsCurrency && { currency: z.string() }),
    });
  schemas.set(key, schema);
  return schema;
}

/** Takes effect at once, and says so later: the time in which a crash leaves the outcome unknown. */
export async function act(
  node: Action,
  { world, process }: Deploy,
  { job, amount, round = 0 }: Input & { round?: number },
  { id: callId, endUser }: Pick<CallContext, 'id' | 'endUser'>,
): Promise<string> {
  if (!process.isAlive) return never();
  world.ledger.add({ type: 'acted', job, node, callId, round, amount, endUser });
  await sleep(node.takesMs);
  return 'done';
}

export function actionTool(node: Action, deploy: Deploy): Tool {
  const { kind, answerer, expiresInMs } = node;
  const address = { audience: answerer === 'manager' ? answerer : undefined, expiresInMs };
  const common = { ...namesOf(node, deploy), input: schemaOf(node, deploy) };
  if (kind !== 'hold') {
    return defineTool({
      ...common,
      approval: kind === 'charge' && { ...address, editable: ['amount'] },
      repeatable: kind === 'repeatable',
      run: (input, context) => act(node, deploy, input, context),
    });
  }
  return defineTool({
    ...common,
    async run({ job }, context) {
      const { answer, ask } = context;
      const value = answer?.action === 'accept' ? answer.value : undefined;
      if (value !== undefined && value !== `${job} ${node.id}`)
        deploy.world.ledger.violate('One answer, one question', `${job} ${node.id} got ${JSON.stringify(value)}.`);
      const done = await act(node, deploy, { job, round: answer ? 1 : 0 }, context);
      return answer ? done : ask({ message: `Keep the seat of ${node.id}?`, ...address });
    },
    cancel({ job }) {
      if (deploy.process.isAlive) deploy.world.ledger.add({ type: 'released', job, node });
    },
  });
}
