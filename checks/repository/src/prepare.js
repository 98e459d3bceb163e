// Makes `npm install git+…` give the ferrule command: it builds the CLI, with all that it needs, into bundle/.
// Plain JavaScript, since npm may run it on Node 20.
import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';

const { npm_config_user_agent: agent = '', INIT_CWD: startedIn } = process.env;

// Only inside the temporary clone that npm installs from, never in a developer's checkout.
if (agent.startsWith('npm/') && startedIn !== process.cwd()) {
  const pnpm = (args) => execSync(`./pnpm ${args}`, { stdio: 'inherit' });
  for (const folder of ['node_modules', 'bundle']) rmSync(folder, { recursive: true, force: true });
  pnpm('install --frozen-lockfile');
  pnpm('exec turbo run build --filter=@ferrule/cli');
  // Hoisted copies, because npm drops symbolic links when it packs, and stalls on hard ones.
  pnpm('--filter=@ferrule/cli deploy --prod --config.node-linker=hoisted --config.package-import-method=copy bundle');
}
