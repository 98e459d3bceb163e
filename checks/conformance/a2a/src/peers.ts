import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import type { Driver } from './driver.ts';
import { driveClient } from './ferrule.ts';
import { SCENARIOS } from './scenarios.ts';
import { checkSignatures } from './signatures.ts';

export interface Peer {
  name: string;
  bindings: string[];
  signs: boolean;
  /** Installs what is missing, and gives the command line. */
  install(): Promise<string[]>;
}

export interface RunningPeer {
  url: string;
  drive: Driver;
  close(): Promise<void>;
}

const ROOT = join(import.meta.dirname, '..');
const HTTP = ['JSONRPC', 'HTTP+JSON'];
const run = promisify(execFile);
const script = (name: string) => async (): Promise<string[]> => [process.execPath, join(ROOT, 'src/peers', name)];

/** Gives the command line of a program in `python/`, which gets an environment of its own. */
export async function installPython(program: string, requirements: string): Promise<string[]> {
  const environment = join(ROOT, '.cache', basename(program, '.py'));
  const python = join(environment, 'bin/python');
  await run('python3', ['-m', 'venv', environment]);
  await run(python, ['-m', 'pip', 'install', '--quiet', '--no-compile', '-r', join(ROOT, 'python', requirements)]);
  return [python, join(ROOT, 'python', program)];
}

export const JS_PEERS: Peer[] = [
  { name: '@a2a-js/sdk 1.3', bindings: [...HTTP, 'GRPC'], signs: true, install: script('js-1.ts') },
  { name: '@a2a-js/sdk 0.3', bindings: HTTP, signs: false, install: script('js-0.3.ts') },
];

export const OTHER_PEERS: Peer[] = [
  {
    name: 'Python a2a-sdk 1.4',
    bindings: [...HTTP, 'GRPC'],
    signs: true,
    install: () => installPython('peer.py', 'requirements.txt'),
  },
  {
    name: 'Go a2a-go 2.7',
    bindings: HTTP,
    signs: false,
    async install() {
      const program = join(ROOT, '.cache/go-peer');
      await run('go', ['build', '-buildvcs=false', '-o', program, '.'], { cwd: join(ROOT, 'go') });
      return [program];
    },
  },
];

export async function startPeer([program = '', ...args]: string[]): Promise<RunningPeer> {
  const child = spawn(program, args);
  const exited = once(child, 'close');
  let log = '';
  child.stderr.on('data', (chunk: Buffer) => (log = (log + chunk.toString()).slice(-4000)));
  child.stdin.on('error', () => {});
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function read(start: string): Promise<string> {
    // The SDKs print lines of their own.
    for (let line; !(line = await lines.next()).done;) if (line.value.startsWith(start)) return line.value;
    throw new Error(`The peer ended:\n${log}`);
  }
  return {
    url: await read('http://'),
    async drive(command) {
      child.stdin.write(`${JSON.stringify(command)}\n`);
      const { results, error } = JSON.parse(await read('{"')) as { results: unknown[]; error?: string };
      if (error !== undefined) throw new Error(error);
      return results;
    },
    async close() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

export interface Check {
  name: string;
  run(peer: RunningPeer, ourUrl: string): Promise<void>;
}

export function checksOf({ bindings, signs }: Peer): Check[] {
  const checks = bindings.flatMap((binding) =>
    Object.entries(SCENARIOS).flatMap(([name, scenario]): Check[] => [
      {
        name: `our client, ${binding}, ${name}`,
        run: ({ url }) => scenario((command) => driveClient({ ...command, url, binding })),
      },
      {
        name: `our server, ${binding}, ${name}`,
        run: ({ drive }, url) => scenario((command) => drive({ ...command, url, binding })),
      },
    ]),
  );
  return signs ? [...checks, { name: 'signed cards', run: ({ drive }) => checkSignatures(drive) }] : checks;
}
