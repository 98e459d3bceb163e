import { isSettled, type StreamResponse, type TaskState } from '@ferrule/a2a-protocol';
import type { RequestContext } from '../core.ts';
import { eventOf } from '../log.ts';
import type { Feed } from './feed.ts';

export interface StreamItem {
  /** The event's place in the task's log. */
  id: number;
  event: StreamResponse;
  final: boolean;
}

/** In 1.0 a stream stays open at auth-required (§7.6.1). */
export function endsStream(state: TaskState, version: RequestContext['version'] = '1.0'): boolean {
  return isSettled(state) && (state !== 'TASK_STATE_AUTH_REQUIRED' || version !== '1.0');
}

interface Start {
  contextId: string;
  version: RequestContext['version'];
  first?: StreamItem;
  /** A read of the feed that is already under way. */
  ahead?: Promise<string[] | undefined>;
}

/** A feed as a client sees it. Not a generator, of which an idle stream would keep a frame for each layer. */
export class EventStream {
  readonly #feed: Feed;
  readonly #start: Start;
  #isOver = false;

  constructor(feed: Feed, start: Start) {
    this.#feed = feed;
    this.#start = start;
  }

  /** The items that are ready, which may be none, or undefined at the end. */
  next(): Promise<StreamItem[] | undefined> {
    const { first, ahead } = this.#start;
    if (this.#isOver) return Promise.resolve(undefined);
    if (first) {
      this.#start.first = undefined;
      if (first.final) this.#end();
      return Promise.resolve([first]);
    }
    this.#start.ahead = undefined;
    return (ahead ?? this.#feed.next()).then((entries) => entries && this.#itemsOf(entries));
  }

  /** Ends the stream, even while it waits. The reader must call it, however the stream ends. */
  close(): void {
    this.#feed.close();
  }

  #end(): void {
    this.#isOver = true;
    this.close();
  }

  #itemsOf(entries: string[]): StreamItem[] {
    const { taskId, seq } = this.#feed;
    const { contextId, version } = this.#start;
    const items: StreamItem[] = [];
    for (const [index, text] of entries.entries()) {
      const event = eventOf(text, taskId, contextId);
      if (!event) continue;
      const final = !!event.statusUpdate && endsStream(event.statusUpdate.status.state, version);
      items.push({ id: seq - entries.length + index + 1, event, final });
      if (!final) continue;
      this.#end();
      break;
    }
    return items;
  }
}
