import { afterAll, beforeAll, describe, test } from 'vitest';
import { startAgent } from './ferrule.ts';
import { checksOf, JS_PEERS, startPeer, type RunningPeer } from './peers.ts';

const agent = await startAgent();
afterAll(() => agent.close());

describe.each(JS_PEERS)('$name', (peer) => {
  let running: RunningPeer;
  beforeAll(async () => void (running = await startPeer(await peer.install())));
  afterAll(() => running.close());
  for (const check of checksOf(peer)) test(check.name, () => check.run(running, agent.url));
});
