// The tournament's one message: the notice before the start, and then the table.

import { ButtonStyle } from 'discord.js';
import { eventTitle } from '../../../boards/screens/names.js';
import { boardLink } from '../../../boards/screens/notices.js';
import { button, type Message, type Row, row, text } from '../../../discord/components.js';
import { relativeTime } from '../../../discord/formatting.js';
import { isOpen } from '../../../game/game.js';
import type { Translate } from '../../../i18n/index.js';
import { commandText } from '../../../kinds/index.js';
import type { SavedGame } from '../../../store/saved-game.js';
import { IDS } from '../ids.js';
import { standingsOf, TIE_BREAKS } from '../standings.js';
import type { SavedTournament } from '../storage/tournaments.js';
import { isUnderWay, LIMITS, openPairings, plannedRounds, type Tournament, UNSTARTED_LIFE } from '../tournament.js';
import { endingLines, memberName, playersText, scoreText, tableLink, termsLines } from './names.js';

/** Discord's limit. A large table lists each link once, below the players, and the very largest leaves out the terms. */
const ROOM = 4000;
const MARKS = { corrected: '✏️', bye: '☕', withdrawn: '🚪' } as const;

interface LiveBoard {
  readonly players: readonly number[];
  /** From 1. */
  readonly board: number;
  readonly link: string;
}

export function tableMessage(t: Translate, tournament: Tournament, games: readonly SavedGame[]): Message {
  return { components: [text(tableText(t, tournament, games, [])), ...controls(t, tournament)] };
}

/** For a player whose board is far from the table. */
export function privateTable(t: Translate, saved: SavedTournament, games: readonly SavedGame[]): Message {
  const { tournament } = saved;
  const content = tableText(t, tournament, games, [`[${t('tournament.to-table')}](${tableLink(saved)})`]);
  return { components: [text(content), ...(tournament.ending ? controls(t, tournament) : [])] };
}

function tableText(t: Translate, tournament: Tournament, games: readonly SavedGame[], footer: string[]): string {
  const { terms, hasStarted, entrants } = tournament;
  const [title, about, status] = [
    `### ${eventTitle(t, terms.name)}`,
    termsLines(t, tournament),
    statusLines(t, tournament),
  ];
  const command = commandText(terms.setup.kind, 'tournament');
  const another = tournament.ending ? [`-# ${t('notice.another', { command })}`] : [];
  if (!hasStarted) {
    const players = playersText(t, tournament, [...entrants.keys()], ' ');
    return [title, ...about, ...status, players, ...another].filter(Boolean).join('\n');
  }

  const boards = liveBoards(tournament, games);
  const short = ({ board }: LiveBoard): string => `▸\u00a0${board}`;
  const listed = [
    ...rankLines(t, tournament, boards, short),
    `${t('tournament.in-progress')} ${boards.map((live) => `[${short(live)}](${live.link})`).join(' ')}`,
  ];
  const inFull = ({ board, link }: LiveBoard): string =>
    `[${t('tournament.board', { board }).replace(' ', '\u00a0')}](${link})`;
  const layouts = [
    [title, ...about, ...status, ...rankLines(t, tournament, boards, inFull)],
    [title, ...about, ...status, ...listed],
    [title, ...status, ...listed],
  ].map((lines) => [...lines, ...another, ...footer].join('\n'));
  return layouts.find(({ length }) => length <= ROOM) ?? layouts[layouts.length - 1];
}

function statusLines(t: Translate, tournament: Tournament): string[] {
  const { ending, hasStarted, entrants, rounds, nextRoundAt, pausedAt, createdAt } = tournament;
  if (ending) return endingLines(t, tournament);
  if (!hasStarted) {
    return [
      t('tournament.joined', { count: entrants.length, ...LIMITS }),
      ...(entrants.length < LIMITS.fewest ? [t('tournament.needs', LIMITS)] : []),
      `-# ${t('challenge.expires', { time: relativeTime(createdAt + UNSTARTED_LIFE) })}`,
    ];
  }
  if (pausedAt !== null) return [t('tournament.paused')];
  const planned = { rounds: plannedRounds(tournament) };
  return nextRoundAt === null
    ? [t('tournament.in-round', { ...planned, round: rounds.length })]
    : [t('tournament.next-round', { ...planned, round: rounds.length + 1, time: relativeTime(nextRoundAt) })];
}

