import sgf from '@sabaki/sgf';
import { describe, expect, test } from 'vitest';
import { labelsOf, selectsOf, textOf } from '../../support/reading.js';
import { SECOND } from '../../support/table.js';
import { openHall } from './support.js';

describe('the end', () => {
  test.each(['swiss', 'round-robin'])('of a %s announces the winner, who has it in their stats', async (format) => {
    const { discord, players, alice, bob, open, playOut, standings, news, run, tick, db } = await openHall();
    await open({ format }, 'gomoku');
    await playOut();
    const tieBreaks = format === 'swiss' ? ['3, 3', '4, 1', '5, 0', '6, 0'] : ['3', '1', '0', '0'];
    expect(standings().split('\n').slice(3, 8)).toEqual([
      `🥇 <@${alice.id}> wins the tournament!`,
      ...players.map(({ id }, index) => `\`${index + 1}.\` <@${id}> **${3 - index}** (${tieBreaks[index]})`),
    ]);
    expect(standings()).toMatch(/`\/gomoku tournament` starts a new one\.$/);
    expect(news().filter(({ content }) => content.includes('🥇'))).toMatchObject([{ pinged: [alice.id] }]);
    const stats = async (member, game = 'gomoku', channel = undefined) =>
      (await run(member, `${game} stats`, {}, channel)).told;
    expect([await stats(alice), await stats(bob)]).toEqual(
      [1, 0].map((won) => expect.stringContaining(`Won: **${won}** of 1`)),
    );
    const elsewhere = discord.addChannel({ guildId: discord.newId() });
    expect((await stats(alice, 'tictactoe')) + (await stats(alice, 'gomoku', elsewhere))).not.toContain('Tournaments');
    await tick();
    expect(await db.selectFrom('messages').select('due_at').distinct().execute()).toEqual([{ due_at: null }]);
  });

  test('offers the table as CSV that runs no formula, and the games as SGF', async () => {
    const { channel, players, open, live, winAsOpener, tick, use, standings } = await openHall(3);
    const [alice, bob] = players;
    Object.assign(alice, { name: '=HYPERLINK("x")' });
    Object.assign(bob, { name: 'Bö]b;@x' });
    await open({ format: 'round-robin', name: 'Cup' });
    for (let games = 0; games < 6; games++) {
      await winAsOpener(live()[0]);
      await tick();
      await tick(20 * SECOND);
    }
    expect(standings()).toContain('share first place');
    const [csv, games] = (await use(players[2], 'Export')).reply.attachments.map(({ data }) => String(data));
    const lines = csv.trimEnd().split('\r\n');
    expect(lines[0]).toMatch(
      /^\ufeff"Rank","Player","Id","Points","Sonneborn-Berger","Round 1 opponent","Round 1 points",/,
    );
    expect(
      lines
        .slice(1)
        .map((line) => line.split(',').slice(0, 5).join())
        .sort(),
    ).toEqual([
      `1,"'=HYPERLINK(""x"")","Discord ${alice.id}",2,4`,
      `1,"Bö]b;'@x","Discord ${bob.id}",2,4`,
      `1,"Carol","Discord ${players[2].id}",2,4`,
    ]);
    expect([csv.match(/"\(bye\)",0/g).length, csv.includes('"=')]).toEqual([3, false]);
    const roots = sgf.parse(games).map(({ data }) => data);
    expect(roots.map(({ EV, RO, RE }) => [EV, RO, RE].join())).toEqual(
      [1, 1, 2, 2, 3, 3].map((round) => `Cup,${round},B+`),
    );
    expect(roots.flatMap(({ PB }) => PB)).toContain('Bö]b;@x');
    channel.appPermissions = 0n;
    expect((await use(alice, 'Export')).told).toContain('Attach Files');
  });

  test('by cancelling asks first, aborts the games and names no winner', async () => {
    const { bob, carol, open, use, press, tick, standings, allBoards, notice, news, db } = await openHall();
    await open();
    expect((await use(carol, 'Cancel tournament')).told).toContain('Only the organiser');
    const old = { ...notice() };
    await press(bob, 'Cancel tournament', (await use(bob, 'Cancel tournament')).reply);
    await tick();
    expect(allBoards().map(textOf)).toEqual(Array(2).fill(expect.stringContaining('its tournament was cancelled')));
    expect([standings(), labelsOf(notice()), news().length]).toEqual([
      expect.stringContaining('was cancelled'),
      ['Export'],
      1,
    ]);
    expect((await press(carol, 'Join', old)).told).toBe('That tournament is over.');
    expect((await use(carol, 'Export')).reply.attachments).toHaveLength(1);
    expect(await db.selectFrom('seats').selectAll().execute()).toEqual([]);
  });
});

describe('a correction', () => {
  test('is the organiser’s to make, is said in public, and stays marked', async () => {
    const {
      discord,
      channel,
      bob,
      carol,
      open,
      use,
      live,
      playersOn,
      winAsOpener,
      tick,
      pick,
      press,
      pointsOf,
      lineOf,
    } = await openHall();
    await open();
    expect((await use(bob, 'Correct a result')).told).toContain('no result to correct yet');
    const [first, second] = playersOn(live()[1]);
    await winAsOpener(live()[1]);
    await tick();
    expect((await use(carol, 'Correct a result')).told).toContain('Only the organiser');
    const { reply } = await use(bob, 'Correct a result');
    expect(selectsOf(reply).map(({ options }) => options.map(({ label }) => label))).toEqual([['Board 2: 1–0']]);
    await pick(bob, ['1'], reply);
    const prompt = { ...reply };
    for (let taps = 0; taps < 2; taps++) await press(bob, '½–½', prompt);
    await tick();
    expect([pointsOf(first), pointsOf(second), lineOf(first)]).toEqual(['½', '½', expect.stringContaining('✏️')]);
    expect(
      discord
        .messages(channel)
        .map(textOf)
        .filter((text) => text.includes('corrected the result')),
    ).toEqual([
      `🏆 Tournament\nRound 1 · Game 1 · <@${first.id}> – <@${second.id}>\n✏️ <@${bob.id}> corrected the result from 1–0 to **½–½**.`,
    ]);
  });

  test('after the end can change the winner, and their stats', async () => {
    const { alice, bob, open, playOut, use, pick, press, tick, news, run, standings } = await openHall(3);
    await open({ format: 'round-robin' }, 'gomoku');
    await playOut();
    const { reply } = await use(alice, 'Correct a result');
    while (![alice, bob].every(({ id }) => textOf(reply).includes(id))) await press(alice, 'Previous', reply);
    await pick(alice, ['0'], reply);
    await press(alice, textOf(reply).includes('**1–0**') ? '0–1' : '1–0', reply);
    await tick();
    expect(standings()).toContain(`<@${bob.id}> wins the tournament`);
    expect(
      news()
        .filter(({ content }) => content.includes('🥇'))
        .map(({ pinged }) => pinged),
    ).toEqual([[alice.id], [bob.id]]);
    expect((await run(alice, 'gomoku stats')).told).toContain('Won: **0** of 1');
  });
});
