import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import type { Random } from '@ferrule/check-helpers/random';

export interface Proxy {
  url: string;
  /** Ports on loopback. Each connection goes to one of them, at random. */
  targets: Set<number>;
  /** Cuts a connection that has just carried data, if there is one. */
  drop(): boolean;
  close(): void;
}

const RECENT_MS = 50;

/** A stable address in front of processes that come and go, which also delays and drops connections. */
export async function startProxy(random: Random): Promise<Proxy> {
  const targets = new Set<number>();
  const lastUsed = new Map<Socket, number>();
  const server = createServer({ noDelay: true }, (near) => {
    near.on('error', () => {}).on('close', () => lastUsed.delete(near));
    lastUsed.set(near, Date.now());
    setTimeout(
      () => {
        if (targets.size === 0 || near.destroyed) return near.destroy();
        const far = connect({ port: random.pick([...targets]), host: '127.0.0.1', noDelay: true });
        far.on('error', () => near.destroy());
        near
          .on('close', () => far.end())
          .pipe(far)
          .pipe(near);
        near.on('data', () => lastUsed.set(near, Date.now()));
      },
      random.chance(0.2) ? random.below(200) : 0,
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    targets,
    drop() {
      const busy = [...lastUsed].filter(([, at]) => Date.now() - at < RECENT_MS);
      return busy.length > 0 && random.pick(busy)[0].destroy().destroyed;
    },
    close() {
      server.close();
      for (const socket of lastUsed.keys()) socket.destroy();
    },
  };
}
