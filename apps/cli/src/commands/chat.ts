import { createInterface } from 'node:readline';
import { connect, type A2AClient } from '@ferrule/a2a-client';
import { terminalLines, type ReadLine } from '@ferrule/terminal';
import { connectOptions, isUrl, type AccessFlags } from '../arguments.ts';
import { Conversation } from '../conversation.ts';
import { EXIT, interruption, note, type JsonFlag } from '../output.ts';

/** From a pipe, each line is the next message or answer. */
function pipedLines(signal: AbortSignal): ReadLine {
  const lines = createInterface({ input: process.stdin, signal })[Symbol.asyncIterator]();
  return async (prompt) => {
    const { value } = (await lines.next()) as { value?: string };
    if (value !== undefined) note(prompt + value);
    return value;
  };
}

/** A folder's agent is served inside this process, on a store of its own, so a paused task outlasts the chat. */
async function openFolder(folder: string): Promise<{ client: A2AClient; close(): Promise<void> }> {
  const [{ openAgentAlone }, { createLogger, openStore }, { createToolServer }] = await Promise.all([
    import('../agent-folder/open.ts'),
    import('../store.ts'),
    import('@ferrule/serve'),
  ]);
  const opened = await openAgentAlone(folder);
  try {
    const server = await createToolServer(opened.agent, {
      store: await openStore(opened.dataFile('chat.db')),
      shareSteps: true,
      logger: createLogger(true),
    });
    const client = await connect('http://localhost', {
      fetch: (input, init) => server.fetch(new Request(input, init)),
    });
    return { client, close: () => server.close({ graceMs: 2000 }).finally(opened.close) };
  } catch (error) {
    await opened.close();
    // The store's advice, to give each process its own file, is not one that a chat can follow.
    if ((error as { code?: string }).code !== 'store-in-use') throw error;
    throw new Error(`Another chat has ${folder} open. Leave it, or run "ferrule serve" and chat with its URL.`, {
      cause: error,
    });
  }
}

export async function chat(target: string, flags: AccessFlags & JsonFlag & { task?: string }): Promise<void> {
  const agent = isUrl(target)
    ? { client: await connect(target, connectOptions(flags)), close: async () => {} }
    : await openFolder(target);
  const signal = interruption();
  try {
    note(
      `${agent.client.card.name}: ${agent.client.card.description}\nCtrl-D leaves; Ctrl-C also cancels work under way.`,
    );
    const readLine = process.stdin.isTTY ? terminalLines(signal) : pipedLines(signal);
    const conversation = new Conversation(agent.client, readLine, { signal, json: flags.json });
    await conversation.run(flags.task);
    if (signal.aborted) process.exitCode = EXIT.interrupted;
    // A person has seen the failure and gone on, but a script has only the exit code.
    else if (conversation.hasFailed && !process.stdin.isTTY) process.exitCode = EXIT.failed;
  } finally {
    await agent.client.close();
    await agent.close();
  }
}
