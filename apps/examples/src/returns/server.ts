// The process that gets killed. It serves the workflow on SQLite, and tells its parent the address.
import { apiKeyAuth } from '@ferrule/a2a-server';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';
import { serve } from '@ferrule/serve';
import { namedModelOption } from '../model-option.ts';
import { inspector } from '../stand-ins/inspector.ts';
import { returnsWorkflow } from './workflow.ts';

export interface Deployment {
  release: number;
  file: string;
  servicesUrl: string;
  keys: Record<string, string>;
}

const ROLES: Record<string, string[]> = { mia: ['manager'], oli: ['operator'] };
const { release, file, servicesUrl, keys } = JSON.parse(process.env.DEPLOYMENT!) as Deployment;

async function send<Reply>(service: string, request: unknown): Promise<Reply> {
  const response = await fetch(`${servicesUrl}/${service}`, { method: 'POST', body: JSON.stringify(request) });
  return (await response.json()) as Reply;
}

const { url } = await serve(returnsWorkflow({ release, model: namedModelOption() ?? inspector, send }), {
  store: sqliteStore(file),
  authenticate: apiKeyAuth({ keys }),
  roles: ({ id }) => ROLES[id] ?? [],
  audienceOf: ({ interrupted }) => (interrupted ? 'operator' : undefined),
  operatorRole: 'operator',
});
process.on('disconnect', () => process.exit());
process.send!(url);
