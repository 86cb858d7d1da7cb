import type { Exchange } from '../../../discord/exchange.js';
import { strategyOf } from '../../../kinds/index.js';
import { isCompetitivePosition } from '../../play/index.js';
import type { Exploration } from '../messages/explore.js';
import type { AnalysisParts } from '../parts.js';
import { positionShown, type Study } from '../study.js';
import { board, openExploration } from './board.js';

/** Asks the computer for the best move and hands it to `use`, or else tells the member why it cannot. */
async function advising(
  parts: AnalysisParts,
  exchange: Exchange,
  study: Study,
  use: (advised: Exploration) => Promise<void>,
): Promise<void> {
  const { userId } = exchange.caller;
  const position = positionShown(study);
  if (position.result.status !== 'playing') return exchange.say('refusal.game-over');
  if (await isCompetitivePosition(parts.games, exchange.caller, position))
    return exchange.say('refusal.own-rated-position');
  const refusal = await parts.quota.run(userId, async () => {
    void exchange.defer();
    await use({ ...study, advice: await parts.computer.evaluate(strategyOf(study), position.rules, position.moves) });
  });
  if (refusal) await exchange.say(`refusal.${refusal}`);
}

export const advisePosted = board.atAnyStep((parts, exchange, study) =>
  advising(parts, exchange, study, (advised) => openExploration(parts, exchange, advised)),
);
export const showBestMove = board.atStep((parts, exchange, study) =>
  advising(parts, exchange, study, (advised) => board.show(parts, exchange, advised)),
);
