import sgf from '@sabaki/sgf';
import { describe, expect, test } from 'vitest';
import { labelsOf, textOf } from '../../support/reading.js';
import { SECOND } from '../../support/table.js';
import { idsOf, openHall } from './support.js';

describe('the end', () => {
  test.each(['swiss', 'round-robin'])('of a %s announces the winner, who has it in their stats', async (format) => {
    const { discord, players, alice, bob, open, playOut, standings, told, run, tick, db } = await openHall();
    await open({ format }, 'gomoku');
    await playOut();
    const tieBreaks = format === 'swiss' ? ['3, 3', '4, 1', '5, 0', '6, 0'] : ['3', '1', '0', '0'];
    expect(standings().split('\n').slice(3, 8)).toEqual([
      `🥇 <@${alice.id}> wins the tournament!`,
      ...players.map(({ id }, index) => `\`${index + 1}.\` <@${id}> **${3 - index}** (${tieBreaks[index]})`),
    ]);
    expect(standings()).toMatch(/`\/gomoku tournament` starts a new one\.$/);
    expect(told('🥇')).toEqual([idsOf(players)]);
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

  test('by cancelling aborts the games, names no winner, and tells the players who did it', async () => {
    const { players, alice, carol, open, use, press, cancel, standings, allBoards, notice, told, db } =
      await openHall();
    await open();
    const old = { ...notice() };
    await cancel(alice);
    expect(allBoards().map(textOf)).toEqual(Array(2).fill(expect.stringContaining('its tournament was cancelled')));
    expect([standings(), labelsOf(notice())]).toEqual([expect.stringContaining('was cancelled'), ['Export']]);
    expect(told(`<@${alice.id}> cancelled the tournament`)).toEqual([idsOf(players.slice(1))]);
    expect((await press(carol, 'Join', old)).told).toBe('That tournament is over.');
    expect((await use(carol, 'Export')).reply.attachments).toHaveLength(2);
    expect(await db.selectFrom('seats').selectAll().execute()).toEqual([]);
  });
});

describe('the export', () => {
  const filesOf = ({ reply }) =>
    Object.fromEntries(reply.attachments.map(({ filename, data }) => [filename.replace(/^.*?\./, ''), data]));

  test('is there from the start, with a picture, and leaves the score of a game in play empty', async () => {
    const { carol, open, use } = await openHall();
    await open({ games: 1 });
    const { csv, png, ...others } = filesOf(await use(carol, 'Export'));
    expect([String(png.subarray(1, 4)), others]).toEqual(['PNG', {}]);
    expect(String(csv).trim().split('\r\n').slice(1)).toEqual(
      Array(4).fill(expect.stringMatching(/,0,0,0,"[\w ]+",""$/)),
    );
  });

  test.each([
    [1, '0–1', 'W+', [0, 2]],
    [2, '1–0', 'W+', [2, 0]],
    [2, '½–½', '0', [1.5, 0.5]],
    [1, '0–0', 'Void', [0, 1]],
  ])(
    'has the same result in the CSV and the SGF once game %i is corrected to %s',
    async (game, verdict, result, points) => {
      const { alice, open, live, playersOn, winAsOpener, tick, manage, use } = await openHall(3);
      await open({ rounds: 1 });
      const both = playersOn(live()[0]);
      for (let games = 0; games < 2; games++) await winAsOpener(live()[0]).then(() => tick());
      await manage(alice, 'Correct a result', `Game ${game}`, verdict);
      const files = filesOf(await use(alice, 'Export'));
      expect(sgf.parse(String(files.sgf)).map(({ data }) => data.RE[0])).toEqual(['B+', 'B+'].with(game - 1, result));
      expect(both.map(({ id }) => Number(new RegExp(`${id}",([\\d.]+)`).exec(files.csv)[1]))).toEqual(points);
    },
  );

  test('of a game with no file format has the time of each move as CSV', async () => {
    const { alice, open, live, playersOn, press, giveUp, tick, use } = await openHall(3);
    await open({ games: 1 }, 'fourinarow');
    const [board] = live();
    const both = playersOn(board);
    await tick(40 * SECOND);
    await press(both[0], '4', board);
    await tick(70 * SECOND);
    await press(both[1], '3', board);
    await giveUp(both[0], board);
    const files = filesOf(await use(alice, 'Export'));
    expect(String(files.txt)).toBe(`43 0-1 ${both[0].name} - ${both[1].name}\n`);
    expect(String(files['moves.csv']).trim().split('\r\n')[2]).toMatch(
      new RegExp(`^1,2,"${both[1].name}","3","20[\\dT:.-]+Z",7\\d`),
    );
  });
});
