// Stepping through a study and trying moves in it, privately.
import { TYPING_LAPSES } from '../../../diagram/index.js';
import type { Exchange } from '../../../discord/exchange.js';
import type { Move } from '../../../engine/index.js';
import { finishedGame } from '../../play/index.js';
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
  const { kind, rules, style, setUp = 0 } = game.setup;
  const study = newStudy({ id: gameId, kind, rules, moves: game.moves, setup: setUp, asText: style !== 'picture' });
  await openExploration(parts, exchange, steppedTo(study, played));
};

export const go = board.atStep<{ target: number; withKeys: boolean }>((parts, exchange, study, { target, withKeys }) =>
  advance(parts, exchange, steppedTo(study, target), { withKeys }),
);
export const changeView = board.atStep<{ withKeys: boolean }>((parts, exchange, study, { withKeys }) =>
  board.show(parts, exchange, study, { withKeys }),
);
export const follow = board.atStep<{ move: Move }>((parts, exchange, study, { move }) =>
  tryMove(parts, exchange, study, move, {}),
);

/** `/move`. False unless the member has been exploring here, and later than `since`. */
export async function typeInExploration(
  parts: AnalysisParts,
  exchange: Exchange,
  typed: string,
  since: number,
): Promise<boolean> {
  const { db } = parts.database;
  const id = await exploredSince(db, exchange.caller, Math.max(since, parts.now() - TYPING_LAPSES));
  const study = id === null ? null : await loadStudy(db, id);
  if (study) await board.type(parts, exchange, study, typed);
  return study !== null;
}
