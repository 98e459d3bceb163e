#!/usr/bin/env node
import { spawn } from 'node:child_process';

const [major, minor] = process.versions.node.split('.').map(Number);

if (major > 22 || (major === 22 && minor >= 13)) {
  (await import('node:module')).enableCompileCache();
  const { main } = await import('../dist/index.js');
  process.exitCode = await main(process.argv.slice(2));
} else {
  console.error(`ferrule needs Node 22.13 or newer, and this is ${process.version}. Running it on Node 24, from npm.`);
  const finder = spawn('npx', ['-y', 'node@24.21.0', '-p', 'process.execPath'], {
    stdio: ['ignore', 'pipe', 'inherit'],
    shell: process.platform === 'win32',
  });
  const node = (await finder.stdout.toArray()).join('').trim();
  if (!node) process.exit(1);
  const child = spawn(node, process.argv.slice(1), { stdio: 'inherit' });
  // A terminal sends Ctrl-C to both processes, and a second SIGINT would end the work at once.
  process.on('SIGINT', () => process.stdin.isTTY || child.kill('SIGINT')).on('SIGTERM', () => child.kill());
  child.on('exit', (code) => process.exit(code ?? 1));
}
