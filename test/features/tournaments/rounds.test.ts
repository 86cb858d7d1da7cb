import { describe, expect, test } from 'vitest';
import { buttonsOf, labelsOf, textOf } from '../../support/reading.js';
import { DAY, MINUTE, SECOND } from '../../support/table.js';
import { idsOf, NO_THREADS, openHall } from './support.js';

describe('a round', () => {
  test('gives each pair a thread, a ping and a link, and a game with each colour', async () => {
    const { discord, channel, open, live, news, playersOn, winAsOpener, tick, standings, lineOf } = await openHall();
    await open({ name: 'Cup' });
    expect(discord.threads(channel).map(({ name }) => name)).toEqual([
      'Round 1 · Board 1 · Cup',
      'Round 1 · Board 2 · Cup',
    ]);
    for (const board of live()) {
      const link = `${board.channelId}/${board.id}`;
      const [ping] = news().filter(({ channelId }) => channelId === board.channelId);
      expect([ping.pinged.toSorted(), ping.content]).toEqual([idsOf(playersOn(board)), expect.stringContaining(link)]);
      for (const player of playersOn(board)) expect(lineOf(player)).toContain(link);
    }

    const first = live().map(playersOn);
    for (const board of live()) await winAsOpener(board);
    await tick();
    expect(live().map(playersOn)).toEqual(first.map((pair) => pair.toReversed()));
    for (const board of live()) await winAsOpener(board);
    await tick();
    expect(standings()).toMatch(/Round 2 of 3 starts <t:\d+:R>/);
    await tick(10 * SECOND);
    expect(live()).toEqual([]);
    await tick(8 * SECOND);
    expect([live().length, discord.threads(channel).length]).toEqual([2, 4]);
  });

  test('without threads is posted in the channel under one ping, whatever games its players have there', async () => {
    const hall = await openHall(5);
    const { channel, players, announce, use, bob, run, press, news, live, playersOn, boards } = hall;
    channel.appPermissions &= NO_THREADS;
    await announce();
    for (const player of players) await run(player, 'gomoku start', { style: 'text' });
    await use(bob, 'Start');
    const paired = live().filter((board) => textOf(board).includes('Round 1'));
    expect([paired.length, news().map(({ pinged }) => pinged.toSorted())]).toEqual([2, [idsOf(players)]]);
    expect(news()[0].content).toContain('sits this round out, and scores as for a win');

    // The new game may be the one that is meant. The member's own takes /move again once it is brought down.
    const [opener] = playersOn(paired[0]);
    const { reply: question } = await run(opener, 'move', { row: '2,2' });
    expect(labelsOf(question)).toEqual(['Computer · b2', 'Round 1 · 2,2']);
    await press(opener, 'Round 1 · 2,2', question);
    expect(textOf(paired[0])).toMatch(/Round 1[\s\S]*Last move: \*\*X\*\* 2,2/);
    const own = boards().find((board) => textOf(board).startsWith('**Gomoku') && textOf(board).includes(opener.id));
    await press(opener, 'Post board again', (await press(opener, 'More', own)).reply);
    expect((await run(opener, 'move', { row: 'h8' })).told).toBe('');
    expect(textOf(boards().at(-1))).toContain('**Gomoku');
    expect((await run(players[0], 'game-admin end', { player: opener.id })).told).toContain('**Gomoku');
  });

  test.each([{ code: 160006, status: 400 }, { retryAfter: 300 }])(
    'moves to the channel when a thread meets %j',
    async (fault) => {
      const { discord, channel, players, open, live, notified } = await openHall(6);
      let made = 0;
      discord.inject({ path: /threads$/, when: () => made++ > 0, ...fault });
      await open();
      expect(live().map(({ channelId }) => channelId === channel.id)).toEqual([true, true, false]);
      expect(notified().sort()).toEqual(idsOf(players));
    },
  );

  test('is played in the thread where the tournament was made', async () => {
    const { discord, channel, players, bob, run, press, tick, boards } = await openHall();
    const thread = discord.addChannel({ kind: 'thread', parentId: channel.id });
    const [notice] = (await run(bob, 'gomoku tournament', {}, thread)).interaction.messages;
    for (const player of players) await press(player, 'Join', notice);
    await press(bob, 'Start', notice);
    await tick();
    expect(boards(thread)).toHaveLength(2);
  });
});

