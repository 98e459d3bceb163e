import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Logger } from '@ferrule/a2a-server';
import type { Model } from '@ferrule/core';
import { getRequestListener } from '@hono/node-server';
import { createDesk, serveShipping } from './desk.ts';
import { Shop, type ShopOptions } from './shop.ts';
import { openSignIns } from './sign-ins.ts';
import { createSite } from './site.ts';
import { standIn } from './stand-in/model.ts';

export interface StartOptions extends ShopOptions {
  /** Where everything is stored. */
  folder: string;
  /** 0 takes a free one. */
  port: number;
  /** Default: the stand-in. */
  model?: Model;
  logger?: Logger;
}

/** A call that waits for shipping names its address, so shipping keeps the port that it first took. */
async function startShipping(folder: string, model: Model): ReturnType<typeof serveShipping> {
  const portFile = join(folder, 'shipping-port');
  const port = existsSync(portFile) ? Number(readFileSync(portFile, 'utf8')) : 0;
  const shipping = await serveShipping({ model, file: join(folder, 'shipping.db'), port });
  if (port === 0) writeFileSync(portFile, new URL(shipping.url).port);
  return shipping;
}

/** Starts shipping, the desk and the site around it, all on loopback. */
export async function start(options: StartOptions): Promise<{ url: string; close(this: void): Promise<void> }> {
  const { folder, port, model = standIn(), logger } = options;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // The port comes first: if it is taken, no stored task has been woken yet.
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  const site = Promise.withResolvers<ReturnType<typeof createSite>>();
  const listener = getRequestListener(async (request) => (await site.promise).fetch(request), {
    overrideGlobalObjects: false,
  });
  server.on('request', (request, response) => void listener(request, response));

  const shop = new Shop(join(folder, 'shop.db'), options);
  const signIns = openSignIns(join(folder, 'sign-in-key.pem'));
  const shipping = await startShipping(folder, model);
  const file = join(folder, 'desk.db');
  const desk = await createDesk({ model, file, shop, shippingUrl: shipping.url, jwt: signIns.jwt, logger });
  site.resolve(createSite({ desk, shop, signIns, modelName: options.model?.name }));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      await desk.close();
      await shipping.close();
      server.close().closeAllConnections();
      shop.close();
    },
  };
}
