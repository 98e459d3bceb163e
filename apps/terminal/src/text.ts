import { styleText } from 'node:util';

/** Text from a model or a peer, with nothing left that a terminal would act on or that could reorder what is shown. */
export function printable(text: string): string {
  return text.replaceAll(/\r\n?/g, '\n').replaceAll(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

export function oneLine(text: string, maxChars: number): string {
  const line = printable(text).replaceAll(/\s+/g, ' ').trim();
  return line.length > maxChars ? `${line.slice(0, maxChars - 1).toWellFormed()}…` : line;
}

/** Colour for stderr, where everything but results goes. It is left out for a pipe or `NO_COLOR`. */
export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  return styleText(style, text, { stream: process.stderr });
}
