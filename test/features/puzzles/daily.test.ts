import { PermissionFlagsBits as Permission } from 'discord.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { dailyPosts } from '../../../src/features/puzzles/daily-post.js';
import { workLoop } from '../../../src/live/work-loop.js';
import { APP_PERMISSIONS } from '../../../src/playground/stand-in/index.js';
import { storeAt } from '../../support/database.js';
import { labelsOf, textOf } from '../../support/reading.js';
import { DAY, HOUR, MINUTE } from '../../support/table.js';
import { openPuzzles } from './support.js';

const POSTS = /^\/channels\/\d+\/messages$/;

/** It is one in the morning, UTC, so that no test meets midnight by chance. */
async function openDay(options) {
  const table = await openPuzzles(options);
  const { discord, alice } = table;
  await table.pass(DAY + HOUR - (Date.now() % DAY));
  return Object.assign(table, {
    posts: (channel = table.channel) => discord.messages(channel).filter((shown) => textOf(shown).includes('**Daily')),
    async pickChannel(...channels) {
      const panel = await table.open('game-admin daily');
      await table.pick(
        alice,
        channels.map(({ id }) => id),
        panel,
        1,
      );
      return textOf(panel);
    },
  });
}

describe('the daily puzzle', () => {
  test('is the same for everyone on a UTC day, and each member has one attempt', async () => {
    const { discord, alice, bob, open, behind, solve, pass, standing } = await openDay();
    const idOf = async (member, channel) => (await behind(await open('gomoku daily', {}, member, channel))).exercise.id;
    const today = await idOf(alice);
    await pass(22 * HOUR);
    expect(await idOf(bob, discord.addChannel({ kind: 'bot-dm' }))).toBe(today);
    await solve(await open('gomoku daily'));
    expect(textOf(await open('gomoku daily'))).toContain('Solved');
    expect(await standing()).toMatchObject({ tried: 1, solved: 1 });
    await pass(HOUR);
    expect(await idOf(alice)).not.toBe(today);
  });

  test('counts days in a row, each solved on its own day, and says when the next one comes', async () => {
    const { discord, alice, open, solve, pass, press, settle, parts } = await openDay();
    const solved = async (message) => solve(message).then(() => textOf(message));
    const streakAfter = async (days) => {
      await pass(days * DAY);
      return /Days solved in a row: (\d+)/.exec(await solved(await open('gomoku daily')))[1];
    };
    for (let count = 0; count < 3; count++) await solve(await open('gomoku puzzle'));
    expect([await streakAfter(0), await streakAfter(1), await streakAfter(1), await streakAfter(2)]).toEqual([
      '1',
      '2',
      '3',
      '1',
    ]);

    const [today, message] = [Math.floor(parts().now() / DAY), await open('gomoku daily')];
    await settle(discord.click(alice, message, `inarow:daily-open:gomoku:${today - 1}`));
    const late = await solved(message);
    expect(late).toContain(`Days solved in a row: 1\n-# Next daily puzzle: <t:${((today + 1) * DAY) / 1000}:R>`);
    expect(late).not.toContain('Streak');

    await pass(DAY);
    const givenUp = await open('gomoku daily');
    await press(alice, 'Give up', givenUp);
    expect(textOf(givenUp)).toContain('Days solved in a row: 0');
  });

  test('is shared once, with no move in it', async () => {
    const { discord, channel, alice, bob, open, press, solve } = await openDay();
    const message = await open('gomoku daily');
    await press(alice, 'Hint', message);
    await solve(message);
    await Promise.all([1, 2].map(() => press(alice, 'Share result', message)));
    const [shared, ...others] = discord.messages(channel);
    expect(others).toEqual([]);
    expect(textOf(shared)).toMatch(
      /^🧩 Gomoku · <@\d+> solved the daily puzzle of [\d-]+ on try 1\.\n🟩 💡 with a hint$/u,
    );
    expect([shared.attachments, shared.pinged]).toEqual([[], []]);
    expect((await press(bob, 'Solve', shared)).told).toContain('to move and win');
  });

  test('is not shared where games may not start, or nobody would see it, and can be after a failure', async () => {
    const { discord, channel, alice, open, press, solve, set } = await openDay();
    const direct = await open('gomoku daily', {}, alice, discord.addChannel({ kind: 'bot-dm' }));
    await solve(direct);
    expect((await press(alice, 'Share result', direct)).told).toContain('Nobody else would see it');
    await set('channels', channel.id);
    const elsewhere = await open('gomoku daily', {}, alice, discord.addChannel());
    expect((await press(alice, 'Share result', elsewhere)).told).toContain('Games on this server are played in');
    const here = await open('gomoku daily');
    discord.inject({ path: /callback$/, code: 50013 });
    await press(alice, 'Share result', here);
    await press(alice, 'Share result', here);
    expect(discord.messages(channel)).toHaveLength(1);
  });
});

