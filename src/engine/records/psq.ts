// Piskvork's .psq: a header, a line for each stone, then lines about the players and the match.
import { PASS } from '../board.js';
import { NEUTRAL_NAMES, ruleSetNamedIn, shortName } from './names.js';
import { chooseSize, placeMoves, UNREADABLE, type WrittenMove } from './placing.js';
import { type GameRecord, RECORD_LIMITS, type Reading, TOO_LONG, UNKNOWN_FORMAT } from './record.js';

const NO_ERROR_CODE = '-1';

/**
 * The file holds no rules, result or date: a reader assumes five in a row.
 * It has no pass either, and colours simply alternate, so the record stops at the first pass.
 */
export function toPsq({ rules: { size }, moves, names = NEUTRAL_NAMES, times = [] }: GameRecord): string {
  const stones = moves.includes(PASS) ? moves.slice(0, moves.indexOf(PASS)) : moves;
  const lines = [
    // "0:0, 0": neither player is a program, and the first one starts.
    `Piskvorky ${size}x${size}, 0:0, 0`,
    // Column and row from 1 at the top left, then the thinking time in milliseconds.
    ...stones.map((point, index) => `${(point % size) + 1},${Math.floor(point / size) + 1},${times[index]?.took ?? 0}`),
    playerLine(names.x),
    playerLine(names.o),
    NO_ERROR_CODE,
  ];
  return `${lines.join('\r\n')}\r\n`;
}

/** Piskvork takes a player's line for the path of a program to run, unless it begins with "homo-", its word for a human. */
function playerLine(name: string): string {
  return `homo-${shortName(name)}`;
}

export const PSQ_START = /Piskvorky\s+\d/i;
const HEADER = /^Piskvorky\s+(\d{1,4})x(\d{1,4})(?:,\s*\d+:\d+(?:,\s*-?\d+)?)?(?!\S)/i;
const BLANK = String.raw`[^\S\r\n]*`;
const COMMA = `${BLANK},${BLANK}`;
const MOVE = new RegExp(String.raw`\s*(\d\d?)${COMMA}(\d\d?)(${COMMA}-?\d+)?${BLANK}$`, 'gmy');
/** Gomocup's last line: the winning seat, then the league. The code on the line before it is an error's, not a rule's. */
const LEAGUE = /^[ \t]*\d,(\d*[a-z][^,\r\n]*)$/im;
const LIKE_A_MOVE = /^[ \t]*(?:-?\d+[ \t]*)?,|^[ \t]*\d+[ \t;.]+\d/m;

export function readPsq(text: string, asked: number | undefined): Reading {
  const header = HEADER.exec(text);
  if (!header) return UNKNOWN_FORMAT;
  const board = chooseSize([Number(header[1]), Number(header[2])], asked);
  if ('cause' in board) return board;
  const afterHeader = text.slice(header[0].length);
  // Pasting into a one-line field turns line breaks into spaces.
  const body = /[\r\n]/.test(text.trimEnd())
    ? afterHeader
    : afterHeader.split(/ +/, 4 * RECORD_LIMITS.moves).join('\n');
  const written: WrittenMove[] = [];
  let movesEnd = 0;
  let hadTime = false;
  for (const [line, x, y, time] of body.matchAll(MOVE)) {
    if (written.length === RECORD_LIMITS.moves) return TOO_LONG;
    movesEnd += line.length;
    // A file that breaks off in "8,12,300" can end in "8,1".
    const mayBeCut = hadTime && !time && movesEnd === body.length && Number(y) * 10 <= board.size;
    written.push(mayBeCut ? UNREADABLE : { at: { column: Number(x) - 1, row: Number(y) - 1, label: `${x},${y}` } });
    hadTime = Boolean(time);
  }
  const rest = body.slice(movesEnd);
  if (LIKE_A_MOVE.test(rest.replace(LEAGUE, ''))) written.push(UNREADABLE);
  const start = { ...board, ruleSet: ruleSetNamedIn(LEAGUE.exec(rest)?.[1] ?? '') };
  const reading = placeMoves(start, written);
  // An engine forfeits by naming a point that is taken.
  const isForfeit = 'cause' in reading && reading.cause === 'taken' && reading.number === written.length;
  return isForfeit ? placeMoves({ ...start, remark: 'forfeit' }, written.slice(0, -1)) : reading;
}
