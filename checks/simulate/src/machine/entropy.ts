// Every source of chance that the packages use, made to follow the seed.
import nodeCrypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import type { Random } from '@ferrule/check-helpers/random';

export function seedEntropy(random: Random): void {
  function fill<View extends ArrayBufferView>(view: View): View {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    for (let index = 0; index < bytes.length; index++) bytes[index] = random.below(256);
    return view;
  }

  function randomUUID(): string {
    const hex = Buffer.from(fill(new Uint8Array(16))).toString('hex');
    return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(13, 16)}-a${hex.slice(17, 20)}-${hex.slice(20)}`;
  }

  // The real one runs on another thread, and so ends at a moment that no seed decides.
  async function digest(algorithm: string, data: Uint8Array): Promise<ArrayBuffer> {
    return new Uint8Array(nodeCrypto.hash(algorithm, data, 'buffer')).buffer;
  }

  Math.random = () => random.below(2 ** 32) / 2 ** 32;
  Object.assign(crypto, { randomUUID, getRandomValues: fill });
  Object.assign(crypto.subtle, { digest });
  Object.assign(nodeCrypto, { randomUUID, randomFillSync: fill });
  syncBuiltinESMExports();
}
