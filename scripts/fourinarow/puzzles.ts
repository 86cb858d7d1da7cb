// Finds puzzles in games between the weaker levels, and works out all their answers with the solver.
import { chooseMove } from '../../src/computer/levels/choose.js';
import type { Level } from '../../src/computer/levels/levels.js';
import { afterMove, lengthOf } from '../../src/computer/search/contract.js';
import { createRandom } from '../../src/computer/search/random.js';
import { createPosition, type Move, type Position } from '../../src/engine/index.js';
import type { Puzzle } from '../../src/features/puzzles/puzzle.js';
import { byAppeal } from '../../src/kinds/fourinarow/computer/casual.js';
import { tacticOf } from '../../src/kinds/fourinarow/computer/tactics.js';
import searcher from '../../src/kinds/fourinarow/computer/worker.js';
import { RULES } from '../../src/kinds/fourinarow/rules.js';
import {
  type Bitboard,
  CELLS,
  columnsOf,
  drop,
  EMPTY,
  makesFour,
  mirrored,
  openColumns,
  scoreOfWinAt,
} from '../../src/kinds/fourinarow/solver/bitboard.js';
import { Solver } from '../../src/kinds/fourinarow/solver/solver.js';
import { type Answer, type Goal, lineOf, type Theme } from '../../src/kinds/index.js';

type Found = Omit<Puzzle, 'id' | 'kind'>;

const PLAYERS: readonly Level[] = ['easy-4', 'medium', 'medium-2', 'medium-3'];
const FEWEST_DISCS = 10;
/** With fewer to choose from, a win in one is found by chance. */
const FEWEST_COLUMNS = 5;
const LONGEST_WIN = 7;
/** In a defence, every other move must lose within this many of the opponent's moves, so that the loss can be seen. */
const LONGEST_LOSS = 4;
/** With more right moves than this along the way, a puzzle is a position in which anything wins. */
const MOST_ANSWERS = 40;
/** How many puzzles are wanted, by theme and then by the number of moves to win, from 1. */
const WANTED: Partial<Record<Theme, readonly number[]>> = {
  'last-disc': [50],
  'double-threat': [0, 80],
  'run-of-threats': [0, 0, 50, 35, 20, 10],
  'quiet-move': [0, 0, 30, 30, 20, 10, 5],
  zugzwang: [0, 10, 20, 25, 20, 15, 10],
  'only-column': [60],
};

const solver = new Solver();
const boardOf = ({ moves }: Position): Bitboard => moves.reduce(drop, EMPTY);
/** The score of a win on the mover's nth move from now. */
const winIn = ({ discs }: Bitboard, moves: number): number => scoreOfWinAt(discs + 2 * moves - 1);

/** Every move that wins within `moves`, each with the longest defence and the answers to that. */
function answersIn(board: Bitboard, moves: number): Answer[] {
  const right = openColumns(board).filter((column) => solver.moveReaches(board, column, winIn(board, moves)));
  return right.map((move) => {
    if (makesFour(board, move)) return { move, reply: null, next: [] };
    const after = drop(board, move);
    // A block, if there is one to make, is the reply that a person would try.
    const blocks = (column: Move): number => Number(makesFour({ ...after, own: after.own ^ after.all }, column));
    const replies = openColumns(after).sort((a, b) => blocks(b) - blocks(a));
    const reply = replies.find((column) => solver.moveReaches(after, column, -winIn(board, moves))) ?? replies[0];
    return { move, reply, next: answersIn(drop(after, reply), moves - 1) };
  });
}

const countOf = (answers: readonly Answer[]): number => answers.reduce((sum, { next }) => sum + 1 + countOf(next), 0);

/** The quickest win, if it is short enough, or else the only move that does not lose. Null if the position is no puzzle. */
export function goalIn(position: Position): Goal | null {
  const board = boardOf(position);
  const choices = solver.safeColumns(board);
  for (let moves = 1; moves <= LONGEST_WIN && board.discs + 2 * moves - 1 <= CELLS; moves++) {
    if (!solver.reaches(board, winIn(board, moves))) continue;
    const answers = answersIn(board, moves);
    const hasChoice = moves === 1 ? openColumns(board).length >= FEWEST_COLUMNS : choices.length > 1;
    const isPuzzle = answers.length === 1 && countOf(answers) <= MOST_ANSWERS && hasChoice;
    return isPuzzle ? { type: 'win', answers, byThreats: false } : null;
  }
  const shortLoss = -scoreOfWinAt(Math.min(CELLS, board.discs + 2 * LONGEST_LOSS));
  const lasting = choices.filter((column) => solver.moveReaches(board, column, shortLoss + 1));
  const isOnlyDefence = choices.length > 2 && lasting.length === 1 && solver.moveReaches(board, lasting[0], 0);
  return isOnlyDefence ? { type: 'defend', answers: [{ move: lasting[0], reply: null, next: [] }] } : null;
}

/** The rating is a guess from the length, the quiet moves, and whether the answer is the move that looks best. */
function puzzleIn(position: Position, goal: Goal): Found {
  const line = lineOf(goal.answers);
  const tactics = line.flatMap((move, index) =>
    index % 2 === 0 ? [tacticOf(line.slice(0, index).reduce(afterMove, position), move)] : [],
  );
  const quiet = tactics.filter((tactic) => tactic === null || tactic === 'high-threat' || tactic === 'zugzwang').length;
  const hidden = byAppeal(position, 0, () => 0).indexOf(line[0]);
  const found = { rules: RULES, moves: position.moves, goal };
  if (goal.type === 'defend') return { ...found, theme: 'only-column', rating: 1050 + 90 * hidden };
  const forcing: Theme = (['last-disc', 'double-threat'] as const)[tactics.length - 1] ?? 'run-of-threats';
  const theme = tactics.includes('zugzwang') ? 'zugzwang' : quiet > 0 ? 'quiet-move' : forcing;
  const rating = 450 + 170 * tactics.length + 120 * Math.min(quiet, 2) + 30 * hidden + 3 * position.moves.length;
  return { ...found, theme, rating: 10 * Math.round(rating / 10) };
}

/** The same for a position and its mirror image. */
export function shapeOf(position: Position): string {
  const board = boardOf(position);
  return [board, mirrored(board)].map((each) => columnsOf(each).join()).sort()[0];
}

/** At most one from each game. */
export function makePuzzles(games: number, seed: number): Found[] {
  const random = createRandom(seed);
  const puzzles = new Map<string, Found>();
  const taken = new Map<string, number>();
  for (let game = 0; game < games; game++) {
    const question = { level: PLAYERS[game % PLAYERS.length], seed: Math.floor(random() * 2 ** 31) };
    let position = createPosition(RULES);
    for (
      ;
      position.result.status === 'playing';
      position = afterMove(position, chooseMove(searcher, position, question))
    ) {
      // Skipping some keeps the first chance in a game from being the only one that is ever taken.
      const goal = position.moves.length >= FEWEST_DISCS && random() < 0.5 && goalIn(position);
      if (!goal || puzzles.has(shapeOf(position))) continue;
      const [puzzle, moves] = [puzzleIn(position, goal), lengthOf(lineOf(goal.answers))];
      const count = taken.get(`${puzzle.theme} ${moves}`) ?? 0;
      if (count >= (WANTED[puzzle.theme]?.[moves - 1] ?? 0)) continue;
      taken.set(`${puzzle.theme} ${moves}`, count + 1);
      puzzles.set(shapeOf(position), puzzle);
      break;
    }
  }
  return [...puzzles.values()].sort((a, b) => a.theme.localeCompare(b.theme) || a.rating - b.rating);
}
