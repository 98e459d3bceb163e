import type { PartialArg } from '@google/genai';
import { brokenStream } from '../reply.ts';

const STEP = /\.([^.[]+)|\[(\d+)\]|\['((?:[^'\\]|\\.)*)'\]|\["((?:[^"\\]|\\.)*)"\]/g;

/** Vertex can stream arguments as values addressed by JSON path. Strings come in pieces. */
export function addPartialArg(args: object, piece: PartialArg): void {
  const steps = [...(piece.jsonPath ?? '').matchAll(STEP)].map(([, key, index, single, double]) =>
    index === undefined ? (key ?? (single ?? double!).replace(/\\(.)/g, '$1')) : Number(index),
  );
  let node = args;
  for (const [at, step] of steps.entries()) {
    if (typeof node !== 'object' || node === null || (Array.isArray(node) && !(Number(step) <= node.length))) {
      throw brokenStream("The pieces of a call's arguments do not fit together.");
    }
    const held: unknown = Object.getOwnPropertyDescriptor(node, step)?.value;
    const next = steps[at + 1];
    const text =
      piece.stringValue === undefined ? undefined : (typeof held === 'string' ? held : '') + piece.stringValue;
    const value =
      next === undefined
        ? (text ?? piece.numberValue ?? piece.boolValue ?? null)
        : (held ?? (typeof next === 'number' ? [] : {}));
    // Defined, not assigned, so that `__proto__` is a key like any other.
    Object.defineProperty(node, step, { value, enumerable: true, writable: true, configurable: true });
    node = value as object;
  }
}
