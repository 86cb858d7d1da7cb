// Turns verdicts on single positions into a game's mistakes. The verdicts come from the pool, one small task each.
import type { Move, Position, Rules } from '../engine/index.js';
import type { Verdict } from './analysis.js';
import { winsAtOnce } from './casual.js';
import { isSolvable, supportedPosition } from './contract.js';
import type { Mistake, Review } from './types.js';

/** Raise this whenever a change can make a review say something else: a stored review of a lower version is made again. */
export const REVIEW_VERSION = 1;

export type Judge = (moves: readonly Move[], nodes: number) => Promise<Verdict>;

const GLANCE_NODES = 30_000;
/** For the few positions on which a mistake depends. */
const STUDY_NODES = 250_000;
/** A win this short is worth pointing out even when the opponent leaves it there for another turn. */
const GLARING_PLIES = 3;

export async function reviewGame(
  rules: Rules,
  moves: readonly Move[],
  judge: Judge,
  onProgress: (done: number, total: number) => void,
): Promise<Review> {
  const end = supportedPosition(rules, moves);
  const exact = isSolvable(rules);
  const total = moves.length + 1;
  /** Entry n is about the position before move n. */
  const verdicts = new Array<Verdict>(total);
  verdicts[moves.length] = end.result.status === 'playing' ? await judge(moves, STUDY_NODES) : finalVerdict(end);
  onProgress(1, total);

  // Backwards, because a move into a lost position for the opponent is itself a proof of a win.
  for (let index = moves.length - 1; index >= 0; index--) {
    const before = moves.slice(0, index);
    const next = verdicts[index + 1];
    if (next.outcome === 'loss') {
      verdicts[index] = { outcome: 'win', best: moves[index], line: [moves[index], ...next.line] };
    } else {
      const suspect = next.outcome === 'win' || verdicts[index + 2]?.outcome === 'win';
      verdicts[index] = await judge(before, suspect ? STUDY_NODES : GLANCE_NODES);
    }
    const { outcome, best, line } = verdicts[index];
    if (outcome === 'win' && next.outcome === 'open' && !exact) {
      // The move played may win as well, only more slowly.
      verdicts[index + 1] =
        best === moves[index]
          ? { outcome: 'loss', best: line[1] ?? null, line: line.slice(1) }
          : await secondLook(end, index + 1, next, judge);
    }
    onProgress(total - index, total);
  }
  const mistakes = [
    ...missedWins(verdicts, exact),
    ...(exact ? [] : delayedWins(verdicts, end)),
    ...losingMove(verdicts, moves),
  ];
  return { exact, mistakes: mistakes.sort((a, b) => a.index - b.index) };
}

function finalVerdict({ result, toMove }: Position): Verdict {
  if (result.status !== 'win') return { outcome: 'open', best: null, line: [] };
  return { outcome: result.winner === toMove ? 'win' : 'loss', best: null, line: [] };
}

async function secondLook({ moves }: Position, index: number, first: Verdict, judge: Judge): Promise<Verdict> {
  return index === moves.length ? first : judge(moves.slice(0, index), STUDY_NODES);
}

function missedWins(verdicts: readonly Verdict[], exact: boolean): Mistake[] {
  return verdicts.slice(0, -1).flatMap(({ outcome, best, line }, index): Mistake[] => {
    const next = verdicts[index + 1].outcome;
    if (outcome !== 'win' || next === 'loss') return [];
    const mayHaveKeptIt = !exact && next === 'open' && verdicts[index + 2]?.outcome === 'win';
    return mayHaveKeptIt && line.length > GLARING_PLIES ? [] : [{ index, kind: 'missed-win', better: best, line }];
  });
}

/** Passing up a win in one is a missed win to any player, even if a longer forced win remains. */
function delayedWins(verdicts: readonly Verdict[], { rules, moves }: Position): Mistake[] {
  return moves.flatMap((move, index): Mistake[] => {
    if (verdicts[index + 1].outcome !== 'loss') return [];
    const position = supportedPosition(rules, moves.slice(0, index));
    const better = [move, ...position.cells.keys()].find((point) => winsAtOnce(position, point));
    return better === undefined || better === move ? [] : [{ index, kind: 'missed-win', better, line: [better] }];
  });
}

/** The move after which the loser was lost for good. There is none if the game was lost from the start. */
function losingMove(verdicts: readonly Verdict[], moves: readonly Move[]): Mistake[] {
  const last = verdicts[moves.length].outcome;
  if (last === 'open') return [];
  let index = moves.length - (last === 'win' ? 1 : 2);
  while (index >= 0 && verdicts[index].outcome === 'loss') index -= 2;
  if (index < 0 || verdicts[index + 1].outcome !== 'win') return [];
  const { best } = verdicts[index];
  return [{ index, kind: 'losing-move', better: best === moves[index] ? null : best, line: verdicts[index + 1].line }];
}
