import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { glob, readFile, rm } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { parse } from 'yaml';
import { useServer, type Given } from './client.ts';

const SUITE = join(import.meta.dirname, 'node_modules/@modelcontextprotocol/conformance');

/** In these the server misbehaves, and the client is meant to give up. In all others an error is a failure. */
const MUST_REFUSE =
  /^auth\/(scope-retry-limit|resource-mismatch|iss-(supported-missing|wrong-issuer|unexpected|normalized)|metadata-issuer-mismatch)$/;

type Requirements = { client: string[]; not_scored: { scenario: string; leg: string }[] };
type Check = { id: string; status: string; errorMessage?: string; description: string };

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

async function readChecks(folder: string): Promise<Map<string, Check[]>> {
  const checks = new Map<string, Check[]>();
  for await (const file of glob('**/checks.json', { cwd: folder })) {
    const scenario = file.replace(/-\d{4}-\d\d-\d\dT[^/]*\/checks\.json$/, '');
    checks.set(scenario, JSON.parse(await readFile(join(folder, file), 'utf8')) as Check[]);
  }
  return checks;
}

/** Whether every scored scenario of that revision passed, with no warning. */
export async function runSuite(revision: string, cache: string): Promise<boolean> {
  const required = parse(await readFile(join(SUITE, `requirements/${revision}.yaml`), 'utf8')) as Requirements;
  const unscored = required.not_scored.filter(({ leg }) => leg === 'client').map(({ scenario }) => scenario);
  const results = join(cache, revision);
  await rm(results, { recursive: true, force: true });
  const errors = new Map<string, string | undefined>();
  const clients = await serveClients(required.client.length + unscored.length, errors);
  const command = `node relay.mjs ${(clients.address() as AddressInfo).port}`;
  const args = ['client', '--command', command, '--requirements', revision, '--timeout', '120000', '-o', results];
  const suitePassed = await promisify(execFile)(
    process.execPath,
    ['--import', './loopback.ts', join(SUITE, 'dist/index.js'), ...args],
    {
      cwd: import.meta.dirname,
      maxBuffer: 2 ** 26,
    },
  ).then(
    () => true,
    () => false,
  );
  clients.close();

  const checks = await readChecks(results);
  function problems(scenario: string): string[] {
    const all = checks.get(scenario) ?? [];
    const found = all
      .filter(({ status }) => status === 'FAILURE' || status === 'WARNING')
      .map((check) => `${check.id}: ${check.errorMessage ?? check.description}`);
    if (!errors.has(scenario) || !all.some(({ status }) => status === 'SUCCESS')) found.push('it did not run');
    if (errors.get(scenario) && !MUST_REFUSE.test(scenario)) found.push(errors.get(scenario)!);
    return found;
  }
  const failed = required.client.filter((scenario) => problems(scenario).length > 0);
  for (const scenario of failed) console.error(`FAILED ${scenario}\n  ${problems(scenario).join('\n  ')}`);
  const open = unscored.filter((scenario) => problems(scenario).length > 0);
  console.log(
    `${revision}: ${required.client.length - failed.length} of ${required.client.length} scored scenarios pass`,
  );
  console.log(
    `  unscored: ${unscored.length - open.length} of ${unscored.length}; not passed: ${open.join(', ') || 'none'}`,
  );
  if (!suitePassed) console.error(`  The suite itself reports a failure; see ${relative(process.cwd(), results)}`);
  return suitePassed && failed.length === 0;
}
