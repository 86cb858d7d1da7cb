// The Gomocup (Piskvork) protocol, by which tournament managers and Renju GUIs drive `expert`.
import { createInterface } from 'node:readline';
import type { SearchPosition } from '../../../computer/search/contract.js';
import {
  banAt,
  type Cell,
  centreOf,
  createPosition,
  other,
  PASS,
  type Point,
  type RuleSetName,
  type Side,
} from '../../../engine/index.js';
import { messageOf } from '../../../setup-error.js';
import { GOMOKU_RULES } from '../rules.js';
import { searchFive } from './five/search.js';
import { MAX_SIZE } from './index.js';

const ABOUT = 'name="In a Row", author="In a Row contributors"';
const MIN_SIZE = 5;
/** `INFO rule` has bits for exactly five (1), a continuous game (2) and Renju (4). Yixin-Board sends 2 for Renju. */
const RULE_CODES: Partial<Record<number, RuleSetName>> = {
  0: 'freestyle',
  1: 'standard',
  2: 'renju',
  4: 'renju',
  5: 'renju',
};
/** Yixin-Board's commands that expect no answer and need no action here. */
const IGNORED = /^YX(SHOWINFO|STOP|HASHCLEAR|BLOCKRESET)$/;
/** Kept back from every turn, for the pipe and for the manager's own clock. */
const MARGIN_MS = 25;
/** A turn takes at most this part of the time left in the match. */
const MATCH_SHARE = 1 / 15;
/** Node.js itself takes most of this; with less on offer, only a small table is used. */
const ROOMY_BYTES = 96 * 2 ** 20;
const SMALL_TABLE_BITS = 16;

/** For each taken point, in the order of play, whether the stone is the brain's own. */
type Stones = Map<Point, boolean>;

/** Resolves at END or when the input ends. */
export async function runBrain(input: NodeJS.ReadableStream, output: NodeJS.WritableStream): Promise<void> {
  const brain = new Brain();
  const lines = createInterface({ input, crlfDelay: Infinity });
  for await (const line of lines) {
    if (line.trim().toUpperCase() === 'END') break;
    const answer = brain.answer(line.trim());
    if (answer !== null) output.write(`${answer}\n`);
  }
  lines.close();
}

/** Builds the tables and compiles the search before any clock is running. The rule is often sent only later. */
function warmUp(): void {
  for (const ruleSet of GOMOKU_RULES)
    searchFive(createPosition({ size: 15, line: 5, ruleSet }, [centreOf(15)]), { nodes: 2000 });
}

class Brain {
  private size = 0;
  private ruleSet: RuleSetName = 'freestyle';
  private stones: Stones = new Map();
  /** `INFO` gets no answer, so an error in it is held, and sent in place of the next command's answer. */
  private heldFault: string | null = null;
  /** The lines so far of a BOARD or YXBOARD command. */
  private listing: { lines: string[]; thenMove: boolean } | null = null;
  /** By INFO key. For all but `timeout_turn` and `time_left`, 0 means no limit. */
  private readonly limits = { timeout_turn: 1000, timeout_match: 0, time_left: Infinity, max_memory: 0, max_node: 0 };

  answer(line: string): string | null {
    try {
      if (line === '') return null;
      return this.listing ? this.continueListing(this.listing, line) : this.obey(line);
    } catch (error) {
      return `ERROR ${messageOf(error)}`;
    }
  }

  private obey(line: string): string | null {
    const [word, ...rest] = line.split(/\s+/);
    const command = word.toUpperCase();
    if (IGNORED.test(command)) return null;
    if (!['INFO', 'BOARD', 'YXBOARD'].includes(command)) this.reportHeldFault();
    switch (command) {
      case 'ABOUT':
        return ABOUT;
      case 'INFO':
        this.heldFault = this.inform(rest[0]?.toLowerCase() ?? '', rest[1] ?? '') ?? this.heldFault;
        return null;
      case 'START':
      case 'RECTSTART':
        return this.start(rest.join(' '));
      case 'RESTART':
        return this.start(String(this.startedSize()));
      case 'BEGIN':
        if (this.stones.size > 0) throw new Error('BEGIN needs an empty board');
        return this.move();
      case 'TURN':
        this.place(this.stones, rest.join(''), false);
        return this.move();
      case 'TAKEBACK':
        if (!this.stones.delete(this.readPoint(rest.join('')))) throw new Error('there is no stone on that point');
        return 'OK';
      case 'BOARD':
      case 'YXBOARD':
        this.listing = { lines: [], thenMove: command === 'BOARD' };
        return null;
      case 'YXSHOWFORBID':
        return this.showBans();
      default:
        return `UNKNOWN command ${word}`;
    }
  }

