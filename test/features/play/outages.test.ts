// Nobody loses a game that they could not play.
import { describe, expect, test, vi } from 'vitest';
import { outdate } from '../../../src/live/storage.js';
import { APP_PERMISSIONS } from '../../../src/playground/stand-in/index.js';
import { BOARDS } from '../../../src/store/saved-game.js';
import { dump } from '../../support/database.js';
import { labelsOf } from '../../support/reading.js';
import { DAY, HOUR, MINUTE, openTable, SECOND } from '../../support/table.js';
import { openHall } from '../tournaments/support.js';

const API_DOWN = { path: /./, status: 503, times: Infinity };
const NO_HISTORY = APP_PERMISSIONS & ~(1n << 16n);

/** A rated game that is long enough to count, with Alice to move. */
async function midGame(pace = '30s', channel = {}, options = {}) {
  const table = await openTable(options);
  table.channel = table.discord.addChannel(channel);
  await table.begin('gomoku', { pace, first: 'random', style: 'text' });
  await table.play('h8 h9 i8 i9 g7 j9 g9 g8');
  expect(table.actor()).toBe(table.alice);
  const hasNoResult = async () => {
    const { games, results, standings, seats } = await dump(table.db);
    expect([games[0].ended_at, results, standings, seats]).toEqual([expect.any(Number), [], [], []]);
  };
  return Object.assign(table, { hasNoResult, pinged: () => table.pings().map(({ pinged }) => pinged) });
}

describe('after a long outage', () => {
  test('both players are pinged, the clock is held, and a move goes on with the game', async () => {
    const { alice, bob, restart, pass, play, pinged, pings, board, text } = await midGame();
    await restart(4 * HOUR);
    expect([pinged(), pings()[0].notification]).toEqual([[[alice.id, bob.id]], expect.stringContaining(board().id)]);
    await pass(23 * HOUR);
    expect([text(), labelsOf(board()).slice(-2), pinged().length]).toEqual([
      expect.stringContaining('Paused'),
      ['Resume', 'More'],
      1,
    ]);
    await play('f9');
    expect([text(), pinged()]).toEqual([expect.stringContaining('Time runs out'), []]);
    await pass(31 * SECOND);
    expect(text()).toContain(`<@${bob.id}> ran out of time`);
  });

  test('if nobody comes back, the game has no result, and an onlooker cannot resume it', async () => {
    const { carol, restart, pass, press, hasNoResult, text } = await midGame();
    await restart(4 * HOUR);
    expect((await press(carol, 'Resume')).told).toContain('not your game');
    await pass(DAY);
    expect(text()).toContain('neither player came back');
    await hasNoResult();
  });

  test('when the opponent resumes, the player to move is pinged again and has two minutes', async () => {
    const { alice, bob, restart, pass, press, pinged, text } = await midGame();
    await restart(4 * HOUR);
    await press(bob, 'Resume');
    await pass(110 * SECOND);
    expect([text(), pinged()]).toEqual([expect.stringContaining('to move'), [[alice.id]]]);
    await pass(11 * SECOND);
    expect(text()).toContain(`<@${alice.id}> ran out of time`);
  });

  test('a game clock is paused at once with the time that it had, and a second outage does not shorten the pause', async () => {
    const { alice, restart, pass, press, text } = await midGame('30+10');
    await pass(10 * MINUTE);
    await restart(3 * MINUTE);
    await pass(SECOND);
    expect(text()).toContain('Paused');
    await restart(2 * DAY);
    await pass(HOUR);
    await press(alice, 'Resume');
    await pass(20 * MINUTE);
    expect(text()).toContain('Time runs out');
    await pass(MINUTE);
    expect(text()).toContain('ran out of time');
  });

  test('short outages add up to a long one', async () => {
    const { restart, pass, text } = await midGame();
    await restart(MINUTE);
    expect(text()).not.toContain('Paused');
    for (let times = 0; times < 2; times++) await restart(MINUTE);
    await pass(31 * SECOND);
    expect(text()).toContain('Paused');
  });

  test('a slow game is paused only if its deadline passed in the outage', async () => {
    const { restart, pass, play, text } = await midGame('1d');
    await restart(4 * HOUR);
    await pass(21 * HOUR);
    expect(text()).toContain('Time runs out');
    await play('f9');
    await restart(2 * DAY);
    expect(text()).toContain('Paused');
  });

  test('a board that was deleted meanwhile is posted again', async () => {
    const { discord, restart, board, pings } = await midGame();
    discord.deleteMessage(board());
    await restart(4 * HOUR);
    expect([labelsOf(board()), pings()[0].notification]).toEqual([
      expect.arrayContaining(['Resume']),
      expect.stringContaining(board().id),
    ]);
  });

  test('a player who cannot be told that their opponent has resumed does not lose', async () => {
    const { discord, alice, bob, restart, pass, press, pinged, text } = await midGame();
    await restart(4 * HOUR);
    const mend = discord.inject({ ...API_DOWN, method: 'POST', path: /^\/(webhooks|channels)/ });
    await press(bob, 'Resume');
    await pass(3 * MINUTE);
    expect([text(), pinged()]).toEqual([expect.stringContaining('Paused'), [[alice.id, bob.id]]]);
    await press(bob, 'Resume');
    mend();
    await pass(5 * SECOND);
    expect(pinged()).toEqual([[alice.id]]);
  });

  test('a ping that fails is sent again', async () => {
    const { discord, restart, pass, pinged } = await midGame();
    const mend = discord.inject({ ...API_DOWN, method: 'POST' });
    await restart(4 * HOUR);
    mend();
    expect(pinged()).toEqual([]);
    await pass(MINUTE);
    expect(pinged()).toHaveLength(1);
  });

  test("a tournament's game waits for an hour, and then nobody has its point", async () => {
    const { open, restart, tick, live, playersOn, pointsOf } = await openHall(3);
    await open({}, 'gomoku');
    const [board] = live();
    await restart(4 * HOUR);
    await tick(59 * MINUTE);
    expect(labelsOf(board)).toContain('Resume');
    await tick(MINUTE);
    await tick();
    expect([live(), playersOn(board).map(pointsOf)]).toEqual([[], ['0', '0']]);
  });
});

