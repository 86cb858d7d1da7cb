// SGF: what its properties mean for Gomoku and Renju.
import { type Cell, type Move, PASS, type Side, sideOfMove } from '../board.js';
import type { RuleSetName } from '../rule-set.js';
import { oneLine, ruleSetNamedIn } from './names.js';
import { chooseSize, placeMoves, UNREADABLE, type WrittenMove, type WrittenPoint } from './placing.js';
import { type GameRecord, RECORD_LIMITS, type Reading, type RecordFault, TOO_LONG } from './record.js';
import { badProperty, scanMainLine } from './sgf-scanner.js';
import { type SetupStep, setupMoves } from './sgf-setup.js';

const COLOURS: Record<Side, string> = { x: 'B', o: 'W' };
const RULE_NAMES: Record<RuleSetName, string> = { freestyle: 'Freestyle', standard: 'Standard', renju: 'Renju' };
const WINS = { play: '', resignation: 'R', time: 'T', forfeit: 'F' };
const COORDINATES = 'abcdefghijklmnopqrstuvwxyz';
const FIFTH_MOVE_INDEX = 4;
/** SGF lets any character be escaped. A "[" that is never closed is, or the name `];B[aa` would be read as a move. */
const NEEDS_ESCAPE = /[\\\]]|\[(?![^\]]*\])/g;

/**
 * SGF FF[4], game 4 (Gomoku and Renju), to be saved as UTF-8. Points and passes are written as for Go.
 * The format has no field for a line other than five, so the free-text rules name it.
 */
export function toSgf(record: GameRecord): string {
  const { rules, moves, setupStones = 0, names, endedAt, event, round, opening, comment, fifths = [] } = record;
  const pointsOf = (list: readonly Move[]): string[] => list.map((move) => writeMove(rules.size, move));
  const setUp = (side: Side): string[] =>
    pointsOf(moves.filter((move, index) => index < setupStones && move !== PASS && sideOfMove(index) === side));
  const root = writeProperties({
    FF: '4',
    GM: '4',
    CA: 'UTF-8',
    SZ: String(rules.size),
    RU: (RULE_NAMES[rules.ruleSet] ?? rules.ruleSet) + (rules.line === 5 ? '' : `, ${rules.line} in a row`),
    PB: names && oneLine(names.x),
    PW: names && oneLine(names.o),
    DT: endedAt === undefined ? undefined : new Date(endedAt).toISOString().slice(0, 10),
    EV: event && oneLine(event),
    RO: round?.toString(),
    RE: writeResult(record),
    ON: opening && oneLine(opening),
    GC: comment?.split('\n').map(oneLine).join('\n'),
    AB: setUp('x'),
    AW: setUp('o'),
    PL: setupStones > 0 ? COLOURS[sideOfMove(setupStones)] : undefined,
  });
  const nodes = pointsOf(moves).map((point, index) => {
    const triangles = index === FIFTH_MOVE_INDEX ? pointsOf([...new Set(fifths)]) : [];
    // SGF has a field only for the time that is left, which a clock for each move does not have.
    const time = record.times?.[index];
    const C = time ? `${new Date(time.at).toISOString()}, ${time.took / 1000} s` : undefined;
    return `;${writeProperties({ [COLOURS[sideOfMove(index)]]: point, TR: triangles, C })}`;
  });
  return `(;${root}\n${nodes.slice(setupStones).join('')})\n`;
}

function writeProperties(properties: Record<string, string | string[] | undefined>): string {
  const written = Object.entries(properties).map(([name, given = []]) => {
    const values = [given].flat().map((value) => `[${value.replace(NEEDS_ESCAPE, '\\$&')}]`);
    return values.length > 0 ? name + values.join('') : '';
  });
  return written.join('');
}

function writeResult({ winner, by = 'play' }: GameRecord): string | undefined {
  if (by === 'void') return 'Void';
  if (winner === undefined) return undefined;
  return winner === null ? '0' : `${COLOURS[winner]}+${WINS[by]}`;
}

function writeMove(size: number, move: Move): string {
  return move === PASS ? '' : COORDINATES[move % size] + COORDINATES[Math.floor(move / size)];
}

