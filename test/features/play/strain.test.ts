// Nobody loses a game that they played in time.
import { describe, expect, test, vi } from 'vitest';
import { GameQueues } from '../../../src/referee/queue.js';
import { ON_POSTGRES } from '../../support/database.js';
import { challenge } from '../../support/games.js';
import { boardIn, textOf } from '../../support/reading.js';
import { MINUTE, openTable, SECOND } from '../../support/table.js';

/** Alice is to move, with 30 seconds. */
async function atThirtySeconds(options) {
  const table = await openTable(options);
  await table.begin('tictactoe', { pace: '30s' });
  await table.play('1,1 2,2');
  return table;
}

/** Holds the next call of a method until `release`. */
function hold(object, method) {
  const original = object[method].bind(object);
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const spy = vi.spyOn(object, method).mockImplementationOnce((...args) => released.then(() => original(...args)));
  return { release, reached: () => expect.poll(() => spy.mock.calls.length).toBeGreaterThan(0) };
}

describe('a busy game', () => {
  test('a flood of /game board makes one new board, and every command gets an answer', async () => {
    const { discord, channel, alice, bob, settle, run, text } = await atThirtySeconds();
    const flood = Array.from({ length: 60 }, () => discord.command(bob, channel, 'game board'));
    const told = (await Promise.all(flood.map(settle))).map((answer) => answer.told);
    expect(told.toSorted()).toEqual(['', ...Array(59).fill('Done.')]);
    await run(alice, 'move', { row: '3 3' });
    expect(text()).toContain(`<@${bob.id}> to move`);
  });

  test('a move that waits in the queue is timed at its arrival, and so is a sweep that is ahead of it', async () => {
    const { alice, bob, parts, tap, settle, heard, elapse, text } = await atThirtySeconds();
    const { games, referee } = parts();
    const gameId = (await games.openGamesOf(alice.id))[0].id;
    const { release, reached } = hold(games, 'load');
    const ahead = [referee.act(gameId, null), referee.act(gameId, null)];
    await reached();
    const move = await heard(tap(alice, '3,3'));
    await elapse(31 * SECOND);
    release();
    await Promise.all([...ahead, settle(move)]);
    expect(text()).toContain(`<@${bob.id}> to move`);
  });

  test('a /move that is still looking for its game is not overtaken by the clock', async () => {
    const { discord, channel, alice, bob, parts, settle, elapse, text } = await atThirtySeconds();
    const { games, referee } = parts();
    const { release, reached } = hold(games, 'openGamesIn');
    const move = discord.command(alice, channel, 'move', { row: '3 3' });
    await reached();
    await elapse(31 * SECOND);
    await referee.act((await games.openGamesOf(alice.id))[0].id, null);
    release();
    await settle(move);
    expect(text()).toContain(`<@${bob.id}> to move`);
  });

  test("a /move is not voided by the opponent's offer that gets ahead of it", async () => {
    const { discord, channel, alice, bob, parts, tap, settle, text } = await atThirtySeconds();
    const { release, reached } = hold(parts().games, 'openGamesIn');
    const move = discord.command(alice, channel, 'move', { row: '3 3' });
    await reached();
    await tap(bob, 'Draw').answered;
    release();
    expect([(await settle(move)).told, text()]).toEqual(['', expect.stringContaining(`<@${bob.id}> to move`)]);
  });

  test("one member's clicks past the eighth are refused at once, and the opponent's move is not", async () => {
    const { alice, bob, parts, tap, settle, heard, text } = await atThirtySeconds();
    const { release } = hold(parts().games, 'load');
    const clicks = Array.from({ length: 12 }, () => tap(bob, '1,2'));
    await Promise.all(clicks.slice(8).map(({ answered }) => answered));
    const move = await heard(tap(alice, '3,3'));
    release();
    const told = (await Promise.all([...clicks, move].map(settle))).map(
      (answer) => /your turn|too many|^$/.exec(answer.told)[0],
    );
    expect(told).toEqual([...Array(8).fill('your turn'), ...Array(4).fill('too many'), '']);
    expect(text()).toContain(`<@${bob.id}> to move`);
  });

  test('a crowd can fill a queue for onlookers, but not for the players', async () => {
    const queues = new GameQueues();
    const waiting = Array.from({ length: 100 }, (_, index) => queues.run('game', `onlooker ${index}`, async () => {}));
    queues.notePlayers('game', ['host', 'guest']);
    expect(['another', 'guest'].map((userId) => queues.hasRoom('game', userId))).toEqual([false, true]);
    await Promise.all(waiting);
    expect(queues.hasRoom('game', 'another')).toBe(true);
  });
});

