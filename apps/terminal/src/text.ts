import { styleText } from 'node:util';

/** Text from a model or a peer, with nothing left that a terminal would act on or that could reorder what is shown. */
export function printable(text: string): string {
  return text.replaceAll(/\r\n?/g, '\n').replaceAll(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** JSON leaves some control characters as they are; escaped, they mean the same. */
export function printableJson(value: unknown, indent = 0): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, undefined, indent).replaceAll(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escape);
}

export function oneLine(text: string, maxChars: number): string {
  const line = printable(text).replaceAll(/\s+/g, ' ').trim();
  return line.length > maxChars ? `${line.slice(0, maxChars - 1).toWellFormed()}…` : line;
}

/** Colour for stderr, where everything but results goes. It is left out for a pipe or `NO_COLOR`. */
export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  return styleText(style, text, { stream: process.stderr });
}
