// Finds the vectors that are probably nearest to a query, from three bits of each number in place of thirty-two.
// A vector, less a common centre, is kept as layers: the signs of what the earlier layers left over, and its mean size.
import { similarity as dot } from './ranking.ts';

/** After each layer, the share of the vectors that stay in the running. */
const KEPT_SHARES = [1 / 16, 1 / 64, 0];
/** The place in a sample at which a cut is estimated. */
const SAMPLE_PLACE = 256;
const LARGEST_PRODUCT = 32_000;

type Layer = { signs: Int32Array; sizes: number[] };

/** Writes the vector's direction, less the centre, into `rest`. */
function subtractCentre(vector: Float32Array, centre: Float32Array, rest: Float32Array): Float32Array {
  const scale = 1 / (Math.sqrt(dot(vector, vector)) || 1);
  for (let i = 0; i < vector.length; i++) rest[i] = vector[i]! * scale - centre[i]!;
  return rest;
}

function centreOf(vectors: Float32Array[]): Float32Array {
  const centre = new Float32Array(vectors[0]!.length);
  for (const vector of vectors) {
    const weight = 1 / (vectors.length * Math.sqrt(dot(vector, vector)));
    if (Number.isFinite(weight)) for (let i = 0; i < vector.length; i++) centre[i]! += vector[i]! * weight;
  }
  return centre;
}

/** Adds the signs of `rest` to the layer, and leaves in `rest` what they do not explain. */
function peel(rest: Float32Array, { signs, sizes }: Layer, wordsEach: number): void {
  const start = sizes.length * wordsEach;
  let sum = 0;
  for (let i = 0; i < rest.length; i++) sum += Math.abs(rest[i]!);
  const size = sum / rest.length;
  for (let i = 0; i < rest.length; i++) {
    // Arithmetic, as a branch on a sign is mispredicted half of the time.
    const bit = Number(rest[i]! > 0);
    signs[start + (i >> 5)]! |= bit << (i & 31);
    rest[i]! -= (2 * bit - 1) * size;
  }
  sizes.push(size);
}

/** For each eight numbers of the query, their product with each of the 256 rows of signs, in multiples of `unit`. */
type Products = { table: Int16Array; unit: number };

/** Small whole numbers add quickest, and keep the table in the processor's nearest cache. */
function productsOf(query: Float32Array, wordsEach: number): Products {
  const unit = (8 * query.reduce((most, number) => Math.max(most, Math.abs(number)), 0)) / LARGEST_PRODUCT || 1;
  const table = new Int16Array(wordsEach * 4 * 256);
  for (let byte = 0; byte * 8 < query.length; byte++) {
    const numbers = Int16Array.from(query.subarray(byte * 8, byte * 8 + 8), (number) => Math.round(number / unit));
    const rows = table.subarray(byte * 256, byte * 256 + 256);
    rows[0] = -numbers.reduce((sum, number) => sum + number, 0);
    // A row with this bit set is the row without it, with one sign turned.
    for (const [bit, number] of numbers.entries())
      for (let row = 0; row < 1 << bit; row++) rows[row | (1 << bit)] = rows[row]! + 2 * number;
  }
  return { table, unit };
}

function addLayer(scores: Float32Array, places: Uint32Array, { signs, sizes }: Layer, { table, unit }: Products): void {
  const wordsEach = table.length >> 10;
  for (let index = 0; index < places.length; index++) {
    const place = places[index]!;
    let sum = 0;
    for (let word = 0; word < wordsEach; word++) {
      const bits = signs[place * wordsEach + word]!;
      const rows = word << 10;
      sum += table[rows | (bits & 255)]! + table[rows | 256 | ((bits >> 8) & 255)]!;
      sum += table[rows | 512 | ((bits >> 16) & 255)]! + table[rows | 768 | (bits >>> 24)]!;
    }
    scores[place]! += sum * unit * sizes[place]!;
  }
}

/** About `count` of the places, those with the best scores. For a large count, a sample sets the cut. */
function best(places: Uint32Array, scores: Float32Array, count: number): Uint32Array {
  if (places.length <= count) return places;
  const stride = Math.max(1, Math.floor(count / SAMPLE_PLACE));
  const sample = new Float32Array(Math.ceil(places.length / stride));
  for (let index = 0; index < sample.length; index++) sample[index] = scores[places[index * stride]!]!;
  const cut = sample.sort().at(-Math.ceil(count / stride))!;
  let kept = 0;
  for (let index = 0; index < places.length; index++)
    if (scores[places[index]!]! >= cut) places[kept++] = places[index]!;
  return places.subarray(0, kept);
}

/** Sketches of vectors of one length. */
export class Sketches {
  readonly dimensions: number;
  readonly #wordsEach: number;
  readonly #layers: Layer[] = KEPT_SHARES.map(() => ({ signs: new Int32Array(), sizes: [] }));
  readonly #ids: number[] = [];
  /** The place of each id that has not been removed. */
  readonly #places = new Map<number, number>();
  /** The part of a vector's score that is the same for every query, or minus infinity once it is removed. */
  readonly #offsets: number[] = [];
  #centre: Float32Array | undefined;

  constructor(dimensions: number) {
    this.dimensions = dimensions;
    this.#wordsEach = Math.ceil(dimensions / 32);
  }

  /** Whether removed vectors take up most of the room. */
  get isWasteful(): boolean {
    return this.#places.size < this.#ids.length / 2;
  }

  add(entries: { id: number; vector: Float32Array }[]): void {
    if (entries.length === 0) return;
    const centre = (this.#centre ??= centreOf(entries.map(({ vector }) => vector)));
    const rest = new Float32Array(this.dimensions);
    this.#makeRoom(this.#ids.length + entries.length);
    for (const { id, vector } of entries) {
      const offset = dot(subtractCentre(vector, centre, rest), centre);
      // A vector that holds NaN is near to nothing.
      if (Number.isNaN(offset)) continue;
      this.#places.set(id, this.#ids.length);
      this.#ids.push(id);
      this.#offsets.push(offset);
      for (const layer of this.#layers) peel(rest, layer, this.#wordsEach);
    }
  }

  remove(id: number): void {
    const place = this.#places.get(id);
    if (place !== undefined) this.#offsets[place] = -Infinity;
    this.#places.delete(id);
  }

  /** The ids of about `count` vectors, in no order. */
  nearest(query: Float32Array, count: number): number[] {
    if (!this.#centre) return [];
    const rest = subtractCentre(query, this.#centre, new Float32Array(this.dimensions));
    const products = productsOf(rest, this.#wordsEach);
    const scores = new Float32Array(this.#offsets);
    let places: Uint32Array = new Uint32Array(scores.length);
    for (let place = 0; place < places.length; place++) places[place] = place;
    for (const [index, layer] of this.#layers.entries()) {
      addLayer(scores, places, layer, products);
      places = best(places, scores, Math.max(count, Math.ceil(scores.length * KEPT_SHARES[index]!)));
    }
    return [...places].filter((place) => scores[place]! > -Infinity).map((place) => this.#ids[place]!);
  }

  #makeRoom(vectors: number): void {
    for (const layer of this.#layers) {
      if (layer.signs.length >= vectors * this.#wordsEach) continue;
      const larger = new Int32Array(Math.ceil(vectors * 1.25) * this.#wordsEach);
      larger.set(layer.signs);
      layer.signs = larger;
    }
  }
}
