import { hash } from 'node:crypto';

/** PostgreSQL's text holds no NUL or lone surrogate, which a caller's ids may. */
export function escape(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

export function unescape(text: string): string {
  return text.includes('\\') ? (JSON.parse(`"${text}"`) as string) : text;
}

/** 128 bits of SHA-256, in a form that a uuid column takes. */
export function keyOf(...parts: string[]): string {
  return hash('sha256', JSON.stringify(parts)).slice(0, 32);
}
