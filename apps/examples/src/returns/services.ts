// Sample services on loopback: a carrier, a mail service, a warehouse and a bank. They count what really happened.
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

type Service = 'carrier' | 'mail' | 'warehouse' | 'bank';

export interface Services {
  url: string;
  /** Whether the service has acted on its first request. That request gets no reply, so its step stays open. */
  wasReached(service: Exclude<Service, 'mail'>): boolean;
  summary(): string;
  close(): void;
}

export async function startServices(): Promise<Services> {
  const labelKeys: string[] = [];
  const payments: number[] = [];
  let mails = 0;
  const unreached = new Set<Service>(['carrier', 'warehouse', 'bank']);

  async function act(service: Service, request: IncomingMessage): Promise<string> {
    const { key, amount } = (await json(request)) as { key: string; amount: number };
    if (service === 'carrier') labelKeys.push(key);
    if (service === 'mail') mails++;
    if (service === 'bank') payments.push(amount);
    return { carrier: 'LABEL-1', mail: 'Sent', warehouse: 'Unopened, in its box.', bank: 'Paid' }[service];
  }

  const server = createServer((request, response) => {
    const service = request.url!.slice(1) as Service;
    void act(service, request).then((reply) => {
      if (!unreached.delete(service)) response.end(JSON.stringify(reply));
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    wasReached: (service) => !unreached.has(service),
    summary: () =>
      `Labels: ${new Set(labelKeys).size} from ${labelKeys.length} requests. Mails: ${mails}. Payments: ${JSON.stringify(payments)}`,
    close: () => server.close().closeAllConnections(),
  };
}
