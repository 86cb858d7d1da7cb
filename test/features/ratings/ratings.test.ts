import { describe, expect, test } from 'vitest';
import { labelsOf, textOf } from '../../support/reading.js';
import { openTable } from '../../support/table.js';

const X_WINS = '1,1 2,1 1,2 2,2 1,3';
const BLACK_WINS = 'h8 h9 i8 i9 j8 j9 k8 k9 l8';
const leaderboard = async ({ run }, member, game, values) =>
  (await run(member, `${game} leaderboard`, values)).interaction.messages[0];

describe('stats and leaderboards', () => {
  test('tic-tac-toe ranks 3×3 games from the first on, whoever began, and pings nobody', async () => {
    const table = await openTable();
    const { alice, bob, carol, begin, play, run, resign } = table;
    expect(textOf(await leaderboard(table, alice, 'tictactoe'))).toContain('Nobody is on it yet');
    await begin();
    await play('1,1 2,2 3,3 1,2 3,2 3,1 1,3 2,3 2,1');
    for (const values of [{}, { size: 4, line: 3 }]) {
      await begin('tictactoe', values);
      await play(X_WINS);
    }
    await run(alice, 'tictactoe start', { level: 'hard' });
    await play('1,1');
    await resign(alice);

    const message = await leaderboard(table, bob, 'tictactoe');
    expect(textOf(message)).toContain(`\`1.\` <@${alice.id}> **1 point** · 1W 0L 1D\n\n`);
    expect(textOf(message)).toContain(`<@${bob.id}>, you are not on it yet.`);
    expect(message).toMatchObject({ ephemeralFor: null, pinged: [] });

    const { told } = await run(carol, 'tictactoe stats', { member: alice.id });
    for (const line of [
      '- 2 won, 0 lost, 1 drawn',
      '- Streak: 2 wins',
      `- <@${bob.id}>: 2 won, 0 lost, 1 drawn`,
      '- Hard: 0 won, 1 lost',
    ]) {
      expect(told).toContain(line);
    }
    expect((await run(alice, 'gomoku stats')).told).toContain('has finished no game');
  });

  test('draws earn nothing, and a willing loser gives one point, or two by coming back erased', async () => {
    const table = await openTable();
    const { discord, alice, bob, carol, run, press, begin, pass, bot } = table;
    const [dave, erin] = ['Dave', 'Erin'].map((name) => discord.addMember({ name }));
    async function game(host, guest, moves = X_WINS) {
      await begin('tictactoe', {}, [host, guest]);
      for (const [index, cell] of moves.split(' ').entries()) await press(index % 2 ? guest : host, cell);
      await pass(60_000);
    }
    const pointsOf = async (member) =>
      Number(
        new RegExp(`<@${member.id}> \\*\\*(\\d+)`).exec(textOf(await leaderboard(table, alice, 'tictactoe')))?.[1] ?? 0,
      );
    for (let round = 0; round < 3; round++) {
      await game(dave, erin, '1,1 2,2 3,3 1,2 3,2 3,1 1,3 2,3 2,1');
      await game(alice, bob);
    }
    await game(carol, dave);
    await game(carol, erin);
    expect([await pointsOf(carol), await pointsOf(alice), await pointsOf(dave)]).toEqual([2, 1, 0]);
    expect(textOf(await leaderboard(table, alice, 'tictactoe'))).toContain(`\`2.\` <@${alice.id}> **1 point** · 3W`);

    for (let round = 0; round < 3; round++) {
      await bot().forget(bob.id);
      await game(alice, bob);
    }
    for (const member of [dave, erin]) await bot().forget(member.id);
    await game(carol, bob);
    expect([await pointsOf(alice), await pointsOf(carol)]).toEqual([2, 2]);

    await press(alice, /Reset/, (await run(alice, 'game-admin reset-leaderboard')).reply);
    await game(carol, dave);
    expect(await pointsOf(carol)).toBe(1);
  });

  test('equal records share a place', async () => {
    const table = await openTable();
    const { discord, alice, bob, carol, begin } = table;
    const dave = discord.addMember({ name: 'Dave' });
    for (const [host, guest] of [
      [alice, bob],
      [carol, dave],
      [dave, bob],
      [bob, dave],
    ]) {
      await begin('tictactoe', {}, [host, guest]);
      for (const [index, cell] of X_WINS.split(' ').entries()) await table.press(index % 2 ? guest : host, cell);
    }
    const shown = textOf(await leaderboard(table, dave, 'tictactoe'));
    expect(shown.match(/`\d\.`/g)).toEqual(['`1.`', '`1.`', '`3.`', '`3.`']);
    expect(shown).not.toContain('you are number');
  });

  test('the leaderboard is paged, and another member pages a private copy', async () => {
    const table = await openTable();
    const { discord, db, alice, bob, press } = table;
    const figures = {
      place_id: discord.guildId,
      ladder: 'renju',
      deviation: 60,
      volatility: 0.06,
      wins: 1,
      losses: 0,
      draws: 0,
      played_at: 0,
    };
    const ids = [...Array.from({ length: 11 }, () => discord.newId()), bob.id];
    await db
      .insertInto('standings')
      .values(ids.map((user_id, index) => ({ ...figures, user_id, rating: 2000 - index })))
      .execute();
    const message = await leaderboard(table, alice, 'gomoku', { rules: 'renju' });
    const { reply: copy } = await press(bob, 'Next', message);
    await press(bob, 'Previous', copy);
    expect(textOf(copy)).toContain(`<@${bob.id}>, you are number 12.`);
    expect(textOf(message)).toContain('Page 1 of 2');
    await press(alice, 'Next', message);
    expect(textOf(message)).toContain(`\`12.\` <@${bob.id}> **1989** ·`);
  });
});

