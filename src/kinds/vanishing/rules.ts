// 3×3, where a player's fourth mark removes their oldest. A position that comes round for the third time is a draw.
import {
  defineRuleSet,
  FREESTYLE,
  type Move,
  PLAYING,
  type Point,
  type Position,
  placeStone,
  type Rules,
  type Sequence,
  type Side,
  sideOfMove,
  TURNS,
  turnedPoint,
} from '../../engine/index.js';

export const SIZE = 3;
const MOST_MARKS = 3;
/** The last this many moves are the marks on the board, in their order of age. */
export const ON_BOARD = 2 * MOST_MARKS;

/** A side's marks, oldest first. */
export function marksOf(moves: readonly Move[], side: Side): Point[] {
  const first = Math.max(moves.length - ON_BOARD, 0);
  return moves.slice(first).filter((_, index) => sideOfMove(first + index) === side);
}

/** The mark that goes with the side's next move, if it has three. */
export function nextToVanish({ moves }: Pick<Position, 'moves'>, side: Side): Point | null {
  const marks = marksOf(moves, side);
  return marks.length === MOST_MARKS ? marks[0] : null;
}

/** How often the position after these moves has come before, with the same side to move. */
export function timesSeenBefore(moves: readonly Move[]): number {
  const marks = moves.slice(-ON_BOARD);
  let times = 0;
  for (let first = moves.length - ON_BOARD - 2; first >= 0; first -= 2) {
    if (marks.every((point, age) => moves[first + age] === point)) times++;
  }
  return times;
}

/** Whether `asked` passes through the game's position, turned or mirrored. For an opening it must also end near it. */
function reaches(asked: Sequence, { moves }: Sequence): boolean {
  if (moves.length === 0 || (moves.length < ON_BOARD && asked.moves.length > moves.length + 2)) return false;
  const line = asked.moves.join('');
  return TURNS.some((_, turn) => {
    const turned = moves.slice(-ON_BOARD).map((point) => turnedPoint({ size: SIZE }, point, turn));
    return moves.length < ON_BOARD ? line.startsWith(turned.join('')) : line.includes(turned.join(''));
  });
}

const ruleSet = defineRuleSet('vanishing', {
  ...FREESTYLE,
  faultIn: ({ size, line }) => (size !== SIZE ? 'bad-size' : line !== SIZE ? 'bad-line' : null),
  advance(position, point) {
    const oldest = nextToVanish(position, position.toMove);
    if (oldest !== null) position.cells[oldest] = null;
    const result = placeStone(position, point, false);
    if (result.status === 'win') return result;
    return timesSeenBefore([...position.moves, point]) < 2 ? PLAYING : { status: 'draw', reason: 'repetition' };
  },
  reaches,
});

export const RULES: Rules = { size: SIZE, line: SIZE, ruleSet };
