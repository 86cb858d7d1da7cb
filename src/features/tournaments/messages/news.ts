// What a tournament says in its channel, to the players whom it concerns.

import { eventTitle } from '../../../boards/screens/names.js';
import type { Ping } from '../../../discord/components.js';
import type { Translate } from '../../../i18n/index.js';
import { winnersOf } from '../standings.js';
import type { SavedTournament } from '../storage/tournaments.js';
import { type News, openPairings, type Tournament } from '../tournament.js';
import { endingLines, playersText, tableLink } from './names.js';

interface Said {
  readonly lines: readonly string[];
  readonly players: readonly number[];
}

/** Null if there is nothing to say any more. */
export function newsPing(t: Translate, saved: SavedTournament, news: News): Ping | null {
  const { tournament } = saved;
  const { lines, players } = saidOf(t, tournament, news);
  if (lines.length === 0) return null;
  const round = news.type === 'round' ? ` · ${t('event.round', { round: tournament.rounds.length })}` : '';
  const table = t(news.type === 'ending' ? 'tournament.final-table-at' : 'tournament.table-at', {
    link: tableLink(saved),
  });
  return {
    userIds: players.flatMap((player) => tournament.entrants[player].userId ?? []),
    content: [eventTitle(t, tournament.terms.name) + round, ...lines, table].join('\n'),
  };
}

function saidOf(t: Translate, tournament: Tournament, news: News): Said {
  if (news.type === 'ending') return { lines: endingLines(t, tournament), players: winnersOf(tournament) };
  if (tournament.ending) return { lines: [], players: [] };
  if (news.type === 'round') return roundNews(t, tournament, news.bye);
  const players = [news.player];
  return { lines: [t('tournament.dropped', { player: playersText(t, tournament, players) })], players };
}

/** A game in a thread pings its own players. In the channel, a ping for each would hold up the boards. */
function roundNews(t: Translate, tournament: Tournament, bye: number | null): Said {
  const { channelId, terms, entrants } = tournament;
  const pairs = openPairings(tournament).flatMap(({ pairing }) =>
    pairing.channelId === channelId ? [pairing.players] : [],
  );
  const resting = bye !== null && entrants[bye].isActive ? [bye] : [];
  return {
    lines: [
      ...(pairs.length > 0 ? [t('tournament.boards-below')] : []),
      ...pairs.map((players) => playersText(t, tournament, players)),
      ...resting.map((player) => t(`tournament.bye-${terms.format}`, { player: playersText(t, tournament, [player]) })),
    ],
    players: [...pairs.flat(), ...resting],
  };
}
