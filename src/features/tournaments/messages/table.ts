// The tournament's one message: the notice before the start, and then the table.

import { ButtonStyle } from 'discord.js';
import { BOARD_IDS } from '../../../boards/ids.js';
import { eventTitle } from '../../../boards/screens/names.js';
import { boardLink } from '../../../boards/screens/notices.js';
import {
  type Button,
  button,
  disabledIf,
  type Message,
  type Row,
  row,
  rows,
  text,
} from '../../../discord/components.js';
import { localTime, relativeTime } from '../../../discord/formatting.js';
import { pager, pageWithin } from '../../../discord/pager.js';
import { isOpen } from '../../../game/game.js';
import type { Translate } from '../../../i18n/index.js';
import { commandText } from '../../../kinds/index.js';
import type { SavedGame } from '../../../store/saved-game.js';
import { IDS } from '../ids.js';
import { allLegs, openLegs, opponentIn, undecidedLegs, waitingLegs } from '../legs.js';
import { roundsInSight } from '../pairing/index.js';
import { expiresAt } from '../schedule.js';
import { type Standing, standingsOf, TIE_BREAKS } from '../standings.js';
import type { SavedTournament } from '../storage/tournaments.js';
import { hasRoundsLeft, LIMITS, MOST_PLAYERS, type Tournament } from '../tournament.js';
import {
  endingLines,
  memberName,
  missedStartLine,
  PAGE_SIZE,
  playersText,
  readyButton,
  scoreText,
  tableLink,
  termsLines,
} from './names.js';

/** The public table has room for this many lines, if they have no links. */
const MOST_LINES = 32;
const WAITING = '⏳';
const MARKS = { corrected: '✏️', bye: '☕', withdrawn: '🚪', removed: '🚫', idle: '💤' } as const;

export function tableMessage(t: Translate, tournament: Tournament, games: readonly SavedGame[]): Message {
  const { terms, hasStarted, entrants, ending } = tournament;
  const body = hasStarted
    ? rankLines(
        t,
        tournament,
        standingsOf(tournament).slice(0, MOST_LINES),
        entrants.length > PAGE_SIZE ? new Map() : gameNotes(t, tournament, games),
      )
    : [playersText(t, tournament, [...entrants.keys()], ' ')];
  const lines = [
    ...headingLines(t, tournament),
    ...body,
    hasStarted && entrants.length > MOST_LINES && t('tournament.more-players', { count: entrants.length - MOST_LINES }),
    ending && `-# ${t('notice.another', { command: commandText(terms.setup.kind, 'tournament') })}`,
  ];
  return { components: [text(...lines.filter(Boolean)), ...controls(t, tournament)] };
}

/** One page, for a player whose board is far from the table, or whose line is not on it. */
export function privateTable(
  t: Translate,
  saved: SavedTournament,
  games: readonly SavedGame[],
  wanted: number,
): Message {
  const { tournament } = saved;
  const [{ id }, standings] = [tournament, standingsOf(tournament)];
  const pages = Math.ceil(standings.length / PAGE_SIZE);
  const page = pageWithin(wanted, pages);
  const shown = standings.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  const lines = [
    ...headingLines(t, tournament),
    ...rankLines(t, tournament, shown, gameNotes(t, tournament, games)),
    `[${t('tournament.to-table')}](${tableLink(saved)})`,
  ];
  return {
    components: [
      text(...lines),
      ...pager(t, page, page + 1 < pages, (target) => IDS.page.write({ id, page: target })),
      row(exportButton(t, tournament)),
    ],
  };
}

function headingLines(t: Translate, tournament: Tournament): string[] {
  return [`### ${eventTitle(t, tournament.terms.name)}`, ...termsLines(t, tournament), ...statusLines(t, tournament)];
}

export function statusLines(t: Translate, tournament: Tournament): string[] {
  const { ending, hasStarted, entrants, rounds, nextRoundAt, pausedAt, terms, window } = tournament;
  if (ending) return endingLines(t, tournament);
  if (!hasStarted) {
    return [
      t('tournament.joined', { count: entrants.length, most: MOST_PLAYERS[terms.format] }),
      ...(entrants.length < LIMITS.fewest ? [t('tournament.needs', LIMITS)] : []),
      ...missedStartLine(t, tournament),
      nextRoundAt === null
        ? `-# ${t('challenge.expires', { time: relativeTime(expiresAt(tournament)) })}`
        : t('tournament.starts', { time: localTime(nextRoundAt) }),
    ];
  }
  if (pausedAt !== null) return [t('tournament.paused')];
  if (terms.isAllAtOnce && nextRoundAt === null)
    return [t('tournament.all-open', { count: undecidedLegs(tournament).length })];
  const inSight = roundsInSight(tournament);
  if (nextRoundAt !== null && inSight > rounds.length) {
    return [t('tournament.next-round', { rounds: inSight, round: rounds.length + 1, time: relativeTime(nextRoundAt) })];
  }
  return [
    t('tournament.in-round', { rounds: inSight, round: rounds.length }),
    ...(window ? [t('tournament.window-open', { time: localTime(window.deadline) })] : []),
  ];
}

