// The transposition table. Its key is the heights of the columns and the discs that can still be part of a four, so
// positions that differ only in dead discs share an entry. The whole key is stored, so a match is never a false one.
//
// An entry is two words. The key takes the low 49 bits of each. Above it, the first has the work that the entry saves
// (7 bits) and its age (8), and the second has a lower and an upper bound (6 each).
import { BOTTOM } from './board';

const ENTRY_BYTES = 16;
const BUCKET_BYTES = 2 * ENTRY_BYTES;
const MOST_BUCKET_BITS = 19;
/** Late positions are cheap to search again, so they keep to a part of the table that fits the processor's cache. */
const LATE_DISCS = 24;
const LATE_BUCKET_BITS = 15;
const KEY_BITS = 49;
const KEY: u64 = (1 << KEY_BITS) - 1;
/** Large odd numbers, which spread a key over the buckets. */
const FIRST_MIXER: u64 = ((<u64>0x1e3779b9) << 32) | 0x7f4a7c15;
const SECOND_MIXER: u64 = ((<u64>0x42b2ae3d) << 32) | 0x27d4eb4f;
/** Added to a score, so that it is stored without a sign. */
const BIAS = 32;

/** What `lookUp` gives for a position that is not in the table. */
const UNKNOWN = 63 << 6;

const TABLE: usize = (__heap_base + 63) & ~63;
memory.grow(((BUCKET_BYTES << MOST_BUCKET_BITS) >> 16) + 1);

let bucketBits = MOST_BUCKET_BITS;
let age: u64 = 0;

/** Forgets everything, and goes on with at most 2^bits buckets: a short search should not pay to wipe a long table. */
export function clearTable(bits: i32): void {
  bucketBits = min(bits, MOST_BUCKET_BITS);
  memory.fill(TABLE, 0, BUCKET_BYTES << bucketBits);
}

/** Keeps the entries, but lets the next search replace any of them. */
export function ageTable(): void {
  age = (age + 1) & 255;
}

export function keyOf(live: v128, all: u64): v128 {
  return i64x2.add(v128.and(live, i64x2.splat(all)), i64x2(all + BOTTOM, 0));
}

export function bucketOf(key: v128, discs: i32): usize {
  const mixed = <u64>i64x2.extract_lane(key, 0) * FIRST_MIXER + <u64>i64x2.extract_lane(key, 1) * SECOND_MIXER;
  const bits = select(min(LATE_BUCKET_BITS, bucketBits), bucketBits, discs >= LATE_DISCS);
  return TABLE + <usize>(mixed >> (64 - bits)) * BUCKET_BYTES;
}

function holds(entry: usize, key: v128): bool {
  return !v128.any_true(v128.and(v128.xor(v128.load(entry), key), i64x2(KEY, KEY)));
}

export function lookUp(bucket: usize, key: v128): i32 {
  const first = <i32>(load<u64>(bucket, 8) >> KEY_BITS);
  const second = <i32>(load<u64>(bucket, ENTRY_BYTES + 8) >> KEY_BITS);
  const otherwise = select(second, UNKNOWN, inline.always(holds(bucket + ENTRY_BYTES, key)));
  return select(first, otherwise, inline.always(holds(bucket, key)));
}

export function lowerBound(found: i32): i32 {
  return (found & 63) - BIAS;
}

export function upperBound(found: i32): i32 {
  return (found >> 6) - BIAS;
}

/** A bucket's first entry keeps the larger search, and its second the latest. */
export function remember(bucket: usize, key: v128, lower: i32, upper: i32, nodes: u64): void {
  const work = 64 - clz(nodes);
  const held = load<u64>(bucket) >> KEY_BITS;
  let entry = bucket;
  if (!inline.always(holds(bucket, key))) {
    if (held >> 7 === age && (held & 127) > work) entry += ENTRY_BYTES;
    else v128.store(bucket, v128.load(bucket), ENTRY_BYTES);
  }
  const found = <u64>((lower + BIAS) | ((upper + BIAS) << 6));
  v128.store(entry, v128.or(key, i64x2((work | (age << 7)) << KEY_BITS, found << KEY_BITS)));
}
