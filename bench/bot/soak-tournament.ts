// Holds one tournament of the soak as its members would, and then holds its table to the boards that they saw.
import { setTimeout as sleep } from 'node:timers/promises';
import { PermissionFlagsBits } from 'discord.js';
import type { Db } from '../../src/database/index.js';
import { scoreText } from '../../src/features/tournaments/messages/names.js';
import { APP_PERMISSIONS, type Member, type Message } from '../../src/playground/stand-in/index.js';
import { boardsIn, buttonOn, buttonsOf, labelsOf, textOf } from '../../test/support/reading.js';
import type { seededChoices } from '../computer/choices.js';
import { gameIdOf, isOver, MARKS, PATIENCE_MS, pointsOn, STUCK_MS, type Stage, until } from './soak-player.js';
import { eventually } from './soak-solver.js';

const [ROUNDS, GAMES_A_ROUND] = [3, 2];
const WINDOW_MS = 60_000;
/** A league starts by itself, and its games wait for Ready. One of its players stays away for the first round. */
const EVENTS = {
  swiss: { size: 32, options: {} },
  league: { size: 8, options: { starts: '20s', window: `${WINDOW_MS}ms`, break: '1s' } },
};
const LOOK_EVERY_MS = 100;

/** `onRound` is called when a round's first board has appeared, and so while the others are going up. */
export async function holdOneTournament(
  { discord, count }: Stage,
  db: Db,
  { chance, oneOf }: ReturnType<typeof seededChoices>,
  event: keyof typeof EVENTS,
  onRound: () => void,
): Promise<void> {
  const [{ size, options }, isLeague] = [EVENTS[event], event === 'league'];
  const inThreads = chance(0.5);
  const channel = discord.addChannel({
    appPermissions: inThreads ? APP_PERMISSIONS : APP_PERMISSIONS & ~PermissionFlagsBits.CreatePublicThreads,
  });
  const players = Array.from({ length: size }, () => discord.addMember({ name: 'Entrant' }));
  const [organiser, absentee] = players;
  const tables = (): Message[] => discord.messages(channel).filter((message) => textOf(message).startsWith('### 🏆'));
  const tableText = (): string => tables().slice(-1).map(textOf).join('');
  const boards = (): Message[] => [channel, ...discord.threads(channel)].flatMap((each) => boardsIn(discord, each));

  async function insist(what: string, isDone: () => boolean, tryOnce: () => unknown): Promise<void> {
    const giveUpAt = performance.now() + 2 * STUCK_MS;
    while (!isDone()) {
      if (performance.now() > giveUpAt) throw new Error(`A tournament is stuck at ${what}:\n${tableText()}`);
      tryOnce();
      await until(isDone, PATIENCE_MS);
    }
  }
  const press = (member: Member, label: string): unknown => {
    const [table] = tables().slice(-1);
    return labelsOf(table).includes(label) && discord.click(member, table, buttonOn(table, label).custom_id);
  };

  const create = (): unknown =>
    discord.command(organiser, channel, 'tictactoe tournament', { rounds: ROUNDS, ...options });
  await insist('its notice', () => tables().length > 0, create);
  const join = (): unknown => players.map((player) => press(player, 'Join'));
  const hasStarted = (): boolean => tableText().includes('**Round');
  await insist('joining', () => hasStarted() || tableText().includes(`Players: ${size} of`), join);
  // An outage can last past the set time, with too few having joined.
  await insist('the start', hasStarted, () => (!isLeague || tableText().includes('⚠️')) && press(organiser, 'Start'));
  let winnerByForfeit: string | undefined;
  let readyAt = -PATIENCE_MS;
  /** On the round's own ping, since a league's table comes back only slowly when it is deleted. */
  function getReady(): void {
    const ping = discord.messages(channel).findLast(({ content }) => content.includes('Press Ready when you can play'));
    if (!ping || performance.now() - readyAt < PATIENCE_MS) return;
    readyAt = performance.now();
    const isFirstRound = ping.content.includes('· Round 1');
    const absenteesLine = ping.content.split('\n').find((line) => line.includes(absentee.id)) ?? '';
    if (isFirstRound) winnerByForfeit = players.find(({ id }) => id !== absentee.id && absenteesLine.includes(id))?.id;
    for (const player of players) {
      if (player !== absentee || !isFirstRound) discord.click(player, ping, buttonOn(ping, 'Ready').custom_id);
    }
  }

  /** When each turn of each game was last clicked. */
  const clickedAt = new Map<string, number>();
  const roundsSeen = new Set<string>();
  let changedAt = performance.now();
  while (!tableText().includes('🥇')) {
    if (isLeague) getReady();
    for (const board of boards().filter((each) => buttonsOf(each).length > 0 && !isOver(each))) {
      const round = /Round \d+/.exec(textOf(board))?.[0] ?? '';
      if (!roundsSeen.has(round)) onRound();
      roundsSeen.add(round);
      const { id, turn } = oneOf(pointsOn(board).filter(({ label, disabled }) => !disabled && !(label in MARKS)));
      const key = `${gameIdOf(board)}:${turn}`;
      if (performance.now() - (clickedAt.get(key) ?? -PATIENCE_MS) < PATIENCE_MS) continue;
      if (!clickedAt.has(key)) changedAt = performance.now();
      clickedAt.set(key, performance.now());
      const mover = players.find((player) => textOf(board).includes(`<@${player.id}> to move`));
      if (mover) discord.click(mover, board, id);
    }
    if (chance(0.002) && tables().length > 0) {
      count('deleted tables');
      discord.deleteMessage(tables()[0]);
    }
    if (performance.now() - changedAt > STUCK_MS + (isLeague ? 2 * WINDOW_MS : 0))
      throw new Error(`A tournament is stuck:\n${tableText()}`);
    await sleep(LOOK_EVERY_MS);
  }

  const announcements = (): Message[] => discord.messages(channel).filter(({ content }) => content.includes('🥇'));
  await until(() => announcements().length > 0 && boards().every(isOver), STUCK_MS);
  const ids = players.map(({ id }) => id);
  const stored = await eventually(() =>
    db.selectFrom('games').select(['host_id', 'guest_id']).where('host_id', 'in', ids).execute(),
  );
  const expected = ((size / 2) * ROUNDS - Number(isLeague)) * GAMES_A_ROUND;
  const results = boards().map(textOf);
  const pointsOf = (id: string): number =>
    results
      .filter((shown) => shown.includes(id))
      .reduce(
        (sum, shown) => sum + (shown.includes(`<@${id}> wins`) ? 1 : shown.includes('a draw') ? 0.5 : 0),
        id === winnerByForfeit ? GAMES_A_ROUND : 0,
      );
  const forfeits = discord.messages(channel).filter(({ content }) => content.includes('by forfeit')).length;
  const faults = Object.entries({
    [`made ${stored.length} games`]: stored.length !== expected,
    [`showed ${results.length} boards`]: results.length !== expected,
    'repeated a pairing': new Set(stored.map(({ host_id, guest_id }) => `${host_id} ${guest_id}`)).size !== expected,
    'has points that its boards do not give': ids.some(
      (id) => !tableText().includes(`<@${id}> **${scoreText(pointsOf(id))}**`),
    ),
    [`announced ${forfeits} forfeits`]: forfeits !== Number(isLeague),
    [`announced its winner ${announcements().length} times`]: announcements().length !== 1,
  }).filter(([, isFault]) => isFault);
  if (faults.length > 0)
    throw new Error(`A tournament ${faults.map(([words]) => words).join(', and ')}:\n${tableText()}`);
  count(isLeague ? 'leagues' : inThreads ? 'tournaments in threads' : 'tournaments in a channel');
  for (const _ of results) count('tournament games');
  discord.deleteChannel(channel);
}
