import { once } from 'node:events';
import { serve } from '@ferrule/serve';
import { openAgent } from '../agent-folder/open.ts';
import { readAgentFolder } from '../agent-folder/read.ts';
import { staffOptions, withScheduleLine } from '../agent-folder/staff.ts';
import { usageError } from '../arguments.ts';
import { interruption, note, print, printJson, type JsonFlag } from '../output.ts';
import { createLogger, openStore } from '../store.ts';

interface Flags extends JsonFlag {
  port: number;
  host?: string;
  url?: string;
  store?: string;
  schema?: string;
  tokenEnv?: string;
  allowUnauthenticated?: boolean;
  shareSteps?: boolean;
}

export async function serveFolder(folder: string, flags: Flags): Promise<void> {
  const { port, host, url, allowUnauthenticated, shareSteps, tokenEnv } = flags;
  const config = await readAgentFolder(folder);
  const staff = staffOptions(config, tokenEnv);
  if (host && !/^(127\.|localhost$|::1$)/.test(host) && !staff.authenticate && !allowUnauthenticated) {
    throw usageError(
      `Listening on ${host} would let anyone use this agent. Add --token-env NAME, or --allow-unauthenticated.`,
    );
  }
  const { agent, functions, dataFile, close } = await openAgent(config);
  try {
    const store = await openStore(flags.store ?? dataFile('tasks.db'), flags.schema);
    const server = await serve([agent, ...functions], {
      port,
      host,
      url,
      store,
      ...staff,
      allowUnauthenticated,
      shareSteps,
      logger: createLogger(),
    }).catch((error: unknown) => Promise.reject(withScheduleLine(config, error)));
    const stopped = once(interruption(), 'abort');
    const addresses = { a2a: server.url, mcp: `${server.url}/mcp`, openapi: `${server.url}/openapi.json` };
    if (flags.json) printJson(addresses, 0);
    else
      print(
        `${agent.name} is served.\n  A2A      ${addresses.a2a}\n  MCP      ${addresses.mcp}\n  OpenAPI  ${addresses.openapi}`,
      );
    await stopped;
    note('Stopping. Open tasks go on at the next start.');
    await server.close();
  } finally {
    await close();
  }
}
