// Works out all of a win's answers: every move that wins in time, at every step.
import { banAt, legalPoints, type Move, other, type Position } from '../../engine/index.js';
import { afterMove, winsAtOnce } from '../search/contract.js';
import { type Exact, TooHard } from './exact.js';

export interface Answer {
  readonly move: Move;
  /** The defence that holds out longest. Null if the move ends the exercise. */
  readonly reply: Move | null;
  /** The right moves after that reply. */
  readonly next: readonly Answer[];
}

export interface AnswerLimits {
  readonly longest: number;
  /** Many answers come only from fours that can be played in any order. */
  readonly mostAnswers: number;
}

/**
 * The answers of the quickest win, or none if there is no win. It throws `TooHard` at a limit. `preferred` is a win that
 * is known, which stays the main line as far as it is right.
 */
export function winningAnswers(
  search: Exact,
  start: Position,
  { longest, mostAnswers }: AnswerLimits,
  preferred: readonly Move[] = [],
): Answer[] {
  let count = 0;

  /** No quicker win exists here, so each answer meets a defence that takes all the remaining moves. */
  function answersIn(position: Position, moves: number, line: readonly Move[]): Answer[] {
    const right = leading([line[0]], legalPoints(position)).filter((point) => search.winsBy(point, moves));
    count += right.length;
    if (count > mostAnswers) throw new TooHard();
    return right.map((move) => {
      if (moves === 1) return { move, reply: null, next: [] };
      const [after, rest] = [afterMove(position, move), move === line[0] ? line.slice(1) : []];
      const reply = repliesIn(after, leading([rest[0]], search.naturalMoves(after))).find(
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

  for (let moves = 1; moves <= longest; moves++) {
    if (search.winsWithin(moves)) return answersIn(start, moves, preferred);
  }
  return [];
}

function leading(first: readonly Move[], moves: readonly Move[]): Move[] {
  return moves.toSorted((a, b) => Number(first.includes(b)) - Number(first.includes(a)));
}

/** The moves by which the side that has just moved would win at once, if it could move again. */
export function threatsIn(position: Position): Move[] {
  const again = { ...position, toMove: other(position.toMove) };
  return legalPoints(again).filter((move) => winsAtOnce(again, move));
}

/** A four is blocked if it can be, and a ban that stops the block is left standing. */
function repliesIn(position: Position, natural: readonly Move[]): Move[] {
  const threats = threatsIn(position);
  const banned = threats.filter((threat) => banAt(position, threat));
  const keepsBans = (reply: Move): boolean =>
    threats.includes(reply) ||
    banned.every((threat) => banAt({ ...afterMove(position, reply), toMove: position.toMove }, threat));
  return leading(threats, natural.filter(keepsBans));
}
