// Whether a position makes a good puzzle, of which theme, and how hard.

import { search, strategyFor } from '../../bench/computer/searcher.js';
import { prove } from '../../src/computer/coach/proof.js';
import type { Tactic } from '../../src/computer/coach/tactics.js';
import { afterMove, DECIDED, lengthOf, WIN } from '../../src/computer/search/contract.js';
import { distance, legalPoints, type Move, other, PASS, type Point, type Position } from '../../src/engine/index.js';
import type { Puzzle } from '../../src/features/puzzles/puzzle.js';
import { lineOf, type Theme } from '../../src/kinds/index.js';
import { LONGEST, solve } from './solve.js';

export type Found = Omit<Puzzle, 'id' | 'kind'>;
/** Whether the bank has room for such a puzzle. Asked early, to spare the costly checks. */
export type IsWanted = (theme: Theme, length: number) => boolean;

const THREAT_NODES = 100;
const FINDING_NODES = 2000;
const REFUTING_NODES = 500;
const LINE_NODES = 20_000;
/** A wrong move teaches most when it can be shown to lose, so a puzzle may have few that cannot. */
const MOST_UNSETTLED = 0.25;
const MOST_SOLUTIONS = 3;
const FOURS: readonly (Tactic | null)[] = ['five', 'open-four', 'double-four', 'ban-trap', 'four-three', 'four'];

const scoreOf = (position: Position, nodes: number, barred?: Move[]): number =>
  search(position, { nodes, rigorous: true, barred }).score;

/** The opponent's score if it were their move. */
const threatIn = (position: Position): number => scoreOf({ ...position, toMove: other(position.toMove) }, THREAT_NODES);

function tacticsAlong(start: Position, line: readonly Move[]): (Tactic | null)[] {
  let position = start;
  return line.flatMap((move, index) => {
    const before = position;
    position = afterMove(position, move);
    return index % 2 === 0 ? [strategyFor(before.rules).tacticOf(before, move)] : [];
  });
}

function themeOf(tactics: readonly (Tactic | null)[]): Theme | null {
  if (tactics.includes('ban-trap')) return 'ban';
  if (tactics.length <= 2) return 'five';
  const isAllFours = tactics.every((tactic) => FOURS.includes(tactic));
  if (isAllFours && tactics[0] !== 'four-three') return 'fours';
  return tactics.findLast((tactic) => tactic === 'four-three' || tactic === 'double-three') ?? null;
}

/** The points that a person would consider: those beside a stone. */
function plausiblePoints(position: Position): Point[] {
  const { size } = position.rules;
  return legalPoints(position).filter(
    (point) =>
      strategyFor(position.rules).tacticOf(position, point) !== null ||
      position.moves.some((stone) => distance(size, point, stone) <= 1),
  );
}

/** Each move is won (1) or lost (-1) for its player, or neither (0). */
function valuesOf(position: Position, points: readonly Point[], nodes: number): number[] {
  return points.map((point) => {
    const after = afterMove(position, point);
    if (after.result.status !== 'playing') return Number(after.result.status === 'win');
    const score = scoreOf(after, nodes);
    return Math.abs(score) > DECIDED ? -Math.sign(score) : 0;
  });
}

/** An estimate, from what makes a win hard to see: its length, moves that are no fours, false trails and a crowd. */
function ratingOf(position: Position, tactics: readonly (Tactic | null)[], decoys: number): number {
  const quiet = tactics.filter((tactic) => !FOURS.includes(tactic)).length;
  const crowd = Math.min(position.moves.length, 60);
  const estimate = 480 + 190 * (tactics.length - 1) ** 0.85 + 90 * quiet + 14 * Math.min(decoys, 12) + 3 * crowd;
  return Math.round(estimate / 10) * 10;
}

