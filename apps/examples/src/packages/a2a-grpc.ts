// Streams an artifact in chunks over gRPC, then reads the same task over JSON-RPC.
import { connect } from '@ferrule/a2a-client';
import { grpcBinding, listenGrpc } from '@ferrule/a2a-grpc';
import { createA2AServer } from '@ferrule/a2a-server';

const server = await createA2AServer({
  card: { name: 'Shouter', description: 'Shouts word by word' },
  async handler(turn) {
    for (const [index, word] of turn.text.split(' ').entries())
      await turn.artifact({ artifactId: 'shout', parts: [{ text: word.toUpperCase() }] }, { append: index > 0 });
  },
});
const { url } = await server.listen();
await listenGrpc(server);

const grpc = await connect(url, { bindings: [grpcBinding()], binding: 'GRPC' });
let taskId = '';
for await (const { artifactUpdate } of grpc.stream('mind the gap')) {
  if (!artifactUpdate) continue;
  taskId = artifactUpdate.taskId;
  console.log(grpc.binding, artifactUpdate.artifact.parts[0]?.text);
}
const http = await connect(url, { binding: 'JSONRPC' });
console.log(http.binding, (await http.getTask(taskId)).status.state);
await Promise.all([grpc.close(), http.close()]);
await server.close();
