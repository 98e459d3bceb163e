// `npm run conformance:a2a`: every scenario, both ways, over every binding of every peer.
import { setTimeout as sleep } from 'node:timers/promises';
import { FOREIGN_AGENTS, worksAsTool } from './agents-as-tools.ts';
import { startAgent } from './ferrule.ts';
import { checksOf, JS_PEERS, OTHER_PEERS, startPeer, type Peer } from './peers.ts';

const CHECK_TIMEOUT_MS = 20_000;

async function passes(peer: Peer, ourUrl: string): Promise<boolean> {
  const command = await peer.install();
  const checks = checksOf(peer);
  const failures: string[] = [];
  let running = await startPeer(command);
  for (const check of checks) {
    const late = sleep(CHECK_TIMEOUT_MS, undefined, { ref: false }).then(() => Promise.reject(new Error('Timed out.')));
    try {
      await Promise.race([check.run(running, ourUrl), late]);
    } catch (error) {
      failures.push(`  FAILED ${check.name}: ${String(error)}`);
      // It may still owe an answer, which the next check would take for its own.
      await running.close();
      running = await startPeer(command);
    }
  }
  await running.close();
  console.log(
    [
      `${peer.name} (${peer.bindings.join(', ')}): ${checks.length - failures.length} of ${checks.length} passed`,
      ...failures,
    ].join('\n'),
  );
  return failures.length === 0;
}

const agent = await startAgent();
const results = await Promise.all(
  [...JS_PEERS, ...OTHER_PEERS].map((peer) =>
    passes(peer, agent.url).catch((error: unknown) =>
      console.log(`${peer.name} did not install or start: ${String(error)}`),
    ),
  ),
);
await agent.close();
results.push(...(await Promise.all(FOREIGN_AGENTS.map(worksAsTool))));
process.exit(results.every(Boolean) ? 0 : 1);
