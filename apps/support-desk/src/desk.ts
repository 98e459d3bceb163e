// All of the desk's Ferrule glue. The shop, the sign-ins and the pages are ordinary code.
import { remoteAgent } from '@ferrule/a2a-client';
import { jwtAuth } from '@ferrule/a2a-server';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';
import { createAgent } from '@ferrule/agent';
import { defineTool, requireApproval } from '@ferrule/core';
import { loadKnowledge } from '@ferrule/retrieval';
import { createToolServer, serve, type Served, type ToolServer } from '@ferrule/serve';
import { defineWorkflow } from '@ferrule/workflow';
import { makeLabel, trackParcel } from './carrier.ts';
import * as about from './descriptions.ts';
import type { DeskSetup, ShippingSetup } from './setup.ts';

export function serveShipping({ model, file, port }: ShippingSetup): Promise<Served> {
  const track = defineTool({ ...about.track, repeatable: true, run: ({ code }) => trackParcel(code) });
  const label = defineTool({ ...about.label, repeatable: true, run: (_, { id }) => makeLabel(id) });
  return serve([createAgent({ ...about.shipping, model, tools: [track] }), label], { store: sqliteStore(file), port });
}

export async function createDesk({ model, file, shop, shippingUrl, jwt, logger }: DeskSetup): Promise<ToolServer> {
  const orders = defineTool({ ...about.orders, repeatable: true, run: (_, { caller }) => shop.ordersOf(caller!.id) });
  const refund = defineTool({
    ...about.refund,
    approval: {
      when: (claim, { caller, id }) => shop.addClaim(caller!.id, claim, id) > 100,
      message: ({ amount, order }) => `Refund $${amount} for order ${order}?`,
      audience: 'manager',
      editable: ['amount'],
      expiresInMs: 2 * 86_400_000,
    },
    run: (claim, { caller, id }) => shop.refund(caller!.id, claim, id),
  });
  const label = await remoteAgent(shippingUrl, { skill: about.label.name });
  const returns = defineWorkflow({
    ...about.returns,
    async run({ order }, flow) {
      const amount = await flow.step('check', ({ caller }) => shop.refundable(caller!.id, order), { repeatable: true });
      const posted = await flow.ask('posted', about.posting(await flow.call('label', label, { order })));
      if (posted.action !== 'accept') return 'The return is off, and you keep the item.';
      await flow.sleep('in transit', shop.transitMs);
      return flow.call('refund', refund, { order, amount, reason: 'The item was returned.' });
    },
  });
  const shipping = await remoteAgent(shippingUrl);
  const policy = await loadKnowledge(about.policy);
  const tools = [orders, refund, requireApproval(returns, about.returnApproval), shipping, policy];
  return createToolServer(createAgent({ ...about.desk, model, tools }), {
    store: sqliteStore(file),
    authenticate: jwtAuth(jwt),
    roles: (caller) => (caller.claims as { roles: string[] }).roles,
    audienceOf: (question) => (question.interrupted ? 'operator' : undefined),
    operatorRole: 'operator',
    chat: true,
    shareSteps: 'names',
    logger,
  });
}
