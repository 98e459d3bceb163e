import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { addFirstAdmin, replaceToken } from './members.ts';
import { serveBoard } from './server.ts';
import { openStore, type Store } from './store.ts';

const HELP = `Usage: npm run board -- [options]

  --file PATH       The board's SQLite file (board.db)
  --port NUMBER     On 127.0.0.1 (4300); 0 takes any free one
  --admin NAME      The first member of a new board (admin)
  --new-token NAME  Replace a member's lost token, print it and exit

Example: npm run board -- --file team.db --admin Ada`;

function open(file: string): Store {
  try {
    return openStore(file);
  } catch (error) {
    throw new Error(`Cannot open ${file}: ${(error as Error).message}`, { cause: error });
  }
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      file: { type: 'string', default: 'board.db' },
      port: { type: 'string', default: '4300' },
      admin: { type: 'string', default: 'admin' },
      'new-token': { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(HELP);
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65_535) throw new Error('--port takes a number from 0 to 65535.');
  const file = resolve(values.file);
  const owner = values['new-token'];
  if (owner !== undefined && !existsSync(file)) throw new Error(`There is no board at ${file}.`);
  const store = open(file);
  if (owner !== undefined) {
    console.log(store.transaction(() => replaceToken(store, null, owner)));
    return store.close();
  }

  // The port comes first: a token that is made and never shown would lock the first person out.
  const server = await serveBoard(store, { port, onError: console.error }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new Error(`Port ${port} is in use. Choose another with --port.`) : error;
  });
  const token = store.transaction(() => addFirstAdmin(store, values.admin));
  console.log(`Board: ${server.url}\nMCP:   ${server.url}/mcp\nFile:  ${file}\n`);
  console.log(
    token
      ? `Open this link to sign in as ${values.admin}. It holds your token, which is shown only now:\n\n  ${server.url}/#token=${token}\n\nThen add people and agents under Members.`
      : 'Sign in with your token. If it is lost, run this command with --new-token NAME.',
  );
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      store.close();
      process.exit(0);
    });
  }
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
