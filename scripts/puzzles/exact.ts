// Decides exactly whether a side wins within so many of its moves. Unlike the playing search, it also proves that it cannot.
import type { Point, Position } from '../../src/engine/index.js';
import { type Field, fieldOf } from './field.js';

export class TooHard extends Error {}

export interface Terms {
  /** After each of its moves the attacker must have a four or an open three. */
  readonly byThreats: boolean;
  /** `TooHard` is thrown once this many stones have been tried. */
  readonly mostStones: number;
}

const TABLE_SIZE = 1 << 22;
/** For each position: its lock, the most moves that are known to be too few, and the fewest known to be enough. */
const [locks, tooFew, enough] = [new Int32Array(TABLE_SIZE), new Int8Array(TABLE_SIZE), new Int8Array(TABLE_SIZE)];
const UNKNOWN = 99;

/** The attacker is the side to move. The search's board is shared, so no other search may run while this is in use. */
export class ExactSearch {
  private readonly field: Field;
  private readonly attacker: number;
  private readonly defender: number;
  private stones = 0;

  constructor(
    position: Position,
    private readonly terms: Terms,
  ) {
    this.field = fieldOf(position);
    this.attacker = position.toMove === 'x' ? 0 : 1;
    this.defender = 1 - this.attacker;
    locks.fill(0);
  }

  /** With the attacker to move. */
  winsWithin(moves: number): boolean {
    const { field, attacker, defender } = this;
    if (moves >= 1 && field.hasFour(attacker)) return true;
    if (moves <= 1) return false;
    if (field.hasFour(defender)) return this.isWinning(field.fifthCell(defender), moves);
    const [entry, lock] = [field.hash() & (TABLE_SIZE - 1), field.lock()];
    if (locks[entry] === lock && (moves <= tooFew[entry] || moves >= enough[entry])) return moves >= enough[entry];

    // Most defences lose at once, which a shallow look finds far sooner.
    const isQuick = moves > 2 && this.winsWithin(moves > 4 ? 3 : 2);
    const wins =
      isQuick || field.attacks(attacker, moves, this.terms.byThreats).some((cell) => this.isWinning(cell, moves));
    if (locks[entry] !== lock) [locks[entry], tooFew[entry], enough[entry]] = [lock, 0, UNKNOWN];
    (wins ? enough : tooFew)[entry] = moves;
    return wins;
  }

  /** Whether the attacker, by playing there, wins within `moves`, that one included. */
  winsBy(point: Point, moves: number): boolean {
    return this.isWinning(this.field.cellOf(point), moves);
  }

  /** What `look` finds while the attacker's move and the defender's reply are on the board. */
  after<Result>(move: Point, reply: Point, look: () => Result): Result {
    const { field, attacker, defender } = this;
    return this.withStone(field.cellOf(move), attacker, () => this.withStone(field.cellOf(reply), defender, look));
  }

  private isWinning(cell: number, moves: number): boolean {
    const { field, attacker } = this;
    if (field.completesLine(cell, attacker)) return true;
    return !field.isBanned(cell, attacker) && this.withStone(cell, attacker, () => this.hasNoDefence(moves - 1));
  }

  /** With the defender to move, and `moves` left to the attacker. */
  private hasNoDefence(moves: number): boolean {
    const { field, attacker, defender } = this;
    if (moves === 0 || field.hasFour(defender) || field.isFull()) return false;
    const fails = (cell: number): boolean =>
      field.isBanned(cell, defender) || this.withStone(cell, defender, () => this.winsWithin(moves));
    if (field.hasFour(attacker)) return fails(field.fifthCell(attacker));
    if (this.terms.byThreats && !field.hasOpenThree(attacker)) return false;
    // What a pass holds, a defence holds: Renju allows the pass, and in freestyle an extra stone never hurts.
    const passFails = (): boolean => this.winsWithin(moves);
    if (moves <= 3 && !passFails()) return false;
    return field.fours(defender).every(fails) && field.defences(defender).every(fails) && passFails();
  }

  private withStone<Result>(cell: number, side: number, look: () => Result): Result {
    if (++this.stones > this.terms.mostStones) throw new TooHard();
    this.field.place(cell, side);
    const result = look();
    this.field.remove(cell, side);
    return result;
  }
}
