// A throwaway npm registry on loopback. It holds only Ferrule's scope, and asks no other registry for anything.
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { runServer } from 'verdaccio';

export interface Registry {
  url: string;
  /** The variables that send npm here for the scope. */
  settings: NodeJS.ProcessEnv;
  close(this: void): void;
}

export async function startRegistry(folder: string): Promise<Registry> {
  const config = {
    configPath: join(folder, 'registry.yaml'),
    storage: join(folder, 'registry'),
    uplinks: {},
    packages: { '@ferrule/*': { access: '$all', publish: '$all' } },
    web: { enable: false },
    log: { type: 'stdout', level: 'fatal' },
  };
  const server = (await runServer(config as never)) as Server;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `//127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return {
    url: `http:${host}`,
    // npm refuses to publish with no token, though this registry asks for none.
    settings: { 'npm_config_@ferrule:registry': `http:${host}`, [`npm_config_${host}:_authToken`]: 'rehearsal' },
    close: () => void server.close(),
  };
}
