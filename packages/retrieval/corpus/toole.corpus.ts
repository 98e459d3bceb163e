// Ranks ToolE's tools for each of its queries, and fails under the promised nDCG@5.
import { indexTools, localEmbedder, type Embedder } from '../src/index.ts';
import { readLines } from './data.ts';

const MODEL = 'Xenova/all-MiniLM-L6-v2';
const tools = readLines<{ name: string; description: string }>('toole/tools.jsonl').map(({ name, description }) => ({
  name,
  description,
  inputSchema: { type: 'object' },
}));
const queries = readLines<{ query: string; tools: string[] }>('toole/queries.jsonl');
const gain = (places: number[]): number => places.reduce((sum, place) => sum + 1 / Math.log2(place + 2), 0);

async function measure(label: string, least: number, embedder?: Embedder): Promise<void> {
  const index = await indexTools(tools, { embedder });
  let [ndcg, recall] = [0, 0];
  for (const { query, tools: right } of queries) {
    const found = await index.search(query, { limit: 5 });
    const places = found.flatMap(({ name }, place) => (right.includes(name) ? [place] : []));
    ndcg += gain(places) / gain([...right.keys()].slice(0, 5)) / queries.length;
    recall += places.length / right.length / queries.length;
  }
  console.log(`${label}: nDCG@5 ${ndcg.toFixed(3)} (at least ${least}), recall@5 ${recall.toFixed(3)}`);
  if (!(ndcg >= least)) process.exitCode = 1;
}

console.log(`ToolE: ${tools.length} tools, ${queries.length} queries`);
await measure('Keywords', 0.52);
const embedder = localEmbedder({ model: MODEL, threads: 1 });
await measure(`Keywords and ${MODEL}`, 0.66, embedder);
await embedder.close();
