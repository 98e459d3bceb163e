export type { ServeOptions, ToolServerOptions } from './options.ts';
export { serve, serveStdio, type Served, type StdioOptions } from './serve.ts';
export { createToolServer } from './tool-server.ts';
