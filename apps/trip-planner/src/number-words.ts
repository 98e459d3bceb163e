export const NUMBER_WORDS: string[] = [
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
  'ten',
  'eleven',
  'twelve',
  'thirteen',
  'fourteen',
  'fifteen',
  'sixteen',
  'seventeen',
  'eighteen',
  'nineteen',
  'twenty',
];

/** A pattern with one group, for `count` to read. */
export const COUNT: string = String.raw`(?<!\d\.)\b(\d+|an?|${NUMBER_WORDS.join('|')})`;

export function count(word: string): number {
  return /^\d/.test(word) ? Number(word) : Math.max(1, NUMBER_WORDS.indexOf(word.toLowerCase()) + 1);
}
