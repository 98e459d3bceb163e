import type { Json } from '@ferrule/core';
import { isObject, parseJson } from '../../json.ts';
import type { Dialect } from '../../options.ts';
import { joinArguments } from '../repeats.ts';
import type { RawCall } from '../reply.ts';

// Looser than OpenAI's types, as other servers leave out and add fields.
export interface CallPiece {
  index?: number;
  id?: string | null;
  function?: { name?: string | null; arguments?: Json };
  extra_content?: Json;
}

type OpenCall = RawCall & { pieces: string[] };

function opensArguments(given: Json | undefined): boolean {
  return typeof given === 'string' ? /^\s*\{/.test(given) : isObject(given);
}

/** Puts calls together from their pieces. Indexes cannot be trusted: some servers omit them, or give every call 0. */
export class CallCollector {
  readonly #calls: OpenCall[] = [];
  readonly #byIndex = new Map<number | undefined, OpenCall>();
  readonly #dialect: Dialect;

  constructor(dialect: Dialect) {
    this.#dialect = dialect;
  }

  #continued({ index, id, function: piece = {} }: CallPiece): OpenCall | undefined {
    const current = this.#byIndex.get(index);
    if (!id && !piece.name) return current ?? this.#calls.at(-1);
    const isOtherId = id && current?.id !== id && (!current || current.id);
    const held = isOtherId ? this.#calls.findLast((call) => call.id === id) : current;
    if (!piece.name) return held ?? current;
    if (!held?.name) return held;
    // Under an index of its own, a known id opens a call, since some servers give all calls the same one.
    if (piece.name !== held.name || !current) return undefined;
    return this.#startsAnother(held, piece.arguments) ? undefined : held;
  }

  /** Empty arguments are a placeholder, which the next piece fills. */
  #startsAnother({ pieces }: OpenCall, given: Json | undefined): boolean {
    if (!opensArguments(given)) return false;
    const sent = parseJson(pieces.join(''));
    return sent !== undefined && JSON.stringify(sent) !== '{}';
  }

  /** A `whole` piece is a call of its own. */
  add(piece: CallPiece, whole: boolean): void {
    const { name, arguments: given } = piece.function ?? {};
    let call = whole ? undefined : this.#continued({ ...piece, function: { name, arguments: given } });
    if (!call) {
      // With the id of the call before it, a copy of that call is known for one.
      const before = whole ? undefined : this.#byIndex.get(piece.index);
      call = { type: 'call', id: piece.id || (before?.name === name ? before?.id : undefined), name: '', pieces: [] };
      this.#calls.push(call);
    }
    this.#byIndex.set(piece.index, call);
    call.id ||= piece.id ?? undefined;
    call.name ||= name ?? '';
    if (given != null && given !== '') call.pieces.push(typeof given === 'string' ? given : JSON.stringify(given));
    if (piece.extra_content) call.data = { dialect: this.#dialect, fields: { extra_content: piece.extra_content } };
  }

  end(): RawCall[] {
    return this.#calls.map(({ pieces, ...call }) => ({ ...call, text: joinArguments(pieces) }));
  }
}
