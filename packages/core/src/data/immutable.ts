const IMMUTABLE = Symbol.for('ferrule.immutable');
const MARK = { value: true };

/**
 * Promises that nothing in this value changes from now on, so that a store which has seen it can pass over it.
 * The mark is not enumerable: JSON and copies do not have it.
 * @internal
 */
export function immutable<T extends object>(value: T): T {
  if (!(IMMUTABLE in value) && Object.isExtensible(value)) Object.defineProperty(value, IMMUTABLE, MARK);
  return value;
}

const PAGE_SIZE = 64;

/**
 * A long list in saved state. It is kept in immutable pages, so a change costs its page and not the list.
 * @internal
 */
export class PagedList<Item extends object> {
  readonly #pages: Item[][];
  /** Pages that nobody has been given yet, so that they can still be changed in place. */
  readonly #unshared = new Set<Item[]>();

  constructor(pages: Item[][] = []) {
    this.#pages = pages.map(immutable);
  }

  get length(): number {
    return Math.max(0, this.#pages.length - 1) * PAGE_SIZE + (this.#pages.at(-1)?.length ?? 0);
  }

  /** What to save, and to give to the constructor later. Later changes leave it as it is. */
  pages(): Item[][] {
    for (const page of this.#unshared) immutable(page);
    this.#unshared.clear();
    return [...this.#pages];
  }

  items(): Item[] {
    return this.#pages.flat();
  }

  at(index: number): Item | undefined {
    return this.#pages[Math.floor(index / PAGE_SIZE)]?.[index % PAGE_SIZE];
  }

  /** Replaces an item, or appends one at `length`. The item must not change afterwards. */
  set(index: number, item: Item): void {
    const pageIndex = Math.floor(index / PAGE_SIZE);
    let page = this.#pages[pageIndex];
    if (!page || !this.#unshared.has(page)) {
      page = this.#pages[pageIndex] = [...(page ?? [])];
      this.#unshared.add(page);
    }
    page[index % PAGE_SIZE] = immutable(item);
  }
}
