import { setTimeout as sleep } from 'node:timers/promises';
import { remoteAgent } from '@ferrule/a2a-client';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';
import { createAgent } from '@ferrule/agent';
import { textOf, type Model } from '@ferrule/core';
import { serve } from '@ferrule/serve';
import type { ServerConfig, Subject } from './subject.ts';

const TOKEN_MS = 50;

/** The request is the number of tokens to give. The first token is how long the model took over it, such as `50.2ms`. */
const model: Model = {
  async generate({ messages, onDelta }) {
    const tokens = Number(textOf(messages.at(-1)!.content.filter((part) => part.type === 'text')));
    const began = performance.now();
    let text = '';
    for (let count = 0; count < tokens; count++) {
      await sleep(TOKEN_MS);
      const token = count === 0 ? `${(performance.now() - began).toFixed(3)}ms` : ' word';
      onDelta?.({ type: 'text-delta', text: token });
      text += token;
    }
    await sleep(TOKEN_MS);
    return { message: { role: 'assistant', content: [{ type: 'text', text }] } };
  },
};

/** Default settings on SQLite. With `next`, it publishes that remote agent, whose tokens it passes on. */
export async function start({ sqlite, next }: ServerConfig): Promise<Subject> {
  const tool = next ? await remoteAgent(next) : createAgent({ name: 'talker', description: 'Talks', model });
  return { endpoint: (await serve(tool, { store: sqliteStore(sqlite!) })).url };
}
