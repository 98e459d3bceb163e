// Counts the prompt tokens of 2,000 MCP tools, offered directly and through the search-and-call pair.
import { run, textOf, type JsonSchema, type Tool, type ToolSpec } from '@ferrule/core';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { searchableTools } from '../src/index.ts';
import { readLines } from './data.ts';

type Row = { server: string; name: string; description?: string; inputSchema: JsonSchema };

const rows = new Map(readLines<Row>('mcp-tools.jsonl').map((row) => [`${row.server}_${row.name}`, row]));
const tools = [...rows].slice(0, 2000).map(([name, { description = '', inputSchema }]): Tool => ({
  name,
  description,
  inputSchema,
  call: async () => ({ type: 'result', content: [] }),
}));
const tokensOf = (specs: ToolSpec[]): number =>
  countTokens(JSON.stringify(specs.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }))));

const source = searchableTools({ tools });
const pair = await source.tools();
const direct = tokensOf(tools);
const fixed = tokensOf(pair) + countTokens(await source.instructions());
const sampled = tools.filter((_, i) => i % 10 === 0);
let perSearch = 0;
for (const { description, name } of sampled) {
  const outcome = await run(pair[0]!, { query: description || name });
  if (outcome.type === 'result') perSearch += countTokens(textOf(outcome.content)) / sampled.length;
}
const saved = 1 - (fixed + perSearch) / direct;
console.log(
  `${tools.length} tools: ${direct} tokens directly; ${fixed} for the pair and ${Math.round(perSearch)} for a search; ${(saved * 100).toFixed(1)}% saved`,
);
if (tools.length < 2000 || !(saved > 0.99)) process.exitCode = 1;
