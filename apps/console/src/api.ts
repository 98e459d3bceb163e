import type { AgentCard, Part } from '@ferrule/a2a-protocol';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import type { JournalEntry } from './exchange.ts';
import type { Journal } from './journal.ts';
import type { Page, PageAction } from './page.ts';
import { maskValue } from './secrets.ts';
import type { Tasks } from './tasks.ts';

export const REQUEST_MIB = 32;

export interface About {
  /** The agent's own first. */
  cards: AgentCard[];
  protocol: string;
  suggestions: string[];
  notice?: string;
  /** Without the page's tools, the agent is sent the selection along with the next message. */
  hasPageTools: boolean;
  hasStaff: boolean;
}

/** One line of `/api/events`. One with no action says only that the journal may have more. */
export type News = { action?: PageAction };

function news(journal: Journal, page: Page): ReadableStream<Uint8Array> {
  const pending: News[] = [{}];
  let wake = (): void => {};
  function onEntry(): void {
    if (pending.length === 0) pending.push({});
    wake();
  }
  function onAction(action: PageAction): void {
    pending.push({ action });
    wake();
  }
  journal.on('entry', onEntry);
  page.actions.on('action', onAction);
  return new ReadableStream({
    async pull(controller) {
      if (pending.length === 0) await new Promise<void>((resolve) => (wake = resolve));
      controller.enqueue(Buffer.from(`${JSON.stringify(pending.shift())}\n`));
    },
    cancel() {
      journal.off('entry', onEntry);
      page.actions.off('action', onAction);
    },
  });
}

/** A step's input and result are shown without their secrets, as the raw messages are. */
function masked(entry: JournalEntry, { withoutSecrets }: Journal): JournalEntry {
  const update = entry.type === 'received' ? entry.event.statusUpdate : undefined;
  if (update?.metadata) update.metadata = maskValue(update.metadata, withoutSecrets);
  return entry;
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
  const outgoing = z.object({
    parts: z.array(part).min(1),
    exchangeId: text,
    messageId: z.uuid().optional(),
    contextId: text,
    metadata,
  });

  const app = new Hono();
  app.use(
    bodyLimit({
      maxSize: REQUEST_MIB * 2 ** 20,
      onError: (c) => c.json({ error: `A message may hold ${REQUEST_MIB} MiB at most.` }, 413),
    }),
  );
  app.get('/about', (c) => c.json(about));
  app.get('/events', (c) => c.body(news(journal, page), 200, { 'content-type': 'application/x-ndjson' }));
  app.get('/tasks', (c) => c.json(journal.summaries(z.coerce.number().int().positive().parse(c.req.query('count')))));
  app.get('/entries', (c) => {
    const { entries, hasMore } = journal.conversation(c.req.query('exchange') ?? '', Number(c.req.query('after')) || 0);
    return c.json({ entries: entries.map((entry) => masked(entry, journal)), hasMore });
  });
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
