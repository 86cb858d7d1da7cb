import { showScreen } from '../../../diagram/index.js';
import { positionOf, undoFloor } from '../../../game/state.js';
import { strategyOf } from '../../../kinds/index.js';
import { isCompetitivePosition } from '../fair-play.js';
import { hintScreen } from '../messages/hint.js';
import { type GameHandler, perform } from './actions.js';

const askForHint = perform(() => ({ type: 'ask-hint' }));

/** The search comes after the click's own way through, so that it holds no lock. */
export const giveHint: GameHandler = async (parts, exchange, values) => {
  const commit = await askForHint(parts, exchange, values);
  const game = commit.type === 'done' ? commit.saved.game : null;
  if (game?.phase !== 'playing') return;
  const { userId } = exchange.caller;
  if (await isCompetitivePosition(parts.games, exchange.caller, positionOf(game)))
    return exchange.say('refusal.own-rated-position');
  const refusal = await parts.quota.run(userId, async () => {
    void exchange.defer();
    const hint = await parts.computer.hint(strategyOf(game.setup), game.setup.rules, game.moves, undoFloor(game));
    const taken = await parts.referee.act(game.id, {
      type: 'take-hint',
      marksAsUsed: true,
      turn: game.turn.number,
      by: userId,
    });
    if (taken.type === 'done') {
      await showScreen(exchange, 'tell', hintScreen(exchange.t, game, hint));
    } else if (!exchange.clicked) {
      // A command is left "thinking" until it is given some answer.
      await exchange.say('hint.dropped');
    }
  });
  if (refusal) await exchange.say(`refusal.${refusal}`);
};
