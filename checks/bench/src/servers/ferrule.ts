import { once } from 'node:events';
import { createA2AServer } from '@ferrule/a2a-server';
import express from 'express';
import { storeFor } from './store.ts';
import { CHUNK, filler, type ServerConfig, type Subject } from './subject.ts';

/** Default settings throughout: validation, de-duplication and limits are on. */
export async function start(config: ServerConfig): Promise<Subject> {
  const server = await createA2AServer({
    card: { name: 'echo', description: 'Echoes' },
    store: await storeFor(config),
    async handler(turn) {
      const { text } = turn;
      if (text === 'ask') return turn.ask('Well?');
      if (text === 'hold') return once(turn.signal, 'abort');
      if (!text.startsWith('chunks ')) return turn.artifact({ artifactId: 'a', parts: [{ text }] });
      for (let left = Number(text.slice(7)); left > 0; left--)
        await turn.artifact({ artifactId: 'a', parts: [{ text: CHUNK }] }, { append: true, lastChunk: left === 1 });
    },
  });
  return {
    endpoint: config.express ? express().use(server.express()) : (await server.listen()).url,
    async fill(from, to) {
      let next = from;
      const sender = async (): Promise<void> => {
        while (next < to) {
          const { contextId, text } = filler(next++);
          await server.service.sendMessage({
            message: { messageId: crypto.randomUUID(), role: 'ROLE_USER', contextId, parts: [{ text }] },
          });
        }
      };
      await Promise.all(Array.from({ length: 1000 }, sender));
    },
  };
}
