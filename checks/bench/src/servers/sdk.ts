import { execFileSync } from 'node:child_process';
import { setMaxListeners } from 'node:events';
import { fileURLToPath } from 'node:url';
import { AgentCard, Task, TaskArtifactUpdateEvent, TaskStatusUpdateEvent } from '@a2a-js/sdk';
import {
  AgentEvent,
  DefaultRequestHandler,
  InMemoryTaskStore,
  ServerCallContext,
  type AgentExecutor,
  type TaskStore,
} from '@a2a-js/sdk/server';
import { DatabaseTaskStore } from '@a2a-js/sdk/server/database';
import { jsonRpcHandler, UserBuilder } from '@a2a-js/sdk/server/express';
import Sqlite from 'better-sqlite3';
import express from 'express';
import { Kysely, PostgresDialect, SqliteDialect } from 'kysely';
import pg from 'pg';
import { CHUNK, filler, type ServerConfig, type Subject } from './subject.ts';

function storeFor({ sqlite, postgres }: ServerConfig): TaskStore {
  if (!sqlite && !postgres) return new InMemoryTaskStore();
  const migrator = fileURLToPath(new URL('cli/a2a_db.js', import.meta.resolve('@a2a-js/sdk')));
  execFileSync(process.execPath, [migrator, 'upgrade', '--url', postgres ?? `sqlite:${sqlite}`]);
  if (postgres)
    return new DatabaseTaskStore(
      new Kysely({ dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString: postgres }) }) }),
    );
  const database = new Sqlite(sqlite);
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
  return new DatabaseTaskStore(new Kysely({ dialect: new SqliteDialect({ database }) }));
}

// The SDK adds a listener for each subscriber.
setMaxListeners(0);

const statusOf = (text: string): object => ({
  state: text === 'ask' ? 'TASK_STATE_INPUT_REQUIRED' : 'TASK_STATE_COMPLETED',
  timestamp: new Date().toISOString(),
});

const executor: AgentExecutor = {
  async execute({ taskId, contextId, userMessage }, bus) {
    const text = userMessage.parts[0]!.content!.value as string;
    bus.publish(
      AgentEvent.task({
        ...Task.fromJSON({ id: taskId, contextId, status: { state: 'TASK_STATE_WORKING' } }),
        history: [userMessage],
      }),
    );
    if (text === 'hold') return new Promise(() => {});
    const chunks = text.startsWith('chunks ') ? Number(text.slice(7)) : 0;
    for (let index = 0; index < (chunks || 1); index++) {
      const artifact = { artifactId: 'a', parts: [{ text: chunks ? CHUNK : text }] };
      bus.publish(
        AgentEvent.artifactUpdate(TaskArtifactUpdateEvent.fromJSON({ taskId, contextId, artifact, append: index > 0 })),
      );
    }
    bus.publish(AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON({ taskId, contextId, status: statusOf(text) })));
    bus.finished();
  },
  cancelTask: async () => {},
};

export async function start(config: ServerConfig): Promise<Subject> {
  const store = storeFor(config);
  const card = AgentCard.fromJSON({
    name: 'echo',
    capabilities: { streaming: true },
    supportedInterfaces: [{ url: '/', protocolBinding: 'JSONRPC', protocolVersion: '1.0' }],
  });
  const requestHandler = new DefaultRequestHandler(card, store, executor);
  return {
    endpoint: express().use(jsonRpcHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication })),
    // Straight into the store, as its handler would take minutes.
    async fill(from, to) {
      const context = new ServerCallContext({ user: await UserBuilder.noAuthentication() });
      for (let index = from; index < to; index++) {
        const { contextId, text } = filler(index);
        const history = [{ messageId: crypto.randomUUID(), role: 'ROLE_USER', parts: [{ text }] }];
        await store.save(
          Task.fromJSON({
            id: crypto.randomUUID(),
            contextId,
            status: statusOf(text),
            history,
            artifacts: text === 'ask' ? [] : [{ artifactId: 'a', parts: [{ text }] }],
          }),
          context,
        );
      }
    },
  };
}
