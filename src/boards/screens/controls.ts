// A board's buttons for everything other than placing a stone. Resign is always under More.
import { ButtonStyle } from 'discord.js';
import { levelBeside } from '../../computer/levels/levels.js';
import { type Button, button, disabledIf, type Row, row } from '../../discord/components.js';
import { ruleSetOf } from '../../engine/index.js';
import type { BegunGame, Game, Offer, Over, Playing } from '../../game/game.js';
import { isPaused } from '../../game/pause.js';
import { levelOf, otherSeat } from '../../game/players.js';
import { isAgainstComputer, kindOf, localeOf, openingOf, scoreOf } from '../../game/state.js';
import { translator } from '../../i18n/index.js';
import { strategyOf } from '../../kinds/index.js';
import { BOARD_IDS } from '../ids.js';
import { leadingLanguage, sharedLabel } from './languages.js';
import { stepButtons } from './opening-controls.js';

/** How many controls fit beside More. The row must not wrap on a phone, or an offer would move the grid above it. */
function roomIn({ guestLocale }: Game): number {
  // A window and its two selects leave no more of Discord's 40 components.
  return guestLocale ? 1 : 2;
}

export function mayPass(game: Game): boolean {
  return (
    ruleSetOf(game.setup.rules).allowsPass === true && game.phase === 'playing' && openingOf(game).type === 'settled'
  );
}

export function controlRows(game: BegunGame): Row[] {
  return game.phase === 'over' ? [...afterDrawRow(game), finishedRow(game)] : [playingRow(game)];
}

function playingRow(game: Playing): Row {
  const [gameId, label] = [game.id, sharedLabel(game)];
  const more = button(BOARD_IDS.more.write({ gameId }), label('button.more'));
  if (isPaused(game))
    return row(button(BOARD_IDS.resume.write({ gameId }), label('button.resume'), ButtonStyle.Primary), more);
  if (game.offer) return offerRow(game, game.offer);
  const own = openingOf(game).type === 'settled' ? usualButtons(game) : stepButtons(leadingLanguage(game), game);
  return row(...own, more);
}

function usualButtons(game: Playing): Button[] {
  const [gameId, turn, label] = [game.id, game.turn.number, sharedLabel(game)];
  // The second half of a double tap on an offer's answer lands on one of these two.
  const hasAnswered = game.turn.declined.length > 0 || game.turn.followsUndo;
  const actions = [
    game.policy.allowsHelp &&
      disabledIf(hasAnswered, button(BOARD_IDS.undo.write({ gameId, turn }), label('button.undo'))),
    isAgainstComputer(game)
      ? kindOf(game).computer !== undefined &&
        button(BOARD_IDS.hint.write({ gameId, turn: null }), label('button.hint'))
      : disabledIf(hasAnswered, button(BOARD_IDS.draw.write({ gameId, turn }), label('button.draw'))),
    mayPass(game) && button(BOARD_IDS.pass.write({ gameId, turn }), label('button.pass')),
  ].filter((action) => action !== false);
  return actions.slice(0, roomIn(game));
}

/** In the language of whoever must answer. Yes takes the place of the button that asks for the same thing. */
function offerRow(game: Playing, { id: offerId, kind, by }: Offer): Row {
  const [gameId, label] = [game.id, translator(localeOf(game, otherSeat(by)))];
  const yes = button(
    BOARD_IDS.respond.write({ gameId, offerId, accepted: true }),
    label(`button.accept-${kind}`),
    ButtonStyle.Success,
  );
  const no = button(
    BOARD_IDS.respond.write({ gameId, offerId, accepted: false }),
    label('button.decline'),
    ButtonStyle.Danger,
  );
  const answers = kind === 'undo' || !game.policy.allowsHelp ? [yes, no] : [no, yes];
  return row(...answers, button(BOARD_IDS.more.write({ gameId }), label('button.more')));
}

function mayPlayAgain({ event, players }: Over): boolean {
  return !event && players.every(({ type }) => type !== 'erased');
}

/** It has a row to itself, since its label is long. */
function afterDrawRow(game: Over): Row[] {
  const offered = game.outcome.type === 'draw' && mayPlayAgain(game) && kindOf(game).afterDraw?.(game.setup.rules);
  if (!offered) return [];
  const id = BOARD_IDS.tryVariant.write({ gameId: game.id });
  return [row(button(id, sharedLabel(game)(offered.label), ButtonStyle.Success))];
}

function finishedRow(game: Over): Row {
  const [gameId, label] = [game.id, sharedLabel(game)];
  const again = label(isAgainstComputer(game) ? 'button.play-again' : 'button.rematch');
  const { event } = game;
  return row(
    event
      ? button(BOARD_IDS.standings.write({ id: event.id }), label('button.standings'), ButtonStyle.Primary)
      : mayPlayAgain(game) && button(BOARD_IDS.rematch.write({ gameId, level: null }), again, ButtonStyle.Primary),
    otherLevelButton(game),
    game.moves.length > 0 && button(BOARD_IDS.review.write({ gameId }), label('button.review')),
    button(BOARD_IDS.close.write({ gameId }), label('button.close')),
  );
}

/** Easier after a loss, and otherwise the next level. */
function otherLevelButton(game: Over): Button | false {
  const [played, score] = [levelOf(game.players[1]), scoreOf(game, 0)];
  const level = played && score !== null && levelBeside(strategyOf(game.setup).levels, played, score === 0 ? -1 : 1);
  if (!level) return false;
  return button(
    BOARD_IDS.rematch.write({ gameId: game.id, level }),
    sharedLabel(game)(score === 0 ? 'button.easier' : 'button.next-level'),
  );
}
