// A drill on a board that is turned or mirrored, so that its shape is learnt and not its points.
import type { Drill } from '../../../computer/index.js';
import { type Move, PASS } from '../../../engine/index.js';
import { type Answer, KINDS, type KindAndRules } from '../../../kinds/index.js';

type Turner = (move: Move) => Move;

/** `turn` is a place in `TURNS`, and 0 changes nothing. */
export function turnerOf({ kind, rules }: KindAndRules, turn: number): Turner {
  return (move) => (move === PASS ? move : (KINDS[kind].practice?.turned(rules, move, turn) ?? move));
}

function turnedAnswers(answers: readonly Answer[], turned: Turner): Answer[] {
  return answers.map(({ move, reply, next }) => ({
    move: turned(move),
    reply: reply === null ? null : turned(reply),
    next: turnedAnswers(next, turned),
  }));
}

export function turnedDrill(drill: Drill, turned: Turner): Drill {
  const { answers, delays, losingLater } = drill;
  return {
    ...drill,
    answers: turnedAnswers(answers, turned),
    delays: turnedAnswers(delays, turned),
    losingLater: losingLater.map(turned),
  };
}
