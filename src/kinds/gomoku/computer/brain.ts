// The Gomocup (Piskvork) protocol, by which tournament managers and Renju GUIs drive `expert`.
import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';
import type { Finding, SearchPosition } from '../../../computer/search/contract.js';
import type { OpeningChoice } from '../../../computer/strategy.js';
import {
  banAt,
  type Cell,
  centreOf,
  createPosition,
  type Move,
  type OpeningTask,
  other,
  PASS,
  type Point,
  type RuleSetName,
  type Side,
  sideOfMove,
} from '../../../engine/index.js';
import { messageOf } from '../../../setup-error.js';
import { GOMOKU_RULES } from '../rules.js';
import { searchFive } from './five/search.js';
import { MAX_SIZE } from './index.js';
import { chooseInOpening } from './opening.js';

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
/** The commands that are followed by stones, one a line, and then DONE. */
const LISTINGS = ['BOARD', 'YXBOARD', 'SWAP2BOARD'];
/** Yixin-Board's commands that expect no answer and need no action here. */
const IGNORED = /^YX(SHOWINFO|STOP|HASHCLEAR|BLOCKRESET)$/;
/** The rest of a turn, and this margin, are kept back for the pipe and for the manager's own clock. */
const TURN_SHARE = 0.99;
const MARGIN_MS = 10;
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
  /** The lines so far of one of `LISTINGS`. */
  private listing: { command: string; lines: string[] } | null = null;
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
    if (LISTINGS.includes(command)) {
      this.listing = { command, lines: [] };
      return null;
    }
    if (command !== 'INFO') this.reportHeldFault();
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
  private continueListing({ command, lines }: NonNullable<Brain['listing']>, line: string): string | null {
    if (line.toUpperCase() !== 'DONE') {
      lines.push(line.replace(/\s/g, ''));
      return null;
    }
    this.listing = null;
    if (command !== 'YXBOARD') this.reportHeldFault();
    if (command === 'SWAP2BOARD') return this.swap2(lines);
    const stones: Stones = new Map();
    for (const text of lines) {
      const fields = /^(\d+,\d+),([12])$/.exec(text);
      if (!fields) throw new Error(`expected x,y,1 or x,y,2 but got "${text}"`);
      this.place(stones, fields[1], fields[2] === '1');
    }
    this.stones = stones;
    return command === 'BOARD' ? this.move() : null;
  }

  /** Answers no stones with three. It answers three or five with SWAP to take Black, or else with White's move. */
  private swap2(lines: readonly string[]): string {
    if (![0, 3, 5].includes(lines.length)) throw new Error(`SWAP2BOARD needs 0, 3 or 5 stones, not ${lines.length}`);
    if (this.ruleSet === 'renju') throw new Error('Swap2 is not played under the Renju rule');
    const listed: Stones = new Map();
    for (const text of lines) this.place(listed, text, false);
    const rules = { size: this.startedSize(), line: 5, ruleSet: this.ruleSet };
    const moves = [...listed.keys()];
    const take = (side: Side): void => {
      this.stones = new Map(moves.map((point, index) => [point, sideOfMove(index) === side]));
    };
    return this.onTheClock((outOfTime) => {
      const choose = (task: OpeningTask): OpeningChoice =>
        chooseInOpening({ rules, moves, level: 'expert', seed: randomInt(2 ** 31) }, task, outOfTime);
      if (moves.length === 0) {
        for (const isChosenFrom of [false, false, true]) {
          const choice = choose({ type: 'place', total: 3, isChosenFrom });
          if (choice.type === 'moves') moves.push(...choice.moves);
        }
        // If the opponent takes Black, a BOARD says so.
        take('x');
        return moves.map((point) => this.nameOf(point)).join(' ');
      }
      take('o');
      const { move, score } = this.search(outOfTime);
      if (score >= 0) return this.play(move);
      take('x');
      return 'SWAP';
    });
  }

  private move(): string {
    return this.onTheClock((outOfTime) => this.play(this.search(outOfTime).move));
  }

  private onTheClock(think: (outOfTime: () => boolean) => string): string {
    const started = performance.now();
    const allowedMs = Math.min(this.limits.timeout_turn, this.limits.time_left * MATCH_SHARE) * TURN_SHARE - MARGIN_MS;
    const answer = think(() => performance.now() - started >= allowedMs);
    this.limits.time_left -= performance.now() - started;
    return answer;
  }

  private search(outOfTime: () => boolean): Finding {
    const position = this.position();
    if (!position.cells.includes(null)) throw new Error('the board is full');
    const { max_memory, max_node } = this.limits;
    return searchFive(position, {
      nodes: max_node || undefined,
      outOfTime,
      remember: true,
      tableBits: max_memory > 0 && max_memory < ROOMY_BYTES ? SMALL_TABLE_BITS : undefined,
    });
  }

  private play(move: Move): string {
    // The protocol has no pass, so with only banned points left Black has to play one.
    const point = move === PASS ? this.position().cells.indexOf(null) : move;
    this.stones.set(point, true);
    return this.nameOf(point);
  }

  private nameOf(point: Point): string {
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
