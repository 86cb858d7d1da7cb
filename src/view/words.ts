// The short phrases that several messages share.
import { formatMove, type Move, PASS, type Side } from '../engine/index.js';
import { ERASED, type Game, notationOf, type Seat } from '../game/game.js';
import { readCustomEmoji } from '../game/settings.js';
import type { Translate } from '../i18n/index.js';
import { mention } from './components.js';

export const STONES: Record<Side, string> = { x: '⚫', o: '⚪' };
export const LETTERS: Record<Side, string> = { x: 'X', o: 'O' };

export function playerName(t: Translate, game: Game, seat: Seat): string {
  return game.players[seat] === ERASED ? t('board.erased') : mention(game.players[seat]);
}

/** An admin's mark as running text: punctuation is escaped, so that `*` or `#` formats nothing. */
export function markText(mark: string): string {
  return readCustomEmoji(mark) ? mark : `**${mark.replace(/^[!-/:-@[-`{-~]$/, '\\$&')}**`;
}

export function sideSymbol({ setup, marks }: Game, side: Side): string {
  return setup.kind === 'gomoku' ? STONES[side] : markText((marks ?? LETTERS)[side]);
}

/** A stone comes with its colour's name, since the black one is hard to see in the dark theme. */
export function sideName(t: Translate, game: Game, side: Side): string {
  if (game.setup.kind !== 'gomoku') return sideSymbol(game, side);
  return `${STONES[side]}\u00a0${t(side === 'x' ? 'board.black' : 'board.white')}`;
}

export function moveName(t: Translate, game: Game, move: Move): string {
  return move === PASS ? t('board.pass') : formatMove(notationOf(game), game.setup.rules.size, move);
}

export function gameTitle(t: Translate, { setup: { kind, rules } }: Pick<Game, 'setup'>): string {
  const name = kind === 'tictactoe' ? t('name.tictactoe') : t(`name.${rules.ruleSet}`);
  const board = `${name} ${rules.size}×${rules.size}`;
  return kind === 'tictactoe' && rules.size > 3 ? `${board} · ${t('board.line', { line: rules.line })}` : board;
}

/** A provisional rating is followed by a question mark. */
export function ratingText(rating: number, provisional: boolean): string {
  return `${Math.round(rating)}${provisional ? '?' : ''}`;
}
