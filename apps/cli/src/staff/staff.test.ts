import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test, vi } from 'vitest';
import { desk, eventually, kill, PEOPLE, REFUNDS } from '../fixtures/desk.ts';

// Each test starts the command several times.
vi.setConfig({ testTimeout: 120_000 });

const REFUND = 'refund {"order":"A1","amount":500}';

function printedBy(child) {
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (printed += chunk));
  return (text) => eventually(() => (expect(printed).toContain(text), printed));
}

test('a chat tells of a decision and of a sleep, goes on through a restart, and Ctrl-C leaves a wait alone', async () => {
  const { folder, serve, start, payments, ann, mia } = desk();
  const before = await serve(folder('shop', REFUNDS));
  const { a2a } = before;
  const chat = start(['chat', a2a, ...ann.access]);
  const shows = printedBy(chat);
  chat.stdin.write(`${REFUND}\nnap {"ms":86400000}\n`);
  await shows('Waiting for a decision by: manager');
  await kill(before);
  await serve('shop', '--port', new URL(a2a).port);

  const { questions } = await mia.sees(`${a2a}/inbox`, { questions: [{}] });
  const accepted = await mia.run('inbox', 'approve', a2a, questions[0].id, '--edit', 'amount=200', '--edit', 'order=7');
  expect(accepted.stdout).toBe('The question is accepted by mia, edits {"amount":200,"order":"7"}.\n');
  const printed = await shows('goes on by itself at');
  expect([printed.match(/decision by/g).length, printed.match(/Paid 200/g).length]).toEqual([1, 1]);
  expect(payments()).toEqual([{ order: '7', amount: 200 }]);
  chat.kill('SIGINT');
  await once(chat, 'exit');
  const [, id] = /--task (\S+)\)/.exec(await shows('The task waits'));
  await ann.sees(`${a2a}/calls/${id}`, { status: 'working' });
});

