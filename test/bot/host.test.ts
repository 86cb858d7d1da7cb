// What a host bot hears and can read. attach.test.ts runs the same through the example.
import { EventEmitter } from 'node:events';
import { describe, expect, test } from 'vitest';
import { observerFor } from '../../src/bot/host-events.js';
import { readLeaderboard, readStats } from '../../src/bot/host-queries.js';
import { openPuzzles } from '../features/puzzles/support.js';
import { openHall } from '../features/tournaments/support.js';
import { DAY, HOUR, openTable } from '../support/table.js';

function listenFor(name) {
  const [events, heard] = [new EventEmitter(), []];
  events.on(name, (event) => heard.push(event));
  return { heard, observer: observerFor(events) };
}

describe('tournamentEnd', () => {
  test('comes once, with the final places', async () => {
    const { heard, observer } = listenFor('tournamentEnd');
    const { discord, channel, players, open, playOut, restart, tick } = await openHall(4, { observer });
    await open({ format: 'round-robin', name: 'Cup' }, 'gomoku');
    expect(heard).toEqual([]);
    await playOut();
    await restart();
    await tick();
    expect(heard).toEqual([
      {
        id: expect.stringMatching(/^\d+$/),
        game: 'gomoku',
        guildId: discord.guildId,
        channelId: channel.id,
        name: 'Cup',
        result: 'finished',
        standings: players.map(({ id }, index) => ({ userId: id, place: index + 1, points: 3 - index })),
      },
    ]);
  });

  test('has no places if it was cancelled, and does not come if it never started', async () => {
    const { heard, observer } = listenFor('tournamentEnd');
    const { announce, open, playRound, cancel } = await openHall(4, { observer });
    await announce();
    await cancel();
    expect(heard).toEqual([]);
    await open({}, 'gomoku');
    await playRound();
    await cancel();
    expect(heard).toMatchObject([{ result: 'abandoned', standings: [] }]);
  });
});

test('dailySolved comes once a member, and neither for another puzzle nor after the solution was shown', async () => {
  const { heard, observer } = listenFor('dailySolved');
  const { discord, channel, alice, bob, open, press, solve, pass, parts } = await openPuzzles({ observer });
  await pass(DAY + HOUR - (Date.now() % DAY));
  await solve(await open('gomoku puzzle'));

  const givenUp = await open('gomoku daily', {}, bob);
  await press(bob, 'Give up', givenUp);
  await press(bob, 'Try again', givenUp);
  await solve(givenUp);
  expect(heard).toEqual([]);

  const daily = await open('gomoku daily');
  await press(alice, 'Hint', daily);
  await solve(daily);
  await press(alice, 'Share result', daily);
  await open('gomoku daily');
  const date = new Date(parts().now()).toISOString().slice(0, 10);
  const place = { guildId: discord.guildId, channelId: channel.id };
  expect(heard).toEqual([{ userId: alice.id, game: 'gomoku', ...place, date, misses: 0, hadHint: true }]);
});

describe('stats and leaderboard', () => {
  const NOTHING = { wins: 0, losses: 0, draws: 0, rating: null, bestLevel: null };

  test('give the figures that the commands show, for that server and those rules alone', async () => {
    const { db, discord, alice, bob, carol, run, press, type, actor } = await openTable();
    await run(alice, 'gomoku start', { opponent: bob.id, rules: 'standard' });
    await press(bob, 'Accept');
    const winner = actor();
    const loser = winner === alice ? bob : alice;
    await type('h8 a1 i8 a3 j8 a5 k8 a7 l8');

    const scope = { guildId: discord.guildId, game: 'gomoku', rules: 'standard' };
    const stats = await readStats(db, winner.id, scope);
    expect(stats).toEqual({ ...NOTHING, wins: 1, rating: 1662 });
    expect((await run(winner, 'gomoku stats')).told).toContain(`**${stats.rating}?**`);
    expect(await readLeaderboard(db, scope)).toEqual({
      pages: 1,
      rows: [
        { place: 1, userId: winner.id, score: 1662, wins: 1, losses: 0, draws: 0 },
        { place: 2, userId: loser.id, score: 1338, wins: 0, losses: 1, draws: 0 },
      ],
    });

    expect(await readStats(db, winner.id, { ...scope, rules: 'renju' })).toEqual({ ...NOTHING, wins: 1 });
    expect(await readStats(db, carol.id, scope)).toEqual(NOTHING);
    expect(await readStats(db, winner.id, { ...scope, guildId: discord.newId() })).toEqual(NOTHING);
    for (const other of [{ page: 2 }, { rules: undefined }, { game: 'fourinarow', rules: 'fourinarow' }])
      expect(await readLeaderboard(db, { ...scope, ...other })).toEqual({ pages: 1, rows: [] });
  });

  test('tell classic tic-tac-toe from its variants', async () => {
    const { db, discord, alice, begin, play } = await openTable();
    await begin();
    await play('1,1 2,1 1,2 2,2 1,3');
    const scoresUnder = async (rules) =>
      (await readLeaderboard(db, { guildId: discord.guildId, rules })).rows.map(({ userId, score }) => [userId, score]);
    for (const rules of [undefined, 'classic', 'freestyle']) expect(await scoresUnder(rules)).toEqual([[alice.id, 1]]);
    expect(await scoresUnder('vanishing')).toEqual([]);
    expect(await readStats(db, alice.id, { guildId: discord.guildId, rules: 'ultimate' })).toEqual(NOTHING);
  });

  test('name a wrong argument', async () => {
    const { db, discord, alice } = await openTable();
    const { guildId } = discord;
    for (const [scope, cause] of [
      [undefined, 'guildId'],
      [{ guildId: null }, 'guildId'],
      [{ guildId, game: 'chess' }, 'game must be one of tictactoe, fourinarow, gomoku'],
      [{ guildId, game: 'gomoku', rules: 'ultimate' }, 'rules must be one of freestyle, standard, renju'],
    ]) {
      await expect(readStats(db, alice.id, scope)).rejects.toThrow(cause);
      await expect(readLeaderboard(db, scope)).rejects.toThrow(RangeError);
    }
    await expect(readStats(db, 'Alice', { guildId })).rejects.toThrow("a user's id");
    await expect(readLeaderboard(db, { guildId, page: 0 })).rejects.toThrow('from 1');
  });
});
