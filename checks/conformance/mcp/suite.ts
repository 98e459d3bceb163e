import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { join, relative } from 'node:path';
import { useServer, type Given } from './client.ts';
import { describeCheck, isFault, runProgram, scenariosOf } from './program.ts';

/** In these the server misbehaves, and the client is meant to give up. In all others an error is a failure. */
const MUST_REFUSE =
  /^auth\/(scope-retry-limit|resource-mismatch|iss-(supported-missing|wrong-issuer|unexpected|normalized)|metadata-issuer-mismatch)$/;

/** Runs the scenarios one at a time, once all have started: one of them measures the client's timing. */
async function serveClients(expected: number, errors: Map<string, string | undefined>) {
  const allStarted = Promise.withResolvers<void>();
  setTimeout(allStarted.resolve, 30_000).unref();
  let queue = allStarted.promise;
  let started = 0;
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    let text = '';
    socket.setEncoding('utf8').on('data', (chunk: string) => (text += chunk));
    socket.on('end', () => {
      const { url, scenario, given } = JSON.parse(text) as { url: string; scenario: string; given: Given };
      queue = queue.then(async () => {
        const error = await useServer(url, scenario, given).then(() => undefined, String);
        errors.set(scenario, error);
        socket.end(error ?? 'ok');
      });
      if (++started === expected) allStarted.resolve();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** Whether every client scenario of that revision passed, with no warning. */
export async function runSuite(revision: string, cache: string): Promise<boolean> {
  const { scored, unscored } = await scenariosOf(revision, 'client');
  const results = join(cache, revision);
  const errors = new Map<string, string | undefined>();
  const clients = await serveClients(scored.length + unscored.length, errors);
  const command = `node relay.mjs ${(clients.address() as AddressInfo).port}`;
  const args = ['client', '--command', command, '--requirements', revision, '--timeout', '120000'];
  const { passed, checks } = await runProgram(args, results).finally(() => clients.close());

  function problems(scenario: string): string[] {
    const all = checks.get(scenario) ?? [];
    const found = all.filter(isFault).map(describeCheck);
    if (!errors.has(scenario) || !all.some(({ status }) => status === 'SUCCESS')) found.push('it did not run');
    if (errors.get(scenario) && !MUST_REFUSE.test(scenario)) found.push(errors.get(scenario)!);
    return found;
  }
  const failed = [...scored, ...unscored].filter((scenario) => problems(scenario).length > 0);
  for (const scenario of failed) console.error(`FAILED ${scenario}\n  ${problems(scenario).join('\n  ')}`);
  const score = (scenarios: string[]): string =>
    `${scenarios.filter((scenario) => !failed.includes(scenario)).length} of ${scenarios.length}`;
  console.log(`${revision}, the host: ${score(scored)} scored scenarios pass, and ${score(unscored)} unscored`);
  if (!passed) console.error(`  The suite itself reports a failure; see ${relative(process.cwd(), results)}`);
  return passed && failed.length === 0;
}