function liveBoards(tournament: Tournament, games: readonly SavedGame[]): LiveBoard[] {
  return openPairings(tournament).flatMap(({ board, pairing, leg }) => {
    const saved = games.find(({ game }) => game.id === leg.gameId);
    if (tournament.ending || !saved?.board.delivery.messageId || !isOpen(saved.game)) return [];
    return { players: pairing.players, board: board + 1, link: boardLink(saved) };
  });
}

/** One short line a player, since a phone wraps a wide table. */
function rankLines(
  t: Translate,
  tournament: Tournament,
  boards: readonly LiveBoard[],
  boardText: (board: LiveBoard) => string,
): string[] {
  const { entrants, terms } = tournament;
  const marked = markedPlayers(tournament);
  const lines = standingsOf(tournament).map(({ player, rank, points, tieBreaks }) => {
    const board = boards.find(({ players }) => players.includes(player));
    return [
      `\`${String(rank).padStart(String(entrants.length).length)}.\``,
      memberName(t, entrants[player].userId),
      `**${scoreText(points)}**`,
      `(${tieBreaks.map(scoreText).join(', ')})`,
      ...marked.flatMap(({ name, players }) => (players.includes(player) ? MARKS[name] : [])),
      ...(board ? [boardText(board)] : []),
    ].join(' ');
  });
  const legend = [
    `**${t('tournament.points')}** (${TIE_BREAKS[terms.format].map((name) => t(`tournament.${name}`)).join(', ')})`,
    ...marked.map(({ name }) => `${MARKS[name]}\u00a0${t(`tournament.mark-${name}`)}`),
  ];
  return [...lines, `-# ${legend.join(' · ')}`];
}

function markedPlayers(tournament: Tournament): { name: keyof typeof MARKS; players: number[] }[] {
  const { rounds, entrants } = tournament;
  const bye = openPairings(tournament).length > 0 && !tournament.ending ? rounds.at(-1)?.bye : null;
  const corrected = rounds
    .flatMap(({ pairings }) => pairings)
    .filter(({ legs }) => legs.some(({ result }) => result?.by === 'correction'));
  const marked = [
    { name: 'corrected', players: corrected.flatMap(({ players }) => players) },
    { name: 'bye', players: typeof bye === 'number' && entrants[bye].isActive ? [bye] : [] },
    { name: 'withdrawn', players: entrants.flatMap(({ isActive }, player) => (isActive ? [] : player)) },
  ] satisfies ReturnType<typeof markedPlayers>;
  return marked.filter(({ players }) => players.length > 0);
}

function controls(t: Translate, tournament: Tournament): Row[] {
  const { id, ending, hasStarted, terms, entrants } = tournament;
  const correct = button(IDS.results.write({ id, round: LIMITS.most }), t('button.correct'));
  if (ending) {
    const exportAll = button(IDS.export.write({ id }), t('button.export'), ButtonStyle.Primary);
    return hasStarted ? [row(exportAll, ending.type === 'finished' && correct)] : [];
  }
  const hasRoom = terms.format === 'swiss' || entrants.some(({ isActive, userId }) => userId && !isActive);
  const mayJoin = !hasStarted || (hasRoom && tournament.rounds.length < plannedRounds(tournament));
  return [
    row(
      mayJoin && button(IDS.join.write({ id }), t('button.join'), ButtonStyle.Success),
      button(IDS.withdraw.write({ id }), t('button.leave-tournament')),
    ),
    row(
      isUnderWay(tournament) ? correct : button(IDS.start.write({ id }), t('button.start'), ButtonStyle.Primary),
      button(IDS.cancel.write({ id }), t('button.call-off')),
    ),
  ];
}
