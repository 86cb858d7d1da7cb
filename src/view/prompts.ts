// Private replies about a game in progress: refusals, confirmations and hints.
import { ButtonStyle } from 'discord.js';
import type { Hint } from '../computer/index.js';
import { centreOf, columnLabel, formatMove } from '../engine/index.js';
import { type Deed, leavingLoses, moveOf } from '../game/apply.js';
import { type Game, hasBegun, notationOf, seatToAct } from '../game/game.js';
import type { Refusal } from '../game/refusal.js';
import type { Translate } from '../i18n/index.js';
import { type Button, button, type Message, notice } from './components.js';
import { componentId } from './ids.js';
import { gameTitle, moveName, playerName } from './words.js';

export function dismissButton(label: string): Button {
  return button(componentId('dismiss'), label);
}

/** What was typed is never quoted back, so it can neither ping nor break the layout. */
export function refusalMessage(t: Translate, game: Game, refusal: Refusal): Message {
  const { size } = game.setup.rules;
  const notation = notationOf(game);
  const centre = formatMove(notation, size, centreOf(size));
  const values = {
    size,
    centre,
    lastColumn: columnLabel(notation, size - 1),
    player: playerName(t, game, seatToAct(game)),
  };
  const dependsOnNotation = refusal === 'out-of-range' || refusal === 'unreadable';
  return notice(t(dependsOnNotation ? `refusal.${refusal}-${notation}` : `refusal.${refusal}`, values));
}

/** Null unless the refusal is one of Renju's bans, which the player may choose to break. */
export function banPrompt(t: Translate, game: Game, refusal: Refusal, deed: Deed): Message | null {
  if (refusal !== 'double-three' && refusal !== 'double-four' && refusal !== 'overline') return null;
  const point = moveOf(game, deed);
  if (typeof point !== 'number') return null;
  return notice(
    `${t(`refusal.${refusal}`)}\n${t('prompt.ban', { point: moveName(t, game, point) })}`,
    dismissButton(t('button.other-point')),
    button(componentId('anyway', game.id, game.turn, point), t('button.anyway'), ButtonStyle.Danger),
  );
}

function stakesOf(game: Game, startingOver: boolean): 'challenge' | 'free' | 'loss' {
  if (!hasBegun(game)) return 'challenge';
  return leavingLoses(game, startingOver) ? 'loss' : 'free';
}

export function resignPrompt(t: Translate, game: Game): Message {
  const stakes = stakesOf(game, false);
  const label = t(stakes === 'challenge' ? 'button.withdraw' : 'button.resign');
  return notice(
    t(`prompt.resign-${stakes}`),
    dismissButton(t('button.continue')),
    button(componentId('leave', game.id, stakes === 'loss' ? 0 : 1), label, ButtonStyle.Danger),
  );
}

/** For a member who already has `current` in this channel. `startOverId` names what they wanted instead. */
export function busyPrompt(t: Translate, current: Game, startOverId: (onlyIfFree: 0 | 1) => string): Message {
  const stakes = stakesOf(current, true);
  return notice(
    t(`prompt.busy-${stakes}`, { game: gameTitle(t, current) }),
    button(componentId('board', current.id), t('button.continue'), ButtonStyle.Primary),
    button(startOverId(stakes === 'loss' ? 0 : 1), t('button.start-over'), ButtonStyle.Danger),
  );
}

export function hintMessage(t: Translate, game: Game, { move, reason }: Hint): Message {
  const key =
    reason === 'blocks-win' && game.setup.kind === 'gomoku' ? 'hint.blocks-four' : (`hint.${reason}` as const);
  return notice(t(key, { move: moveName(t, game, move) }));
}
