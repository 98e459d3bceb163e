// A return goes through returns/workflow.ts. Its server is killed in each phase, and once comes back with a new step.
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { InboxQuestion, TaskReport } from '@ferrule/serve';
import { printable } from '@ferrule/terminal';
import { namedModelOption } from './model-option.ts';
import type { Deployment } from './returns/server.ts';
import { startServices } from './returns/services.ts';

type Call = { id: string; status: string; until?: string; output?: string; error?: string };

namedModelOption();
const folder = mkdtempSync(join(tmpdir(), 'ferrule-returns-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
const services = await startServices();
const keys = { ann: crypto.randomUUID(), mia: crypto.randomUUID(), oli: crypto.randomUUID() };
let server = await deploy(1);

async function deploy(release: number): Promise<{ child: ChildProcess; url: string; release: number }> {
  const deployment: Deployment = { release, file: join(folder, 'tasks.db'), servicesUrl: services.url, keys };
  const child = fork(join(import.meta.dirname, 'returns/server.ts'), process.argv.slice(2), {
    env: { ...process.env, DEPLOYMENT: JSON.stringify(deployment) },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  child.on('exit', (code) => code && process.exit(code));
  const [url] = (await once(child, 'message')) as [string];
  return { child, url, release };
}

async function crash(phase: string, release = server.release): Promise<void> {
  server.child.kill('SIGKILL');
  await once(server.child, 'exit');
  console.log(`SIGKILL while ${phase}`);
  server = await deploy(release);
}

async function request<Reply>(person: keyof typeof keys, path: string, body?: object): Promise<Reply> {
  const init = { headers: { 'x-api-key': keys[person] }, ...(body && { method: 'POST', body: JSON.stringify(body) }) };
  return (await (await fetch(server.url + path, init)).json()) as Reply;
}

/** Polls until `look` finds something. A real model may refuse the return, which ends the story early. */
async function until<Found>(look: (call: Call) => Found | Promise<Found>): Promise<NonNullable<Found>> {
  for (; ; await setTimeout(25)) {
    const call = await request<Call>('ann', `/calls/${id}`);
    const found = await look(call);
    if (found) return found;
    if (call.status === 'working' || call.status === 'waiting') continue;
    console.log(printable(`It ended early: ${call.output ?? call.error}`));
    process.exit(1);
  }
}

function questionFor(person: keyof typeof keys): Promise<InboxQuestion> {
  return until(async () => (await request<{ questions: InboxQuestion[] }>(person, '/inbox')).questions[0]);
}

const { id } = await request<Call>('ann', '/tools/returns?wait=false', { order: 'A7', amount: 120 });
await until(() => services.wasReached('carrier'));
await crash('the label is made');

await until((call) => call.until);
await crash('the parcel is in transit', 2);
console.log('Deployed release 2, which also mails the label');

await until(() => services.wasReached('warehouse'));
await crash('the agent judges');

const approval = await questionFor('mia');
console.log(`The manager is asked: ${approval.message} ${JSON.stringify(approval.call?.input)}`);
await crash('the manager decides');
await request('mia', `/inbox/${approval.id}`, { action: 'accept', edits: { amount: 100 } });

await until(() => services.wasReached('bank'));
await crash('the refund is paid');
const doubt = await questionFor('oli');
console.log(`The operator is asked: ${doubt.message}`);
await request('oli', `/inbox/${doubt.id}`, { action: 'accept', value: { choice: 'already-happened' } });

console.log(`The customer gets: ${await until((call) => call.output)}`);
for (const entry of (await request<TaskReport>('oli', `/admin/calls/${id}`)).trail) {
  const answer = entry.type === 'question' ? entry.answer : undefined;
  if (answer?.action === 'accept')
    console.log(`Trail: ${answer.by} answered accept ${JSON.stringify(answer.edits ?? answer.value)}`);
}
console.log(services.summary());
server.child.disconnect();
await once(server.child, 'exit');
services.close();
