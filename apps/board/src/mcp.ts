import { McpServer } from '@modelcontextprotocol/server';
import { Refusal } from './model.ts';
import { perform, TOOLS } from './perform.ts';
import type { Store } from './store.ts';

const INSTRUCTIONS = `A shared record of work. Take an item with claim_next, follow its approvalNote, read its comments with get_history, and note progress with add_comment. Before claimedUntil, call finish_item, hand_back_item or renew_claim; after it the item is no longer yours.`;

/** Every member sees every tool, so that a call beyond their role gets a reason and not "unknown tool". */
export function createMcpServer(store: Store, token: string, onError: (error: unknown) => void): McpServer {
  const server = new McpServer({ name: 'ferrule-board', version: '1.0.0' }, { instructions: INSTRUCTIONS });
  for (const [name, { description, input, readOnly = false }] of Object.entries(TOOLS)) {
    const annotations = { readOnlyHint: readOnly, openWorldHint: false };
    server.registerTool(name, { description, inputSchema: input, annotations }, (values) => {
      try {
        const result = { ...perform(store, token, name, values) };
        return { content: [{ type: 'text', text: JSON.stringify(result) }], structuredContent: result };
      } catch (error) {
        if (!(error instanceof Refusal)) onError(error);
        const text = error instanceof Refusal ? error.message : 'The board failed. Its log says why.';
        return { content: [{ type: 'text', text }], isError: true };
      }
    });
  }
  return server;
}
