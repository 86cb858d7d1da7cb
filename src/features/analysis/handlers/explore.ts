// Stepping through a study and trying moves in it, privately.
import { type MoveTarget, TYPING_LAPSES } from '../../../diagram/index.js';
import type { Exchange } from '../../../discord/exchange.js';
import type { Move } from '../../../engine/index.js';
import { finishedGame } from '../../play/index.js';
import { KEYS } from '../ids.js';
import { lookOf } from '../messages/status.js';
import type { AnalysisParts } from '../parts.js';
import { exploredSince, loadStudy } from '../storage.js';
import { newStudy, steppedTo } from '../study.js';
import type { Handler } from './board.js';
import { advance, board, openExploration, tryMove, withStudy } from './board.js';

export const explorePosted = withStudy<{ played: number }>((parts, exchange, study, { played }) =>
  openExploration(parts, exchange, steppedTo(study, played)),
);

export const exploreGame: Handler<{ gameId: string; played: number }> = async (parts, exchange, { gameId, played }) => {
  const game = await finishedGame(parts, exchange, gameId);
  if (!game) return;
  const { kind, rules, style, setupStones = 0 } = game.setup;
  const study = newStudy({ id: gameId, kind, rules, moves: game.moves, setupStones, asText: style !== 'picture' });
  await openExploration(parts, exchange, steppedTo(study, played));
};

export const go = board.atStep<{ target: number; button: string; withKeys: boolean }>(
  (parts, exchange, study, { target, button, withKeys }) =>
    advance(parts, exchange, steppedTo(button === 'record' ? { ...study, variation: null } : study, target), {
      withKeys,
    }),
);
export const changeView = board.atStep<{ withKeys: boolean }>((parts, exchange, study, { withKeys }) =>
  board.show(parts, exchange, study, { withKeys }),
);
export const follow = board.atStep<{ move: Move }>((parts, exchange, study, { move }) =>
  tryMove(parts, exchange, study, move, {}),
);

/** The exploration that the member touched last in this channel, if that was lately. */
export async function lastExploration(parts: AnalysisParts, exchange: Exchange): Promise<MoveTarget | null> {
  const { db } = parts.database;
  const last = await exploredSince(db, exchange.caller, parts.now() - TYPING_LAPSES);
  const study = last && (await loadStudy(db, last.id));
  if (!last || !study) return null;
  return {
    name: exchange.t('button.explore'),
    look: lookOf(study),
    usedAt: last.touchedAt,
    obstacle: null,
    keyId: KEYS.on({ id: study.id, step: study.step }).move,
    type: (typed) => board.type(parts, exchange, study, typed),
  };
}
