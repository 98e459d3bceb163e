import type { A2AServer, LogReader, ServerAbilities } from '@ferrule/a2a-server';
import type { Tool } from '@ferrule/core';
import type { ToolServerOptions } from '../options.ts';

/** What the chat routes of one server share. */
export interface ChatBackend extends Pick<ToolServerOptions, 'tenants' | 'keepAliveMs' | 'logger'> {
  /** The first of the served tools, which takes the messages. */
  tool: Tool;
  /** The extensions that the card requires of every message. */
  extensions: string[];
  server(): A2AServer & ServerAbilities;
}

/** One HTTP request from a chat page. */
export interface ChatCall {
  backend: ChatBackend;
  reader: LogReader;
  request: Request;
}
