import { defineTool, type Tool } from '@ferrule/core';
import type MiniSearch from 'minisearch';
import type { Skill } from '../skill.ts';

const BYTES_PER_TOKEN = 3.5;
const DESCRIPTION_LENGTHS = [1536, 300, 140];
const SEARCH_RESULTS = 8;

export function escapeXml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

export function attributesOf({ name, origin }: Skill): string {
  const quoted = (text: string): string => `"${escapeXml(text).replaceAll('"', '&quot;')}"`;
  return `name=${quoted(name)}${origin === undefined ? '' : ` from-server=${quoted(origin)}`}`;
}

function entries(skills: Skill[], maxChars: number): string {
  const entry = (skill: Skill): string => {
    const text = skill.description.replaceAll(/\s+/g, ' ');
    return `<skill ${attributesOf(skill)}>${escapeXml(text.length > maxChars ? `${text.slice(0, maxChars).toWellFormed()}…` : text)}</skill>`;
  };
  return skills.map(entry).join('\n');
}

/** The catalog within its budget: whole, then with shorter descriptions, and past that a pointer to search. */
export function buildCatalog(skills: Skill[], maxTokens: number): { text: string; needsSearch: boolean } {
  if (skills.length === 0) return { text: '', needsSearch: false };
  const intro =
    'Skills are instructions for particular tasks. When one fits the request, call load_skill with its name first, then follow it.';
  for (const maxChars of DESCRIPTION_LENGTHS) {
    const text = `${intro}\n<available_skills>\n${entries(skills, maxChars)}\n</available_skills>`;
    if (Buffer.byteLength(text) <= maxTokens * BYTES_PER_TOKEN) return { text, needsSearch: false };
  }
  return { text: `${intro} There are ${skills.length}; find them with search_skills.`, needsSearch: true };
}

async function buildIndex(skills: Skill[]): Promise<MiniSearch> {
  const { default: Index } = await import('minisearch');
  const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });
  const tokenize = (text: string): string[] =>
    Array.from(segmenter.segment(text))
      .filter((piece) => piece.isWordLike)
      .map((piece) => piece.segment);
  const index = new Index({
    fields: ['name', 'description'],
    tokenize,
    searchOptions: { boost: { name: 2 }, prefix: (term) => term.length > 3, fuzzy: 0.2 },
  });
  index.addAll(skills.map(({ name, description }, id) => ({ id, name, description })));
  return index;
}

export function searchTool(skills: Skill[]): Tool {
  let index: Promise<MiniSearch> | undefined;
  return defineTool({
    name: 'search_skills',
    description: 'Find skills by a few keywords of the task.',
    input: { type: 'object', properties: { query: { type: 'string', maxLength: 1000 } }, required: ['query'] },
    repeatable: true,
    async run({ query }) {
      const hits = (await (index ??= buildIndex(skills))).search(query as string).slice(0, SEARCH_RESULTS);
      return (
        entries(
          hits.map(({ id }) => skills[id as number]!),
          DESCRIPTION_LENGTHS[0]!,
        ) || 'No skill matches. Try other words, or go on without one.'
      );
    },
  });
}