describe('a game', () => {
  test('has no undo, hint or abort, and leads back to the standings', async () => {
    const { open, live, playersOn, placeOf, run, press, giveUp, tick, pointsOf, notice } = await openHall();
    await open();
    const [board] = live();
    const [opener, other] = playersOn(board);
    await press(opener, '2,2', board);
    const menu = (await press(opener, 'More', board)).reply;
    expect([...labelsOf(board), ...labelsOf(menu)].filter((label) => /Undo|Hint/.test(label))).toEqual([]);
    const ask = async (command) => (await run(opener, command, {}, placeOf(board))).told;
    expect(await ask('game undo')).toBe('Tournament games have no undo.');
    expect(await ask('game hint')).toContain('computer');
    expect(await ask('game resign')).toContain('counts as a loss');
    await giveUp(other, board);
    const { told } = await press(other, 'Standings', board);
    await tick();
    expect([pointsOf(opener), pointsOf(other), labelsOf(board).slice(9)]).toEqual([
      '1',
      '0',
      ['Standings', 'Practise my mistakes', 'Review', 'Share'],
    ]);
    expect(told).toMatch(new RegExp(`<@${opener.id}> \\*\\*1\\*\\*[\\s\\S]*/${notice().id}\\)$`));
  });

  test('gets no Best move for anyone, in any server or disguise, until it is over', async () => {
    const { discord, players, open, live, playersOn, placeOf, run, press, board, giveUp } = await openHall(3);
    await open({ opening: 'free' }, 'gomoku');
    const [both, thread] = [playersOn(live()[0]), placeOf(live()[0])];
    const bystander = players.find((player) => !both.includes(player));
    const [here, away] = [discord.addChannel(), discord.addChannel({ kind: 'bot-dm' })];
    const isRefused = async (member, moves, where) => {
      await run(member, 'gomoku position', { moves }, where);
      return (await press(member, 'Best move', board(where))).told.includes('will not help');
    };
    const play = async (moves) => {
      for (const [turn, row] of moves.split(' ').entries()) await run(both[turn % 2], 'move', { row }, thread);
    };
    await play('h8 h9 i8 i9');
    expect([
      await isRefused(bystander, 'h8 h9 i8 i9', here),
      await isRefused(both[0], 'h8 h9 i8 i9 a1 o1 a15 o15', away),
    ]).toEqual([true, true]);
    await play('g7 k10');
    expect(await isRefused(bystander, 'a1 o1 a15 o15 h8 h9 i8 i9 g7 k10', away)).toBe(true);
    await giveUp(both[0]);
    expect(await isRefused(bystander, 'h8 h9 i8 i9 g7 k10', here)).toBe(false);
  });

  test('of Gomoku is rated, and speaks its players’ languages', async () => {
    const { players, open, allBoards, playersOn, placeOf, run, tick, pointsOf } = await openHall();
    players[3].locale = 'de';
    await open({ opening: 'free' }, 'gomoku');
    const isGerman = (board) => textOf(board).includes(players[3].id);
    expect(allBoards().map((board) => labelsOf(board).at(-1).includes('Mehr'))).toEqual(allBoards().map(isGerman));
    const board = allBoards().find((each) => !isGerman(each));
    const both = playersOn(board);
    for (const [turn, row] of 'h8 h9 i8 i9 j8 j9 k8 k9 l8'.split(' ').entries()) {
      await run(both[turn % 2], 'move', { row }, placeOf(board));
    }
    await tick();
    expect(allBoards().map(textOf).join()).toContain(`Ratings: <@${both[0].id}> 1662? (+162)`);
    expect(pointsOf(both[0])).toBe('1');
  });

  test.each([
    ['30s', 30 * SECOND],
    ['5+5', 5 * MINUTE],
    ['1d', DAY],
  ])(
    'at %s starts its clocks half a minute after the board, and is forfeited by who does not come',
    async (pace, time) => {
      const { open, live, playersOn, press, run, tick, pointsOf, told } = await openHall(3);
      await open({ pace });
      const [board] = live();
      const [opener, absent] = playersOn(board);
      await press(opener, '2,2', board);
      await tick(time + 15 * SECOND);
      expect(textOf(board)).toContain(`<@${absent.id}> to move`);
      await tick(16 * SECOND);
      await tick(10 * SECOND);
      expect(textOf(board)).toContain(`<@${opener.id}> wins by forfeit: <@${absent.id}> did not show up.`);
      expect([pointsOf(opener), pointsOf(absent)]).toEqual(['2', '0']);
      expect(told('wins by forfeit')).toEqual([idsOf([opener, absent])]);
      expect((await run(absent, 'tictactoe stats')).told).toContain('has finished no game');
    },
  );

  test('that is slow to appear has its whole time', async () => {
    const { discord, open, live, tick, skip } = await openHall(3);
    discord.inject({
      method: 'POST',
      path: /channels\/\d+\/messages$/,
      delayMs: 1,
      when: ({ body }) => body.components && skip(50 * SECOND),
    });
    await open({ pace: '30s' });
    await tick(50 * SECOND);
    expect(live()).toHaveLength(1);
  });

  test('that a moderator ends gives no points, and the round goes on', async () => {
    const { alice, open, live, playersOn, placeOf, run, tick, pointsOf, standings } = await openHall(3);
    await open({}, 'gomoku');
    const both = playersOn(live()[0]);
    await run(alice, 'game-admin end', { player: both[0].id }, placeOf(live()[0]));
    await tick();
    expect([both.map(pointsOf), standings()]).toEqual([['0', '0'], expect.stringContaining('Round 2 of 3 starts')]);
  });
});

