// What a worker does to turn one move of a game into a drill. drills.ts decides which moves get that far.
import { legalPoints, type Move, other, PASS, type Position } from '../../engine/index.js';
import { type Answer, threatsIn, winningAnswers } from '../exact/answers.js';
import { Budget, type Exact, PlainSearch, TooHard } from '../exact/exact.js';
import { FieldSearch } from '../exact/field-search.js';
import { afterMove, DECIDED, type Finding, WIN, winsAtOnce } from '../search/contract.js';
import type { Searcher } from '../strategy.js';
import type { HintTerms } from './hint.js';

export const TASKS = ['win', 'hold', 'stop'] as const;

/** A move that missed a short win, or allowed one. */
export interface Lapse {
  readonly played: Move;
  /** To `hold` is not to lose at all, which only a solved game can prove. To `stop` is to leave no win of this `length`. */
  readonly task: (typeof TASKS)[number];
  /** How many moves that win takes, at most. */
  readonly length: number;
  /** Its first move. */
  readonly key: Move;
}

export interface Solution {
  readonly answers: readonly Answer[];
  /** In a defence, the moves that only gain time, each with the block that it forces. */
  readonly delays: readonly Answer[];
  /** The win must have a four or an open three after every move. */
  readonly byThreats: boolean;
}

interface Job extends HintTerms {
  readonly searcher: Searcher;
  readonly position: Position;
  readonly outOfTime: () => boolean;
}

/**
 * The longest wins that can be worked out, in the winner's moves. Beyond `withAnyMove`, five in a row asks for a threat at
 * every move. Holding a solved game has no limit.
 */
const LONGEST = { withAnyMove: 4, byThreats: 7 };
/** To allow a win this short is worth practising even where a longer one cannot be stopped. A beginner's games are lost that way. */
export const GLARING_MOVES = 2;
const GLANCE_NODES = 10_000;
/** For each possible defence. Most lose in a way that this finds far sooner than the exact search would. */
const SIFTING_NODES = 1500;
/** For working out one position's answers. */
const MOST_MOVES_TRIED = 2_000_000;
const MOST_ANSWERS = 200;
const NO_ANSWERS: Solution = { answers: [], delays: [], byThreats: false };

function glance(
  { searcher, outOfTime }: Job,
  position: Position,
  nodes = GLANCE_NODES,
): Pick<Finding, 'move' | 'score'> {
  const { result, toMove } = position;
  if (result.status === 'playing') return searcher.search(position, { nodes, rigorous: true, outOfTime });
  return { move: PASS, score: result.status === 'draw' ? 0 : result.winner === toMove ? WIN : -WIN };
}

/** How many moves the side to move needs, if the score is a win. */
function movesToWin(score: number): number {
  return score > DECIDED ? Math.ceil((WIN - score) / 2) : Number.POSITIVE_INFINITY;
}

export function lapseOf(job: Job, played: Move): Lapse | null {
  const { position, isSolvable, nearWin } = job;
  const [before, after] = [glance(job, position), glance(job, afterMove(position, played))];
  const [own, theirs] = [movesToWin(before.score), movesToWin(after.score)];
  const keepsWin = own === 1 ? winsAtOnce(position, played) : after.score < -DECIDED;
  if (keepsWin) return null;
  const longest = LONGEST[nearWin === 'four' ? 'byThreats' : 'withAnyMove'];
  if (own <= longest) return { played, task: 'win', length: own, key: before.move };
  // A banned move loses with no reply. And a move that wins must not be called a wrong defence.
  if (theirs === 0 || after.score < DECIDED || (!isSolvable && before.score > DECIDED)) return null;
  const defence = { played, length: theirs, key: after.move };
  if (before.score < -DECIDED) {
    const isGlaring = theirs <= GLARING_MOVES && movesToWin(-before.score) > theirs + 1;
    return isGlaring ? { ...defence, task: 'stop' } : null;
  }
  return isSolvable ? { ...defence, task: 'hold' } : theirs <= longest ? { ...defence, task: 'stop' } : null;
}

/** Every right move, or none if that takes too much work. */
export function solutionOf(job: Job, lapse: Lapse): Solution {
  const { task, length, key } = lapse;
  const { searcher, position, isSolvable, outOfTime } = job;
  const [budget, byThreats] = [new Budget(MOST_MOVES_TRIED, outOfTime), !isSolvable && length > LONGEST.withAnyMove];
  const exactIn = (start: Position): Exact =>
    searcher.fieldOf ? new FieldSearch(searcher.fieldOf, start, budget, { byThreats }) : new PlainSearch(start, budget);
  try {
    if (task === 'hold') return movesThatHold(job);
    if (task === 'stop') return movesThatStop(job, exactIn, lapse, byThreats);
    const limits = { longest: length, mostAnswers: MOST_ANSWERS };
    return { answers: winningAnswers(exactIn(position), position, limits, [key]), delays: [], byThreats };
  } catch (error) {
    if (error instanceof TooHard) return NO_ANSWERS;
    throw error;
  }
}

/** In a solved game: the moves that do not lose, however long the game goes on. */
function movesThatHold(job: Job): Solution {
  const holding = legalPoints(job.position).filter(
    (move) => glance(job, afterMove(job.position, move)).score < DECIDED,
  );
  return { ...NO_ANSWERS, answers: holding.map((move) => ({ move, reply: null, next: [] })) };
}

/** A four uses up one of the opponent's moves, so it stops their win only if that is still gone once they have blocked. */
function movesThatStop(
  job: Job,
  exactIn: (start: Position) => Exact,
  { length, played }: Lapse,
  byThreats: boolean,
): Solution {
  const { position, isSolvable, nearWin, outOfTime } = job;
  const opponent = other(position.toMove);
  const isSafe = (after: Position): boolean => {
    if (outOfTime()) throw new TooHard();
    if (after.result.status !== 'playing') return after.result.status === 'draw' || after.result.winner !== opponent;
    const start = { ...after, toMove: opponent };
    const found = isSolvable ? null : glance(job, start, SIFTING_NODES);
    const isSifted = found !== null && movesToWin(found.score) <= length;
    if (isSifted && !byThreats) return false;
    // That win may need a quiet move, so where only threats count it has to be proved again.
    const search = exactIn(start);
    return !(isSifted && search.winsBy(found.move, length)) && !search.winsWithin(length);
  };
  // The win that was found may need a quiet move, and then there is no attack by threats to stop.
  if (!exactIn(afterMove(position, played)).winsWithin(length)) return NO_ANSWERS;
  const [answers, delays]: Answer[][] = [[], []];
  for (const move of legalPoints(position)) {
    const after = afterMove(position, move);
    if (!isSafe(after)) continue;
    const block = nearWin ? threatsIn(after).at(0) : undefined;
    if (block === undefined || isSafe(afterMove(after, block))) answers.push({ move, reply: null, next: [] });
    else delays.push({ move, reply: block, next: [] });
  }
  return { answers, delays, byThreats };
}
