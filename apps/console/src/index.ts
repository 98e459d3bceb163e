export { announce } from './announce.ts';
export { startConsole, type ConsoleOptions, type RunningConsole } from './console.ts';
export { connectLocal } from './local-agent.ts';
export { createPage, type Page } from './page.ts';
export type { Staff } from './staff.ts';
export { Traffic } from './traffic.ts';
export { watchedFetch } from './watched-fetch.ts';
