// The prompts and resources of all servers. Each list is asked for apart, so that one which hangs hides no other.
import { setTimeout as sleep } from 'node:timers/promises';
import type { McpHost, McpPrompt, McpResource, McpResourceTemplate } from '@ferrule/mcp-host';

const PATIENCE_MS = 300;

/** `host` is a position in the console's list, since two hosts may each have a server of one name. */
export type Hosted<T> = T & { host: number };

export interface Catalog {
  prompts: Hosted<McpPrompt>[];
  resources: Hosted<McpResource | McpResourceTemplate>[];
  /** Which servers have not answered yet, or could not. */
  notes: string[];
}

const KINDS = ['prompts', 'resources', 'resourceTemplates'] as const;

interface List {
  host: number;
  server: string;
  kind: (typeof KINDS)[number];
  /** From its last answer. */
  items?: object[];
  error?: string;
  loading?: Promise<void>;
}

/** Gives what has come after a short wait. A slower answer is kept for the next reading. */
export function catalogReader(hosts: McpHost[]): () => Promise<Catalog> {
  const lists = hosts.flatMap((each, host) =>
    each
      .status()
      .flatMap(({ name: server, state }) =>
        state === 'disabled' ? [] : KINDS.map((kind): List => ({ host, server, kind })),
      ),
  );

  async function load(list: List): Promise<void> {
    const { host, server, kind } = list;
    try {
      list.items = (await hosts[host]![kind]({ server })).map((item) => ({ ...item, host }));
      list.error = undefined;
    } catch (error) {
      list.error = (error as Error).message;
    }
    list.loading = undefined;
  }

  function noteOn({ server, items, error }: List): string[] {
    if (error !== undefined) return [`${server}: ${error}`];
    return items ? [] : [`${server} has not listed everything yet.`];
  }

  return async () => {
    const loaded = Promise.all(lists.map((list) => (list.loading ??= load(list))));
    await Promise.race([loaded, sleep(PATIENCE_MS)]);
    const itemsOf = (isPrompts: boolean): object[] =>
      lists.flatMap(({ kind, items = [] }) => ((kind === 'prompts') === isPrompts ? items : []));
    return { prompts: itemsOf(true), resources: itemsOf(false), notes: [...new Set(lists.flatMap(noteOn))] } as Catalog;
  };
}
