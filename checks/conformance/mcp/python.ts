import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { run, textOf } from '@ferrule/core';
import { createMcpHost } from '@ferrule/mcp-host';

const VERSION = '2026.10.19';

/** Installs `mcp-server-time` once, and returns its command. */
export async function installTimeServer(cache: string): Promise<string> {
  const venv = join(cache, `time-${VERSION}`);
  const command = join(venv, 'bin/mcp-server-time');
  if (!existsSync(command)) {
    await promisify(execFile)('python3', ['-m', 'venv', venv]);
    await promisify(execFile)(join(venv, 'bin/pip'), [
      'install',
      '--quiet',
      '--no-compile',
      `mcp-server-time==${VERSION}`,
      'tzdata',
    ]);
  }
  return command;
}

export async function useTimeServer(command: string): Promise<void> {
  const host = await createMcpHost({
    servers: { time: { command, args: ['--local-timezone', 'UTC'] } },
    policy: 'allow',
  });
  const [status] = host.status();
  try {
    assert.equal(status!.state, 'connected', JSON.stringify(status));
    const convert = (await host.tools()).find(({ name }) => name === 'time__convert_time')!;
    const converted = await run(convert, { source_timezone: 'UTC', time: '12:00', target_timezone: 'Asia/Tokyo' });
    assert(converted.type === 'result' && !converted.isError);
    assert.match(textOf(converted.content), /T21:00:00\+09:00/);
    const refused = await run(convert, { source_timezone: 'Nowhere/Land', time: '12:00', target_timezone: 'UTC' });
    assert(refused.type === 'result' && refused.isError);
  } finally {
    await host.close();
  }
  assert.throws(() => process.kill(status!.pid!, 0), { code: 'ESRCH' });
  console.log(`mcp-server-time ${VERSION} (Python, revision ${status!.protocolVersion}): passes`);
}
