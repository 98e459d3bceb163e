import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { call, eventually, hostOf, names, paused, program, text } from '../fixtures/harness.ts';
import { splitLines } from './lines.ts';

const server = (...args: string[]) => program('raw-stdio.ts', ...args);
const starts = (host) => host.status()[0].stderr.split('started').length - 1;
const info = async (host, options?) => JSON.parse(text(await call(host, 's__info', {}, options)));

// A zombie counts as ended: in a container nobody may be there to reap it.
async function isRunning(pid: number) {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'stat=', '-p', String(pid)]).catch(() => ({ stdout: '' }));
  return /^\s*[^Z\s]/.test(stdout);
}

test('each revision connects, and is started once', async () => {
  const revisions = ['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25', '2026-07-28'];
  const host = await hostOf(Object.fromEntries(revisions.map((revision) => [revision, server('none', revision)])));
  expect(host.status()).toMatchObject(revisions.map((protocolVersion) => ({ protocolVersion, stderr: 'started\n' })));
});

test('a legacy server that exits on the probe is started again as legacy, and from then on once', async () => {
  const host = await hostOf({ s: server('exit-on-probe') });
  expect([host.status()[0].state, starts(host)]).toEqual(['connected', 2]);
  await call(host, 's__die');
  await info(host);
  expect(starts(host)).toBe(3);
});

test('a legacy server that ignores the probe connects', async () => {
  const host = await hostOf({ s: server('silent') }, { limits: { probeTimeoutMs: 20 } });
  expect([host.status()[0].protocolVersion, starts(host)]).toEqual(['2025-11-25', 1]);
});

test.each(['slow', 'slow-strict'])('a %s start is no downgrade, and each process speaks one era', async (quirk) => {
  const host = await hostOf({ s: server(quirk) }, { limits: { probeTimeoutMs: 10 } });
  expect([host.status()[0].protocolVersion, starts(host)]).toEqual(['2026-07-28', 2]);
});

test('a megabyte on stderr stalls nothing, and its end is kept', async () => {
  const host = await hostOf({ s: server('noisy') });
  expect(host.status()[0].state).toBe('connected');
  await eventually(() => expect(host.status()[0].stderr).toMatch(/line 999\n$/));
  expect(host.status()[0].stderr.length).toBeLessThanOrEqual(8192);
});

test('broken servers cost only themselves, and each says why', async () => {
  const host = await hostOf(
    {
      missing: { command: 'ferrule-no-such-program' },
      astray: { ...server('none'), cwd: '/no/such/folder' },
      crash: { ...server('crash'), env: { API_KEY: 'sk-very-secret' } },
      nonsense: { url: 'ftp://localhost' },
      off: { ...server('none'), enabled: false },
      s: { ...server('none'), includeTools: ['info', 'die'], excludeTools: ['die'] },
    },
    { limits: { restartDelayMs: 60_000 } },
  );
  expect(host.status()).toMatchObject([
    { state: 'failed', error: 'the command "ferrule-no-such-program" was not found' },
    { state: 'failed', error: 'the folder /no/such/folder does not exist' },
    { state: 'failed', error: 'it exited with code 7', stderr: expect.stringContaining('Cannot log in with [hidden]') },
    { state: 'failed', error: 'url must start with http://, https://, unix:/// or pipe:///' },
    { state: 'disabled' },
    { state: 'connected' },
  ]);
  expect(await names(host)).toEqual(['s__info']);
});

test('a server that dies in a call leaves a question, and is restarted', async () => {
  const host = await hostOf({ s: server('none') }, { limits: { restartDelayMs: 10 } });
  const [tools, { pid }] = [await host.tools(), await info(host)];
  expect(paused(await call(host, 's__die')).question.message).toMatch(/may or may not/);
  await eventually(() => expect(host.status()[0]).toMatchObject({ state: 'connected', restarts: 1 }));
  expect((await info(host)).pid).not.toBe(pid);
  expect(await host.tools()).toBe(tools);
});

test('closing ends a stubborn server behind a launcher, and a child that left the group', async () => {
  const { command, args } = server('stubborn');
  const host = await hostOf({ s: { command: 'sh', args: ['-c', '"$@"; true', 'sh', command, ...args] } });
  const pids = [host.status()[0].pid, (await info(host)).pid, Number(text(await call(host, 's__escape')))];
  expect(new Set(pids).size).toBe(3);
  expect(await Promise.all(pids.map(isRunning))).toEqual([true, true, true]);
  await host.close();
  await eventually(async () => expect(await Promise.all(pids.map(isRunning))).toEqual([false, false, false]));
});

test('a host that is killed leaves no server behind', async () => {
  const { command, args } = program('dying-host.ts');
  const killed = await promisify(execFile)(command, ['--conditions=@ferrule/source', ...args]).catch((error) => error);
  expect([killed.signal, Number(killed.stdout) > 0]).toEqual(['SIGKILL', true]);
  await eventually(async () => expect(await isRunning(Number(killed.stdout))).toBe(false));
});

test('a message of 11 MiB is read, and one over the limit fails only its own call', async () => {
  const host = await hostOf({ s: server('none') }, { limits: { messageBytes: 12 * 2 ** 20 } });
  expect(text(await call(host, 's__big', { size: 11 * 2 ** 20 }))).toMatch(
    /cut at the limit of 262144 bytes; it had 11534336/,
  );
  expect(text(await call(host, 's__big', { size: 13 * 2 ** 20 }))).toMatch(/limits.messageBytes/);
  expect(host.status()[0]).toMatchObject({ state: 'connected', restarts: 0 });
});

test('a server inherits proxy and certificate settings, and no secrets', async ({ onTestFinished }) => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('no_proxy', 'example.test').stubEnv('SSL_CERT_DIR', '/certs').stubEnv('SOME_API_KEY', 'secret');
  const { env } = await info(await hostOf({ s: { ...server('none'), env: { GIVEN: 'yes' } } }));
  expect(env).toMatchObject({ no_proxy: 'example.test', SSL_CERT_DIR: '/certs', GIVEN: 'yes' });
  expect(env.SOME_API_KEY).toBeUndefined();
});

test('lines come out the same however they are chunked', async () => {
  const lines = fc.array(fc.string({ unit: 'grapheme', maxLength: 12 }).filter((line) => !line.includes('\n')));
  await fc.assert(
    fc.property(lines, fc.integer({ min: 1, max: 9 }), (given, step) => {
      const found = [];
      const push = splitLines(20, { onLine: (line) => found.push(line), onOversized: () => found.push(null) });
      const bytes = Buffer.from(given.map((line) => `${line}\n`).join(''));
      for (let at = 0; at < bytes.length; at += step) push(bytes.subarray(at, at + step));
      expect(found).toEqual(given.map((line) => (Buffer.byteLength(line) > 20 ? null : line)));
    }),
    { seed: 1 },
  );
});
