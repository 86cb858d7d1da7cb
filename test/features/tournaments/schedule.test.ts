import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { readDuration, readWait } from '../../../src/features/tournaments/duration.js';
import { labelsOf, textOf } from '../../support/reading.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../support/table.js';
import { idsOf, NO_THREADS, openHall } from './support.js';

test.each([
  ['1m', MINUTE],
  [' 2H ', 2 * HOUR],
  ['３d', 3 * DAY],
  ['in 90 minutes', 90 * MINUTE],
  ['1h30m', 90 * MINUTE],
  ['1,5 h', 90 * MINUTE],
  ['1 week and 2 days', 9 * DAY],
  ['0', 0],
  ...['', '5', '8pm', '1d 8pm', '20:00', '2027-01-05', '-1h', 'tomorrow', '1 month'].map((typed) => [typed, null]),
])('the duration %j is %s', (typed, span) => {
  expect(readDuration(typed)).toBe(span);
});

test('a Discord timestamp is read in any style', () => {
  expect(['<t:100>', '<t:100:F>', ' <t:100:R> '].map((typed) => readWait(typed, 40 * SECOND))).toEqual(
    Array(3).fill(MINUTE),
  );
});

describe('a set start', () => {
  test('shows in local time, reminds the entrants once, and comes by itself, even past a week', async () => {
    const { players, parts, announce, standings, tick, restart, live, told } = await openHall();
    const seconds = Math.floor((parts().now() + 10 * DAY) / SECOND);
    await announce({ starts: `<t:${seconds}:f>` });
    expect(standings()).toContain(`It starts <t:${seconds}:F> (<t:${seconds}:R>).`);
    await tick(10 * DAY - 16 * MINUTE);
    expect(told('⏰')).toEqual([]);
    await tick(2 * MINUTE);
    await restart();
    await tick(13 * MINUTE);
    expect([told('⏰ Round 1 starts'), live()]).toEqual([[idsOf(players)], []]);
    await tick(MINUTE);
    expect(live()).toHaveLength(2);
  });

  test.each([
    [
      'fewer than 3 could play',
      ({ use, players }) => Promise.all(players.slice(2).map((each) => use(each, 'Withdraw'))),
    ],
    ['no longer allows games in this channel', ({ set, discord }) => set('channels', discord.addChannel().id)],
    ['I was offline', ({ restart }) => restart(3 * HOUR)],
  ])('that is missed says so: %s', async (cause, spoil) => {
    const hall = await openHall();
    const { bob, players, announce, tick, standings, told, set, use, live } = hall;
    await announce({ starts: '2h' });
    await spoil(hall);
    await tick(2 * HOUR);
    expect([standings(), told(cause), live()]).toEqual([
      expect.stringContaining(cause),
      [expect.arrayContaining([bob.id])],
      [],
    ]);
    await set('channels');
    for (const player of players) await use(player, 'Join');
    await use(bob, 'Start');
    expect([live().length, standings().includes(cause)]).toEqual([2, false]);
  });

  test('that was missed can be set again', async () => {
    const { bob, players, announce, manage, use, tick, live } = await openHall();
    await announce({ starts: '1m' }, 'tictactoe', []);
    await tick(DAY);
    await manage(bob, 'Postpone the start', '+ 1 hour');
    for (const player of players) await use(player, 'Join');
    await tick(HOUR - MINUTE);
    expect(live()).toEqual([]);
    await tick(MINUTE);
    expect(live()).toHaveLength(2);
  });

  test('can be postponed', async () => {
    const { bob, announce, manage, tick, live, told } = await openHall();
    await announce({ starts: '1m' });
    await manage(bob, 'Postpone the start', '+ 10 minutes');
    await tick(10 * MINUTE);
    expect([live(), told(`<@${bob.id}> postponed`)[0].length]).toEqual([[], 3]);
    await tick(MINUTE);
    expect(live()).toHaveLength(2);
  });
});

test('a long break is kept, and ends with a reminder', async () => {
  const { players, open, playRound, tick, live, told, standings } = await openHall();
  await open({ break: '1h' });
  expect(standings()).toContain('1 hour between rounds');
  await playRound();
  await tick(59 * MINUTE);
  expect([live(), told('⏰ Round 2 starts')]).toEqual([[], [idsOf(players)]]);
  await tick(MINUTE);
  expect(live()).toHaveLength(2);
});

test.each([
  ['fourinarow', 1],
  ['gomoku', 2],
])('a pairing of %s can be %i games', async (game, games) => {
  const { open, playRound, allBoards } = await openHall(3);
  await open({ games }, game);
  await playRound();
  expect(allBoards()).toHaveLength(games);
});

