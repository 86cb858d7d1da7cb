// How a game and its players are named and drawn.

import type { Tactic } from '../../computer/coach/tactics.js';
import type { Look } from '../../diagram/index.js';
import { channelMention, literal, mention } from '../../discord/formatting.js';
import { heightOf, type Rules } from '../../engine/index.js';
import type { BegunGame, Challenge, Game, GameEvent } from '../../game/game.js';
import { levelOf, type Seat, userIdOf } from '../../game/players.js';
import { gamesIn, seriesScore } from '../../game/series.js';
import { kindOf } from '../../game/state.js';
import type { Translate } from '../../i18n/index.js';
import { isVariant, KINDS, type KindAndRules, ladderFor } from '../../kinds/index.js';
import { inEach } from './languages.js';

export function lookOf(game: Game): Look {
  const { marks, setup } = game;
  return kindOf(game).lookOf(setup.rules, marks, setup.style === 'text');
}

export function playerName(t: Translate, game: Game, seat: Seat): string {
  const player = game.players[seat];
  if (player?.type === 'crowd') return channelMention(game.destination.channelId);
  const userId = userIdOf(player);
  return userId ? mention(userId) : t(player ? 'board.erased' : 'challenge.taker');
}

export function nameWithLevel(t: Translate, game: Game, seat: Seat): string {
  const level = levelOf(game.players[seat]);
  return playerName(t, game, seat) + (level ? ` (${t(`level.${level}`)})` : '');
}

export function gameTitle(t: Translate, game: Game): string {
  return rulesTitle(t, game.setup);
}

export function eventTitle(t: Translate, name: string | null): string {
  return `🏆 ${name === null ? t('event.unnamed') : literal(name)}`;
}

/** Null for a game that is part of no event. */
export function roundTitle(t: Translate, { event }: Game): string | null {
  return event && `${eventTitle(t, event.name)} · ${roundName(t, event)}`;
}

export function roundName(t: Translate, { round, game }: Pick<GameEvent, 'round' | 'game'>): string {
  return t('event.round', { round }) + (game ? ` · ${t('event.game', { game })}` : '');
}

/** The running score, with the leader first. Null outside a run of rematches, or before any game of it has a result. */
export function seriesLine(t: Translate, game: Game): string | null {
  const series = seriesScore(game);
  if (!game.series || gamesIn(series) === 0) return null;
  const { wins, draws } = series;
  const [first, second] = wins[1] > wins[0] ? ([1, 0] as const) : ([0, 1] as const);
  const score = `${playerName(t, game, first)} **${wins[first]}–${wins[second]}** ${playerName(t, game, second)}`;
  return `-# ${t('board.series', { score, draws })}`;
}

/** A variant's rule, in each player's language, until both have moved twice. Those who have just played it do without. */
export function introLines(game: Challenge | BegunGame): string[] {
  const { kind } = game.setup;
  const isNew = game.phase === 'challenge' || (game.phase === 'playing' && game.moves.length < 4);
  return isNew && isVariant(kind) && gamesIn(seriesScore(game)) === 0 ? inEach(game, (t) => t(`intro.${kind}`)) : [];
}

export function rulesTitle(t: Translate, played: KindAndRules): string {
  const { kind, rules } = played;
  const board = `${t(`name.${ladderFor(played)}`)} ${rules.size}×${heightOf(rules)}`;
  return KINDS[kind].titleShowsLineLength?.(rules) ? `${board} · ${t('board.line', { line: rules.line })}` : board;
}

/** Which game, with whom, and where: for a message that is not its board. A reader who is named would be highlighted. */
export function gameLine(t: Translate, game: Game, readerId?: string): string {
  const { guildId, channelId } = game.destination;
  const others = ([0, 1] as const).filter((seat) => userIdOf(game.players[seat]) !== readerId);
  const players = others.map((seat) => playerName(t, game, seat)).join(' – ');
  return [`**${gameTitle(t, game)}**`, players, ...(guildId ? [channelMention(channelId)] : [])].join(' · ');
}

export function tacticName(t: Translate, { line }: Rules, tactic: Tactic): string {
  return t(`shape.${tactic}`, { line });
}
