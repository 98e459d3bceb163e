interface Sleeper {
  taskId: string;
  atMs: number;
}

/** The tasks that sleep, in order of their wake-ups. */
export class Sleepers {
  readonly #sorted: Sleeper[] = [];

  add(taskId: string, atMs: number): void {
    this.#sorted.splice(this.#placeOf(taskId, atMs), 0, { taskId, atMs });
  }

  remove(taskId: string, atMs: number): void {
    const place = this.#placeOf(taskId, atMs);
    if (this.#sorted[place]?.taskId === taskId) this.#sorted.splice(place, 1);
  }

  nextMs(): number | undefined {
    return this.#sorted[0]?.atMs;
  }

  takeDue(nowMs: number, limit: number): string[] {
    const count = this.#sorted.slice(0, limit).filter(({ atMs }) => atMs <= nowMs).length;
    return this.#sorted.splice(0, count).map(({ taskId }) => taskId);
  }

  /** A binary search by time, and among equal times by id. */
  #placeOf(taskId: string, atMs: number): number {
    let low = 0;
    let high = this.#sorted.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      const other = this.#sorted[middle] as Sleeper;
      if (other.atMs < atMs || (other.atMs === atMs && other.taskId < taskId)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
