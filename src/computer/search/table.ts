import { DECIDED } from './contract.js';

const DEPTH_MASK = 0xff;
const AGE_MASK = 0xf;

/**
 * Two entries a bucket and two words an entry:
 * lock (24 bits) and depth (8); then score (16), move (10), bound (2) and age (4).
 */
export class TranspositionTable {
  /** The true score is at least, or at most, the stored one. An exact score has both bits. */
  static readonly LOWER = 1;
  static readonly UPPER = 2;

  private readonly words: Int32Array;
  private mask = 0;
  private age = 0;

  /** Holds 2^bits entries of eight bytes. */
  constructor(private readonly bits: number) {
    this.words = new Int32Array(2 << bits);
    this.mask = this.words.length - 4;
  }

  /** Forgets everything and shrinks to 2^bits entries, since a short search should not pay to wipe a long table. */
  reset(bits: number): void {
    const length = 2 << Math.min(bits, this.bits);
    this.words.fill(0, 0, length);
    this.mask = length - 4;
    this.age = 0;
  }

  /** Keeps the entries, but lets the next search replace them first. */
  nextSearch(): void {
    this.age = (this.age + 1) & AGE_MASK;
  }

  /** Where the position's entry starts, or -1. */
  find(hash: number, lock: number): number {
    const { words } = this;
    const entry = hash & this.mask;
    if ((words[entry] ^ lock) >> 8 === 0 && words[entry + 1] !== 0) return entry;
    return (words[entry + 2] ^ lock) >> 8 === 0 && words[entry + 3] !== 0 ? entry + 2 : -1;
  }

  depth(entry: number): number {
    return this.words[entry] & DEPTH_MASK;
  }

  score(entry: number, ply: number): number {
    const score = this.words[entry + 1] >> 16;
    return score > DECIDED ? score - ply : score < -DECIDED ? score + ply : score;
  }

  move(entry: number): number {
    return (this.words[entry + 1] >> 6) & 0x3ff;
  }

  bound(entry: number): number {
    return (this.words[entry + 1] >> 4) & 3;
  }

  store(hash: number, lock: number, depth: number, ply: number, score: number, bound: number, move: number): void {
    let entry = this.find(hash, lock);
    if (entry < 0) {
      entry = hash & this.mask;
      if (this.worth(entry + 2) < this.worth(entry)) entry += 2;
    }
    // Wins are stored by their distance from this position, which may be met again at another ply.
    const stored = score > DECIDED ? score + ply : score < -DECIDED ? score - ply : score;
    this.words[entry] = (lock & ~DEPTH_MASK) | Math.min(depth, DEPTH_MASK);
    this.words[entry + 1] = (stored << 16) | (move << 6) | (bound << 4) | this.age;
  }

  private worth(entry: number): number {
    return this.depth(entry) - 16 * ((this.age - this.words[entry + 1]) & AGE_MASK);
  }
}
