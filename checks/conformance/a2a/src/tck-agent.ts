// The agent that the official test kit expects. See docs/reference/conformance.md.
import { setTimeout as sleep } from 'node:timers/promises';
import { listenGrpc } from '@ferrule/a2a-grpc';
import type { Part } from '@ferrule/a2a-protocol';
import { createA2AServer, type Turn } from '@ferrule/a2a-server';

const FILE = { filename: 'output.txt', mediaType: 'text/plain' };
const gives = (part: Part) => (turn: Turn) => turn.artifact({ parts: [part] });
const givesFile = gives({ ...FILE, raw: btoa('A file.') });

/** By the longest prefix of the message id. The kit checks these exact values. */
const BEHAVIOURS: Record<string, (turn: Turn) => Promise<void>> = {
  '': (turn) => turn.complete('Done.'),
  'tck-complete-task': (turn) => turn.complete('Hello from TCK'),
  'tck-artifact-text': gives({ text: 'Generated text content' }),
  'tck-artifact-file': givesFile,
  'tck-artifact-file-url': gives({ ...FILE, url: 'https://example.com/output.txt' }),
  'tck-artifact-data': gives({ data: { key: 'value', count: 42 } }),
  'tck-message-response': (turn) => turn.reply('Direct message response'),
  'tck-input-required': (turn) => turn.ask('What next?'),
  'tck-reject-task': (turn) => turn.reject('rejected'),
  'tck-stream-001': gives({ text: 'Stream hello from TCK' }),
  'tck-stream-003': gives({ text: 'Stream task lifecycle' }),
  'tck-stream-ordering-001': gives({ text: 'Ordered output' }),
  'tck-stream-artifact-text': gives({ text: 'Streamed text content' }),
  'tck-stream-artifact-file': givesFile,
  async 'tck-stream-artifact-chunked'(turn) {
    await turn.artifact({ artifactId: 'chunks', parts: [{ text: 'chunk-1 ' }] });
    await turn.artifact({ artifactId: 'chunks', parts: [{ text: 'chunk-2' }] }, { append: true, lastChunk: true });
  },
  'test-resubscribe-message-id': ({ signal }) => sleep(4000, undefined, { signal }),
};

const server = await createA2AServer({
  card: { name: 'Test kit agent', description: 'Behaves as the id of each message asks' },
  extendedCard: { description: 'The extended card' },
  allowUnauthenticated: true,
  push: { allow: ['127.0.0.1'] },
  // The kit reuses message ids for new tasks.
  deduplicate: false,
  handler(turn) {
    const matching = Object.keys(BEHAVIOURS).filter((prefix) => turn.message.messageId.startsWith(prefix));
    return BEHAVIOURS[matching.sort((a, b) => b.length - a.length)[0] ?? '']?.(turn);
  },
});
await listenGrpc(server);
console.log((await server.listen({ port: Number(process.argv[2] ?? 0) })).url);
