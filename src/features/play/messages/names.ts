// How a game and its players are named and drawn.
import { LETTERS, type Look } from '../../../diagram/index.js';
import { mention } from '../../../discord/formatting.js';
import type { Game } from '../../../game/game.js';
import { type Seat, userIdOf } from '../../../game/players.js';
import { kindOf } from '../../../game/state.js';
import type { Translate } from '../../../i18n/index.js';

export function lookOf(game: Game): Look {
  const { notation, pieces } = kindOf(game);
  return { size: game.setup.rules.size, notation, marks: pieces === 'marks' ? (game.marks ?? LETTERS) : null };
}

export function playerName(t: Translate, game: Game, seat: Seat): string {
  const player = game.players[seat];
  const userId = userIdOf(player);
  return userId ? mention(userId) : t(player ? 'board.erased' : 'challenge.taker');
}

export function gameTitle(t: Translate, game: Game): string {
  const { rules } = game.setup;
  const kind = kindOf(game);
  const board = `${t(`name.${kind.variant(rules)}`)} ${rules.size}×${rules.size}`;
  return kind.hasUsualLine(rules) ? board : `${board} · ${t('board.line', { line: rules.line })}`;
}