describe('the field', () => {
  test('that stays away altogether shares each round’s games, and nobody wins', async () => {
    const { open, tick, standings, players, pointsOf, run } = await openHall();
    await open({ pace: '30s' });
    for (let games = 0; games < 2; games++) for (const wait of [61 * SECOND, 2 * SECOND]) await tick(wait);
    expect(players.map(pointsOf)).toEqual(['1', '1', '1', '1']);
    for (let waits = 0; waits < 12; waits++) await tick(61 * SECOND);
    expect(standings()).toContain('No game was played, so it has no winner');
    expect((await run(players[0], 'tictactoe stats')).told).not.toContain('Tournaments');
  });

  test('loses a player who misses two rounds, until they join again', async () => {
    const { alice, open, live, playersOn, press, giveUp, use, tick, news, lineOf, boardOf, playRound } =
      await openHall(6);
    await open({ pace: '30s' }, 'gomoku');
    for (let round = 0; round < 2; round++) {
      expect(lineOf(alice)).not.toContain('🚪');
      for (const board of live()) {
        const [opener, other] = playersOn(board);
        if (other === alice) for (const point of ['h8', 'h9', 'i8']) await press(opener, point, board);
        else if (opener !== alice) await giveUp(opener, board);
      }
      await tick(61 * SECOND);
      await tick();
      await tick(20 * SECOND);
    }
    expect([lineOf(alice), boardOf(alice)]).toEqual([expect.stringContaining('🚪'), undefined]);
    expect(news().filter(({ content }) => content.includes('is withdrawn'))).toMatchObject([{ pinged: [alice.id] }]);
    await use(alice, 'Join');
    await playRound();
    await tick(20 * SECOND);
    expect(boardOf(alice)).toBeDefined();
  });

  test('of a Swiss takes a late player from the next round, until the last', async () => {
    const { players, open, use, press, notice, boardOf, playRound, tick } = await openHall(6);
    const [late, later] = players.slice(4);
    await open({ rounds: 2 }, 'gomoku', players.slice(0, 4));
    expect((await use(late, 'Join')).told).toContain('from the next round');
    expect(boardOf(late)).toBeUndefined();
    const earlier = { ...notice() };
    await playRound();
    await tick(20 * SECOND);
    expect(boardOf(late)).toBeDefined();
    expect(labelsOf(notice())).not.toContain('Join');
    expect((await press(later, 'Join', earlier)).told).toContain('too late');
  });

  test('of a round robin is closed, and a player who withdraws forfeits the rest', async () => {
    const { discord, players, alice, open, withdraw, settle, notice, playOut, pointsOf, standings, told } =
      await openHall(5);
    await open({ format: 'round-robin' }, 'tictactoe', players.slice(0, 4));
    const join = buttonsOf(notice())[0].custom_id.replace('withdraw', 'join');
    expect((await settle(discord.click(players[4], notice(), join))).told).toContain('no new players');
    await withdraw(alice);
    await playOut();
    expect(players.slice(0, 4).map(pointsOf)).toEqual(['0', '6', '4', '2']);
    expect(standings()).toContain(`<@${players[1].id}> wins the tournament`);
    expect(told(`by forfeit against <@${alice.id}>`).flat().sort()).toEqual(idsOf(players.slice(1, 4)));
  });

  test('is asked before it withdraws, and the game in hand ends at once', async () => {
    const { open, use, withdraw, live, playersOn, pointsOf, told, db } = await openHall(3);
    await open({ rounds: 1 });
    const [board] = live();
    const [leaver, other] = playersOn(board);
    expect([(await use(leaver, 'Withdraw')).told, live()]).toEqual([
      expect.stringContaining('You lose any game'),
      [board],
    ]);
    expect(await withdraw(leaver)).toBe('You have withdrawn, and your points stay.');
    expect([textOf(board), pointsOf(other), told('by forfeit')]).toEqual([
      expect.stringContaining('was stopped'),
      '2',
      [[other.id]],
    ]);
    expect(await db.selectFrom('results').selectAll().execute()).toEqual([]);
  });

  test('cannot dodge a rated loss by withdrawing', async () => {
    const { open, withdraw, live, allBoards, playersOn, placeOf, run, told } = await openHall(3);
    await open({ opening: 'free', games: 1 }, 'gomoku');
    const [both, thread] = [playersOn(live()[0]), placeOf(live()[0])];
    for (const [turn, row] of 'h8 h9 i8 i9 j8 j9 k8'.split(' ').entries())
      await run(both[turn % 2], 'move', { row }, thread);
    expect(await withdraw(both[1])).toContain('Join on the table is the way back');
    expect(textOf(allBoards()[0])).toMatch(/resigned[\s\S]*1662\? \(\+162\)/);
    expect(told('by forfeit')).toEqual([[both[0].id]]);
  });

  test.each([[true], [false]])('has no winner who only had a bye (withdrawn: %s)', async (withdraws) => {
    const { players, open, withdraw, live, playersOn, press, tick, standings, lineOf } = await openHall(3);
    await open({ games: 1, rounds: withdraws ? 3 : 1 });
    const [board] = live();
    const both = playersOn(board);
    const resting = players.find((player) => !both.includes(player));
    if (withdraws) await withdraw(resting);
    for (const [turn, label] of '1,1 2,2 3,3 1,2 3,2 3,1 1,3 2,3 2,1'.split(' ').entries())
      await press(both[turn % 2], label, board);
    for (const wait of [2 * SECOND, 20 * SECOND]) await tick(wait);
    expect([
      /🥇.*/
        .exec(standings())[0]
        .match(/\d{9,}/g)
        .sort(),
      lineOf(resting),
    ]).toEqual([idsOf(both), expect.stringMatching(/^`3.*💤/)]);
  });

  test('ends a Swiss early once too few are left', async () => {
    const { alice, bob, open, withdraw, playRound, tick, standings } = await openHall(3);
    await open({}, 'gomoku');
    await playRound();
    for (const member of [alice, bob]) await withdraw(member);
    await tick(20 * SECOND);
    expect(standings()).toMatch(/🥇.*\n-# The tournament ended early/);
  });

  test('keeps the results of a member who is erased, under no name', async () => {
    const { db, bob, open, playRound, playOut, tick, run, press, standings, use, alice } = await openHall();
    await open({ format: 'round-robin' });
    await playRound();
    await tick(20 * SECOND);
    await press(bob, 'Delete', (await run(bob, 'game forget')).reply);
    await tick();
    expect(standings()).toMatch(/Organiser: \[former player\][\s\S]*` \[former player\] \*\*\d\*\* .*🚪/);
    await playOut();
    const total = [...standings().matchAll(/\*\*(\d)\*\*/g)].reduce((sum, [, points]) => sum + Number(points), 0);
    const { reply } = await use(alice, 'Export');
    const rows = await Promise.all(
      ['tournaments', 'entrants', 'games'].map((name) => db.selectFrom(name).selectAll().execute()),
    );
    expect([total, JSON.stringify(rows) + standings() + reply.attachments.map(({ data }) => data)]).toEqual([
      12,
      expect.not.stringContaining(bob.id),
    ]);
  });
});