const SIDES = new Map<string, Side>(Object.entries({ B: 'x', W: 'o' } as const));
/** Gomoku Quest saves an opening's first stones together in `QPR`, and the fourth in `QSLW`. */
const PLAYED_BY = new Map<string, Side>([...SIDES, ['QSLW', 'o']]);
const POINTS = /^[a-t]{2}(?:,[a-t]{2})*$/;
/** SGF's own names are one or two capitals, and none begins with Q. */
const STANDARD_NAME = /^[A-PR-Z][A-Z]?$/;
/** The root node is the second, counting the tree's opening bracket. */
const ROOT_NODE = 2;
const SETUP_CELLS = new Map<string, Cell>(Object.entries({ AB: 'x', AW: 'o', AE: null } as const));
const GOMOCUP_RULES = new Map<string, RuleSetName>(
  Object.entries({ 0: 'freestyle', 1: 'standard', 4: 'renju' } as const),
);
const DETAILS = ['SZ', 'PL', 'RU', 'GN', '5A'];
const SIZE = /^(\d{1,4})(?:[:x](\d{1,4}))?$/;
/** On a larger board "tt" is a point. */
const LARGEST_SIZE_WITH_TT_PASS = 19;

interface MainLine {
  details: Partial<Record<string, string>>;
  steps: SetupStep[];
  /** `value` is `null` where a node gives a side several points. */
  plays: { side: Side; value: string | null; node: number }[];
}

export function readSgf(text: string, asked: number | undefined): Reading {
  const mainLine: MainLine = { details: {}, steps: [], plays: [] };
  const ending = scanMainLine(text, (name, value, node) => collect(mainLine, name, value.trim(), node));
  if (typeof ending !== 'string') return ending;
  const { details, steps, plays } = mainLine;
  const line = Number(/\b(\d\d?) in a row/.exec(details.RU ?? '')?.[1] ?? 5);
  if (line !== 5) return { cause: 'not-five', line };
  const [, width, height = width] = SIZE.exec(details.SZ ?? '') ?? [];
  if (details.SZ && !width) return badProperty('SZ');
  const board = chooseSize(width ? [Number(width), Number(height)] : undefined, asked);
  if ('cause' in board) return board;
  const named = SIDES.get(details.PL?.toUpperCase() ?? '');
  if (details.PL && !named && plays.length === 0) return badProperty('PL');
  const toMove = steps.length > 0 || named ? (plays[0]?.side ?? named) : undefined;
  const moves = setupMoves(board.size, steps, toMove);
  if (!moves) return { cause: 'bad-setup' };
  const written = plays.map(({ side, value }): WrittenMove => ({ side, at: readMove(board.size, value) }));
  if (ending === 'broken-move') written.push(UNREADABLE);
  return placeMoves(
    { ...board, ruleSet: ruleSetOf(details), moves, remark: ending === 'unclosed' ? ending : undefined },
    written,
  );
}

function collect(
  { details, steps, plays }: MainLine,
  name: string,
  value: string,
  node: number,
): RecordFault | undefined {
  const side = PLAYED_BY.get(name);
  const cell = SETUP_CELLS.get(name);
  if (side) {
    const last = plays.at(-1);
    if (last?.node === node && last.side === side) last.value = null;
    else plays.push({ side, value, node });
  } else if (name === 'QPR') {
    const stones = value.split(',', RECORD_LIMITS.moves + 1);
    plays.push(...stones.map((stone, index) => ({ side: sideOfMove(index), value: stone.trim(), node })));
  } else if (cell !== undefined && value) {
    if (plays.length > 0) return { cause: 'bad-setup' };
    steps.push({ cell, corners: value.split(':', 3).map(readPoint), node });
  } else if (name === 'PL') {
    if (plays.length === 0) details.PL = value;
  } else if (DETAILS.includes(name)) {
    details[name] ??= value;
  } else if ((node > ROOT_NODE || name.startsWith('Q')) && !STANDARD_NAME.test(name) && POINTS.test(value)) {
    // An unknown property that holds points may be stones. Skipping it would silently give a different game.
    return badProperty(name);
  }
  return Math.max(steps.length, plays.length) > RECORD_LIMITS.moves ? TOO_LONG : undefined;
}

function readMove(size: number, value: string | null): WrittenMove['at'] {
  if (value === '' || (value === 'tt' && size <= LARGEST_SIZE_WITH_TT_PASS)) return 'pass';
  return readPoint(value ?? '') ?? 'unreadable';
}

function readPoint(value: string): WrittenPoint | null {
  if (!/^[a-z]{2}$/.test(value)) return null;
  return { column: COORDINATES.indexOf(value[0]), row: COORDINATES.indexOf(value[1]), label: value };
}

function ruleSetOf({ RU = '', GN = '', '5A': fifths }: MainLine['details']): RuleSetName | null {
  const stated = GOMOCUP_RULES.get(RU) ?? ruleSetNamedIn(RU);
  // A game's name can be "players : rule", and a player can be called anything.
  return stated ?? (fifths === undefined ? ruleSetNamedIn(GN.slice(GN.lastIndexOf(' : ') + 1)) : 'renju');
}
