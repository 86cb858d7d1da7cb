// How a tournament, its players and its scores are written.

import { rulesTitle } from '../../../boards/screens/names.js';
import { mention, messageLink } from '../../../discord/formatting.js';
import type { Translate } from '../../../i18n/index.js';
import { DEFAULT_OPENING } from '../../../kinds/index.js';
import { winnersOf } from '../standings.js';
import type { SavedTournament } from '../storage/tournaments.js';
import { gamesARound, type Points, plannedRounds, type Tournament } from '../tournament.js';

const QUARTERS = ['', '¼', '½', '¾'];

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
export function threadName(t: Translate, { terms, rounds }: Tournament, board: number): string {
  const place = [t('event.round', { round: rounds.length }), t('tournament.board', { board: board + 1 })];
  return [...place, terms.name ?? t('event.unnamed')].join(' · ');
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
    !tournament.hasStarted && terms.rounds !== null && t('tournament.rounds', { rounds: terms.rounds }),
    gamesARound(terms) === 2 && t('tournament.two-games'),
    t('tournament.organiser', { player: memberName(t, organiserId) }),
  ];
  return [game, event].map((parts) => `-# ${parts.filter(Boolean).join(' · ')}`);
}

/** Empty while it goes on. */
export function endingLines(t: Translate, tournament: Tournament): string[] {
  const { ending, rounds } = tournament;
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
    ...(rounds.length < plannedRounds(tournament) ? [`-# ${t('tournament.cut-short')}`] : []),
  ];
}
