// Postings: what a task asks of people other than its caller. Their replies reach the task as mail, outside its log.
import { A2AError } from '@ferrule/a2a-protocol';
import type { Core } from '../core.ts';
import type { Json } from '../json.ts';
import type { StoredPosting } from '../store/contract.ts';
import type { Mail } from '../turn/turn.ts';

export interface Posting {
  id: string;
  topic: string;
  taskId: string;
  content: Json;
  postedAt: Date;
  isOpen: boolean;
  /** Absent from a closed posting that was withdrawn, or whose task has ended. */
  reply?: Json;
}

/** It checks nobody's rights: that is for the routes which offer it. */
export interface Inbox {
  /** The open postings of these topics, oldest first. */
  list(query: {
    topics: string[];
    limit: number;
    pageToken?: string;
  }): Promise<{ postings: Posting[]; nextPageToken: string }>;
  get(id: string): Promise<Posting | undefined>;
  /**
   * Closes an open posting and mails the reply to its task, in one write, so the first reply wins. It never interrupts
   * a turn, and leads to another. Gives false if the posting was not open.
   */
  reply(id: string, reply: Json): Promise<boolean>;
}

function postingOf({ id, topic, taskId, text, postedMs, isOpen, reply }: StoredPosting): Posting {
  const replied = reply === undefined ? {} : { reply: (JSON.parse(reply) as Mail).reply };
  return { id, topic, taskId, content: JSON.parse(text) as Json, postedAt: new Date(postedMs), isOpen, ...replied };
}

function placeOf(pageToken: string | undefined): number {
  if (!pageToken) return 0;
  if (/^\d{1,15}$/.test(pageToken)) return Number(pageToken);
  throw new A2AError('INVALID_PARAMS', 'Invalid pageToken: pass the nextPageToken of an earlier page.');
}

async function reply({ store }: Core, id: string, value: Json): Promise<boolean> {
  const mail = JSON.stringify({ postingId: id, reply: value } satisfies Mail);
  for (;;) {
    const posting = await store.connection.getPosting?.(id);
    const task = posting?.isOpen ? await store.peek(posting.taskId) : undefined;
    if (!task) return false;
    // A turn that is under way finds the mail when it tries to end.
    const turn = task.wakeAtMs === undefined ? undefined : { type: 'end' as const, wakeAtMs: Date.now() };
    const write = { taskId: task.id, owner: task.owner, fence: task.fence, events: [], mail, closes: id, turn };
    if ((await store.write(write)).type === 'written') return true;
  }
}

/** Undefined for a store without the ability `mail`. */
export function createInbox(core: Core): Inbox | undefined {
  const { connection } = core.store;
  if (!core.store.has('mail')) return undefined;
  return {
    async list({ topics, limit, pageToken }) {
      const after = placeOf(pageToken);
      const pages = await Promise.all(
        [...new Set(topics)].map(async (topic) => (await connection.listPostings?.(topic, after, limit + 1)) ?? []),
      );
      const found = pages.flat().sort((a, b) => a.place - b.place);
      const last = found.length > limit ? found[limit - 1] : undefined;
      return { postings: found.slice(0, limit).map(postingOf), nextPageToken: last ? String(last.place) : '' };
    },
    async get(id) {
      const posting = await connection.getPosting?.(id);
      return posting && postingOf(posting);
    },
    reply: (id, value) => reply(core, id, value),
  };
}