  /** Returns the fault, if there is one. Keys that mean nothing here are ignored, as the protocol asks. */
  private inform(key: string, text: string): string | null {
    if (key === 'rule') {
      const ruleSet = /^\d+$/.test(text) && RULE_CODES[Number(text)];
      if (!ruleSet) return `rule "${text}" is not supported; use 0 (freestyle), 1 (standard) or 4 (Renju)`;
      this.ruleSet = ruleSet;
    } else if (Object.hasOwn(this.limits, key)) {
      // A manager reports a negative time_left when a player has overrun, and Yixin-Board sends -1 for no limit.
      if (!/^-?\d+$/.test(text)) return `${key} needs a whole number, not "${text}"`;
      this.limits[key as keyof Brain['limits']] = Math.max(0, Number(text));
      if (key === 'timeout_match') this.resetClock();
    }
    return null;
  }

  private reportHeldFault(): void {
    const fault = this.heldFault;
    this.heldFault = null;
    if (fault) throw new Error(fault);
  }

  private start(text: string): string {
    const [, width, height = width] = /^(\d+)(?:[\s,]+(\d+))?$/.exec(text) ?? [];
    const size = Number(width ?? 0);
    if (size !== Number(height ?? 0)) throw new Error(`the board must be square, not ${width} by ${height}`);
    if (size < MIN_SIZE || size > MAX_SIZE) {
      throw new Error(`the size must be from ${MIN_SIZE} to ${MAX_SIZE}, not "${text}"`);
    }
    if (this.size > 0) this.resetClock();
    else warmUp();
    this.size = size;
    this.stones.clear();
    return 'OK';
  }

  private resetClock(): void {
    this.limits.time_left = this.limits.timeout_match || Infinity;
  }

  /** A faulty listing is read to its end, gets one ERROR and leaves the board as it was. */
  private continueListing({ lines, thenMove }: NonNullable<Brain['listing']>, line: string): string | null {
    if (line.toUpperCase() !== 'DONE') {
      lines.push(line.replace(/\s/g, ''));
      return null;
    }
    this.listing = null;
    if (thenMove) this.reportHeldFault();
    const stones: Stones = new Map();
    for (const text of lines) {
      const fields = /^(\d+,\d+),([12])$/.exec(text);
      if (!fields) throw new Error(`expected x,y,1 or x,y,2 but got "${text}"`);
      this.place(stones, fields[1], fields[2] === '1');
    }
    this.stones = stones;
    return thenMove ? this.move() : null;
  }

  private move(): string {
    const started = performance.now();
    const position = this.position();
    if (!position.cells.includes(null)) throw new Error('the board is full');
    const { timeout_turn, time_left, max_memory, max_node } = this.limits;
    const allowedMs = Math.min(timeout_turn, time_left * MATCH_SHARE) * 0.98 - MARGIN_MS;
    const { move } = searchFive(position, {
      nodes: max_node || undefined,
      outOfTime: () => performance.now() - started >= allowedMs,
      remember: true,
      tableBits: max_memory > 0 && max_memory < ROOMY_BYTES ? SMALL_TABLE_BITS : undefined,
    });
    // The protocol has no pass, so with only banned points left Black has to play one.
    const point = move === PASS ? position.cells.indexOf(null) : move;
    this.stones.set(point, true);
    this.limits.time_left -= performance.now() - started;
    return `${point % this.size},${Math.floor(point / this.size)}`;
  }

  /** Black's banned points, each as two digits of x and two of y. */
  private showBans(): string {
    const position: SearchPosition = { ...this.position(), toMove: 'x' };
    const digits = (value: number): string => String(value).padStart(2, '0');
    const banned = [...position.cells.keys()].filter((point) => banAt(position, point));
    return `FORBID ${banned.map((point) => digits(point % this.size) + digits(Math.floor(point / this.size))).join('')}.`;
  }

  /** The protocol names no colours. Stones come in the order of play, so the first one is Black's. */
  private position(): SearchPosition {
    const size = this.startedSize();
    const moves = [...this.stones.keys()];
    const ownSide: Side = (this.stones.get(moves[0]) ?? true) ? 'x' : 'o';
    const cells = new Array<Cell>(size * size).fill(null);
    for (const [point, own] of this.stones) cells[point] = own ? ownSide : other(ownSide);
    return { rules: { size, line: 5, ruleSet: this.ruleSet }, cells, moves, toMove: ownSide };
  }

  private place(stones: Stones, text: string, isOwn: boolean): void {
    const point = this.readPoint(text);
    if (stones.has(point)) throw new Error(`${text} is taken`);
    stones.set(point, isOwn);
  }

  private readPoint(text: string): Point {
    const size = this.startedSize();
    const fields = /^(\d+),(\d+)$/.exec(text);
    if (!fields) throw new Error(`expected x,y but got "${text}"`);
    const [column, row] = [Number(fields[1]), Number(fields[2])];
    if (column >= size || row >= size) throw new Error(`${text} is off the board`);
    return row * size + column;
  }

  private startedSize(): number {
    if (this.size === 0) throw new Error('send START first');
    return this.size;
  }
}
