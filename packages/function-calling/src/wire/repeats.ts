// Gateways resend a call, or its arguments, in several ways. Each must still run once.
import { isDeepStrictEqual } from 'node:util';
import { isObject, parseJson } from '../json.ts';

/** Arguments that may still be arriving: JSON text, or a value where the text is blank. */
interface Arguments {
  text?: string;
  input?: unknown;
}

function valueOf({ text, input }: Arguments): unknown {
  return text?.trim() ? parseJson(text) : (input ?? {});
}

/** Whether `fuller` says all that `partial` does: the same, more fields, or the rest of a text that was cut off. */
export function covers(fuller: Arguments, partial: Arguments): boolean {
  const [whole, part] = [valueOf(fuller), valueOf(partial)];
  if (part === undefined) {
    const withoutSpace = (text = ''): string => text.replaceAll(/\s/g, '');
    return withoutSpace(fuller.text).startsWith(withoutSpace(partial.text));
  }
  if (!isObject(whole) || !isObject(part)) return isDeepStrictEqual(whole, part) || isDeepStrictEqual(part, {});
  return Object.entries(part).every(([key, value]) => isDeepStrictEqual(whole[key], value));
}

/** Cuts a text after each object that closes at its top level. */
function backToBack(text: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) {
      pieces.push(text.slice(start, at + 1));
      start = at + 1;
    }
  }
  return [...pieces, text.slice(start)].filter((piece) => piece.trim());
}

/** The attempt that is whole and covers all the others, if there is one. */
function fullest(attempts: string[]): string | undefined {
  const best = attempts.reduce((held, text) => (covers({ text }, { text: held }) ? text : held), '');
  const isAgreed = parseJson(best) !== undefined && attempts.every((text) => covers({ text: best }, { text }));
  return isAgreed ? best : undefined;
}

/** One object from several that stand back to back and agree. Otherwise the text stays as it is. */
export function withoutResends(text: string): string {
  return fullest(backToBack(text)) ?? text;
}

/** The text of a call's arguments. Pieces that contradict each other stay joined, which makes the call invalid. */
export function joinArguments(pieces: string[]): string {
  const joined = pieces.join('');
  if (!joined.trim() || parseJson(joined) !== undefined) return joined;
  const last = pieces.at(-1)!;
  // Some servers send all that they have so far in each piece, and some send the whole after a part.
  const restates = pieces.every((piece) => last.startsWith(piece)) || last.startsWith(pieces.slice(0, -1).join(''));
  return restates ? last : withoutResends(joined);
}
