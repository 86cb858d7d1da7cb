// The buttons for everything other than placing a stone.
import { ButtonStyle } from 'discord.js';
import { type Button, button, type Message, type Row, row, rows, text } from '../../../discord/components.js';
import { PASS, RULE_SETS } from '../../../engine/index.js';
import { type BegunGame, type Game, turnNumber } from '../../../game/game.js';
import type { Choice } from '../../../game/openings.js';
import { isAgainstComputer } from '../../../game/state.js';
import type { Translate } from '../../../i18n/index.js';
import { IDS, REVIEW_ID } from '../ids.js';

/** Beside Resign and More. A board with its window and select has room for four controls among its 40 components. */
const SPARE_CONTROLS = 2;

/** Those that apply to this game, the most useful first. */
function optionalActions(t: Translate, game: Game): Button[] {
  const [gameId, turn] = [game.id, turnNumber(game)];
  const { rules, rated } = game.setup;
  const mayPass = RULE_SETS[rules.ruleSet].passAfter !== undefined;
  return [
    mayPass && button(IDS.move.write({ gameId, turn, move: PASS }), t('button.pass')),
    !rated && button(IDS.undo.write({ gameId, turn }), t('button.undo')),
    isAgainstComputer(game)
      ? button(IDS.hint.write({ gameId }), t('button.hint'))
      : button(IDS.draw.write({ gameId, turn }), t('button.draw')),
  ].filter((action) => action !== false);
}

function resignButton(t: Translate, gameId: string): Button {
  return button(IDS.resign.write({ gameId }), t('button.resign'));
}

export function controlRow(t: Translate, game: BegunGame): Row {
  const gameId = game.id;
  if (game.phase === 'over') {
    const again = t(isAgainstComputer(game) ? 'button.play-again' : 'button.rematch');
    return row(
      button(IDS.rematch.write({ gameId }), again, ButtonStyle.Primary),
      game.moves.length > 0 && button(REVIEW_ID.write({ gameId }), t('button.review')),
      button(IDS.close.write({ gameId }), t('button.close')),
    );
  }
  const more = button(IDS.more.write({ gameId }), t('button.more'));
  if (!game.offer) return row(...optionalActions(t, game).slice(0, SPARE_CONTROLS), resignButton(t, gameId), more);
  const offerId = game.offer.id;
  return row(
    button(IDS.answer.write({ gameId, offerId, accepted: true }), t('button.accept'), ButtonStyle.Success),
    button(IDS.answer.write({ gameId, offerId, accepted: false }), t('button.decline'), ButtonStyle.Danger),
    more,
  );
}

export function choiceRow(t: Translate, game: BegunGame, choices: readonly Choice[]): Row {
  const [gameId, turn] = [game.id, turnNumber(game)];
  return row(
    ...choices.map((choice) =>
      button(IDS.colour.write({ gameId, turn, choice }), t(`button.colour-${choice}`), ButtonStyle.Primary),
    ),
  );
}

/** Every action, since an offer hides the control row and an opponent may have no slash commands. */
export function moreMenu(t: Translate, game: Game): Message {
  const buttons = [
    ...optionalActions(t, game),
    resignButton(t, game.id),
    button(IDS.board.write({ gameId: game.id }), t('button.board')),
    button(IDS.help.write({ kind: game.setup.kind }), t('button.help')),
  ];
  return { components: [text(t('more.title')), ...rows(buttons, 3)] };
}
