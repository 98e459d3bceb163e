// The changes between two states, as a journal stores them. This is a stored format.
import { isJsonObject, setMember, type Json, type JsonObject } from '../json.ts';

/** The keys and indexes that lead from the root to a value. */
export type Path = (string | number)[];

/** Each change sees the state as the changes before it have left it. */
export type Change =
  | { at: Path; set: Json }
  /** Deletes these keys of an object. */
  | { at: Path; drop: string[] }
  /** Puts an object's keys in this order. */
  | { at: Path; order: string[] }
  /** Adds to the end of a string. */
  | { at: Path; append: string }
  /** Replaces `remove` items of a list, from the index `from` on. */
  | { at: Path; from: number; remove: number; insert: Json[] };

type Container = Json[] | JsonObject;

/** A call takes only so many arguments. */
const SPLICED_AT_ONCE = 10_000;

function splice(list: Json[], from: number, remove: number, insert: Json[]): void {
  list.splice(from, remove);
  for (let done = 0; done < insert.length; done += SPLICED_AT_ONCE)
    list.splice(from + done, 0, ...insert.slice(done, done + SPLICED_AT_ONCE));
}

/** Applies changes without touching the first state: a container is copied the first time that it has to change. */
class Replay {
  readonly #copied = new Set<Container>();

  apply(value: Json | undefined, change: Change, depth = 0): Json {
    const step = change.at[depth];
    if (step === undefined) return this.#changed(value, change);
    const container = this.#writable(value);
    if (Array.isArray(container)) container[step as number] = this.apply(container[step as number], change, depth + 1);
    else setMember(container, step as string, this.apply(container[step], change, depth + 1));
    return container;
  }

  #changed(value: Json | undefined, change: Change): Json {
    if ('set' in change) return change.set;
    if ('append' in change) return (value as string) + change.append;
    if ('order' in change)
      return Object.fromEntries(change.order.map((key) => [key, (value as JsonObject)[key] as Json]));
    const container = this.#writable(value);
    if ('drop' in change) for (const key of change.drop) delete (container as JsonObject)[key];
    else splice(container as Json[], change.from, change.remove, change.insert);
    return container;
  }

  #writable(value: Json | undefined): Container {
    if (typeof value !== 'object' || value === null) throw new Error("The task's journal does not fit its snapshot.");
    if (this.#copied.has(value)) return value;
    const copy = isJsonObject(value) ? { ...value } : [...value];
    this.#copied.add(copy);
    return copy;
  }
}

/** The result shares with `state` all that the changes leave alone. */
export function applyChanges(state: Json, changes: Change[]): Json {
  const replay = new Replay();
  let result = state;
  for (const change of changes) result = replay.apply(result, change);
  return result;
}