describe('the daily post', () => {
  test('is off until an admin picks a channel, then comes once a day, and counts the solvers', async () => {
    const table = await openDay();
    const { alice, bob, carol, channel, posts, pickChannel, pass, sweep, press, solve, place, restart } = table;
    await pass(DAY);
    expect(posts()).toEqual([]);
    expect((await table.run(bob, 'game-admin daily')).told).toContain('Manage Server');
    await solve(await table.open('gomoku daily'));
    expect(await pickChannel(channel)).toContain(`It is posted in <#${channel.id}>`);
    await sweep();
    const [post] = posts();
    expect([labelsOf(post), post.attachments.length]).toEqual([['Solve'], 1]);
    expect(textOf(post)).toContain('so far: 1');

    await solve((await press(bob, 'Solve', post)).reply);
    const { reply: peeked } = await press(carol, 'Solve', post);
    await place(peeked, 0);
    await press(carol, 'Solution', peeked);
    await press(carol, 'Try again', peeked);
    await solve(peeked);
    expect(labelsOf(peeked)).toEqual(['Next puzzle']);
    await sweep();
    expect(textOf(post)).toContain('so far: 2');

    await restart(HOUR);
    expect(posts()).toHaveLength(1);
    await restart(3 * DAY);
    expect(posts()).toHaveLength(2);
    expect(textOf(posts()[1])).toContain('so far: 0');
    expect((await press(alice, 'Solve', post)).told).toContain('Solved');
    expect(await pickChannel()).toContain('not posted');
    await pass(DAY);
    expect(posts()).toHaveLength(2);
  });

  test('is not repeated by picking a channel again', async () => {
    const { discord, channel, posts, pickChannel, pass } = await openDay();
    const other = discord.addChannel();
    for (const picked of [[channel], [], [channel], [other], [channel]]) {
      await pickChannel(...picked);
      await pass(10 * MINUTE);
    }
    expect([posts().length, posts(other).length]).toEqual([1, 1]);
    await pass(DAY);
    expect([posts().length, posts(other).length]).toEqual([2, 1]);
  });

  test('comes at once when its channel is picked again that day, as the panel promises', async () => {
    const { discord, channel, posts, pickChannel, sweep } = await openDay();
    await pickChannel(channel);
    await sweep();
    discord.deleteMessage(posts()[0]);
    expect(await pickChannel()).toContain('to get today’s now');
    await pickChannel(channel);
    await sweep();
    expect(posts()).toHaveLength(1);
  });

  test('names the permissions that a picked channel lacks, and does without pictures', async () => {
    const { discord, posts, pickChannel, sweep } = await openDay();
    const lacking = (flags) => discord.addChannel({ appPermissions: APP_PERMISSIONS & ~flags });
    const refused = await pickChannel(lacking(Permission.SendMessages | Permission.ReadMessageHistory));
    expect(refused).toMatch(/Send Messages, Read Message History\..*not posted/s);
    const plain = lacking(Permission.AttachFiles);
    expect(await pickChannel(plain)).toContain('the board is text');
    await sweep();
    expect(textOf(posts(plain)[0])).toContain('```');
  });

  test.each([
    ['arrived', true],
    ['was lost', false],
  ])('comes once when its first try %s, unknown to a bot that was then down for hours', async (_, afterEffect) => {
    const { discord, channel, bob, posts, pickChannel, sweep, restart, press, solve } = await openDay();
    const cancel = discord.inject({ method: 'POST', path: POSTS, status: 502, times: 99, afterEffect });
    await pickChannel(channel);
    await sweep();
    cancel();
    expect(posts()).toHaveLength(Number(afterEffect));
    await restart(5 * HOUR);
    expect(posts()).toHaveLength(1);
    await solve((await press(bob, 'Solve', posts()[0])).reply);
    await sweep();
    expect(posts().map(textOf)).toEqual([expect.stringContaining('so far: 1')]);
  });

  test('is sent by one of several processes', async () => {
    const { discord, channel, databaseUrl, parts, pickChannel, sweep, elapse } = await openDay();
    const others = [await storeAt(databaseUrl), await storeAt(databaseUrl)];
    onTestFinished(() => parts().tasks.drained());
    await pickChannel(channel);
    await sweep();
    await elapse(DAY);
    await Promise.all([
      sweep(),
      ...others.map((database) =>
        workLoop({ ...parts(), database }, dailyPosts({ ...parts(), database }))({ count: 1, ids: [0] }),
      ),
    ]);
    await sweep();
    expect(discord.requests.filter(({ method, path }) => method === 'POST' && POSTS.test(path))).toHaveLength(2);
  });

  test('that Discord refuses is tried once a day, and the panel says so', async () => {
    const { discord, channel, posts, open, pickChannel, sweep, pass } = await openDay();
    await pickChannel(channel);
    await sweep();
    channel.closed = true;
    for (const ms of [DAY, HOUR, HOUR]) await pass(ms);
    expect(discord.requests.filter(({ status }) => status === 403)).toHaveLength(1);
    expect(textOf(await open('game-admin daily'))).toContain('refused the last post');
    channel.closed = false;
    expect(await pickChannel(channel)).not.toContain('refused');
    await sweep();
    expect(posts()).toHaveLength(2);
  });

  test('comes although an edit of the last one was refused just after midnight', async () => {
    const { discord, channel, posts, open, pickChannel, sweep, solve, pass, skip, parts } = await openDay();
    await pickChannel(channel);
    await sweep();
    await pass(DAY - (parts().now() % DAY) - MINUTE);
    discord.inject({ method: 'PATCH', path: /^\/channels/, code: 10008, when: () => skip(2 * MINUTE) });
    await solve(await open('gomoku daily'));
    await sweep();
    await pass(2 * MINUTE);
    expect(posts()).toHaveLength(2);
  });

  test('that a moderator deletes stays deleted', async () => {
    const { discord, channel, posts, open, pickChannel, sweep, solve, pass } = await openDay();
    await pickChannel(channel);
    await sweep();
    discord.deleteMessage(posts()[0]);
    await solve(await open('gomoku daily'));
    await pass(HOUR);
    expect(posts()).toEqual([]);
  });
});

