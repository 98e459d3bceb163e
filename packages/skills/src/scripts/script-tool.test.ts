import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { call, folderWith, skillFile } from '../fixtures/folders.ts';
import { bubblewrap, loadSkills, packSkill } from '../index.ts';

async function runScript(script, source, { scripts = { approval: false }, args, ...options } = {}) {
  const skills = await loadSkills({
    paths: [folderWith({ 'a/SKILL.md': skillFile('a'), [`a/${script}`]: source })],
    scripts,
  });
  return call(skills, 'run_skill_script', { skill: 'a', script, args }, options);
}

// CI installs both, so there nothing is skipped.
const has = (...command) => process.env.CI || spawnSync(command[0], command.slice(1)).status === 0;

test('it asks first, and says that the script is not confined', async () => {
  expect((await runScript('x.sh', '', { scripts: {} })).questions[0].message).toContain('not confined');
});

test('arguments stay a list, and the environment is clean', async () => {
  vi.stubEnv('SECRET', 'hunter2');
  const { text } = await runScript('x.sh', 'printf "[%s]" "$@" "$SECRET"', { args: ['a b', '$(echo no); x'] });
  expect(text).toBe('Exit code 0.\n[a b][$(echo no); x][]');
});

test.runIf(has('python3', '-V'))(
  'a Python script reads an attachment, and the file that it makes comes back',
  async () => {
    const attachments = [{ type: 'file', name: '../in.txt', mediaType: 'text/plain', base64: btoa('hi') }];
    const { content } = await runScript('x.py', "open('out.csv','w').write(open('in.txt').read()*2)", { attachments });
    expect(content.slice(1)).toEqual([{ type: 'file', name: 'out.csv', mediaType: 'text/csv', base64: btoa('hihi') }]);
  },
);

test("an archive's script runs beside its files", async () => {
  const source = folderWith({ 'SKILL.md': skillFile('a'), 'x.mjs': "import './y.mjs'", 'y.mjs': 'console.log(7)' });
  const skills = await loadSkills({
    paths: [folderWith({ 'a.zip': await packSkill(source, { layout: 'root' }) })],
    scripts: { approval: false },
  });
  expect((await call(skills, 'run_skill_script', { skill: 'a', script: 'x.mjs' })).text).toBe('Exit code 0.\n7\n');
  expect((await call(skills, 'run_skill_script', { skill: 'a', script: '../x.mjs' })).isError).toBe(true);
});

test.each([
  ['sleep 60', { timeMs: 50 }, 'Ended at the time limit of 50 ms.'],
  ['yes', { outputBytes: 4 }, 'Ended at the output limit of 4 bytes.\ny\ny\n'],
  ['echo bad >&2; exit 3', {}, 'Exit code 3.\nstderr:\nbad\n'],
])('%s fails with its reason', async (source, limits, text) => {
  expect(await runScript('x.sh', source, { scripts: { approval: false, limits } })).toMatchObject({
    isError: true,
    text,
  });
});

test('a cancel ends the whole process tree', async () => {
  const cwd = folderWith({});
  const controller = new AbortController();
  const running = runScript('x.sh', 'sleep 60 & echo $! > tmp; mv tmp pid; wait', {
    scripts: { approval: false, cwd },
    signal: controller.signal,
  });
  await expect.poll(() => existsSync(join(cwd, 'pid')), { timeout: 10_000 }).toBe(true);
  controller.abort('cancel');
  await expect(running).rejects.toMatchObject({ reason: 'cancel' });
  const pid = readFileSync(join(cwd, 'pid'), 'utf8').trim();
  await expect
    .poll(() => spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout, { timeout: 10_000 })
    .toMatch(/^(Z|$)/);
});

test.runIf(has('bwrap', '--unshare-all', '--ro-bind', '/', '/', 'true'))(
  'bubblewrap keeps a script from files and the network',
  async () => {
    const outside = folderWith({ private: 'secret' });
    const server = createServer((_request, response) => response.end());
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => server.close());
    const source = `import { readFile, writeFile } from 'node:fs/promises';
    const tries = [readFile('${outside}/private'), writeFile(process.env.SKILL_DIR + '/new', ''), fetch('http://127.0.0.1:${server.address().port}'), writeFile('out.txt', 'x')];
    console.log((await Promise.allSettled(tries)).map(({ status }) => status).join());`;
    expect((await runScript('x.mjs', source)).text).toContain('fulfilled,fulfilled,fulfilled,fulfilled');
    const confined = await runScript('x.mjs', source, { scripts: { approval: false, runner: bubblewrap() } });
    expect(confined.text).toContain('rejected,rejected,rejected,fulfilled');
    expect(confined.content[1].name).toBe('out.txt');
  },
);

test('two attachments of one name both reach the script', async () => {
  const attachments = ['x', 'y'].map((text) => ({
    type: 'file',
    name: 'a',
    mediaType: 'text/plain',
    base64: btoa(text),
  }));
  expect((await runScript('x.sh', 'cat a 2-a', { attachments })).text).toBe('Exit code 0.\nxy');
});
