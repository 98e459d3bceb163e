import type Http from 'node:http';

/** An `import` of node:http reads its `WebSocket`, which loads all of Node's fetch, at a cost to every start-up. */
export const http: typeof Http = process.getBuiltinModule('node:http');