test('where only the commands were installed, an admin gets the invite link instead of the panel', async () => {
  const { discord, channel, alice, run, pick } = await openPuzzles();
  const { reply: panel } = await run(alice, 'game-admin daily');
  channel.botAbsent = true;
  await pick(alice, [channel.id], panel, 1);
  for (const answer of [textOf(panel), (await run(alice, 'game-admin daily')).told]) {
    expect(answer).toMatch(new RegExp(`not in this server.*client_id=${discord.botId}&scope=bot`));
  }
});

describe('the two games’ daily puzzles', () => {
  test('have an attempt and a streak each, and the admin chooses which is posted', async () => {
    const { alice, channel, open, solve, choose, pick, press, sweep, posts, behind } = await openDay();
    await solve(await open('gomoku daily'));
    const panel = await open('game-admin daily');
    await choose(alice, 'Four in a Row', panel);
    await sweep();
    expect(posts()).toEqual([]);
    await pick(alice, [channel.id], panel, 1);
    await sweep();
    expect(posts().map(textOf)).toEqual([expect.stringMatching(/Four in a Row.*so far: 0/s)]);

    const { reply } = await press(alice, 'Solve', posts()[0]);
    expect((await behind(reply)).exercise.id).toBe((await behind(await open('fourinarow daily'))).exercise.id);
    await solve(reply);
    expect(textOf(reply)).toContain('Days solved in a row: 1');
    await sweep();
    expect(textOf(posts()[0])).toContain('so far: 1');

    await choose(alice, 'Gomoku', panel);
    await sweep();
    expect(posts().map(textOf)).toEqual([expect.stringMatching(/(Black|White) to move.*so far: 1/s)]);
  });

  test('the post names those who shared and nobody else, pings none, and drops one who is erased', async () => {
    const { alice, bob, carol, channel, db, open, solve, press, run, sweep, posts, pickChannel } = await openDay();
    await pickChannel(channel);
    const boards = [];
    for (const member of [alice, bob, carol]) boards.push(await open('gomoku daily', {}, member));
    for (const board of boards) await solve(board);
    await sweep();
    expect(textOf(posts()[0])).not.toContain('<@');
    await press(carol, 'Share result', boards[2]);
    await press(bob, 'Share result', boards[1]);
    await sweep();
    expect(textOf(posts()[0])).toContain(`so far: 3\n-# Solved and shared: <@${carol.id}> <@${bob.id}>`);
    expect(posts()[0].pinged).toEqual([]);
    expect(JSON.stringify(await db.selectFrom('messages').selectAll().execute())).not.toContain(bob.id);

    await press(carol, 'Delete', (await run(carol, 'game forget')).reply);
    await sweep();
    expect(textOf(posts()[0])).toMatch(new RegExp(`so far: 2\\n-# Solved and shared: <@${bob.id}>$`));
  });
});
