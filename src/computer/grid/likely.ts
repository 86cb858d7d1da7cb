// Where the next move is likely to go, so that a large board's buttons can be put there. `npm run bench:reach` measures it.
import { centreOf, focusOf, PASS, type Position } from '../../engine/index.js';
import { GridBoard } from './board.js';

/** What a stone adds to a point, by how many rows and columns apart they are. */
const PULL = [
  [0, 1, 0.1],
  [1, 0.7, 0.1],
  [0.1, 0.1, 0.1],
];
/** A stone's pull fades by this with each later move, down to `LASTING_PULL`. */
const FADING = 0.8;
const LASTING_PULL = 0.003;
const LAST_MOVE_PULL = 1.5;
/** Only ranks the points that are near no stone. */
const FOCUS_PULL = 1e-6;
const TACTICS_POWER = 6;

/** A weight for each point, from its distance to recent stones alone. It never looks at their colours or their lines. */
export function weighByDistance({ rules: { size }, moves, cells }: Position): number[] {
  const focus = focusOf(size, moves);
  const pulls = cells.map((_, point) => {
    const [rows, columns] = [Math.floor(point / size) - Math.floor(focus / size), (point % size) - (focus % size)];
    return FOCUS_PULL / (1 + rows * rows + columns * columns);
  });
  const reach = PULL.length - 1;
  for (const [index, stone] of moves.entries()) {
    if (stone === PASS) continue;
    const age = moves.length - 1 - index;
    const strength = (age === 0 ? LAST_MOVE_PULL : FADING ** age) + LASTING_PULL;
    const [row, column] = [Math.floor(stone / size), stone % size];
    for (let r = Math.max(row - reach, 0); r <= Math.min(row + reach, size - 1); r++) {
      for (let c = Math.max(column - reach, 0); c <= Math.min(column + reach, size - 1); c++) {
        pulls[r * size + c] += strength * PULL[Math.abs(r - row)][Math.abs(c - column)];
      }
    }
  }
  return pulls.map((pull, point) => (cells[point] ? 0 : pull * pull));
}

/** The same, and also by the lines that a stone would build or block. That is a hint, so rated games do without. */
export function weighByTactics(position: Position): number[] {
  const side = position.toMove === 'x' ? 0 : 1;
  const [board, empty] = [position.cells, position.cells.map(() => null)].map(
    (cells) => new GridBoard({ ...position, cells }),
  );
  // Fewer lines pass through a point near the edge. The difference is added back, so that the buttons follow a game there.
  const usual = empty.appeal(centreOf(position.rules.size), side);
  return weighByDistance(position).map(
    (weight, point) => weight * (board.appeal(point, side) + usual - empty.appeal(point, side)) ** TACTICS_POWER,
  );
}
