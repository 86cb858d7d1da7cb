// What a tournament says in its channel, to the players whom it concerns.
import { ButtonStyle } from 'discord.js';
import { batchesOf } from '../../../batches.js';
import { eventTitle, roundName } from '../../../boards/screens/names.js';
import { type Button, button, type Ping, row } from '../../../discord/components.js';
import { localTime, mention, relativeTime } from '../../../discord/formatting.js';
import type { Translate } from '../../../i18n/index.js';
import { IDS, VERDICT_NAMES, VERDICTS } from '../ids.js';
import { isSameScore, legAt, openLegs, opponentIn, type PlacedLeg, waitingLegs } from '../legs.js';
import { isUntoldForfeit } from '../results.js';
import { deadlineOf } from '../schedule.js';
import { winnersOf } from '../standings.js';
import type { SavedTournament } from '../storage/tournaments.js';
import { activePlayers, hasRoundsLeft, type News, type Tournament } from '../tournament.js';
import { READY_FOR, waitingLegOf } from '../windows.js';
import {
  endingLines,
  gameLine,
  memberName,
  missedStartLine,
  playersText,
  pointsText,
  readyButton,
  tableLink,
} from './names.js';

/** Discord's limit. It also keeps a message within the hundred members that one may notify. */
const ROOM = 2000;
const MENTIONS_A_LINE = 40;

interface Said {
  readonly lines: readonly string[];
  /** Who is notified: players by number, and anyone else by id. Those whom the lines do not name are listed below them. */
  readonly to: readonly (number | string | null)[];
  readonly button?: Button;
}
type Of<Type extends News['type']> = Extract<News, { type: Type }>;
const NOTHING: Said = { lines: [], to: [] };

/** None if there is nothing to say any more, and several if it is too long for one. Whoever caused it is not notified. */
export function newsPings(t: Translate, saved: SavedTournament, news: News): Ping[] {
  const { tournament } = saved;
  const { entrants, others, terms, rounds, hasStarted } = tournament;
  const said = saidOf(t, tournament, news);
  if (said.lines.length === 0) return [];
  const actor = (news.type === 'result' ? (news.agreedBy ?? news.by) : 'by' in news ? news.by : undefined) ?? -1;
  const ids = said.to.map((whom) => (typeof whom === 'number' ? entrants[whom].userId : whom));
  const userIds = [...new Set(ids)].flatMap((id) => (id === null || id === others[actor] ? [] : id));
  const unnamed = userIds.map(mention).filter((name) => !said.lines.some((line) => line.includes(name)));
  const round = news.type === 'round' ? ` · ${t('event.round', { round: rounds.length })}` : '';
  const where = !hasStarted
    ? 'tournament.notice-at'
    : news.type === 'ending'
      ? 'tournament.final-table-at'
      : 'tournament.table-at';
  const lines = [
    eventTitle(t, terms.name) + round,
    ...said.lines,
    ...batchesOf(unnamed, MENTIONS_A_LINE).map((names) => names.join(' ')),
    t(where, { link: tableLink(saved) }),
  ];
  return inMessages(lines).map((content) => ({
    content,
    userIds: userIds.filter((id) => content.includes(mention(id))),
    rows: said.button && [row(said.button)],
  }));
}

function inMessages([first, ...rest]: readonly string[]): string[] {
  const messages = [first];
  for (const line of rest) {
    if (messages[messages.length - 1].length + line.length < ROOM) messages[messages.length - 1] += `\n${line}`;
    else messages.push(line);
  }
  return messages;
}

function saidOf(t: Translate, tournament: Tournament, news: News): Said {
  const { others, ending } = tournament;
  const by = memberName(t, 'by' in news ? others[news.by ?? -1] : null);
  const [everyone, deadline] = [activePlayers(tournament), deadlineOf(tournament)];
  switch (news.type) {
    case 'ending':
      return {
        lines: news.by === undefined ? endingLines(t, tournament) : [t('tournament.cancelled-by', { by })],
        to: [...winnersOf(tournament), ...everyone],
      };
    case 'forfeits':
      return forfeitNews(t, tournament, news);
    case 'result':
      return resultNews(t, tournament, news, by);
    case 'proposal':
      return proposalNews(t, tournament, news, by);
    case 'removed':
      return {
        lines: [t('tournament.removed', { by, player: memberName(t, others[news.member]) })],
        to: [others[news.member]],
      };
    case 'lacking-role':
      return { lines: [t('tournament.lacking-role')], to: news.members.map((member) => others[member]) };
    case 'hurried':
      return { lines: [t('tournament.hurried', { by })], to: [] };
    case 'extended': {
      if (deadline === null) return NOTHING;
      const isWindow = tournament.nextRoundAt === null;
      const line = t(isWindow ? 'tournament.extended' : 'tournament.postponed', {
        by,
        round: tournament.rounds.length + 1,
        time: localTime(deadline),
      });
      return { lines: [line], to: isWindow ? playersIn(waitingLegs(tournament)) : everyone };
    }
    case 'missed-start':
      return { lines: missedStartLine(t, tournament), to: [tournament.organiserId, ...everyone] };
    case 'reminder':
      return reminderNews(t, tournament);
    case 'ready':
      return readyNews(t, tournament, news.player);
    case 'round':
      return ending ? NOTHING : roundNews(t, tournament, news.bye);
    case 'dropped': {
      const line = t('tournament.dropped', { player: playersText(t, tournament, [news.player]) });
      return ending
        ? NOTHING
        : { lines: [line, ...(hasRoundsLeft(tournament) ? [t('tournament.way-back')] : [])], to: [news.player] };
    }
  }
}

