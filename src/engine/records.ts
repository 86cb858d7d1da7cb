// Game files for other programs.
import { type Move, PASS, type Side, sideOfMove } from './board.js';
import type { Rules } from './rules.js';

export interface GameRecord {
  rules: Rules;
  moves: readonly Move[];
  names: Record<Side, string>;
  /** Milliseconds since 1970. */
  endedAt: number;
  /** `null` is a draw. */
  winner: Side | null;
  /** `forfeit` is a banned move; `void` is a game with no result. */
  by: 'play' | 'resignation' | 'time' | 'forfeit' | 'void';
}

const SGF_COLOURS: Record<Side, string> = { x: 'B', o: 'W' };
const SGF_RULE_SETS: Record<Rules['ruleSet'], string> = {
  freestyle: 'Freestyle',
  standard: 'Standard',
  renju: 'Renju',
};
const SGF_WINS = { play: '', resignation: 'R', time: 'T', forfeit: 'F' };
const SGF_COORDINATES = 'abcdefghijklmnopqrstuvwxyz';

/**
 * SGF FF[4], game 4 (Gomoku and Renju), to be saved as UTF-8. Points and passes are written as for Go.
 * The format has no field for a line other than five, so the free-text rules name it, for people only.
 */
export function toSgf(record: GameRecord): string {
  const { rules, moves, names, endedAt } = record;
  const root = {
    FF: '4',
    GM: '4',
    CA: 'UTF-8',
    SZ: String(rules.size),
    RU: SGF_RULE_SETS[rules.ruleSet] + (rules.line === 5 ? '' : `, ${rules.line} in a row`),
    PB: oneLine(names.x),
    PW: oneLine(names.o),
    DT: new Date(endedAt).toISOString().slice(0, 10),
    RE: sgfResult(record),
  };
  const properties = Object.entries(root).map(([key, value]) => `${key}[${value.replace(/[\\\]]/g, '\\$&')}]`);
  const nodes = moves.map((move, index) => `;${SGF_COLOURS[sideOfMove(index)]}[${sgfMove(rules.size, move)}]`);
  return `(;${properties.join('')}\n${nodes.join('')})\n`;
}

function sgfResult({ winner, by }: GameRecord): string {
  if (by === 'void') return 'Void';
  return winner === null ? '0' : `${SGF_COLOURS[winner]}+${SGF_WINS[by]}`;
}

function sgfMove(size: number, move: Move): string {
  return move === PASS ? '' : SGF_COORDINATES[move % size] + SGF_COORDINATES[Math.floor(move / size)];
}

/** At four bytes a character, this fits the buffer that Piskvork reads a player's line into. */
const PSQ_NAME_LENGTH = 40;
const PSQ_NO_ERROR_CODE = '-1';

/**
 * Piskvork's .psq, which holds no rules, result or date: a reader assumes five in a row.
 * It has no pass either, and colours simply alternate, so the record stops at the first pass.
 */
export function toPsq({ rules: { size }, moves, names }: GameRecord): string {
  const stones = moves.includes(PASS) ? moves.slice(0, moves.indexOf(PASS)) : moves;
  const lines = [
    // "0:0, 0": neither player is a program, and the first one starts.
    `Piskvorky ${size}x${size}, 0:0, 0`,
    // Column and row from 1 at the top left, then the thinking time, which is not recorded.
    ...stones.map((point) => `${(point % size) + 1},${Math.floor(point / size) + 1},0`),
    psqPlayer(names.x),
    psqPlayer(names.o),
    PSQ_NO_ERROR_CODE,
  ];
  return `${lines.join('\r\n')}\r\n`;
}

/** Piskvork takes a player's line for the path of a program to run, unless it begins with "homo-", its word for a human. */
function psqPlayer(name: string): string {
  return `homo-${[...oneLine(name)].slice(0, PSQ_NAME_LENGTH).join('')}`;
}

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}
