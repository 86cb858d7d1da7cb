// Works out all of a win's answers: every move that wins in time, at every step.

import { strategyFor } from '../../bench/computer/searcher.js';
import { weighByTactics } from '../../src/computer/grid/likely.js';
import { afterMove } from '../../src/computer/search/contract.js';
import { banAt, legalPoints, type Move, other, type Point, type Position } from '../../src/engine/index.js';
import type { Answer, Goal } from '../../src/kinds/index.js';
import { ExactSearch, TooHard } from './exact.js';

export const LONGEST = 10;
/** Each move more makes the quiet ones about fifty times as costly to rule out. */
const WITH_ANY_MOVE = { usually: 5, atMost: 6 };
const MOST_STONES = 30_000_000;
/** Keeps the bank small. So many come only from fours that can be played in any order. */
const MOST_ANSWERS = 1500;

/**
 * Null if there is no win, or it cannot be worked out exactly. A long win is set as one by threats alone, if it is one.
 * `line` is a win that is known, which stays the main line as far as it is right.
 */
export function solve(position: Position, line: readonly Move[]): Goal | null {
  if (position.rules.line !== 5) return solveOn(position, false, line);
  const isLong = line.length > 2 * WITH_ANY_MOVE.usually;
  return solveOn(position, isLong, line) ?? solveOn(position, !isLong, line);
}

export function solveOn(start: Position, byThreats: boolean, preferred: readonly Move[]): Goal | null {
  const search = new ExactSearch(start, { byThreats, mostStones: MOST_STONES });
  let count = 0;

  /** No quicker win exists here, so each answer meets a defence that takes all the remaining moves. */
  function answersIn(position: Position, moves: number, line: readonly Move[]): Answer[] {
    const right = leading(line[0], legalPoints(position)).filter((point) => search.winsBy(point, moves));
    count += right.length;
    if (count > MOST_ANSWERS) throw new TooHard();
    return right.map((move) => {
      if (moves === 1) return { move, reply: null, next: [] };
      const [after, rest] = [afterMove(position, move), move === line[0] ? line.slice(1) : []];
      const reply = repliesIn(after, rest[0]).find(
        (point) => !search.after(move, point, () => search.winsWithin(moves - 2)),
      );
      // Only a pass holds out that long.
      if (reply === undefined) throw new TooHard();
      const next = search.after(move, reply, () =>
        answersIn(afterMove(after, reply), moves - 1, reply === rest[0] ? rest.slice(1) : []),
      );
      return { move, reply, next };
    });
  }

  try {
    for (let moves = 1; moves <= (byThreats ? LONGEST : WITH_ANY_MOVE.atMost); moves++) {
      if (search.winsWithin(moves)) return { type: 'win', byThreats, answers: answersIn(start, moves, preferred) };
    }
  } catch (error) {
    if (!(error instanceof TooHard)) throw error;
  }
  return null;
}

function leading(first: Move | undefined, points: readonly Point[]): Point[] {
  return points.toSorted((a, b) => Number(b === first) - Number(a === first));
}

/** The most natural first. A four is blocked if it can be, and a ban that stops the block is left standing. */
function repliesIn(position: Position, preferred: Move | undefined): Point[] {
  const weights = weighByTactics(position);
  const byNature = legalPoints(position).sort((a, b) => weights[b] - weights[a]);
  const attacker = { ...position, toMove: other(position.toMove) };
  const fifths = [...position.cells.keys()].filter(
    (point) => strategyFor(position.rules).tacticOf(attacker, point) === 'five',
  );
  const blocks = byNature.filter((point) => fifths.includes(point));
  if (fifths.length === 0 || blocks.length > 0) return leading(preferred, blocks.length > 0 ? blocks : byNature);
  const keepsBans = (point: Point): boolean =>
    fifths.every((fifth) => banAt({ ...afterMove(position, point), toMove: position.toMove }, fifth));
  return leading(preferred, byNature.filter(keepsBans));
}
