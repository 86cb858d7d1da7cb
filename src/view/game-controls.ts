// The buttons for everything other than placing a stone.
import { ButtonStyle } from 'discord.js';
import { PASS, RULE_SETS } from '../engine/index.js';
import { type Game, isAgainstComputer } from '../game/game.js';
import type { Translate } from '../i18n/index.js';
import { type Button, button, type Message, type Row, row, rows, text } from './components.js';
import { componentId } from './ids.js';

/** Beside Resign and More. A board with its window and select has room for four controls among its 40 components. */
const SPARE_CONTROLS = 2;

/** Those that apply to this game, the most useful first. */
function optionalActions(t: Translate, game: Game): Button[] {
  const { id, turn, setup } = game;
  const mayPass = RULE_SETS[setup.rules.ruleSet].passAfter !== undefined;
  return [
    mayPass && button(componentId('move', id, turn, PASS), t('button.pass')),
    !setup.rated && button(componentId('undo', id, turn), t('button.undo')),
    isAgainstComputer(game)
      ? button(componentId('hint', id), t('button.hint'))
      : button(componentId('draw', id, turn), t('button.draw')),
  ].filter((action) => action !== false);
}

function resignButton(t: Translate, game: Game): Button {
  return button(componentId('resign', game.id), t('button.resign'));
}

export function controlRow(t: Translate, game: Game): Row {
  const { id, offer } = game;
  if (game.outcome) {
    const again = t(isAgainstComputer(game) ? 'button.play-again' : 'button.rematch');
    return row(
      button(componentId('rematch', id), again, ButtonStyle.Primary),
      game.moves.length > 0 && button(componentId('review', id), t('button.review')),
      button(componentId('close', id), t('button.close')),
    );
  }
  const more = button(componentId('more', id), t('button.more'));
  if (!offer) return row(...optionalActions(t, game).slice(0, SPARE_CONTROLS), resignButton(t, game), more);
  return row(
    button(componentId('answer', id, offer.id, 1), t('button.accept'), ButtonStyle.Success),
    button(componentId('answer', id, offer.id, 0), t('button.decline'), ButtonStyle.Danger),
    more,
  );
}

/** Every action, since an offer hides the control row and an opponent may have no slash commands. */
export function moreMenu(t: Translate, game: Game): Message {
  const buttons = [
    ...optionalActions(t, game),
    resignButton(t, game),
    button(componentId('board', game.id), t('button.board')),
    button(componentId('help', game.setup.kind), t('button.help')),
  ];
  return { components: [text(t('more.title')), ...rows(buttons, 3)] };
}
