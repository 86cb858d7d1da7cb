// Giving up a rated game early gets nobody a new draw of the colours.
import { expect, test } from 'vitest';
import { MINUTE, openTable } from '../../support/table.js';

const RATED = { first: 'random', style: 'text' };
const KEPT = 'Colours are kept';
const FULL_GAME = 'h8 h9 i8 i9 j8 j9 k8 k9';

/** The table's draw alternates, so only kept colours give the same player Black again and again. */
async function withDrawnColours() {
  const table = await openTable();
  await table.begin('gomoku', RATED);
  const black = table.actor();
  return Object.assign(table, { black, white: black === table.alice ? table.bob : table.alice });
}

test.each([
  ['leaving', ({ resign, white }) => resign(white)],
  ['letting the time run out', ({ play, pass }) => play('h8').then(() => pass(6 * MINUTE))],
  ['resigning before the game counts', ({ play, resign, white }) => play('h8 h9').then(() => resign(white))],
])('after %s, the colours stay, however the next game starts', async (_, giveUp) => {
  const table = await withDrawnColours();
  const { discord, black, white, begin, run, press, actor, text } = table;
  const ways = [
    () => begin('gomoku', RATED, [white, black]),
    () => begin('gomoku', { ...RATED, rules: 'standard' }, [black, white]),
    () => press(white, 'Rematch').then(() => press(black, 'Accept')),
    () => run(white, 'gomoku start', { open: true, style: 'text' }).then(() => press(black, 'Accept')),
  ];
  for (const [index, start] of ways.entries()) {
    await giveUp({ ...table });
    if (index === 3) table.channel = discord.addChannel();
    await start();
    expect([actor(), text()]).toEqual([black, expect.stringContaining(KEPT)]);
  }
});

test('once a game with those colours has counted, they are drawn again', async () => {
  const { white, begin, play, type, resign, text } = await withDrawnColours();
  await resign(white);
  await begin('gomoku', RATED);
  await play(FULL_GAME);
  await type('l8');
  await begin('gomoku', RATED);
  expect(text()).not.toContain(KEPT);
});

test('a friendly game, another opponent or an opening with a swap neither uses nor clears them', async () => {
  const { alice, carol, black, white, begin, resign, actor, text } = await withDrawnColours();
  await resign(white);
  for (const [values, players] of [[{ rated: false }], [{ opening: 'swap2' }], [{}, [alice, carol]]]) {
    await begin('gomoku', { ...RATED, ...values }, players);
    expect(text()).not.toContain(KEPT);
    await resign(alice);
  }
  await begin('gomoku', RATED);
  expect([actor(), text()]).toEqual([black, expect.stringContaining(KEPT)]);
});

test('kept colours serve one game at a time, so Black cannot multiply them', async () => {
  const table = await withDrawnColours();
  const { discord, black, begin, resign, text } = table;
  await resign(black);
  await begin('gomoku', RATED);
  table.channel = discord.addChannel();
  await begin('gomoku', RATED);
  expect(text()).not.toContain(KEPT);
});

test('a game that is left open in another channel pays for no other that is given up', async () => {
  const table = await withDrawnColours();
  const { discord, white, begin, resign, actor, text } = table;
  await resign(white);
  await begin('gomoku', { ...RATED, pace: '3d' });
  table.channel = discord.addChannel();
  await begin('gomoku', RATED);
  const drawn = actor();
  await resign(white);
  await begin('gomoku', RATED);
  expect([actor(), text()]).toEqual([drawn, expect.stringContaining(KEPT)]);
});
