// Private replies about a game in progress: refusals, confirmations and hints.
import { ButtonStyle } from 'discord.js';
import type { Hint } from '../../../computer/index.js';
import { moveName } from '../../../diagram/index.js';
import { button, type Message, notice } from '../../../discord/components.js';
import { confirmation } from '../../../discord/confirm.js';
import { type Ban, centreOf, columnLabel } from '../../../engine/index.js';
import { type Action, leavingLoses, moveOf } from '../../../game/apply.js';
import type { Game, Playing } from '../../../game/game.js';
import type { Refusal } from '../../../game/refusal.js';
import { kindOf, seatToAct } from '../../../game/state.js';
import type { Translate } from '../../../i18n/index.js';
import { IDS } from '../ids.js';
import { gameTitle, lookOf, playerName } from './names.js';

/** What was typed is never quoted back, so it can neither ping nor break the layout. */
export function refusalMessage(t: Translate, game: Game, refusal: Refusal, action: Action): Message {
  if (game.phase === 'playing' && (refusal === 'double-three' || refusal === 'double-four' || refusal === 'overline')) {
    const move = moveOf(game, action);
    if (typeof move === 'number') return banPrompt(t, game, refusal, move);
  }
  const look = lookOf(game);
  const { size, notation } = look;
  const values = {
    size,
    centre: moveName(t, look, centreOf(size)),
    lastColumn: columnLabel(notation, size - 1),
    player: playerName(t, game, game.phase === 'playing' ? seatToAct(game) : game.opener),
  };
  const dependsOnNotation = refusal === 'out-of-range' || refusal === 'unreadable';
  return notice(t(dependsOnNotation ? `refusal.${refusal}-${notation}` : `refusal.${refusal}`, values));
}

/** The player may choose to break one of Renju's bans. */
function banPrompt(t: Translate, game: Playing, ban: Ban, move: number): Message {
  return confirmation(
    `${t(`refusal.${ban}`)}\n${t('prompt.ban', { point: moveName(t, lookOf(game), move) })}`,
    { no: t('button.other-point'), yes: t('button.anyway') },
    IDS.anyway.write({ gameId: game.id, turn: game.turn.number, move }),
  );
}

function stakesOf(game: Game, startingOver: boolean): 'challenge' | 'free' | 'loss' {
  if (game.phase !== 'playing') return 'challenge';
  return leavingLoses(game, startingOver) ? 'loss' : 'free';
}

export function resignPrompt(t: Translate, game: Game): Message {
  const stakes = stakesOf(game, false);
  return confirmation(
    t(`prompt.resign-${stakes}`),
    { no: t('button.continue'), yes: t(stakes === 'challenge' ? 'button.withdraw' : 'button.resign') },
    IDS.leave.write({ gameId: game.id, onlyIfFree: stakes !== 'loss' }),
  );
}

/** For a member who already has `current` in this channel. `startOverId` names what they wanted instead. */
export function busyPrompt(t: Translate, current: Game, startOverId: (onlyIfFree: boolean) => string): Message {
  const stakes = stakesOf(current, true);
  return notice(
    t(`prompt.busy-${stakes}`, { game: gameTitle(t, current) }),
    button(IDS.board.write({ gameId: current.id }), t('button.continue'), ButtonStyle.Primary),
    button(startOverId(stakes !== 'loss'), t('button.start-over'), ButtonStyle.Danger),
  );
}

export function hintMessage(t: Translate, game: Game, { move, reason }: Hint): Message {
  const blocksFour = reason === 'blocks-win' && kindOf(game).pieces === 'stones';
  return notice(t(blocksFour ? 'hint.blocks-four' : `hint.${reason}`, { move: moveName(t, lookOf(game), move) }));
}