describe('ratings', () => {
  test('a game with drawn colours is rated under its rule set, and has no undo', async () => {
    const table = await openTable();
    const { alice, begin, play, run, board, text } = table;
    await begin('gomoku', { first: undefined, rules: 'renju', style: 'text' });
    const black = table.actor();
    expect(labelsOf(board())).not.toContain('Undo');
    expect((await run(alice, 'game undo')).told).toContain('Rated games have no undo');
    await play(BLACK_WINS);
    expect(text()).toContain(`Ratings: <@${black.id}> 1662? (+162)`);
    expect((await run(black, 'gomoku stats')).told).toContain('Renju: **1662?**');
    expect(textOf(await leaderboard(table, alice, 'gomoku'))).toContain(`Renju\n\`1.\` <@${black.id}>`);
    expect(textOf(await leaderboard(table, alice, 'gomoku', { rules: 'freestyle' }))).toContain('Nobody is on it yet');
  });

  test('a rematch stays rated and swaps the colours, but nobody gets that swap twice or by aborting', async () => {
    const { alice, bob, begin, type, resign, press, actor, board, text } = await openTable();
    await begin('gomoku', { first: 'random', style: 'text' });
    const white = actor() === alice ? bob : alice;
    const black = actor();
    await type(BLACK_WINS);
    const first = board();
    await press(white, 'Rematch');
    expect(text()).toContain(`<@${white.id}> moves first · 5 minutes a move · Rated`);
    await press(black, 'Accept');
    await type(BLACK_WINS);
    expect(text()).toContain(`Ratings: <@${white.id}>`);

    const drawnAgain = 'First move drawn at random · 5 minutes a move · Rated';
    await press(white, 'Rematch', first);
    expect(text()).toContain(drawnAgain);
    await press(black, 'Accept');
    await resign(white);
    await press(white, 'Rematch');
    expect(text()).toContain(drawnAgain);
  });

  test.each([
    ['tictactoe', '2,2 1,2 1,1 3,3', 'bob', 2],
    ['tictactoe', '2,2 1,2 1,1 3,3', 'alice', 0],
    ['tictactoe', '2,2 1,1 3,3 1,3', 'bob', 0],
    ['gomoku', 'h8 a1 i8 a3 j8 a5', 'bob', 2],
    ['gomoku', 'h8 a1 i8 a3 j8', 'bob', 0],
    ['gomoku', 'h8 a1 i8 a3 j8 k8', 'bob', 0],
  ])('%s after %s: an early resignation by %s ranks %i members', async (game, moves, loser, ranked) => {
    const table = await openTable();
    // The first seed gives Alice the first move.
    await table.begin(game, { first: 'random', style: 'text' });
    await table.type(moves);
    await table.resign(table[loser]);
    expect(await table.db.selectFrom('standings').selectAll().execute()).toHaveLength(ranked);
  });

  test('resigning to an open four is rated', async () => {
    const table = await openTable();
    await table.begin('gomoku', { first: 'random', style: 'text' });
    await table.type('h8 a1 i8 a3 j8 a5 k8');
    await table.resign(table.actor());
    expect(table.text()).toContain('1338? (−162)');
  });

  test('a chosen first move, opting out, an abort and a quick resignation all leave the ladders alone', async () => {
    const { alice, db, begin, play, resign, text } = await openTable();
    for (const values of [{ first: 'me' }, { first: 'random', rated: false }]) {
      await begin('gomoku', { ...values, style: 'text' });
      await play(BLACK_WINS);
    }
    await begin('gomoku', { first: 'random', style: 'text' });
    await resign(alice);
    await begin('gomoku', { first: 'random', style: 'text' });
    await play('h8 h9 i8 i9');
    await resign(alice);
    expect(text()).toContain('Too short to count');
    await begin();
    await play('1,1 2,2');
    await resign(alice);
    expect(await db.selectFrom('standings').selectAll().execute()).toEqual([]);
    expect(await db.selectFrom('results').selectAll().execute()).toHaveLength(8);
  });
});