test('80 games that time out in one rate-limited channel leave room for one in another', async () => {
  const { discord, channel, db, parts, elapse, sweepOnly } = await openTable();
  const quiet = discord.addChannel();
  for (const [index, { id: channelId, guildId }] of [...Array(80).fill(channel), quiet].entries()) {
    const players = [discord.newId(), discord.newId()];
    const now = Date.now() + index;
    await parts().referee.start(
      challenge({ channelId, guildId, players, now, isAgreed: true, options: { pace: '30s' } }),
    );
  }
  await db.updateTable('messages').set({ due_at: 1 }).where('channel_id', '=', channel.id).execute();
  const lift = discord.inject({ method: 'PATCH', path: new RegExp(channel.id), retryAfter: 0.5, times: Infinity });
  await elapse(MINUTE);
  const before = discord.requests.length;
  await sweepOnly();
  await expect.poll(() => textOf(boardIn(discord, quiet))).toContain('time ran out');
  // A count of requests, since the others' waits would each add one.
  expect(discord.requests.slice(before).findIndex(({ path }) => path.includes(quiet.id))).toBeLessThanOrEqual(10);
  lift();
});

describe('time counts only while clicks can arrive and be saved', () => {
  test('a move that could not be saved leaves time to make it again', async () => {
    const { alice, bob, parts, pass, press, errors, text } = await atThirtySeconds();
    await pass(28 * SECOND);
    vi.spyOn(parts().games, 'save').mockRejectedValueOnce(new Error('disk full'));
    await press(alice, '3,3');
    expect([parts().uptime.canSave, errors.splice(0).length]).toEqual([false, 1]);
    await pass(20 * SECOND);
    await press(alice, '3,3');
    expect([parts().uptime.canSave, text()]).toEqual([true, expect.stringContaining(`<@${bob.id}> to move`)]);
  });

  test('so does a /move whose game could not be looked up', async () => {
    const { alice, parts, pass, run, errors, text } = await atThirtySeconds();
    await pass(28 * SECOND);
    vi.spyOn(parts().games, 'openGamesIn').mockRejectedValueOnce(new Error('connection reset'));
    await run(alice, 'move', { row: '3 3' });
    await pass(20 * SECOND);
    expect([text(), errors.splice(0).length]).toEqual([expect.stringContaining('to move'), 1]);
  });

  test('so does a column that was picked but could not be shown', async () => {
    const { discord, alice, begin, play, choose, pass, text } = await openTable();
    await begin('gomoku', { pace: '30s', style: 'text' });
    await play('h8 h9');
    await pass(28 * SECOND);
    const mend = discord.inject({ path: /./, status: 503, times: Infinity });
    await choose(alice, 'Elsewhere: pick a column');
    mend();
    await pass(20 * SECOND);
    expect(text()).toContain('to move');
  });

  test('a click that fails during an outage takes nothing from what is given back', async () => {
    const { alice, begin, play, parts, bot, skip, sweep, pass, text } = await openTable();
    await begin();
    await play('1,1 2,2');
    const [{ id }] = await parts().games.openGamesOf(alice.id);
    await bot().idle();
    skip(50 * MINUTE);
    parts().uptime.noteFailedClick(id);
    skip(10 * MINUTE);
    await sweep();
    await pass(4 * MINUTE);
    expect(text()).toContain('to move');
  });

  test('a stall of a few seconds that makes a timely click late costs nothing', async () => {
    const { discord, alice, parts, tap, settle, pass, skip, text } = await atThirtySeconds();
    await pass(27 * SECOND);
    const click = tap(alice, '3,3');
    skip(4 * SECOND);
    discord.advanceClock(4 * SECOND);
    await settle(click);
    await pass(20 * SECOND);
    expect([text(), parts().uptime.canSave]).toEqual([expect.stringContaining(`<@${alice.id}> to move`), true]);
  });

  test('a database that is slow to take a heartbeat is no outage', async () => {
    const { db, parts, skip, sweep, sweepOnly, text } = await atThirtySeconds();
    const outages = () => db.selectFrom('outages').selectAll().execute();
    const before = await outages();
    const executor = parts().database.db.getExecutor();
    const { release, reached } = hold(executor, 'executeQuery');
    skip(4 * SECOND);
    const beating = parts().uptime.keepAlive(0);
    await reached();
    for (let ticks = 0; ticks < 7; ticks++) {
      skip(4 * SECOND);
      await parts().uptime.keepAlive(0);
    }
    release();
    await Promise.all([beating, sweepOnly()]);
    await sweep();
    expect([await outages(), text()]).toEqual([before, expect.stringContaining('ran out of time')]);
  });

  test('coming back from an outage writes to no game, and help needs no database', async () => {
    const { discord, channel, db, alice, parts, restart, run } = await openTable();
    await run(alice, 'tictactoe start');
    const games = () => db.selectFrom('games').selectAll().execute();
    const before = await games();
    await restart(60 * MINUTE);
    expect(await games()).toEqual(before);

    parts().uptime.interrupt(0);
    await db.transaction().execute(async (transaction) => {
      await transaction.updateTable('heartbeats').set('shard_id', 0).execute();
      const help = discord.command(alice, channel, 'tictactoe help');
      await help.answered;
      expect(textOf(help.messages[0])).toContain('Tic-tac-toe');
    });
  });

  test.runIf(ON_POSTGRES)(
    'a locked game holds up neither the return from an outage nor the timeout of another',
    async () => {
      const table = await atThirtySeconds();
      const { discord, db, parts, elapse, sweepOnly } = table;
      const locked = table.channel;
      table.channel = discord.addChannel();
      await table.begin('tictactoe', { pace: '30s' });
      await db.transaction().execute(async (transaction) => {
        await transaction.selectFrom('games').select('id').where('channel_id', '=', locked.id).forUpdate().execute();
        parts().uptime.interrupt(0);
        await parts().uptime.keepAlive(0);
        await elapse(MINUTE);
        await sweepOnly();
        await expect.poll(table.text).toContain('time ran out');
        expect(table.text(locked)).toContain('to move');
      });
      await expect.poll(() => table.text(locked)).toContain('ran out of time');
    },
  );
});

