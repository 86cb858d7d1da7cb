// A board's buttons for everything other than placing a stone. Resign is always under More.
import { ButtonStyle } from 'discord.js';
import { levelBeside } from '../../computer/levels/levels.js';
import { type Button, button, disabledIf, type Row, row } from '../../discord/components.js';
import { ruleSetOf } from '../../engine/index.js';
import { crowdOf } from '../../game/crowd.js';
import type { BegunGame, Game, Offer, Over, Playing } from '../../game/game.js';
import { isPaused } from '../../game/pause.js';
import { levelOf, otherSeat } from '../../game/players.js';
import { fixedMoves, isAgainstComputer, kindOf, localeOf, openingOf, scoreOf } from '../../game/state.js';
import { translator } from '../../i18n/index.js';
import { strategyOf } from '../../kinds/index.js';
import { BOARD_IDS } from '../ids.js';
import { turnIdsOf } from '../turn-ids.js';
import { leadingLanguage, sharedLabel } from './languages.js';
import { lookOf } from './names.js';
import { stepButtons } from './opening-controls.js';

/** How many buttons fit beside More. The row must stay on one line, or an offer would move the grid above it. */
const ROOM_BESIDE_MORE = 2;

export function mayPass(game: Game): boolean {
  return (
    ruleSetOf(game.setup.rules).allowsPass === true && game.phase === 'playing' && openingOf(game).type === 'settled'
  );
}

export function controlRows(game: BegunGame): Row[] {
  return game.phase === 'over' ? finishedRows(game) : [playingRow(game)];
}

function playingRow(game: Playing): Row {
  const [gameId, t] = [game.id, leadingLanguage(game)];
  const isSettled = openingOf(game).type === 'settled';
  const label = isSettled ? sharedLabel(game) : t;
  const more = crowdOf(game)
    ? button(BOARD_IDS.endTogether.write({ gameId }), label('button.end-game'))
    : button(BOARD_IDS.more.write({ gameId }), label('button.more'));
  if (isPaused(game))
    return row(button(BOARD_IDS.resume.write({ gameId }), label('button.resume'), ButtonStyle.Primary), more);
  if (game.offer) return offerRow(game, game.offer);
  return row(...(isSettled ? usualButtons(game) : stepButtons(t, game)), more);
}

function usualButtons(game: Playing): Button[] {
  // Labels in two languages would not fit. More has the same buttons, in each player's own.
  if (game.guestLocale) return [];
  const [gameId, turn, label] = [game.id, game.turn.number, translator(game.locale)];
  // The second half of a double tap on an offer's answer lands on one of these two.
  const hasAnswered = game.turn.declined.length > 0 || game.turn.followsUndo;
  const actions = [
    game.policy.allowsHelp &&
      disabledIf(hasAnswered, button(BOARD_IDS.undo.write({ gameId, turn }), label('button.undo'))),
    isAgainstComputer(game)
      ? game.policy.allowsHelp &&
        kindOf(game).computer !== undefined &&
        button(BOARD_IDS.hint.write({ gameId, turn: null }), label('button.hint'))
      : disabledIf(hasAnswered, button(BOARD_IDS.draw.write({ gameId, turn }), label('button.draw'))),
    mayPass(game) && button(turnIdsOf(game).pass.write({ gameId, turn }), label('button.pass')),
  ].filter((action) => action !== false);
  return actions.slice(0, ROOM_BESIDE_MORE);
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

export function mayShare(game: Over): boolean {
  return game.moves.length > (game.setup.setupStones ?? 0) && lookOf(game).scenery !== undefined;
}

function mayPlayAgain({ event, players }: Over): boolean {
  return !event && players.every(({ type }) => type !== 'erased');
}

/** What to play next, and then what to do with this game. In one row they would wrap on a phone. */
function finishedRows(game: Over): Row[] {
  const [gameId, label] = [game.id, sharedLabel(game)];
  const hasMoves = game.moves.length > 0;
  const variant = afterDrawRow(game);
  return [
    variant,
    nextGameRow(game, variant.components.length > 0 ? ButtonStyle.Secondary : ButtonStyle.Primary),
    practiceRow(game),
    row(
      hasMoves && button(BOARD_IDS.review.write({ gameId }), label('button.review')),
      mayShare(game) && button(BOARD_IDS.share.write({ gameId }), label('button.share-game')),
    ),
  ].filter(({ components }) => components.length > 0);
}

/** It has a row to itself, since its label is long. */
function afterDrawRow(game: Over): Row {
  const mayTry = game.outcome.type === 'draw' && mayPlayAgain(game) && !crowdOf(game);
  const offered = mayTry && kindOf(game).afterDraw?.(game.setup.rules);
  const id = BOARD_IDS.tryVariant.write({ gameId: game.id });
  return offered ? row(button(id, leadingLanguage(game)(offered.label), ButtonStyle.Primary)) : row();
}

/** For a member who has lost, in their language. */
function practiceRow(game: Over): Row {
  const loser = ([0, 1] as const).find((seat) => scoreOf(game, seat) === 0 && game.players[seat].type === 'member');
  if (loser === undefined || !kindOf(game).practice || game.moves.length <= fixedMoves(game)) return row();
  const label = translator(localeOf(game, loser))('button.practise-mistakes');
  return row(button(BOARD_IDS.practise.write({ gameId: game.id }), label));
}

function nextGameRow(game: Over, style: Button['style']): Row {
  const [{ id: gameId, event }, label] = [game, sharedLabel(game)];
  const again = label(isAgainstComputer(game) ? 'button.play-again' : 'button.rematch');
  const first = (id: string, words: string): Button => button(id, words, style);
  if (event) return row(first(BOARD_IDS.standings.write({ id: event.id }), label('button.standings')));
  if (crowdOf(game)) return row(first(BOARD_IDS.againTogether.write({ gameId }), again));
  return row(
    mayPlayAgain(game) && first(BOARD_IDS.rematch.write({ gameId, level: null }), again),
    otherLevelButton(game),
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
