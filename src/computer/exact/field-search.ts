// The exact search for games in which a stone may go on any empty point. It leaves out the moves that cannot matter.
import { legalPoints, type Point, type Position } from '../../engine/index.js';
import { weighByTactics } from '../grid/likely.js';
import type { Budget, Exact } from './exact.js';

/** Sides are 0 and 1. A "four" is any line that lacks one stone. Lists of cells may hold banned ones. */
export interface Field {
  /** Whether what a pass holds is held: because the rules allow a pass, or because an extra stone never hurts. */
  readonly countsPass: boolean;
  cellOf(point: Point): number;
  place(cell: number, side: number): void;
  remove(cell: number, side: number): void;
  hash(): number;
  lock(): number;
  isFull(): boolean;
  isBanned(cell: number, side: number): boolean;
  completesLine(cell: number, side: number): boolean;
  hasFour(side: number): boolean;
  fifthCell(side: number): number;
  hasOpenThree(side: number): boolean;
  /** Some of the cells that make a four. */
  fours(side: number): number[];
  /** Every cell that could be needed to win within `moves`, for a side that cannot win within two. */
  attacks(side: number, moves: number, byThreats: boolean): number[];
  /** Every empty cell, the likeliest defence first. */
  defences(side: number): number[];
}

export interface FieldTerms {
  /** After each of its moves the attacker must have a four or an open three. */
  readonly byThreats?: boolean;
  readonly tableBits?: number;
}

const UNKNOWN = 99;

/** A field may be the playing search's own board, so no other search may run while this is in use. */
export class FieldSearch implements Exact {
  private readonly field: Field;
  private readonly attacker: number;
  private readonly defender: number;
  private readonly byThreats: boolean;
  /** For each position: its lock, the most moves that are known to be too few, and the fewest known to be enough. */
  private readonly table: readonly [locks: Int32Array, tooFew: Int8Array, enough: Int8Array];

  constructor(
    fieldOf: (position: Position) => Field,
    position: Position,
    private readonly budget: Budget,
    { byThreats = false, tableBits = 13 }: FieldTerms = {},
  ) {
    this.field = fieldOf(position);
    this.attacker = position.toMove === 'x' ? 0 : 1;
    this.defender = 1 - this.attacker;
    this.byThreats = byThreats;
    this.table = [new Int32Array(1 << tableBits), new Int8Array(1 << tableBits), new Int8Array(1 << tableBits)];
  }

  naturalMoves(position: Position): Point[] {
    const weights = weighByTactics(position);
    return legalPoints(position).sort((a, b) => weights[b] - weights[a]);
  }

  winsWithin(moves: number): boolean {
    const { field, attacker, defender } = this;
    if (moves >= 1 && field.hasFour(attacker)) return true;
    if (moves <= 1) return false;
    if (field.hasFour(defender)) return this.isWinning(field.fifthCell(defender), moves);
    const [locks, tooFew, enough] = this.table;
    const [entry, lock] = [field.hash() & (locks.length - 1), field.lock()];
    if (locks[entry] === lock && (moves <= tooFew[entry] || moves >= enough[entry])) return moves >= enough[entry];

    // Most defences lose at once, which a shallow look finds far sooner.
    const isQuick = moves > 2 && this.winsWithin(moves > 4 ? 3 : 2);
    const wins = isQuick || field.attacks(attacker, moves, this.byThreats).some((cell) => this.isWinning(cell, moves));
    if (locks[entry] !== lock) [locks[entry], tooFew[entry], enough[entry]] = [lock, 0, UNKNOWN];
    (wins ? enough : tooFew)[entry] = moves;
    return wins;
  }

  winsBy(point: Point, moves: number): boolean {
    return this.isWinning(this.field.cellOf(point), moves);
  }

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
    if (this.byThreats && !field.hasOpenThree(attacker)) return false;
    const passFails = (): boolean => !field.countsPass || this.winsWithin(moves);
    if (moves <= 3 && !passFails()) return false;
    return field.fours(defender).every(fails) && field.defences(defender).every(fails) && passFails();
  }

  private withStone<Result>(cell: number, side: number, look: () => Result): Result {
    this.budget.spend();
    this.field.place(cell, side);
    const result = look();
    this.field.remove(cell, side);
    return result;
  }
}
