export { serve, serveStdio, type Served, type ServeOptions, type StdioOptions } from './serve.ts';
export { createToolServer, type ToolServerOptions } from './tool-server.ts';
