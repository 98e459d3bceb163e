import { stem } from 'porter2';

/** English function words, and what is left of their contractions. */
const STOP_WORDS = new Set(
  `a about above after again against all also am an and any are as at be because been before being below between both but
  by can could d did do does doing don down during each few for from further had has have having he her here hers herself
  him himself his how i if in into is it its itself just ll m may me might more most must my myself no nor not now of off
  on once only or other our ours ourselves out over own please re s same shall she should so some such t than that the
  their theirs them themselves then there these they this those through to too under until up us ve very was we were what
  when where which while who whom why will with would you your yours yourself yourselves`.split(/\s+/),
);

const WORD = /[\p{L}\p{N}\p{M}]+/gu;
const PLAIN = /^[a-zA-Z0-9]+$/;
const CAMEL_JOINT = /(?<=[a-z0-9])(?=[A-Z][a-zA-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/;
const CJK = /([\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]+)/u;
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** Accents, and the optional vowel points of Hebrew and Arabic. In Indic scripts a mark is part of the spelling. */
const OPTIONAL_MARKS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]/g;
const MAX_WORD_CHARS = 64;
const PREFIX_CHARS = 5;
const MAX_REMEMBERED = 100_000;

const remembered = new Map<string, string[]>();
let segmenter: Intl.Segmenter | undefined;

function plainTerms(word: string): string[] {
  const parts = word.split(CAMEL_JOINT);
  // "GitHub" must be found as "github", and "listIssues" as "issues".
  return (parts.length > 1 ? [word, ...parts] : parts)
    .map((part) => part.toLowerCase())
    .filter((part) => !STOP_WORDS.has(part))
    .map((part) => stem(part));
}

/** Characters and their pairs match however a dictionary would have split the query and the text. */
function cjkTerms(run: string): string[] {
  const characters = Array.from(run);
  return characters.flatMap((character, i) => (i > 0 ? [characters[i - 1] + character, character] : [character]));
}

function alphabeticTerms(word: string): string[] {
  if (UNSPACED.test(word)) {
    segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
    return Array.from(segmenter.segment(word), ({ segment }) => segment);
  }
  const bare = word.slice(0, MAX_WORD_CHARS).normalize('NFD').replace(OPTIONAL_MARKS, '').replaceAll('ß', 'ss');
  if (PLAIN.test(bare)) return plainTerms(bare);
  // With no stemmer for the language, a word's start stands for its other forms.
  const lower = bare.toLowerCase().toWellFormed();
  return lower.length > PREFIX_CHARS ? [lower, lower.slice(0, PREFIX_CHARS).toWellFormed()] : [lower].filter(Boolean);
}

function wordTerms(word: string): string[] {
  let terms = remembered.get(word);
  if (terms) return terms;
  terms = word.split(CJK).flatMap((run, i) => (i % 2 === 1 ? cjkTerms(run) : alphabeticTerms(run)));
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  if (word.length <= MAX_WORD_CHARS) remembered.set(word, terms);
  return terms;
}

/** What is indexed and looked up for a text. Stored indexes hold these, so a change needs a new `RECIPE` in update.ts. */
export function termsOf(text: string): string[] {
  const terms: string[] = [];
  for (const word of text.normalize('NFKC').replaceAll('\u00ad', '').match(WORD) ?? [])
    for (const term of wordTerms(word)) terms.push(term);
  return terms;
}
