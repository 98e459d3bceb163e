import { EventEmitter } from 'node:events';
import { createMcpHost, type McpHost } from '@ferrule/mcp-host';
import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { Traffic } from './traffic.ts';

export type PageAction =
  | { type: 'draft'; text: string }
  | { type: 'panel'; panel: string }
  | { type: 'theme'; theme: 'light' | 'dark' };

/** The console as an in-process MCP server. Give `host` to an agent as tools, and the whole to `startConsole`. */
export interface Page {
  host: McpHost;
  selection: string;
  actions: EventEmitter<{ action: [PageAction] }>;
}

const said = (text: string): CallToolResult => ({ content: [{ type: 'text', text }] });

/** No tool here sends a message or answers a question: those stay with the person. */
function createServer(page: Omit<Page, 'host'>): McpServer {
  const server = new McpServer({ name: 'console', version: '1.0.0' });
  const selection = (): string => page.selection || 'Nothing is selected.';
  const act = (action: PageAction): CallToolResult =>
    page.actions.emit('action', action) ? said('Done.') : { ...said('No page is open.'), isError: true };

  server.registerTool(
    'get_selection',
    { description: 'The text that the person has selected in the page.', annotations: { readOnlyHint: true } },
    () => said(selection()),
  );
  server.registerTool(
    'set_draft',
    {
      description: "Puts text in the person's message box, for them to edit and send.",
      inputSchema: z.object({ text: z.string() }),
    },
    ({ text }) => act({ type: 'draft', text }),
  );
  server.registerTool(
    'show_panel',
    {
      description: 'Opens a side panel of the page.',
      inputSchema: z.object({ panel: z.enum(['steps', 'servers', 'cards', 'protocol']) }),
    },
    ({ panel }) => act({ type: 'panel', panel }),
  );
  server.registerTool(
    'set_theme',
    { description: 'Makes the page light or dark.', inputSchema: z.object({ theme: z.enum(['light', 'dark']) }) },
    ({ theme }) => act({ type: 'theme', theme }),
  );
  server.registerResource(
    'selection',
    'console://selection',
    { description: 'The text selected in the page', mimeType: 'text/plain' },
    ({ href }) => ({ contents: [{ uri: href, text: selection() }] }),
  );
  server.registerPrompt('explain', { description: 'Ask about the selected text' }, () => ({
    messages: [{ role: 'user', content: { type: 'text', text: `Explain this:\n\n${selection()}` } }],
  }));
  return server;
}

export async function createPage({ onMcpMessage: onMessage }: Traffic): Promise<Page> {
  const state: Omit<Page, 'host'> = { selection: '', actions: new EventEmitter() };
  const servers = { console: { server: () => createServer(state), shared: true } };
  return Object.assign(state, {
    host: await createMcpHost({ servers, policy: 'allow', resourceTools: false, onMessage }),
  });
}
