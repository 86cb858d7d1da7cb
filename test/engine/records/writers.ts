// Writers for the two formats that the bot only reads, so that their readers can be tested by round trip.
import { formatMove, type GameRecord, type Move, PASS } from '../../../src/engine/index.js';
import { NEUTRAL_NAMES, shortName } from '../../../src/engine/records/names.js';

const GOMOKU_GAME_TYPE = 61;

export function toPositionString(size: number, moves: readonly Move[]): string {
  return moves.map((move) => formatMove('club', size, move)).join(' ');
}

/** No colours are swapped, so the seats that the tags and the score name are the colours too. */
export function toPlayOk({ rules: { size }, moves, names = NEUTRAL_NAMES, winner, by }: GameRecord): string {
  const score = winner === undefined || by === 'void' ? '*' : { x: '1-0', o: '0-1', draw: '1/2-1/2' }[winner ?? 'draw'];
  const tags = Object.entries({
    Black: shortName(names.x),
    White: shortName(names.o),
    Result: score,
    GameType: `${GOMOKU_GAME_TYPE},${size}`,
  }).map(([name, value]) => `[${name} "${value.replaceAll('"', "'")}"]\n`);
  const words = moves.map(
    (move, index) => (index % 2 ? '' : `${index / 2 + 1}. `) + (move === PASS ? '--' : formatMove('club', size, move)),
  );
  return `${tags.join('')}\n${[...words, score].join(' ')}\n`;
}
