// The transposition table. A bucket has two entries, and an entry two words:
// lock (24 bits) and depth (8); then score (16), move (10), bound (2) and age (4).
import { DECIDED } from '../../src/computer/search/scores';

/** The true score is at least, or at most, the stored one. An exact score has both bits. */
export const LOWER = 1;
export const UPPER = 2;

export const TABLE_BITS = 20;
const DEPTH_MASK = 0xff;
const AGE_MASK = 0xf;

const words = changetype<StaticArray<i32>>(memory.data(8 << TABLE_BITS, 16));
let mask = 0;
let age = 0;

/** Forgets everything and shrinks to 2^bits entries, since a short search should not pay to wipe a long table. */
export function resetTable(bits: i32): void {
  memory.fill(changetype<usize>(words), 0, 8 << bits);
  mask = (2 << bits) - 4;
  age = 0;
}

/** Keeps the entries, but lets the next search replace them first. */
export function ageTable(): void {
  age = (age + 1) & AGE_MASK;
}

/** Where the position's entry starts, or -1. */
export function findEntry(hash: i32, lock: i32): i32 {
  const entry = hash & mask;
  if ((words[entry] ^ lock) >> 8 === 0 && words[entry + 1] !== 0) return entry;
  return (words[entry + 2] ^ lock) >> 8 === 0 && words[entry + 3] !== 0 ? entry + 2 : -1;
}

export function depthOf(entry: i32): i32 {
  return words[entry] & DEPTH_MASK;
}

export function scoreOf(entry: i32, ply: i32): i32 {
  const score = words[entry + 1] >> 16;
  return score > DECIDED ? score - ply : score < -DECIDED ? score + ply : score;
}

export function moveOf(entry: i32): i32 {
  return (words[entry + 1] >> 6) & 0x3ff;
}

export function boundOf(entry: i32): i32 {
  return (words[entry + 1] >> 4) & 3;
}

export function storeEntry(hash: i32, lock: i32, depth: i32, ply: i32, score: i32, bound: i32, move: i32): void {
  let entry = findEntry(hash, lock);
  if (entry < 0) {
    entry = hash & mask;
    if (worthOf(entry + 2) < worthOf(entry)) entry += 2;
  }
  // Wins are stored by their distance from this position, which may be met again at another ply.
  const stored = score > DECIDED ? score + ply : score < -DECIDED ? score - ply : score;
  words[entry] = (lock & ~DEPTH_MASK) | min(depth, DEPTH_MASK);
  words[entry + 1] = (stored << 16) | (move << 6) | (bound << 4) | age;
}

function worthOf(entry: i32): i32 {
  return depthOf(entry) - 16 * ((age - words[entry + 1]) & AGE_MASK);
}
