import { startPostgres } from '@ferrule/check-helpers/postgres';
import { afterAll, test } from 'vitest';
import { refundStory } from '../src/fixtures/refund-story.ts';

const cluster = await startPostgres();
afterAll(cluster.remove);

test('on replicas, a refund two hops down outlives a kill of every process, is lowered by a manager and is paid once', () =>
  refundStory({ storeOf: (name) => ['--store', cluster.url, '--schema', name], replicas: true }));
