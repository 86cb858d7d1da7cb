import { PermissionFlagsBits as Permission } from 'discord.js';
import { describe, expect, test, vi } from 'vitest';
import { tournaments } from '../../../src/features/tournaments/index.js';
import { workLoop } from '../../../src/live/work-loop.js';
import { labelsOf, textOf } from '../../support/reading.js';
import { DAY, MINUTE, SECOND } from '../../support/table.js';
import { NO_THREADS, openHall } from './support.js';

const POSTS = { method: 'POST', path: /^\/channels\// };
const VENUES = [
  ['threads', -1n],
  ['the channel', NO_THREADS],
];
const gameCount = async (db) => (await db.selectFrom('games').select('id').execute()).length;

describe.each(VENUES)('in %s', (_, mask) => {
  async function openRound(values = {}) {
    const hall = await openHall();
    hall.channel.appPermissions &= mask;
    await hall.open({ pace: '30s', ...values }, 'gomoku');
    return hall;
  }

  test('a lost right to post pauses between rounds, and the tournament goes on when it is back', async () => {
    const { channel, playRound, playOut, tick, standings, live, notices, alice } = await openRound();
    await playRound();
    const granted = channel.appPermissions;
    channel.appPermissions = Permission.ViewChannel;
    for (const wait of [20 * SECOND, 10 * MINUTE, DAY]) await tick(wait);
    expect([standings(), live()]).toEqual([expect.stringContaining('Paused'), []]);
    channel.appPermissions = granted;
    await tick(10 * MINUTE);
    await tick();
    expect([standings(), live().length, notices().length]).toEqual([expect.stringContaining('**Round 2 of 3**'), 2, 1]);
    await playOut();
    expect(standings()).toContain(`<@${alice.id}> **3**`);
  });

  test('a channel that is closed in mid-game costs nobody the game, which comes back with its moves', async () => {
    const { channel, live, playersOn, press, tick, news, standings, db } = await openRound();
    const [opener] = playersOn(live()[0]);
    await press(opener, 'h8', live()[0]);
    channel.closed = true;
    for (const wait of [2 * MINUTE, MINUTE, DAY]) await tick(wait);
    const [before, pings] = [live(), news().length];
    channel.closed = false;
    await tick(10 * MINUTE);
    await tick(40 * SECOND);
    const fresh = live().filter((board) => !before.includes(board));
    expect(fresh.map((board) => textOf(board).includes('Last move: ⚫ h8')).sort()).toEqual([false, true]);
    expect([news().length - pings, await gameCount(db)]).toEqual([2, 2]);
    expect(standings()).toMatch(new RegExp(`\\*\\*Round 1 of 3\\*\\*[\\s\\S]*${fresh[0].id}`));
  });

  test.each([
    ['is deleted', ({ discord, channel }) => discord.deleteChannel(channel)],
    ['stays closed', ({ channel }) => Object.assign(channel, { closed: true })],
  ])('a channel that %s ends it with no result and no rating lost', async (_, lose) => {
    const hall = await openRound();
    lose(hall);
    for (const wait of [2 * MINUTE, MINUTE, 4 * DAY, MINUTE, 4 * DAY]) await hall.tick(wait);
    const rowsOf = (table) => hall.db.selectFrom(table).selectAll().execute();
    expect(await rowsOf('tournaments')).toMatchObject([{ ended_at: expect.any(Number) }]);
    expect((await rowsOf('messages')).filter(({ due_at }) => due_at !== null)).toEqual([]);
    expect([await rowsOf('seats'), await rowsOf('results')]).toEqual([[], []]);
  });

  test.each([
    { retryAfter: 6, times: 3 },
    { status: 503, times: 9 },
    { status: 502, afterEffect: true, times: 3 },
  ])('posts that meet %j only make a round late', async (fault) => {
    const { discord, db, playRound, tick, live } = await openRound({ pace: '5m' });
    await playRound();
    discord.inject({ ...POSTS, ...fault, path: /^\/channels\/\d+\/messages$/ });
    for (let waits = 0; waits < 6; waits++) await tick(20 * SECOND);
    expect([live().length, await gameCount(db)]).toEqual([2, 4]);
  });
});

test('a round starts within seconds once Discord has stopped failing, however long that lasted', async () => {
  const { discord, open, playRound, tick, live } = await openHall(3);
  await open({}, 'gomoku');
  await playRound();
  const mend = discord.inject({ path: /^\/channels\/\d+\/messages/, status: 503, times: Number.POSITIVE_INFINITY });
  for (let waits = 0; waits < 12; waits++) await tick(10 * SECOND);
  mend();
  await tick(6 * SECOND);
  expect(live()).toHaveLength(1);
});

test('a deleted thread’s game is played again in the channel', async () => {
  const { discord, channel, open, live, placeOf, playersOn, tick, pointsOf } = await openHall(3);
  await open({ pace: '30s' }, 'gomoku');
  const both = playersOn(live()[0]);
  discord.deleteChannel(placeOf(live()[0]));
  for (const wait of [61 * SECOND, 5 * SECOND, 5 * SECOND, 5 * SECOND]) await tick(wait);
  expect(live().map((board) => [placeOf(board), playersOn(board)])).toEqual([[channel, both]]);
  expect(both.map(pointsOf)).toEqual(['0', '0']);
});

test('a board that Discord always refuses is given up, and the next round comes', async () => {
  const { discord, open, tick, standings } = await openHall(3);
  const when = ({ body }) => JSON.stringify(body).includes('inarow:move');
  discord.inject({ ...POSTS, when, code: 50035, times: Number.POSITIVE_INFINITY });
  await open({}, 'gomoku');
  for (let waits = 0; waits < 20 && !standings().includes('Round 2'); waits++) await tick(6 * SECOND);
  expect(standings()).toContain('Round 2');
});

test('a deleted table is posted again, whether or not it has changed', async () => {
  const { discord, open, playRound, tick, notices, standings } = await openHall();
  await open({}, 'gomoku');
  const shown = standings();
  discord.deleteMessage(notices()[0]);
  await tick(MINUTE);
  expect(notices().map(textOf)).toEqual([shown]);
  await tick(30 * SECOND);
  discord.deleteMessage(notices()[0]);
  await playRound();
  expect(notices().map(textOf)).toEqual([expect.stringContaining('Round 2 of 3 starts')]);
});

test('results that came while the bot was going down are found in the rows, and downtime forfeits nothing', async () => {
  const { open, live, giveUp, playersOn, restart, tick, standings, db, playOut, notice } = await openHall();
  await open({ pace: '30s' }, 'gomoku');
  await giveUp(playersOn(live()[0])[0]);
  await restart(DAY);
  await tick();
  expect([live().length, standings().match(/\*\*1\*\*/g).length]).toEqual([1, 1]);
  await playOut();
  expect([await gameCount(db), labelsOf(notice())]).toEqual([6, ['Export', 'Manage']]);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'a process that stalls at request %i of a round, while another takes over, doubles nothing',
  async (fatal) => {
    const { discord, db, announce, press, bob, notice, sweepOnly, tick, live, skip, bot, players, notified } =
      await openHall(5);
    await announce({}, 'gomoku');
    // The request takes effect, and its sender hears nothing until another has taken over.
    let seen = 0;
    const hasStalled = new Promise((resolve) => {
      const when = () => ++seen === fatal && !resolve();
      discord.inject({ path: /^\/channels\//, when, afterEffect: true, delayMs: 700 });
    });
    await press(bob, 'Start', notice());
    void sweepOnly();
    await hasStalled;
    skip(16 * SECOND);
    const another = workLoop(bot().parts, tournaments.topics(bot().parts)[0]);
    await another({ ids: [0], count: 1 });
    await tick();
    expect([live().length, await gameCount(db)]).toEqual([2, 2]);
    expect(notified().sort()).toEqual(players.map(({ id }) => id));
  },
);

describe('a ping', () => {
  test('that fails is sent again, and the clock waits for it', async () => {
    const { discord, open, live, notified, playersOn, tick } = await openHall(3);
    const when = ({ body }) => body.content?.includes('your game is ready');
    const mend = discord.inject({ ...POSTS, when, status: 503, times: Number.POSITIVE_INFINITY });
    await open({ pace: '30s' }, 'gomoku');
    await tick(5 * MINUTE);
    mend();
    await tick(6 * SECOND);
    await tick(50 * SECOND);
    expect(notified()).toEqual(expect.arrayContaining(playersOn(live()[0]).map(({ id }) => id)));
    await tick(15 * SECOND);
    expect(live()).toEqual([]);
  });

  test.each([{ code: 50013 }, { status: 503 }])(
    'of a round does not stand for boards that %j holds up',
    async (fault) => {
      const { discord, channel, players, open, live, notified, tick } = await openHall(6);
      channel.appPermissions &= NO_THREADS;
      const when = ({ body }) => body.components !== undefined;
      const mend = discord.inject({ ...POSTS, when, ...fault, times: Number.POSITIVE_INFINITY });
      await open({ pace: '30s' }, 'gomoku');
      await tick(60 * MINUTE);
      const early = notified().length;
      mend();
      await tick(10 * MINUTE);
      expect([live().length, notified().slice(early).sort()]).toEqual([3, players.map(({ id }) => id)]);
    },
  );
});

describe('nobody loses on time', () => {
  test('while the table says that the tournament is paused', async () => {
    const { channel, open, live, winAsOpener, tick, standings, allBoards } = await openHall();
    channel.appPermissions &= NO_THREADS;
    await open({ pace: '30s' });
    channel.appPermissions = Permission.ViewChannel;
    await winAsOpener(live()[0]);
    for (const wait of [2 * SECOND, 2 * MINUTE, MINUTE]) await tick(wait);
    expect([standings(), allBoards().map(textOf).join()]).toEqual([
      expect.stringContaining('Paused'),
      expect.not.stringContaining('forfeit'),
    ]);
  });

  test('in a locked thread', async () => {
    const { channel, open, live, placeOf, tick } = await openHall(3);
    await open({ pace: '30s' }, 'gomoku');
    placeOf(live()[0]).locked = true;
    for (const wait of [61 * SECOND, 5 * SECOND]) await tick(wait);
    expect(live().map(placeOf)).toEqual([channel]);
  });

  test('to a deleted board, which comes back until that has happened five times', async () => {
    const { discord, open, live, tick, standings } = await openHall(3);
    await open({ pace: '30s', rounds: 1 }, 'gomoku');
    for (let losses = 0; losses < 5; losses++) {
      expect(live()).toHaveLength(1);
      discord.deleteMessage(live()[0]);
      for (const wait of [61 * SECOND, 5 * SECOND]) await tick(wait);
    }
    expect([live(), standings()]).toEqual([[], expect.stringContaining('no winner')]);
  });
});

describe('the table', () => {
  const EDITS = { method: 'PATCH', path: /^\/channels\//, when: ({ body }) => JSON.stringify(body).includes('### 🏆') };

  test.each([{ code: 50035 }, { status: 503 }])('that meets %j is not pressed, and holds up no game', async (fault) => {
    const { discord, open, live, winAsOpener, tick, standings } = await openHall(3);
    await open();
    let tries = 0;
    const mend = discord.inject({ ...EDITS, ...fault, when: (request) => EDITS.when(request) && ++tries, times: 999 });
    await winAsOpener(live()[0]);
    await tick();
    const first = tries;
    await tick();
    expect([live().length, first > 0, tries]).toEqual([1, true, first]);
    mend();
    await tick(MINUTE);
    expect(standings()).toContain('**1**');
  });

  test('that is deleted as soon as it appears is posted at most twice a minute', async () => {
    const { discord, alice, announce, press, tick, notices } = await openHall();
    await announce();
    await tick(10 * MINUTE);
    const view = { ...notices()[0] };
    let posts = 0;
    const stop = discord.onChange(() => notices().map((notice) => ++posts && discord.deleteMessage(notice)));
    discord.deleteMessage(notices()[0]);
    await tick(10 * MINUTE);
    await press(alice, 'Withdraw', view);
    for (let waits = 0; waits < 10; waits++) await tick(5 * SECOND);
    stop();
    expect(posts).toBe(2);
  });

  test('and the winner are shown once a channel that was closed at the end is open again', async () => {
    const { channel, open, live, playersOn, giveUp, tick, press, standings, news, allBoards } = await openHall(3);
    await open({ rounds: 1 }, 'gomoku');
    const [loser] = playersOn(live()[0]);
    await giveUp(loser);
    channel.closed = true;
    for (const wait of [2 * SECOND, DAY]) await tick(wait);
    expect(labelsOf((await press(loser, 'Standings', allBoards()[0])).reply)).toContain('Export');
    channel.closed = false;
    await tick(10 * MINUTE);
    expect(standings()).toContain('🥇');
    expect(news().filter(({ content }) => content.includes('🥇'))).toHaveLength(1);
  });

  test('of a long paused tournament still changes at once', async () => {
    const { channel, bob, open, playRound, tick, press, run, standings } = await openHall();
    await open({}, 'gomoku');
    await playRound();
    channel.appPermissions = Permission.ViewChannel;
    for (let waits = 0; waits < 12; waits++) await tick(5 * MINUTE);
    await press(bob, 'Delete', (await run(bob, 'game forget')).reply);
    await tick(0);
    expect([standings().includes('Paused'), standings().includes(bob.id)]).toEqual([true, false]);
  });

  test('that was deleted long ago is not brought back by an erasure', async () => {
    const { discord, bob, open, playOut, tick, run, press, notices } = await openHall(3);
    await open({ rounds: 1 }, 'gomoku');
    await playOut();
    discord.deleteMessage(notices()[0]);
    await tick(60 * DAY);
    await press(bob, 'Delete', (await run(bob, 'game forget')).reply);
    await tick();
    expect(notices()).toEqual([]);
  });
});

test('a tournament that cannot be read is set aside, and its games and its organiser go on', async () => {
  const { open, live, giveUp, playersOn, tick, use, run, db, errors, bob } = await openHall();
  await open({}, 'gomoku');
  await db.updateTable('tournaments').set('state', '{').execute();
  await tick(MINUTE);
  await tick(MINUTE);
  expect(errors.splice(0)).toEqual([expect.stringContaining('set aside')]);
  expect((await use(bob, 'Withdraw')).told).toBe('I no longer have that tournament.');
  await giveUp(playersOn(live()[0])[0]);
  expect(live()).toHaveLength(1);
  expect((await run(bob, 'gomoku tournament')).told).toBe('');
});

test('a tournament that retention erases in the middle of an announcement goes no further', async () => {
  const { discord, channel, db, bob, parts, announce, use, news } = await openHall();
  channel.appPermissions &= NO_THREADS;
  await announce();
  const { messenger } = parts();
  const post = messenger.post.bind(messenger);
  const spy = vi.spyOn(messenger, 'post').mockImplementationOnce(async (...request) => {
    await tournaments.erasePlace(db, discord.guildId);
    return post(...request);
  });
  await use(bob, 'Start');
  expect([spy.mock.calls.length, news().length, await gameCount(db)]).toEqual([1, 1, 0]);
});
