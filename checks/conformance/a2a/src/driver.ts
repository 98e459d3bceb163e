// How the scenarios talk to a client, ours or a peer's.

export interface Command {
  op: 'send' | 'stream' | 'get' | 'cancel' | 'sign' | 'verify';
  url?: string;
  binding?: string;
  text?: string;
  taskId?: string;
  contextId?: string;
  returnImmediately?: boolean;
  push?: { url: string; token: string };
  card?: unknown;
  /** An ES256 key in PEM: private for `sign`, public for `verify`. */
  key?: string;
}

/** Gives the results or events as the client's SDK writes them in JSON. */
export type Driver = (command: Command) => Promise<unknown[]>;
