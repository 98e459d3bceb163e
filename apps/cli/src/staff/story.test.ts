import { test } from 'vitest';
import { refundStory } from '../fixtures/refund-story.ts';

test(
  'on SQLite, a refund two hops down outlives a kill of every process, is lowered by a manager and is paid once',
  { timeout: 240_000 },
  () => refundStory(),
);