export function findFive(position: Position, isWanted: IsWanted): Found | null {
  // With a threat hanging over the solver, a slow move loses by force, and so has a refutation to show.
  const threat = threatIn(position);
  if (threat < DECIDED) return null;
  const { move, score } = search(position, { nodes: FINDING_NODES, rigorous: true });
  // Blocking a four is no puzzle.
  if (score < -DECIDED || move === PASS || (threat === WIN - 1 && score !== WIN - 1)) return null;
  if (score > DECIDED) return findWin(position, isWanted);
  return isWanted('defence', 1) ? findDefence(position, move) : null;
}

function findDefence(position: Position, move: Point): Found | null {
  const secondBest = scoreOf(position, FINDING_NODES, [move]);
  if (secondBest > -DECIDED) return null;
  const { rules, moves } = position;
  // The longer the next best move holds out, the harder it is to rule out.
  const rating = Math.round((600 + 55 * (WIN + secondBest) + 3 * moves.length) / 10) * 10;
  return {
    rules,
    moves,
    goal: { type: 'defend', answers: [{ move, reply: null, next: [] }] },
    theme: 'defence',
    rating,
  };
}

function findWin(position: Position, isWanted: IsWanted): Found | null {
  const { outcome, line } = prove(search, position, { nodes: FINDING_NODES, longestDefence: true });
  if (outcome !== 'win' || lengthOf(line) > LONGEST || line.includes(PASS)) return null;
  const tactics = tacticsAlong(position, line);
  const theme = themeOf(tactics);
  if (!theme || !isWanted(theme, tactics.length)) return null;

  const points = plausiblePoints(position);
  const values = valuesOf(position, points, REFUTING_NODES);
  const count = (value: number): number => values.filter((each) => each === value).length;
  if (count(1) > MOST_SOLUTIONS || count(0) > MOST_UNSETTLED * points.length) return null;
  // The theme and the rating are those of this line, so the exact answers must take just as long.
  const goal = solve(position, line);
  if (!goal || lineOf(goal.answers).length !== line.length) return null;
  const decoys = points.filter(
    (point, index) => values[index] < 1 && strategyFor(position.rules).tacticOf(position, point),
  ).length;
  const { rules, moves } = position;
  return { rules, moves, goal, theme, rating: ratingOf(position, tactics, decoys) };
}

/** Tic-tac-toe. Every move is searched to the end of the game, so a draw is proved too. */
export function findGrid(position: Position, isWanted: IsWanted): Found | null {
  const { rules, moves } = position;
  const { outcome, line } = prove(search, position, { nodes: LINE_NODES, longestDefence: true });
  const length = outcome === 'win' ? lengthOf(line) : 1;
  const winning = ({ 3: 'fork', 4: 'win-4', 5: 'win-5' } as const)[rules.size];
  const theme = outcome === 'win' ? winning : outcome === 'draw' && rules.size === 3 && 'block';
  const points = legalPoints(position);
  if (!theme || points.length < 4 || !isWanted(theme, length)) return null;
  const mustBlock = threatIn(position) === WIN - 1;
  // A first move that is forced anyway leaves nothing to find.
  if (outcome === 'win' && length > 1 && mustBlock) return null;

  const replies = points.map((point) => {
    const after = afterMove(position, point);
    return after.result.status === 'playing'
      ? prove(search, after, { nodes: LINE_NODES, longestDefence: true }).outcome
      : 'loss';
  });
  const answers = points.filter((_, index) => replies[index] === (outcome === 'win' ? 'loss' : 'draw'));
  if (replies.includes('open') || answers.length > (outcome === 'win' ? Math.min(2, points.length - 3) : 1))
    return null;
  if (outcome !== 'win')
    return {
      rules,
      moves,
      goal: { type: 'defend', answers: [{ move: answers[0], reply: null, next: [] }] },
      theme,
      rating: mustBlock ? 550 : 1200,
    };
  const rating = 450 + 330 * (length - 1) + 130 * (rules.size - 3) + 10 * points.length - 70 * (answers.length - 1);
  const goal = solve(position, line);
  return goal && lineOf(goal.answers).length === line.length ? { rules, moves, goal, theme, rating } : null;
}