describe("while Discord's API is down and its gateway is not", () => {
  test.each([
    ['answers 503', API_DOWN],
    ['has banned the address', { path: /./, ban: true, retryAfter: 6, times: 1 }],
    ['fails for the channel alone', { ...API_DOWN, path: /^\/channels/ }],
  ])('no clock runs out when it %s', async (_, fault) => {
    const { discord, db, pass } = await midGame();
    const mend = discord.inject(fault);
    for (let times = 0; times < 2; times++) await pass(31 * SECOND);
    mend();
    expect((await dump(db)).games[0].ended_at).toBeNull();
  });

  test('an outage that ends before the deadline is given back too', async () => {
    const { discord, pass, text } = await midGame('5m');
    const mend = discord.inject(API_DOWN);
    for (let times = 0; times < 6; times++) await pass(10 * SECOND);
    mend();
    for (let times = 0; times < 2; times++) await pass(3 * SECOND);
    await pass(4 * MINUTE + 30 * SECOND);
    expect(text()).toContain('to move');
    await pass(45 * SECOND);
    expect(text()).toContain('ran out of time');
  });

  test("the opponent's click claims no win, and a long outage ends in a pause", async () => {
    const { discord, bob, elapse, pass, press, pinged, text } = await midGame();
    const mend = discord.inject(API_DOWN);
    await elapse(31 * SECOND);
    await press(bob, 'More');
    await pass(HOUR);
    mend();
    for (let times = 0; times < 2; times++) await pass(5 * SECOND);
    expect([text(), pinged().length]).toEqual([expect.stringContaining('Paused'), 1]);
  });

  test('with no clock running, the API is not asked', async () => {
    const { discord, alice, run, pass } = await openTable();
    await run(alice, 'tictactoe start');
    const before = discord.requestCount;
    await pass(HOUR);
    expect(discord.requestCount).toBe(before);
  });
});

