// Checks a drill's verdicts with the playing search, which shares no code with the exact search that gave them.
import type { Drill } from '../../src/computer/index.js';
import { afterMove, DECIDED, type Search, WIN } from '../../src/computer/search/contract.js';
import { legalPoints, type Move, type Position } from '../../src/engine/index.js';
import { tacticOf } from '../../src/kinds/gomoku/computer/tactics.js';
import type { Answer } from '../../src/kinds/index.js';

export interface Checked {
  /** A move that is called right does not do the task, or one that is called wrong does. */
  readonly isOverturned: boolean;
  /** A defence stops what the task asks it to, and loses to a longer attack that the drill does not know of. */
  readonly losesLater: boolean;
}

export function checkDrill(search: Search, position: Position, drill: Drill, nodes: number): Checked {
  const scoreIn = (start: Position, barred?: readonly Move[]): number => {
    const { result, toMove } = start;
    if (result.status === 'playing') return search(start, { nodes, barred, rigorous: true }).score;
    return result.status === 'draw' ? 0 : result.winner === toMove ? WIN : -WIN;
  };
  const winsIn = (score: number, moves: number): boolean => score >= WIN - (2 * moves - 1);
  const movesOf = (answers: readonly Answer[]): Move[] => answers.map(({ move }) => move);

  function isWinRight(start: Position, answers: readonly Answer[], moves: number): boolean {
    const right = movesOf(answers);
    // The search takes a win in one whether or not it is barred, so those are looked for by the rules.
    const hasOther =
      moves === 1
        ? legalPoints(start).some((move) => !right.includes(move) && afterMove(start, move).result.status === 'win')
        : !drill.byThreats && winsIn(scoreIn(start, right), moves);
    const wins = ({ move, reply, next }: Answer): boolean => {
      const after = afterMove(start, move);
      return scoreIn(after) < -DECIDED && (reply === null || isWinRight(afterMove(after, reply), next, moves - 1));
    };
    return !hasOther && answers.every(wins);
  }

  const { task, answers, delays, length } = drill;
  if (task === 'win') return { isOverturned: !isWinRight(position, answers, length), losesLater: false };
  /** Where the task is about threats, a quick win that begins with a quiet move is no part of it. */
  function counts(defence: Move): boolean {
    const after = afterMove(position, defence);
    return !drill.byThreats || tacticOf(after, search(after, { nodes, rigorous: true }).move) !== null;
  }
  const replies = answers.map(({ move }) => scoreIn(afterMove(position, move)));
  const loses = replies.some((score) => score > DECIDED);
  const failsTask =
    task === 'hold' ? loses : answers.some(({ move }, at) => winsIn(replies[at], length) && counts(move));
  const othersLose = scoreIn(position, movesOf([...answers, ...delays])) < -DECIDED;
  return {
    isOverturned: failsTask || !othersLose,
    losesLater:
      task === 'stop' && answers.some(({ move }, at) => replies[at] > DECIDED && !drill.losingLater.includes(move)),
  };
}