describe.each([
  ['threads', -1n],
  ['the channel', NO_THREADS],
])('a round with a window, in %s', (_, mask) => {
  async function openLeague(count = 4, values = {}) {
    const hall = await openHall(count);
    hall.channel.appPermissions &= mask;
    await hall.open({ window: '7d', ...values });
    const pairs = [...hall.news()[0].content.matchAll(/<@(\d+)> – <@(\d+)>/g)].map(([, ...ids]) =>
      ids.map((id) => hall.players.find((player) => player.id === id)),
    );
    return { ...hall, pairs };
  }

  test('starts a pair’s games once both are ready, and leaves the rest waiting', async () => {
    const { players, pairs, use, press, tick, live, news, told, playersOn, winAsOpener, lineOf } = await openLeague();
    const [[first, second], [third, fourth]] = pairs;
    expect([told('Press Ready when you can play'), live()]).toEqual([[idsOf(players)], []]);
    await tick(2 * DAY);
    for (let taps = 0; taps < 2; taps++)
      expect((await use(first, 'Ready')).told).toContain(`if <@${second.id}> presses Ready too`);
    expect(told('is ready to play you')).toEqual([[second.id]]);
    await press(
      second,
      'Ready',
      news().findLast(({ content }) => content.includes('is ready to play')),
    );
    await tick();
    expect([live().map(playersOn), told('your game is ready')]).toEqual([[[first, second]], [idsOf([first, second])]]);
    expect([(await use(first, 'Ready')).told, lineOf(third)]).toEqual([
      expect.stringContaining('no game waiting'),
      expect.stringContaining(fourth.id),
    ]);
    await winAsOpener(live()[0]);
    await tick();
    expect(live().map(playersOn)).toEqual([[second, first]]);
  });

  test('starts no game on a Ready that has lapsed, but tells its owner', async () => {
    const { pairs, use, tick, live, told } = await openLeague();
    const [[first, second]] = pairs;
    await use(first, 'Ready');
    await tick(16 * MINUTE);
    await use(second, 'Ready');
    expect([live(), told('is ready to play you')]).toEqual([[], [[second.id], [first.id]]]);
    await use(first, 'Ready');
    expect(live()).toHaveLength(1);
  });

  test('reminds those who have not played, and closes by who was ever ready', async () => {
    const { pairs, use, tick, live, told, pointsOf, standings, playRound } = await openLeague(8, { games: 1 });
    const [one, both, neither, late] = pairs;
    for (const member of [one[1], both[0]]) await use(member, 'Ready');
    await tick(6 * DAY + MINUTE);
    await use(both[1], 'Ready');
    await tick(DAY - 2 * MINUTE);
    expect(told('you have not played yet')).toEqual([idsOf(pairs.flat())]);
    for (const member of late) await use(member, 'Ready');
    await tick(MINUTE);
    expect([one, both, neither].flat().map(pointsOf).join()).toBe('0,1,0,0,0,0');
    expect(told('wins by forfeit')).toEqual([idsOf([one, both, neither].flat())]);
    expect([live().length, standings()]).toEqual([1, expect.not.stringContaining('closes')]);
    await playRound();
    await tick(20 * SECOND);
    expect(standings()).toMatch(/Round 2 of 4\*\*\nPress Ready/);
  });

  test('takes no Ready while the bot cannot post, and tells nobody of an old one afterwards', async () => {
    const { channel, pairs, notice, press, use, tick, live, told } = await openLeague();
    const [granted, old] = [channel.appPermissions, { ...notice() }];
    channel.appPermissions = PermissionFlagsBits.ViewChannel;
    await use(pairs[0][0], 'Ready');
    expect((await press(pairs[0][1], 'Ready', old)).told).toContain('Paused');
    await tick(2 * DAY);
    channel.appPermissions = granted;
    await tick(10 * MINUTE);
    expect([live(), told('is ready to play'), labelsOf(notice())[0]]).toEqual([[], [], 'Ready']);
  });

  test('is won by a player who was always ready, though none of their opponents ever was', async () => {
    const { pairs, use, tick, playRound, standings } = await openLeague(4, { rounds: 1 });
    const [[keen], others] = pairs;
    for (const member of [keen, ...others]) await use(member, 'Ready');
    await playRound();
    await tick(7 * DAY);
    expect(/🥇.*/.exec(standings())[0]).toContain(keen.id);
  });

  test('gets back the time for which the bot was down', async () => {
    const { pairs, use, tick, restart, live } = await openLeague();
    await tick(5 * DAY);
    await restart(3 * DAY);
    await tick(2 * DAY - HOUR);
    for (const member of pairs[0]) await use(member, 'Ready');
    expect(live()).toHaveLength(1);
  });

  test('withdraws those who are never ready twice, and ends', async () => {
    const { tick, standings, notice } = await openLeague();
    for (const wait of [7 * DAY, MINUTE, 7 * DAY, MINUTE]) await tick(wait);
    expect([standings().match(/🚪/g).length, labelsOf(notice())]).toEqual([5, ['Export', 'Manage']]);
  });
});

describe('a round robin at a day a move', () => {
  test('opens every game at once, and ends with the last', async () => {
    const { alice, players, open, live, standings, playRound, pointsOf, run, discord, channel } = await openHall();
    await open({ format: 'round-robin', pace: '1d' });
    expect([live().length, discord.threads(channel).length]).toEqual([12, 6]);
    expect(new Set(live().map((board) => /Round \d · Game \d/.exec(textOf(board))[0])).size).toBe(6);
    expect(standings()).toContain('Games left: 12');
    expect((await run(alice, 'game list')).told.match(/🏆/g)).toHaveLength(6);
    await playRound();
    expect([players.map(pointsOf), standings()]).toEqual([
      ['6', '4', '2', '0'],
      expect.stringContaining(`<@${alice.id}> wins`),
    ]);
  });

  test('takes none of the games that a member may start, and a withdrawal forfeits them all in one message', async () => {
    const { alice, players, channel, open, run, withdraw, live, told } = await openHall(12);
    channel.appPermissions &= NO_THREADS;
    await open({ format: 'round-robin', pace: '3d' });
    expect((await run(alice, 'gomoku start', { style: 'text' })).told).toBe('');
    await withdraw(alice);
    expect([live().length, told('wins by forfeit')]).toEqual([132 - 22 + 1, [idsOf(players.slice(1))]]);
  });
});
