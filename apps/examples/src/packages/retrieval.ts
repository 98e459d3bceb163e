// Keeps an index up to date: only the file that changed is read again.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadKnowledge } from '@ferrule/retrieval';

const folder = await mkdtemp(join(tmpdir(), 'ferrule-retrieval-'));
await writeFile(join(folder, 'leave.md'), '# Leave\nEveryone has 25 days of holiday.');
await writeFile(join(folder, 'travel.html'), '<h1>Travel</h1><p>Take the train for trips under 500 km.</p>');

const knowledge = await loadKnowledge({ paths: [folder] });
console.log('Before:', (await knowledge.search('days of holiday'))[0]?.text);

await writeFile(join(folder, 'leave.md'), '# Leave\nEveryone now has 30 days of holiday.');
const { changed, unchanged } = await knowledge.update();
console.log('Update:', { changed, unchanged });
console.log('After:', (await knowledge.search('days of holiday'))[0]?.text);

await knowledge.close();
await rm(folder, { recursive: true });
