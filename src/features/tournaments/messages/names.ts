// How a tournament, its players and its scores are written.

import { ButtonStyle } from 'discord.js';
import { roundName, rulesTitle } from '../../../boards/screens/names.js';
import { type Button, button, type Row, row } from '../../../discord/components.js';
import { mention, messageLink } from '../../../discord/formatting.js';
import type { Translate } from '../../../i18n/index.js';
import { DEFAULT_OPENING } from '../../../kinds/index.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../../time.js';
import { IDS } from '../ids.js';
import type { PlacedLeg } from '../legs.js';
import { winnersOf } from '../standings.js';
import type { SavedTournament } from '../storage/tournaments.js';
import {
  DEFAULT_BREAK,
  gamesARound,
  hasRoundsLeft,
  LIMITS,
  type PairingPlace,
  type Points,
  plannedRounds,
  type Tournament,
} from '../tournament.js';

/** As many lines as fit a message with a link on each, and a select. */
export const PAGE_SIZE = 16;
const QUARTERS = ['', '¼', '½', '¾'];
const UNITS = [
  ['days', DAY],
  ['hours', HOUR],
  ['minutes', MINUTE],
] as const;

/** In the largest unit that says it exactly. */
export function spanText(t: Translate, span: number): string {
  const [unit, length] = UNITS.find(([, length]) => span > 0 && span % length === 0) ?? (['seconds', SECOND] as const);
  return t(`span.${unit}`, { count: span / length });
}

export function scoreText(score: number): string {
  const [whole, part] = [Math.floor(score), QUARTERS[(4 * score) % 4]];
  return `${whole > 0 || !part ? whole : ''}${part}`;
}

export function pointsText(points: Points): string {
  return points.map(scoreText).join('–');
}

export function memberName(t: Translate, userId: string | null): string {
  return userId ? mention(userId) : t('board.erased');
}

export function playersText(
  t: Translate,
  { entrants }: Tournament,
  players: readonly number[],
  between = ' – ',
): string {
  return players.map((player) => memberName(t, entrants[player].userId)).join(between);
}

export function tableLink({ tournament, table }: SavedTournament): string {
  return messageLink(tournament.guildId, tournament.channelId, table.delivery.messageId ?? '');
}

/** Plain text: a thread's name has no markup. */
export function threadName(t: Translate, { terms }: Tournament, { round, board }: PairingPlace): string {
  const place = [t('event.round', { round: round + 1 }), t('tournament.board', { board: board + 1 })];
  return [...place, terms.name ?? t('event.unnamed')].join(' · ');
}

export function boardName(t: Translate, { pairing, board, game }: PlacedLeg): string {
  const which = pairing.legs.length > 1 ? ` · ${t('event.game', { game: game + 1 })}` : '';
  return t('tournament.board', { board: board + 1 }) + which;
}

export function gameLine(t: Translate, tournament: Tournament, { pairing, round, game }: PlacedLeg): string {
  const place = roundName(t, { round: round + 1, game: pairing.legs.length > 1 ? game + 1 : undefined });
  return `${place} · ${playersText(t, tournament, pairing.players)}`;
}

export function readyButton(t: Translate, id: string): Button {
  return button(IDS.ready.write({ id }), t('button.ready'), ButtonStyle.Success);
}

export function backRow(t: Translate, id: string): Row {
  return row(button(IDS.manage.write({ id }), t('button.back')));
}

export function missedStartLine(t: Translate, { missedStart }: Tournament): string[] {
  return missedStart ? [t(`tournament.missed-${missedStart.cause}`, LIMITS)] : [];
}

/** Only as many as the field allows so far. An odd field can play as many rounds as it has players. */
function roundsText(t: Translate, tournament: Tournament, asked: number): string {
  const rounds = plannedRounds(tournament);
  const more = rounds < asked ? ` ${t('tournament.rounds-if', { rounds: asked, players: asked | 1 })}` : '';
  return t('tournament.rounds', { rounds }) + more;
}

export function termsLines(t: Translate, tournament: Tournament): string[] {
  const { terms, organiserId } = tournament;
  const { opening, pace, rated } = terms.setup;
  const game = [
    rulesTitle(t, terms.setup),
    opening !== DEFAULT_OPENING && t(`opening.${opening}`),
    t(`pace.${pace}`),
    rated && t('board.rated'),
  ];
  const event = [
    t(`format.${terms.format}`),
    !tournament.hasStarted && terms.rounds !== null && roundsText(t, tournament, terms.rounds),
    gamesARound(terms) === 2 && t('tournament.two-games'),
    terms.window !== null && t('tournament.window', { span: spanText(t, terms.window) }),
    terms.break !== DEFAULT_BREAK && t('tournament.break', { span: spanText(t, terms.break) }),
    terms.isAllAtOnce && !tournament.hasStarted && t('tournament.at-once'),
    t('tournament.organiser', { player: memberName(t, organiserId) }),
  ];
  return [game, event].map((parts) => `-# ${parts.filter(Boolean).join(' · ')}`);
}

/** Empty while it goes on. */
export function endingLines(t: Translate, tournament: Tournament): string[] {
  const { ending } = tournament;
  if (ending?.type !== 'finished') return ending ? [t(`tournament.${ending.type}`)] : [];
  const winners = winnersOf(tournament);
  const players = playersText(t, tournament, winners, ', ');
  // The table lists them all just below, and has no room for a long list twice.
  const result =
    winners.length === 0
      ? 'no-winner'
      : winners.length === 1
        ? 'won'
        : winners.length <= 3
          ? 'shared'
          : 'shared-by-many';
  return [
    t(`tournament.${result}`, { players, count: winners.length }),
    ...(hasRoundsLeft(tournament) ? [`-# ${t('tournament.cut-short')}`] : []),
  ];
}
