import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { scratchPath, stopperOf } from '../harness.ts';
import type { Methods, Reply, Request } from './child.ts';
import type { StackConfig } from './stack.ts';

export type StackName = 'ferrule' | 'langgraph' | 'dbos';

export interface Contender {
  call<Name extends keyof Methods>(method: Name, ...args: Parameters<Methods[Name]>): ReturnType<Methods[Name]>;
  stop(): Promise<unknown>;
  kill(): Promise<unknown>;
}

/** A stack gets no other variable, so it finds no key or address to report to. */
const ENVIRONMENT = { LANGSMITH_TRACING: 'false', LANGCHAIN_TRACING_V2: 'false', DO_NOT_TRACK: '1' };

let peersFolder: string | undefined;

function installPeers(): string {
  const folder = scratchPath();
  cpSync(join(import.meta.dirname, '../../peers'), folder, { recursive: true });
  // DBOS's adapter for the AI SDK still names DBOS 4 as its peer.
  const flags = ['--legacy-peer-deps', '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund'];
  execFileSync('npm', ['install', ...flags, '--prefix', folder], { cwd: folder });
  return folder;
}

function moduleOf(name: StackName): string {
  if (name === 'ferrule') return join(import.meta.dirname, 'ferrule.ts');
  return join((peersFolder ??= installPeers()), `${name}.js`);
}

export async function startContender(name: StackName, config: StackConfig): Promise<Contender> {
  const child = fork(join(import.meta.dirname, 'child.ts'), [moduleOf(name), JSON.stringify(config)], {
    env: ENVIRONMENT,
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const waiting = new Map<number, (reply: Reply) => void>();
  let lastId = 0;
  child.on('message', (reply: Reply) => waiting.get(reply.id)?.(reply));

  async function replyTo(id: number): Promise<unknown> {
    const replied = new Promise<Reply>((resolve) => waiting.set(id, resolve));
    const { value, error } = await Promise.race([replied, exited.then((): Reply => ({ id, error: 'It ended.' }))]);
    waiting.delete(id);
    if (error !== undefined) throw new Error(`${name}: ${error}`);
    return value;
  }

  function call(method: keyof Methods, ...args: unknown[]): Promise<unknown> {
    child.send({ id: ++lastId, method, args } satisfies Request);
    return replyTo(lastId);
  }

  await replyTo(0);
  return {
    call: call as Contender['call'],
    stop: stopperOf(child, exited),
    kill: () => (child.kill('SIGKILL'), exited),
  };
}