/** By player: the link to their game, or whom they are still to play. A player with all their games at once has too many. */
function gameNotes(t: Translate, tournament: Tournament, games: readonly SavedGame[]): Map<number, string> {
  const notes = new Map<number, string>();
  if (tournament.ending || tournament.terms.isAllAtOnce) return notes;
  for (const { pairing } of waitingLegs(tournament)) {
    for (const player of pairing.players)
      notes.set(player, `${WAITING}\u00a0${playersText(t, tournament, [opponentIn(pairing, player)])}`);
  }
  for (const { board, pairing, leg } of openLegs(tournament)) {
    const saved = games.find(({ game }) => game.id === leg.gameId);
    if (!saved?.board.delivery.messageId || !isOpen(saved.game)) continue;
    const link = `[${t('tournament.board', { board: board + 1 }).replace(' ', '\u00a0')}](${boardLink(saved)})`;
    for (const player of pairing.players) notes.set(player, link);
  }
  return notes;
}

/** One short line a player, since a phone wraps a wide table. */
function rankLines(
  t: Translate,
  tournament: Tournament,
  shown: readonly Standing[],
  notes: ReadonlyMap<number, string>,
): string[] {
  const { entrants, terms } = tournament;
  const marked = markedPlayers(tournament, shown).filter(({ players }) =>
    shown.some(({ player }) => players.includes(player)),
  );
  const width = String(shown.at(-1)?.rank).length;
  const lines = shown.map(({ player, rank, points, tieBreaks }) =>
    [
      `\`${String(rank).padStart(width)}.\``,
      memberName(t, entrants[player].userId),
      `**${scoreText(points)}**`,
      `(${tieBreaks.map(scoreText).join(', ')})`,
      ...marked.flatMap(({ name, players }) => (players.includes(player) ? MARKS[name] : [])),
      notes.get(player),
    ]
      .filter(Boolean)
      .join(' '),
  );
  const legend = [
    `**${t('tournament.points')}** (${TIE_BREAKS[terms.format].map((name) => t(`tournament.${name}`)).join(', ')})`,
    ...(lines.some((line) => line.includes(WAITING)) ? [`${WAITING}\u00a0${t('tournament.mark-waiting')}`] : []),
    ...marked.map(({ name }) => `${MARKS[name]}\u00a0${t(`tournament.mark-${name}`)}`),
  ];
  return [...lines, `-# ${legend.join(' · ')}`];
}

function markedPlayers(
  tournament: Tournament,
  shown: readonly Standing[],
): { name: keyof typeof MARKS; players: number[] }[] {
  const { rounds, entrants, ending, terms } = tournament;
  const bye = undecidedLegs(tournament).length > 0 && !ending && !terms.isAllAtOnce ? rounds.at(-1)?.bye : null;
  const corrected = allLegs(tournament).filter(({ leg }) => leg.result?.by === 'correction');
  return [
    { name: 'corrected', players: corrected.flatMap(({ pairing }) => pairing.players) },
    { name: 'bye', players: typeof bye === 'number' && entrants[bye].isActive ? [bye] : [] },
    {
      name: 'withdrawn',
      players: entrants.flatMap(({ isActive, isRemoved }, player) => (isActive || isRemoved ? [] : player)),
    },
    { name: 'removed', players: entrants.flatMap(({ isRemoved }, player) => (isRemoved ? player : [])) },
    {
      name: 'idle',
      players: shown.flatMap(({ isLast, player }) => (isLast && !entrants[player].isRemoved ? player : [])),
    },
  ];
}

function exportButton(t: Translate, { id, ending }: Tournament): Button {
  return button(IDS.export.write({ id }), t('button.export'), ending ? ButtonStyle.Primary : ButtonStyle.Secondary);
}

function controls(t: Translate, tournament: Tournament): Row[] {
  const { id, ending, hasStarted, terms, entrants, window } = tournament;
  const hasRoom =
    !hasStarted ||
    terms.format === 'swiss' ||
    entrants.some(({ isActive, isRemoved, userId }) => userId && !isActive && !isRemoved);
  const forPlayers = [
    window !== null && tournament.pausedAt === null && readyButton(t, id),
    !ending &&
      hasRoom &&
      hasRoundsLeft(tournament) &&
      button(IDS.join.write({ id }), t('button.join'), hasStarted ? ButtonStyle.Secondary : ButtonStyle.Success),
    !ending && disabledIf(entrants.length === 0, button(IDS.withdraw.write({ id }), t('button.leave-tournament'))),
  ];
  const forAll = [
    !ending &&
      !hasStarted &&
      button(
        IDS.start.write({ id }),
        t('button.start'),
        entrants.length < LIMITS.fewest ? undefined : ButtonStyle.Primary,
      ),
    hasStarted && entrants.length > PAGE_SIZE && button(BOARD_IDS.standings.write({ id }), t('button.standings')),
    hasStarted && exportButton(t, tournament),
    (!ending || ending.type === 'finished') && button(IDS.manage.write({ id }), t('button.manage')),
  ];
  return [forPlayers, forAll].flatMap((buttons) => rows(buttons.filter((each) => each !== false)));
}