describe('a quiet gateway', () => {
  /** Unlike `pass`, this is time in which nothing is heard from the gateway. */
  async function inSilence({ pass }, ms) {
    const realNow = performance.now.bind(performance);
    vi.spyOn(performance, 'now').mockImplementation(() => realNow() + ms);
    await pass(ms, true);
  }

  test('is sent no extra heartbeat: a loss waits for the regular one', async () => {
    const table = await midGame();
    const { discord, pass, text } = table;
    const before = discord.heartbeatCount;
    await inSilence(table, 35 * SECOND);
    // discord.js sends its first heartbeat at a random moment, which may have been just now.
    if (discord.heartbeatCount === before) expect(text()).toContain('to move');
    await pass(SECOND, true);
    expect(discord.heartbeatCount - before).toBeLessThanOrEqual(1);
    discord.requestHeartbeat();
    await expect.poll(() => table.sweep().then(text)).toContain('ran out of time');
  });

  test('that has died holds the clocks, is reported, and gives the time back', async () => {
    const table = await midGame();
    const { discord, alice, bob, bot, pass, press, text } = table;
    discord.silenceGateway();
    await inSilence(table, 70 * SECOND);
    expect([text(), bot().isHearing()]).toEqual([expect.stringContaining('to move'), false]);
    discord.dropGateway();
    await expect.poll(() => bot().isHearing()).toBe(true);
    await pass(25 * SECOND);
    await press(alice, 'f9');
    await pass(31 * SECOND);
    expect(text()).toContain(`<@${bob.id}> ran out of time`);
  });
});

describe.each(['30s', '1d'])('at %s a move', (pace) => {
  const timeOut = ({ pass }) => pass(pace === '1d' ? DAY + SECOND : 31 * SECOND);

  /** As after a restart. It must not make the bot forget that it could once reach the channel. */
  async function failToRepaint({ db, parts, sweep }) {
    await outdate(
      db,
      BOARDS,
      (await dump(db)).games.map(({ id }) => id),
      parts().now(),
    );
    await sweep();
  }

  test.each([
    ['its channel is deleted', {}, (table) => table.discord.deleteChannel(table.channel)],
    ['its thread is deleted', { kind: 'thread' }, (table) => table.discord.deleteChannel(table.channel)],
    ['its thread is locked', { kind: 'thread' }, (table) => Object.assign(table.channel, { locked: true })],
    ['the bot is removed', {}, (table) => Object.assign(table.channel, { botAbsent: true })],
    [
      'its channel is deleted where the bot never was',
      { botAbsent: true },
      (table) => table.discord.deleteChannel(table.channel),
    ],
  ])('a game has no result when %s', async (_, channel, spoil) => {
    const table = await midGame(pace, channel);
    spoil(table);
    await failToRepaint(table);
    await timeOut(table);
    await table.hasNoResult();
  });

  test.each([{ botAbsent: true }, { userInstallOnly: true }, { closed: true }])(
    'time still runs out in a channel like %j',
    async (channel) => {
      const table = await midGame(pace, channel, { userInstall: true });
      await timeOut(table);
      expect((await dump(table.db)).results).toHaveLength(2);
    },
  );

  test.each([APP_PERMISSIONS, NO_HISTORY])('a deleted board is posted again, paused', async (appPermissions) => {
    const table = await midGame(pace, { appPermissions });
    table.discord.deleteMessage(table.board());
    await failToRepaint(table);
    await timeOut(table);
    expect([table.text(), table.pings().at(-1).notification]).toEqual(
      ['Paused', table.board().id].map((text) => expect.stringContaining(text)),
    );
    await table.press(table.alice, 'Resume');
    await table.pass(pace === '1d' ? 23 * HOUR : 25 * SECOND);
    await table.play('f9');
    expect(table.actor()).toBe(table.bob);
  });
});
