export type { ServeOptions, ToolServerOptions } from './options.ts';
export type { Schedule } from './schedule/schedule.ts';
export { serve, serveStdio, type Served, type StdioOptions } from './serve.ts';
export { createToolServer } from './tool-server.ts';
export type { ShareSteps } from './turn/sharing.ts';
