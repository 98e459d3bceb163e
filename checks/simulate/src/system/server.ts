import type { AgentCard } from '@ferrule/a2a-protocol';
import { createToolServer, type ToolServer, type ToolServerOptions } from '@ferrule/serve';
import { sleep } from '../machine/clock.ts';
import { Disk } from '../machine/disk.ts';
import { Process } from '../machine/process.ts';
import { manage } from '../people/manager.ts';
import type { World } from '../world.ts';
import { buildTool } from './build.ts';
import { urlOf, type Deploy } from './deploy.ts';
import type { TreeNode } from './tree.ts';

/** A person's name is their token. Everyone but the outsider is a manager, so a task's own caller is one too. */
const ACCESS: ToolServerOptions = {
  authenticate: ({ headers }) => (headers.authorization ? { id: headers.authorization.slice(7) } : undefined),
  roles: ({ id }) => (id === 'outsider' ? [] : ['manager', 'operator']),
  operatorRole: 'operator',
};

/** One served node, through all its processes. */
export class Server {
  readonly node: TreeNode;
  readonly disk: Disk;
  readonly #world: World;
  #version = 0;
  #cardVersion = -1;
  #deploy: Deploy | undefined;
  #served: ToolServer | undefined;

  constructor(node: TreeNode, world: World) {
    this.node = node;
    this.#world = world;
    this.disk = new Disk(node.hosting!.isDurable, {
      crashPoint: () => world.faults.crashPoint(),
      crash: (point) => this.crash(point),
      onWrite: (write) => world.ledger.tasks.noteWrite(node, write),
    });
  }

  get isServing(): boolean {
    return this.#served !== undefined;
  }

  start(): Promise<void> {
    const world = this.#world;
    const process = new Process();
    const fetch = world.network.fetchFor(this.node.id, process);
    const deploy: Deploy = { world, process, fetch, version: this.#version, closers: [] };
    this.#deploy = deploy;
    return process.run(() => this.#serve(deploy));
  }

  async #serve(deploy: Deploy): Promise<void> {
    const { world, process, version } = deploy;
    const { node } = this;
    const { turnCrashes, doubtsGoTo } = node.hosting!;
    const log = (fields: { err?: unknown }, message: string): void =>
      world.ledger.trace(`${node.id} logs: ${message} ${String(fields.err)}`);
    const served = await createToolServer(await buildTool(node, deploy), {
      ...ACCESS,
      url: urlOf(node),
      store: this.disk.storeFor(process),
      limits: { turnCrashes },
      logger: { warn: log, error: log },
      app: () => sleep(world.faults.turnDelayMs()).then(() => ({})),
      audienceOf: ({ interrupted }) => (interrupted && doubtsGoTo === 'manager' ? 'manager' : undefined),
      notify: (notice) => process.isAlive && Process.outside(() => manage(world, node, notice)),
    });
    if (!process.isAlive) return;
    this.#served = served;
    world.network.listeners.set(`${node.id}.test`, { process, fetch: served.fetch });
    if (this.#cardVersion === version) return;
    const published = await served.fetch(new Request(`${urlOf(node)}/.well-known/agent-card.json?A2A-Version=1.0`));
    world.cards.set(node, (await published.json()) as AgentCard);
    this.#cardVersion = version;
  }

  crash(how: string): void {
    this.#world.ledger.add({ type: 'crashed', node: this.node, how, busyTasks: this.disk.busyTasks() });
    this.#restart();
  }

  /** Stops as on SIGTERM. A crash may still overtake it. */
  async stop({ redeploys }: { redeploys: boolean }): Promise<void> {
    const { process, closers } = this.#deploy!;
    const served = this.#served!;
    this.#served = undefined;
    if (redeploys) this.#version++;
    this.#world.ledger.add({ type: redeploys ? 'redeployed' : 'stopped', node: this.node });
    await process.run(async () => {
      await served.close();
      for (const close of closers) await close();
    });
    if (process.isAlive) this.#restart();
  }

  #restart(): void {
    const { faults, ledger } = this.#world;
    this.#served = undefined;
    this.#deploy!.process.kill();
    if (!this.node.hosting!.isDurable) ledger.tasks.forget(this.node);
    void Process.outside(() => sleep(faults.downtimeMs()).then(() => this.start()));
  }

  async close(): Promise<void> {
    this.#deploy?.process.kill();
    await this.disk.close();
  }
}
