import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVELS } from '../../../src/computer/levels/levels.js';
import { chartScene } from '../../../src/features/ratings/progress/chart.js';
import { altOf } from '../../support/reading.js';
import { openTable } from '../../support/table.js';

test('stats draws the rating after each rated game since the last reset, and writes it where it may not draw', async () => {
  const { alice, bob, channel, db, begin, type, run, press } = await openTable();
  async function playRated() {
    await begin('fourinarow', { first: 'random' });

    await type('4 1 4 1 4 2 4');
    const standing = db.selectFrom('standings').select('rating').where('user_id', '=', bob.id);
    return Math.round((await standing.executeTakeFirst()).rating);
  }
  const stats = () => run(alice, 'fourinarow stats', { member: bob.id });
  await playRated();
  expect((await stats()).reply.attachments).toEqual([]);
  await press(alice, 'Reset', (await run(alice, 'game-admin reset-leaderboard')).reply);
  const ratings = [];
  for (let game = 0; game < 3; game++) ratings.push(await playRated());
  const course = `${ratings[0]} → **${ratings[2]}** (highest: ${Math.max(...ratings)})`;

  const { reply, told } = await stats();
  expect(told).toContain(`**Rating over time · Four in a Row**\n${course}\n-# 3 games since`);
  expect([reply.attachments.length, altOf(reply)]).toEqual([1, expect.stringContaining(course.replaceAll('*', ''))]);
  channel.appPermissions = 0n;
  const plain = await stats();
  expect([plain.reply.attachments, plain.told]).toEqual([[], expect.stringMatching(/\*\*\n[▁-█]{3}\n\d+ → /)]);
});

test('against the computer it draws the levels that were played', async () => {
  const { alice, run, resign } = await openTable();
  for (const level of ['easy', 'hard', 'medium']) {
    await run(alice, 'tictactoe start', { level });
    await run(alice, 'move', { row: '1 1' });
    await resign(alice);
  }
  expect((await run(alice, 'tictactoe stats')).told).toContain('level over time**\nEasy → **Medium** (highest: Hard)');
});

test('a chart has two to seven labelled lines, whatever its values', () => {
  const seriesOf = (ladder, value) =>
    fc.array(value, { minLength: 2, maxLength: 40 }).map((values) => [ladder, values]);
  const series = fc.oneof(
    seriesOf('renju', fc.double({ min: 400, max: 3000, noNaN: true })),
    seriesOf(null, fc.nat(LEVELS.length - 1)),
  );
  const property = fc.property(series, ([ladder, values]) => {
    const { lines } = chartScene({
      ladder,
      levels: LEVELS,
      steps: values.map((value) => ({ at: 0, score: 1, value })),
    });
    return lines.length >= 2 && lines.length <= 7 && lines.every(({ label }) => label);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
