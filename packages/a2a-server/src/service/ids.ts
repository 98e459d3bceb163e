import { randomFillSync } from 'node:crypto';
import { v7 } from 'uuid';

const ID_BYTES = 16;
const POOL_BYTES = 4096;

let pool = new Uint8Array();

/** Ordered by time, so that indexes grow at their end. Random bytes are drawn in bulk, as each draw is slow. */
export function newId(): string {
  if (pool.length === 0) pool = randomFillSync(new Uint8Array(POOL_BYTES));
  const random = pool.subarray(0, ID_BYTES);
  pool = pool.subarray(ID_BYTES);
  return v7({ random });
}
