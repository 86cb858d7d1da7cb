// Each thing that a review's screen says, checked with a larger search than the review's own.

import { effectOf } from '../../src/computer/coach/tactics.js';
import type { Mistake, Review } from '../../src/computer/index.js';
import { DECIDED, WIN } from '../../src/computer/search/contract.js';
import { createPosition, type Move, other, type Rules, type Side, sideOfMove } from '../../src/engine/index.js';
import { claimOf, isTurningPoint, movesBeforeLine, winnerOfLine } from '../../src/features/review/explanation.js';
import { search, strategyFor } from './searcher.js';

export interface Ended {
  readonly rules: Rules;
  readonly moves: readonly Move[];
  readonly winner: Side | null;
  readonly stoppedBy?: 'resignation' | 'time' | 'agreement';
}

/** A `fact` is stated outright. A `finding` is worded as what the search did not find, so a larger one may find more. */
export interface Statement {
  readonly name: `${'fact' | 'finding'}: ${string}`;
  readonly index: number;
  readonly isTrue: boolean;
}

/** Who is proved to win after these moves, in how many more, and with which move. */
type Oracle = (moves: readonly Move[]) => { winner: Side | null; plies: number; move?: Move };

export function statementsOf(game: Ended, { mistakes }: Review, nodes = 3_000_000): Statement[] {
  const { rules, moves, winner } = game;
  const known = new Map<string, ReturnType<Oracle>>();
  const prove: Oracle = (played) => {
    const found = known.get(String(played)) ?? proved(rules, played, nodes);
    known.set(String(played), found);
    return found;
  };
  const index = moves.length;
  const isExplained = mistakes.some(isTurningPoint);
  const hadWin = (mistake: Mistake): boolean =>
    mistakes.some((each) => each.index === mistake.index && each.kind === 'missed-win');
  const ofTheEnd: Statement[] = [];
  if (winner && !game.stoppedBy) ofTheEnd.push({ name: 'fact: says where it was lost', index, isTrue: isExplained });
  if (winner && game.stoppedBy && !isExplained) {
    const name = strategyFor(rules).isSolvable ? 'fact: the end was a draw' : 'finding: no win at the end';
    ofTheEnd.push({ name, index, isTrue: prove(moves).winner === null });
  }
  return [...mistakes.flatMap((mistake) => statementsAbout(game, mistake, prove, hadWin(mistake))), ...ofTheEnd];
}

function proved(rules: Rules, moves: readonly Move[], nodes: number): ReturnType<Oracle> {
  const position = createPosition(rules, moves);
  const { result, toMove } = position;
  if (result.status !== 'playing') return { winner: result.status === 'win' ? result.winner : null, plies: 0 };
  const { score, move } = search(position, { nodes, rigorous: true });
  return {
    winner: Math.abs(score) < DECIDED ? null : score > 0 ? toMove : other(toMove),
    plies: WIN - Math.abs(score),
    move,
  };
}

function statementsAbout(game: Ended, mistake: Mistake, prove: Oracle, hadWin: boolean): Statement[] {
  const { rules, moves } = game;
  const { index, kind, better, isProved, line } = mistake;
  const [mover, opponent] = [sideOfMove(index), sideOfMove(index + 1)];
  const [before, after] = [moves.slice(0, index), moves.slice(0, index + 1)];
  const instead = better === null ? before : [...before, better];
  const statements: Statement[] = [];
  const say = (name: Statement['name'], isTrue: boolean): number => statements.push({ name, index, isTrue });

  const [start, ahead] = [movesBeforeLine(game, mistake), winnerOfLine(mistake)];
  const end = createPosition(rules, [...start, ...line]).result;
  const loserToMove = [...line.keys()]
    .map((step) => [...start, ...line.slice(0, step)])
    .filter((played) => sideOfMove(played.length) !== ahead);
  // A loss is harder to prove than the win that leads to it by the same move.
  const isLost = (played: Move[]): boolean =>
    prove(played).winner === ahead ||
    (prove(played.slice(0, -1)).winner === ahead && prove(played.slice(0, -1)).move === played.at(-1));
  const isForced = loserToMove.every(isLost);
  say('fact: the line wins by force', end.status === 'win' && end.winner === ahead && isForced);

  const claim = claimOf(game, mistake);
  if (claim === 'losing-move')
    say('fact: it lost the game', game.winner === opponent && prove(before).winner !== opponent);
  if (claim === 'lost-after' || claim === 'quick-loss') say('fact: the position is lost', game.winner === opponent);
  if (claim === 'already-lost') say('fact: every move loses', prove(before).winner === opponent);
  if (claim === 'missed-win') {
    const isDrawn = strategyFor(rules).isSolvable || createPosition(rules, after).result.status === 'draw';
    say('fact: it missed a win', isDrawn ? prove(after).winner !== mover : prove(after).winner === opponent);
  }
  if (claim === 'missed-quick-win') {
    const { winner, plies } = prove(after);
    say('fact: it missed a win in one or two', winner !== mover || plies >= line.length);
  }
  if (claim === 'likely-missed-win') say('finding: no win after the move', prove(after).winner !== mover);
  if (kind === 'unused-win') say('fact: a won position was given up', game.winner !== ahead);
  if (kind === 'lost-as-given') say('fact: it was won from the start', game.winner === ahead);
  if (better === null) return statements;

  if (kind === 'missed-win' || kind === 'unused-win')
    say('fact: the better move wins', prove(instead).winner === mover);
  if ((kind === 'losing-move' || kind === 'allowed-win') && isProved) {
    const isDraw = strategyFor(rules).isSolvable && !hadWin;
    say('fact: the better move holds', prove(instead).winner === (isDraw ? null : mover));
  }
  if (kind === 'losing-move' && !isProved) {
    const caveat = mistake.looksLost ? ', which looks lost too' : '';
    say(`finding: no win against the better move${caveat}`, prove(instead).winner !== opponent);
  }
  if (kind === 'quick-loss')
    say('finding: only a slower win', prove(instead).winner !== opponent || prove(instead).plies > line.length);
  const { blocks } = effectOf(strategyFor(rules), createPosition(rules, before), better);
  const winsWithin = blocks === 'open-three' ? 3 : blocks === 'four' || blocks === 'threat' ? 1 : null;
  if (winsWithin && (kind === 'losing-move' || kind === 'quick-loss')) {
    const { winner, plies } = prove(instead);
    say('fact: the better move blocks', winner !== opponent || plies > winsWithin);
  }
  return statements;
}