describe('an interaction that comes late', () => {
  test('one that Discord no longer takes an answer to does nothing', async () => {
    const { discord, channel, db, alice, settle, skip } = await openTable();
    discord.silenceGateway();
    const start = discord.command(alice, channel, 'tictactoe start');
    discord.advanceClock(MINUTE);
    skip(MINUTE);
    discord.dropGateway();
    await settle(start);
    expect(await db.selectFrom('games').selectAll().execute()).toEqual([]);
  });

  test('one that only seems old, by a clock that is wrong, is carried out', async () => {
    const { alice, run, skip, text } = await openTable();
    skip(MINUTE);
    await run(alice, 'tictactoe start');
    expect(text()).toContain('to move');
  });
});

test("a game with moves goes on although its board's id was never stored and the board is deleted", async () => {
  const { discord, db, alice, run, play, pass, board, text } = await openTable();
  await run(alice, 'tictactoe start');
  await play('2,2');
  // What two crashes leave, one at each answer: no id, and the first answer's token.
  const { delivery } = await db.selectFrom('messages').select('delivery').executeTakeFirst();
  const unrecorded = JSON.stringify({ ...JSON.parse(delivery), shownRevision: 0, stamp: null });
  await db.updateTable('messages').set({ message_id: null, delivery: unrecorded, due_at: 0 }).execute();
  discord.deleteMessage(board());
  await pass(10 * SECOND);
  await run(alice, 'game board');
  expect(text()).toMatch(/Last move.*\n.*to move/);
});