function playersIn(legs: readonly PlacedLeg[]): number[] {
  return legs.flatMap(({ pairing }) => pairing.players);
}

function pairLines(t: Translate, tournament: Tournament, legs: readonly PlacedLeg[]): string[] {
  return legs.map(({ pairing }) => playersText(t, tournament, pairing.players));
}

/** A game in a thread pings its own players. In the channel, a ping for each would hold up the boards. */
function roundNews(t: Translate, tournament: Tournament, bye: number | null): Said {
  const { id, channelId, terms, entrants, window } = tournament;
  const legs = window
    ? waitingLegs(tournament)
    : openLegs(tournament).filter(({ pairing }) => pairing.channelId === channelId);
  const resting = bye !== null && entrants[bye].isActive ? [bye] : [];
  const lead = window
    ? t('tournament.window-open', { time: localTime(window.deadline) })
    : t('tournament.boards-below');
  return {
    lines: [
      ...(legs.length > 0 ? [lead] : []),
      ...pairLines(t, tournament, legs),
      ...resting.map((player) => t(`tournament.bye-${terms.format}`, { player: playersText(t, tournament, [player]) })),
    ],
    to: [...playersIn(legs), ...resting],
    button: window ? readyButton(t, id) : undefined,
  };
}

function reminderNews(t: Translate, tournament: Tournament): Said {
  const { id, window, nextRoundAt, rounds } = tournament;
  const [everyone, waiting] = [activePlayers(tournament), waitingLegs(tournament)];
  if (nextRoundAt !== null) {
    const line = t('tournament.reminder', { round: rounds.length + 1, time: relativeTime(nextRoundAt) });
    return everyone.length > 0 ? { lines: [line], to: everyone } : NOTHING;
  }
  if (!window || waiting.length === 0) return NOTHING;
  const line = t('tournament.window-closing', { round: rounds.length, time: relativeTime(window.deadline) });
  return { lines: [line, ...pairLines(t, tournament, waiting)], to: playersIn(waiting), button: readyButton(t, id) };
}

function readyNews(t: Translate, tournament: Tournament, player: number): Said {
  const pairing = waitingLegOf(tournament, player)?.pairing;
  const readyAt = pairing?.readyAt?.[pairing.players.indexOf(player)];
  if (!pairing || !readyAt || tournament.ending) return NOTHING;
  const opponent = opponentIn(pairing, player);
  const values = {
    player: playersText(t, tournament, [player]),
    opponent: playersText(t, tournament, [opponent]),
    time: relativeTime(readyAt + READY_FOR),
  };
  return { lines: [t('tournament.is-ready', values)], to: [opponent], button: readyButton(t, tournament.id) };
}

function forfeitNews(t: Translate, tournament: Tournament, { places }: Of<'forfeits'>): Said {
  const legs = places
    .flatMap((place) => legAt(tournament, place) ?? [])
    .filter(({ leg }) => isUntoldForfeit(tournament, leg));
  const forfeits = legs.flatMap(({ round, game, pairing, leg: { result } }) => {
    if (!result) return [];
    // Two games that went the same way take one line.
    const alike = legs.filter(
      (other) => other.pairing === pairing && isSameScore(other.leg.result?.points, result.points),
    );
    if (alike[0].game !== game) return [];
    const [{ players }, { points }] = [pairing, result];
    const place = roundName(t, { round: round + 1, game: alike.length < pairing.legs.length ? game + 1 : undefined });
    const [winner, loser] = (points[1] > 0 ? players.toReversed() : players).map((player) =>
      playersText(t, tournament, [player]),
    );
    const words =
      points[0] === points[1]
        ? t('tournament.unplayed', { one: winner, other: loser })
        : t('tournament.forfeit', { winner, loser });
    return { line: `${place} · ${words}`, players };
  });
  // A player who is out has asked for that, or is told of it in a message of its own.
  const to = forfeits.flatMap(({ players }) => players).filter((player) => tournament.entrants[player].isActive);
  return { lines: forfeits.map(({ line }) => line), to };
}

function resultNews(
  t: Translate,
  tournament: Tournament,
  { place, from, to, agreedBy, formerWinners }: Of<'result'>,
  by: string,
): Said {
  const found = legAt(tournament, place);
  if (!found) return NOTHING;
  const values = { player: by, from: from ? pointsText(from) : '', to: pointsText(to) };
  return {
    lines: [
      gameLine(t, tournament, found),
      t(from ? 'tournament.corrected' : 'tournament.decided', values),
      ...(agreedBy === undefined
        ? []
        : [t('tournament.agreed', { player: memberName(t, tournament.others[agreedBy]) })]),
      ...(formerWinners ? endingLines(t, tournament) : []),
    ],
    to: [...found.pairing.players, ...(formerWinners ? [...formerWinners, ...winnersOf(tournament)] : [])],
  };
}

function proposalNews(t: Translate, tournament: Tournament, { place }: Of<'proposal'>, by: string): Said {
  const found = legAt(tournament, place);
  const verdict = VERDICT_NAMES.find((name) => isSameScore(found?.leg.proposal, VERDICTS[name]));
  if (!found || !verdict) return NOTHING;
  return {
    lines: [
      gameLine(t, tournament, found),
      t('tournament.proposal', { player: by, to: pointsText(VERDICTS[verdict]) }),
    ],
    to: found.pairing.players,
    button: button(IDS.agree.write({ id: tournament.id, ...place, verdict }), t('button.agree'), ButtonStyle.Primary),
  };
}
