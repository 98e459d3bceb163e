// A browser allows six connections to one server. So one tab holds the stream of news, and passes it on to the others.
import type { News } from '../src/api.ts';
import type { PageAction } from '../src/page.ts';
import { request } from './backend.ts';
import { refresh } from './store.ts';

const RECONNECT_MS = 1000;
const NAME = 'ferrule-console-news';

export const actionListeners = new Set<(action: PageAction) => void>();

function hear({ action }: News): void {
  if (action) for (const listener of actionListeners) listener(action);
  void refresh();
}

async function readStream(onNews: (news: News) => void): Promise<void> {
  const reader = (await request('events')).body!.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop()!;
    for (const line of lines) onNews(JSON.parse(line) as News);
  }
}

export function followNews(): void {
  const otherTabs = new BroadcastChannel(NAME);
  otherTabs.onmessage = ({ data }: MessageEvent<News>) => hear(data);
  function tellAll(news: News): void {
    otherTabs.postMessage(news);
    hear(news);
  }
  void refresh();
  void navigator.locks.request(NAME, async () => {
    for (;;) {
      // Each tab's own reading then finds out what is wrong, and shows it.
      await readStream(tellAll).catch(() => {});
      tellAll({});
      await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
    }
  });
}
