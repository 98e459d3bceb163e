import type { AgentCard, Part } from '@ferrule/a2a-protocol';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import type { Entry } from './exchange.ts';
import type { Journal } from './journal.ts';
import type { Page, PageAction } from './page.ts';
import type { Tasks } from './tasks.ts';

const REQUEST_MIB = 32;

export interface About {
  /** The agent's own first. */
  cards: AgentCard[];
  protocol: string;
  suggestions: string[];
  notice?: string;
  /** Without the page's tools, the agent is sent the selection along with the next message. */
  hasPageTools: boolean;
}

/** One line of `/api/events`. `ready` follows the stored entries. */
export type Line = { entry?: Entry; action?: PageAction; ready?: true };

function lines(journal: Journal, page: Page, after: number): ReadableStream<Uint8Array> {
  let position = after;
  let wake = (): void => {};
  const extra: Line[] = [{ ready: true }];
  const onEntry = (): void => wake();
  function onAction(action: PageAction): void {
    extra.push({ action });
    wake();
  }
  journal.on('entry', onEntry);
  page.actions.on('action', onAction);
  return new ReadableStream({
    async pull(controller) {
      if (!journal.entries[position] && extra.length === 0) await new Promise<void>((resolve) => (wake = resolve));
      const line = journal.entries[position] ? { entry: journal.entries[position++] } : extra.shift();
      controller.enqueue(Buffer.from(`${JSON.stringify(line ?? {})}\n`));
    },
    cancel() {
      journal.off('entry', onEntry);
      page.actions.off('action', onAction);
    },
  });
}

export function api({
  about,
  journal,
  tasks,
  page,
}: {
  about: About;
  journal: Journal;
  tasks: Tasks;
  page: Page;
}): Hono {
  const metadata = z.record(z.string(), z.unknown()).optional();
  const text = z.string().optional();
  const part: z.ZodType<Part> = z.object({
    text,
    raw: text,
    url: text,
    data: z.unknown().optional(),
    filename: text,
    mediaType: text,
    metadata,
  });
  const outgoing = z.object({ parts: z.array(part).min(1), exchangeId: text, contextId: text, metadata });

  const app = new Hono();
  app.use(
    bodyLimit({
      maxSize: REQUEST_MIB * 2 ** 20,
      onError: (c) => c.json({ error: `A message may hold ${REQUEST_MIB} MiB at most.` }, 413),
    }),
  );
  app.get('/about', (c) => c.json(about));
  app.get('/events', (c) =>
    c.body(lines(journal, page, Number(c.req.query('after')) || 0), 200, { 'content-type': 'application/x-ndjson' }),
  );
  app.get('/traffic', (c) => c.json(journal.traffic(Number(c.req.query('after')) || 0)));
  app.post('/send', async (c) => c.json({ exchangeId: await tasks.send(outgoing.parse(await c.req.json())) }));
  app.post('/cancel', async (c) => {
    await tasks.cancel(z.object({ exchangeId: z.string() }).parse(await c.req.json()).exchangeId);
    return c.json({});
  });
  app.post('/selection', async (c) => {
    page.selection = z.object({ text: z.string() }).parse(await c.req.json()).text;
    return c.json({});
  });
  return app;
}
