// Finds a player's drills in a game: positions where they missed a win or a defence, with every right move proved.
import { createPosition, type Move, type Side, sideOfMove } from '../../engine/index.js';
import type { Answer } from '../exact/answers.js';
import { type CoachedGame, DEEP_NODES } from './defence.js';
import { GLARING_MOVES, type Lapse, type Solution } from './lapses.js';
import { effectOf, isDecisive, type Tactic } from './tactics.js';

export const MISTAKE_WAYS = ['missed', 'unblocked', 'allowed'] as const;

/** A kind of mistake. With no `shape`, it is about a win that begins with no named one. */
export interface Motif {
  readonly how: (typeof MISTAKE_WAYS)[number];
  readonly shape: Tactic | null;
}

export interface Drill extends Solution {
  /** Which of the game's moves was the mistake, counted from 0. */
  readonly index: number;
  readonly task: Lapse['task'];
  /** How many moves the win takes that was missed, or that has to be stopped. */
  readonly length: number;
  readonly motif: Motif;
  /** The right defences that a search has shown to lose to a longer attack. They come last among the answers. */
  readonly losingLater: readonly Move[];
}

/** Each function is one small task for a worker. */
export interface DrilledGame extends CoachedGame {
  lapseAt(index: number): Promise<Lapse | null>;
  solve(index: number, lapse: Lapse): Promise<Solution>;
}

/** They bound the work for one game: how many of the player's last moves are looked at, and how many lapses are solved. */
const DRILL_LIMITS = { moves: 40, tries: 6, aGame: 3 };
/** For finding out whether the move that missed a short win kept a longer one. */
const CHECK_NODES = 50_000;
/** Shared among a position's defences, for finding a longer win behind each. */
const DEFENCE_NODES = 600_000;
/** A defence that so many moves make is no test. */
const MOST_DEFENCES = 40;
const LONGEST_SIMPLE = { win: 7, hold: 4, stop: 4 };

/** A deeper mistake teaches less and costs more to prove, so it is set only from a game that gives nothing else. */
export function isSimple({ task, length }: Pick<Lapse, 'task' | 'length'>): boolean {
  return length <= LONGEST_SIMPLE[task];
}

/** The simplest come first. A mistake that was repeated on later moves counts once. */
export async function findDrills(game: DrilledGame, side: Side): Promise<Drill[]> {
  const own = [...game.moves.keys()].filter((index) => index >= game.fixed && sideOfMove(index) === side);
  const lapses: { index: number; lapse: Lapse }[] = [];
  for (const index of own.slice(-DRILL_LIMITS.moves)) {
    const lapse = await game.lapseAt(index);
    if (lapse) lapses.push({ index, lapse });
  }
  lapses.sort((a, b) => Number(isSimple(b.lapse)) - Number(isSimple(a.lapse)) || a.lapse.length - b.lapse.length);
  const drills: Drill[] = [];
  let tries = 0;
  for (const { index, lapse } of lapses) {
    if (!isSimple(lapse) && drills.length > 0) break;
    if (drills.some(({ answers }) => answers.some(({ move }) => move === lapse.key))) continue;
    const drill = await (lapse.task === 'win' ? winAt : defenceAt)(game, index, lapse);
    if (drill) drills.push(drill);
    if (++tries === DRILL_LIMITS.tries || drills.length === DRILL_LIMITS.aGame) break;
  }
  return drills;
}

async function winAt(game: DrilledGame, index: number, lapse: Lapse): Promise<Drill | null> {
  const { strategy, rules, moves, prove } = game;
  const mayStillWin = lapse.length > 1 && !strategy.isSolvable;
  if (mayStillWin && (await prove(moves.slice(0, index + 1), CHECK_NODES)).outcome === 'loss') return null;
  const solution = await game.solve(index, lapse);
  const { answers } = solution;
  if (answers.length === 0 || answers.some(({ move }) => move === moves[index])) return null;
  let length = 0;
  for (let step = answers; step.length > 0; step = step[0].next) length++;
  const shape = strategy.tacticOf(createPosition(rules, moves.slice(0, index)), answers[0].move);
  return {
    ...solution,
    index,
    task: 'win',
    length,
    motif: { how: 'missed', shape: isDecisive(shape) ? shape : null },
    losingLater: [],
  };
}

/** A move that stops one win may lose to a longer one. If all do, the position is kept only for a glaring mistake. */
async function defenceAt(game: DrilledGame, index: number, lapse: Lapse): Promise<Drill | null> {
  const [{ moves, prove }, { task, length }] = [game, lapse];
  const solution = await game.solve(index, lapse);
  const defences = solution.answers.map(({ move }) => move);
  if (defences.length === 0 || defences.length > MOST_DEFENCES || defences.includes(moves[index])) return null;
  const nodes = Math.min(DEEP_NODES, Math.round(DEFENCE_NODES / defences.length));
  const losingLater: Move[] = [];
  for (const move of task === 'stop' ? defences : []) {
    const { outcome, lacksLine } = await prove([...moves.slice(0, index), move], nodes);
    if ((lacksLine ?? outcome) === 'win') losingLater.push(move);
  }
  if (losingLater.length === defences.length && length > GLARING_MOVES) return null;
  const isFlawed = ({ move }: Answer): number => Number(losingLater.includes(move));
  const answers = solution.answers.toSorted((a, b) => isFlawed(a) - isFlawed(b));
  const motif = allowedBy(game, index, lapse.key);
  return { ...solution, answers, index, task, length, motif, losingLater };
}

/** `reply` begins the opponent's win. */
function allowedBy({ strategy, rules, moves }: CoachedGame, index: number, reply: Move): Motif {
  const shape = strategy.tacticOf(createPosition(rules, moves.slice(0, index + 1)), reply);
  const { leaves } = effectOf(strategy, createPosition(rules, moves.slice(0, index)), moves[index]);
  const wasOnBoard = shape === 'five' ? leaves === strategy.nearWin : shape === 'open-four' && leaves === 'open-three';
  if (leaves && wasOnBoard) return { how: 'unblocked', shape: leaves };
  return { how: 'allowed', shape: isDecisive(shape) ? shape : null };
}
