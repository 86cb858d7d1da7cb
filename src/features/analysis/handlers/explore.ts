// Stepping through a study and trying moves in it, privately.
import type { Exchange } from '../../../discord/exchange.js';
import type { Move } from '../../../engine/index.js';
import { finishedGame } from '../../play/index.js';
import type { AnalysisParts } from '../parts.js';
import { newStudy, steppedTo } from '../study.js';
import { advance, board, openExploration, tryMove } from './board.js';

export const explorePosted = board.atAnyStep<{ played: number }>((parts, exchange, study, { played }) =>
  openExploration(parts, exchange, steppedTo(study, played)),
);

export async function exploreGame(
  parts: AnalysisParts,
  exchange: Exchange,
  values: { gameId: string; played: number },
) {
  const game = await finishedGame(parts, exchange, values.gameId);
  if (!game) return;
  const { kind, rules, style, setupStones = 0 } = game.setup;
  const study = newStudy({ id: game.id, kind, rules, moves: game.moves, setupStones, asText: style !== 'picture' });
  await openExploration(parts, exchange, steppedTo(study, values.played));
}

/** The arrows, and the button that drops the variation and returns to the record. */
export const go = board.atStep<{ target: number; button: string; withKeys: boolean }>(
  (parts, exchange, study, values) => {
    const from = values.button === 'record' ? { ...study, variation: null } : study;
    return advance(parts, exchange, steppedTo(from, values.target), { withKeys: values.withKeys });
  },
);
export const changeView = board.atStep<{ withKeys: boolean }>((parts, exchange, study, { withKeys }) =>
  board.show(parts, exchange, study, { withKeys }),
);
export const follow = board.atStep<{ move: Move }>((parts, exchange, study, { move }) =>
  tryMove(parts, exchange, study, move, {}),
);
