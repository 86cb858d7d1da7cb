import { expect, test } from 'vitest';
import { verdictOn } from '../../../src/features/review/guess-verdict.js';
import { buttonOn, labelsOf, textOf } from '../../support/reading.js';
import { openTable } from '../../support/table.js';

async function lostBy(game, moves, values = {}) {
  const table = await openTable();
  await table.begin(game, values);
  await table.type(moves);
  return { ...table, review: (await table.press(table.bob, 'Review')).reply };
}

test('the loser is asked, with nothing that gives the answer away, and anyone else is told', async () => {
  const { alice, bob, review, press, restart } = await lostBy('tictactoe', '1,1 2,2 1,2 3,1 1,3');
  expect(textOf(review)).toContain('**This move lost the game.** What should you have played?');
  expect(textOf(review)).not.toMatch(/1,3|!|unblocked/);
  expect(buttonOn(review, /Retry/).custom_id).toMatch(/retry:\d+:3$/);
  expect((await press(alice, 'Review')).told).toContain('Better is **1,3**');

  await press(bob, 'Let me try', review);
  await restart();
  await press(bob, '3,1', review);
  expect(textOf(review)).toContain('❌ **3,1** loses by force.\n3,1\u00a0→ 1,3\nThat is the move you played');
  await press(bob, 'Try again', review);
  await press(bob, '1,3', review);
  expect(textOf(review)).toMatch(/✅ \*\*1,3\*\* is my choice too.*It leaves a threat to win unblocked/s);
  expect(labelsOf(review)).toContain('⏮️');
});

test('either block of an open three is right, and /move reaches the question until it is answered', async () => {
  const { bob, review, press, run, text } = await lostBy('gomoku', 'h8 b2 i8 c2 a2 d2 j8 a15 k8 l8 g8');
  await run(bob, 'gomoku start', { level: 'easy' });
  const asked = { ...review };
  const guess = async (row) => (await run(bob, 'move', { row })).told;
  const verdicts = [];
  for (const row of ['g8', 'k8']) {
    await press(bob, 'Let me try', asked);
    expect(await guess('h8')).toContain('taken');
    expect(await guess('a1')).toContain('❌ **a1** loses by force.');
    expect(await guess('e2')).toContain('❌ **e2** loses by force.');
    verdicts.push(/✅ (.*)/.exec(await guess(row))[1].replace(row, 'it'));
  }
  expect(verdicts.sort()).toEqual(['**it** is my choice too.', expect.stringContaining('**it** loses too, but')]);
  expect([await guess('a1'), text()]).toEqual(['', expect.stringContaining('Last move')]);
});

test('a question lapses while its position is played in a rated game', async () => {
  const { bob, review, press, begin, type } = await lostBy('gomoku', 'h8 h9 i8 i9 j8 a15 k8 l8 g8');
  await press(bob, 'Let me try', review);
  await begin('gomoku', { first: 'random' });
  await type('h8 h9 i8 i9 j8');
  for (const label of ['k8', 'Show the answer'])
    expect((await press(bob, label, review)).told).toContain('still being played');
});

const moves = (length) => Array(length).fill(0);
test.each([
  ['missed-win', 9, 'loss', 12, true, 'wins'],
  ['missed-win', 3, 'loss', 2, true, 'wins'],
  ['missed-win', 3, 'loss', 4, false, 'slower'],
  ['missed-win', 1, 'loss', 0, true, 'wins'],
  ['missed-win', 9, 'open', 1, false, 'no-win'],
  ['unused-win', 9, 'draw', 1, false, 'slips'],
  ['losing-move', 5, 'draw', 1, true, 'draws'],
  ['losing-move', 5, 'win', 9, false, 'loses'],
  ['quick-loss', 3, 'win', 9, true, 'lasts'],
  ['quick-loss', 3, 'win', 3, false, 'loses'],
])(
  'for a %s of %i moves, a guess that leaves the opponent a %s of %i',
  (kind, length, outcome, replies, isRight, says) => {
    expect(verdictOn({ kind, line: moves(length) }, {}, { outcome, line: moves(replies) })).toMatchObject({
      isRight,
      says,
    });
  },
);

test('a win that the search found and could not play out is still a win', () => {
  const unplayed = (lacksLine) => ({ outcome: 'open', line: [0], lacksLine });
  expect(verdictOn({ kind: 'losing-move', line: moves(5) }, {}, unplayed('win'))).toEqual({
    isRight: false,
    says: 'loses',
    line: [],
  });
  expect(verdictOn({ kind: 'missed-win', line: moves(9) }, {}, unplayed('loss')).says).toBe('wins');
});
