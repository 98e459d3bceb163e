// A2A 0.1, whose clients name their own tasks. This file turns such a name into the id that the service uses.
import { isTerminal } from '@ferrule/a2a-protocol';
import { parseParams, readLegacyParams, type Fields, type Operation } from '@ferrule/a2a-protocol/wire';
import { v5 } from 'uuid';
import type { RequestContext, Core, Destination } from '../core.ts';
import { ownerOf } from '../service/scope.ts';
import type { TaskRecord } from '../store/contract.ts';

const NAMESPACE = '8f0c7c0e-5d0b-4c56-9a55-3f1b6a2e7d41';

/** Two callers may choose one name, so the id is derived from both. */
function derivedId(owner: string, name: string): string {
  return v5(JSON.stringify([owner, name]), NAMESPACE);
}

/**
 * The first 0.1 clients go on sending to a task that has ended, so a name stands for a series of tasks. Later ids
 * depend on when the first task ended, so a name that outlives that task's retention starts a series of its own.
 */
async function findSeries(
  { store }: Core,
  owner: string,
  name: string,
): Promise<{ latest: TaskRecord | undefined; nextId: string }> {
  const firstId = derivedId(owner, name);
  const first = await store.get(firstId);
  if (!first) return { latest: undefined, nextId: firstId };
  const idAt = (index: number): string => derivedId(firstId, `${first.statusTimeMs} ${index}`);
  let latest = first;
  let lastFound = 0;
  let firstMissing = Infinity;
  // The search doubles its step until it passes the end, and then halves it.
  while (isTerminal(latest.state) && lastFound + 1 < firstMissing) {
    const index = firstMissing === Infinity ? lastFound * 2 + 1 : Math.floor((lastFound + firstMissing) / 2);
    const task = await store.get(idAt(index));
    if (task) {
      latest = task;
      lastFound = index;
    } else firstMissing = index;
  }
  return { latest, nextId: idAt(lastFound + 1) };
}

/** `tasks/get` and its like are 0.1, not 0.3, when they name a task that a 0.1 client of this caller made. */
export async function isVersion01(core: Core, context: RequestContext, { id }: Fields): Promise<boolean> {
  if (!core.versions.includes('0.3')) return true;
  if (typeof id !== 'string' || !core.versions.includes('0.1')) return false;
  return (await core.store.get(derivedId(ownerOf(core, context, undefined), id))) !== undefined;
}

/** Gives the parameters in their 1.0 form, and tells `context` what this client needs of the service. */
export async function readVersion01(
  core: Core,
  request: { operation: Operation; params: Fields; namesVersion: boolean },
  context: RequestContext,
): Promise<Fields> {
  const owner = ownerOf(core, context, undefined);
  const name = parseParams('SubscribeToTask', { id: request.params.id }).id;
  context.clientTaskId = name;
  context.needsTask = true;
  context.findDestination = async (): Promise<Destination> => {
    const { latest, nextId } = await findSeries(core, owner, name);
    if (!latest) return { taskId: nextId };
    // A client that names its version is recent enough to be told that its task has ended.
    const continuesSeries = isTerminal(latest.state) && !request.namesVersion;
    return { taskId: continuesSeries ? nextId : latest.id, contextId: latest.contextId };
  };
  const { latest, nextId } = await findSeries(core, owner, name);
  return readLegacyParams(request.operation, { ...request.params, id: latest?.id ?? nextId }, '0.1');
}
