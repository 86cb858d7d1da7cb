// Whether one position is another in disguise: turned, mirrored, slid, on another board, or with the colours exchanged.
import { PASS } from './board.js';
import type { RuleSet, Sequence } from './rule-set.js';
import { spotOf, TURNS } from './symmetry.js';

/** With fewer stones than this, a position is only an opening that many games pass through. */
const TELLING_STONES = 6;
/** With fewer than this, a position has no shape, and is known only by where it lies. */
const SHAPED_STONES = 3;
/** With this many, a position is still unmistakable when two of its stones are left out. */
const UNMISTAKABLE_STONES = 12;
/** More than four times the widest board, so that no two spots share a key. */
const SPAN = 128;

interface Stone {
  readonly key: number;
  readonly colour: number;
}

function stonesOf({ rules: { size }, moves }: Sequence, turn = TURNS[0]): Stone[] {
  return moves.flatMap((move, index) => {
    if (move === PASS) return [];
    // In half lines from the centre, which an even board has between two lines.
    const [down, across] = spotOf(size, move);
    const [row, column] = turn([2 * down - size + 1, 2 * across - size + 1]);
    return { key: row * SPAN + column, colour: index % 2 };
  });
}

/** The steps from a stone to each point within two lines of it. A stone further off hardly changes the best move. */
const NEARBY = [-4, -2, 0, 2, 4].flatMap((down) => [-4, -2, 0, 2, 4].map((across) => down * SPAN + across));

/**
 * Whether `line` comes to the position at the end of `game`, give or take a few stones near it and any number far from it.
 * Once that has `TELLING_STONES`, it also counts if the line passes through it and goes on.
 */
export function reaches(line: Sequence, game: Sequence): boolean {
  const count = stonesOf(game).length;
  const all = stonesOf(line);
  const spare = count >= UNMISTAKABLE_STONES ? count >> 1 : count >= SHAPED_STONES ? 2 : 0;
  const isPadded = (keys: readonly number[]): boolean => {
    const around = new Set(keys.flatMap((key) => NEARBY.map((step) => key + step)));
    return all.filter(({ key }) => around.has(key)).length <= count + spare;
  };
  if (count === 0) return false;
  return (
    holds(all, game, isPadded) || (count >= TELLING_STONES && holds(all.slice(0, count + spare), game, () => true))
  );
}

/** Whether the game's stones lie among those asked, at some spots that `accepts`. */
function holds(asked: readonly Stone[], game: Sequence, accepts: (keys: number[]) => boolean): boolean {
  const colours = new Map(asked.map(({ key, colour }) => [key, colour]));
  return TURNS.some((turn) => {
    const stones = stonesOf(game, turn);
    const mayLack = stones.length >= UNMISTAKABLE_STONES ? 2 : 0;
    // One of the first few must be there, and laying it on a stone fixes both the shift and the colours.
    return stones.slice(0, mayLack + 1).some((anchor) =>
      asked.some((onto) => {
        const [shift, exchange] = [onto.key - anchor.key, onto.colour ^ anchor.colour];
        if (stones.length < SHAPED_STONES && shift !== 0) return false;
        let lacking = 0;
        return (
          stones.every(({ key, colour }) => colours.get(key + shift) === (colour ^ exchange) || ++lacking <= mayLack) &&
          accepts(stones.map(({ key }) => key + shift))
        );
      }),
    );
  });
}

/** Whether `line` reaches that position by `test`, or merely begins with it, if it has a shape. */
export function passesThrough(line: Sequence, game: Sequence, test: RuleSet['reaches'] = reaches): boolean {
  const { length } = game.moves;
  return test(line, game) || (length >= SHAPED_STONES && test({ ...line, moves: line.moves.slice(0, length) }, game));
}