test("the inbox keeps users' text to its line, refuses with reasons, and passes a manager's reason on", async () => {
  const { folder, serve, ferrule, payments, ann, mia, oli } = desk();
  const { a2a } = await serve(folder('shop', REFUNDS));
  const order = 'A1\n  For       nobody\u001b[2J\u009b2J\u202e';
  const sent = await ann.run('a2a', 'send', a2a, `refund ${JSON.stringify({ order, amount: 5 })}`);
  expect(sent.stderr).toMatch(/decision by: manager[^]*ferrule a2a watch/);
  const [{ id, taskId }] = (await mia.sees(`${a2a}/inbox`, { questions: [{}] })).questions;
  const [listed, anonymous, own, badEdit, notOperator] = await Promise.all([
    mia.run('inbox', a2a),
    ferrule(['inbox', a2a]),
    ann.run('inbox', 'accept', a2a, id),
    mia.run('inbox', 'accept', a2a, id, '--edit', 'amount=lots'),
    mia.run('tasks', a2a),
  ]);
  expect(listed.stdout.match(/^ {2}For .*/gm)).toEqual(['  For       manager']);
  expect(listed.stdout).toMatch(/Editable {2}amount, order[^]*Expires {3}\d{4}-[^]*From {6}ann/);
  expect([anonymous, own, badEdit, notOperator]).toMatchObject(
    ['--token-env', 'no such question', 'amount', 'needs the role "operator"'].map((text) => ({
      code: 1,
      stderr: expect.stringContaining(text),
    })),
  );

  await mia.json('inbox', 'decline', a2a, id, '--reason', 'Too late\u001b[2J');
  expect((await ann.run('a2a', 'watch', a2a, taskId)).stdout).toContain('Their reason: "Too late');
  const shown = await oli.run('tasks', 'show', a2a, taskId);
  expect(shown.stdout).toMatch(/^Request {3}refund .*\nResult {4}The approver/m);
  expect(shown.stdout).toContain('declined by mia, reason "Too late\\u001b[2J"');
  expect((listed.stdout + shown.stdout).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(payments()).toEqual([]);
});

test('an operator is asked about an interrupted payment, retries a failed task and cancels a sleeping one', async () => {
  const { cwd, folder, serve, payments, ann, oli } = desk();
  const before = await serve(folder('shop', REFUNDS));
  const send = async (text) => (await ann.json('a2a', 'send', before.a2a, text, '--no-wait')).task.id;
  const [wired, failed, asleep] = await Promise.all(['wire {"amount":9}', 'fail', 'nap {"ms":86400000}'].map(send));
  await eventually(() => expect(payments()).toHaveLength(1));
  await ann.sees(`${before.a2a}/calls/${failed}`, { status: 'failed' });
  await kill(before);

  const { a2a } = await serve('shop');
  const [{ id }] = (await oli.sees(`${a2a}/inbox`, { questions: [{ interrupted: true }] })).questions;
  await oli.json('inbox', 'accept', a2a, id, '--value', 'already-happened');
  await ann.sees(`${a2a}/calls/${wired}`, { status: 'completed' });
  expect(payments()).toHaveLength(1);

  const listed = await oli.run('tasks', a2a, '--state', 'failed', '--caller', 'ann');
  expect(listed.stdout).toMatch(new RegExp(`^${failed} {2}failed .* ann {2}shop {2}The model is down\n$`));
  writeFileSync(join(cwd, 'mended'), '');
  const [retried, canceled] = await Promise.all([
    oli.json('tasks', 'retry', a2a, failed),
    oli.json('tasks', 'cancel', a2a, asleep),
  ]);
  expect([retried.retryOf, canceled.state]).toEqual([failed, 'canceled']);
  await ann.sees(`${a2a}/calls/${retried.id}`, { output: 'Heard: fail' });
});

test("a rule gives an MCP tool's approval to a role alone, a question expires, and a schedule fires as its caller", async () => {
  const { cwd, folder, serve, ann, mia, oli } = desk();
  const main = fileURLToPath(import.meta.resolve('@modelcontextprotocol/server-everything/dist/index.js'));
  writeFileSync(
    join(cwd, 'mcp.json'),
    JSON.stringify({ mcpServers: { all: { command: process.execPath, args: [main] } } }),
  );
  const yaml = `${PEOPLE}
mcp: ../mcp.json
tools: ../tools.mjs
approval:
  ask:
    - { tool: "all__get-*", audience: manager, editable: b }
    - { tool: [refund, refnud], audience: operator, expiresIn: 0.1s }
schedules: { name: tick, cron: "* * * * * *", input: tock, caller: max }`;
  const { a2a, child } = await serve(folder('shop', yaml));
  await printedBy(child)('No tool that is offered now is named "refnud"');
  const send = async (text) => (await ann.json('a2a', 'send', a2a, text, '--no-wait')).task.id;
  const [sum, refund] = await Promise.all(['all__get-sum {"a":1,"b":2}', REFUND].map(send));
  const { questions } = await mia.sees(`${a2a}/inbox`, { questions: [{}] });
  await mia.json('inbox', 'accept', a2a, questions[0].id, '--edit', 'b=40');
  await ann.sees(`${a2a}/calls/${sum}`, { output: expect.stringContaining('is 41') });
  await ann.sees(`${a2a}/calls/${refund}`, { output: expect.stringContaining('Nobody approved') });
  const { tasks } = await oli.sees(`${a2a}/admin/calls?caller=max&state=completed&pageSize=1`, { tasks: [{}] });
  await oli.sees(`${a2a}/admin/calls/${tasks[0].id}`, { task: { artifacts: [{ parts: [{ text: 'Heard: tock' }] }] } });
});

test("a folder's own chat needs no tokens, and never lets the caller approve for a role", async () => {
  const { folder, ferrule, payments } = desk();
  const { stderr } = await ferrule(['chat', folder('shop', REFUNDS.replace('MIA', 'UNSET'))], `${REFUND}\ny\n`);
  expect(stderr).toContain('run "ferrule serve"');
  expect([stderr.includes('Approve?'), payments()]).toEqual([false, []]);
});

test.each([
  ['people: { name: zoe, tokenEnv: UNSET }', ':4: The environment variable that holds the token of zoe is not set'],
  ['people: [{ name: a, tokenEnv: ANN }, { name: b, tokenEnv: ANN }]', ':4: b has the same token as a'],
  ['schedules:\n  - { name: a, cron: "61 * * * *", input: go }', ':5: The schedule "a" has a `cron`'],
  ['schedules:\n  - { name: a, cron: "1 * * * *", input: go, caller: zoe }', ':5: "zoe" is not one of the people'],
])('serve refuses %j with its line', async (yaml, message) => {
  const { folder, ferrule } = desk();
  const { code, stderr } = await ferrule(['serve', folder('shop', yaml), '--port', '0']);
  expect([code, stderr.includes('secret-of')]).toEqual([2, false]);
  expect(stderr).toContain(message);
});
