import { expect, test } from 'vitest';
import { HOUR, MINUTE, openTable, SECOND } from '../../support/table.js';

async function openScene() {
  const table = await openTable();
  const standing = () => table.pings().map(({ pinged, notification }) => [pinged, notification]);
  const ping = (words, ...members) => [members.map(({ id }) => id), expect.stringContaining(words)];
  return { ...table, standing, ping };
}

test.each(['Accept', 'Decline', 'Cancel', 'time'])('a challenge’s ping goes after %s', async (ending) => {
  const { alice, bob, run, press, pass, standing, ping } = await openScene();
  await run(alice, 'tictactoe start', { opponent: bob.id });
  expect(standing()).toEqual([ping('challenges you', bob)]);
  await (ending === 'time' ? pass(20 * MINUTE) : press(ending === 'Cancel' ? alice : bob, ending));
  expect(standing()).toEqual([]);
});

test.each([
  ['after more than a minute', '5m', 61 * SECOND],
  ['at 30 seconds a move', '30s', 0],
])('a challenge accepted %s pings the challenger, until they have moved', async (_, pace, wait) => {
  const { alice, bob, run, press, play, pass, standing, ping } = await openScene();
  await run(alice, 'tictactoe start', { opponent: bob.id, first: 'opponent', pace });
  await pass(wait);
  await press(bob, 'Accept');
  await play('1,1');
  expect(standing()).toEqual([ping('was accepted', alice)]);
  await play('2,2');
  expect(standing()).toEqual([]);
});

test('at a day a move one ping stands at a time: the turn, a reminder, and then the result', async () => {
  const { alice, bob, begin, play, type, run, press, pass, restart, standing, ping } = await openScene();
  await begin('tictactoe', { pace: '1d' });
  expect(standing()).toEqual([ping('was accepted', alice)]);
  await play('1,1');
  expect(standing()).toEqual([ping('it is your turn', bob)]);
  await pass(19 * HOUR);
  await type('2,2');
  await run(bob, 'game board');
  await pass(19 * HOUR);
  expect(standing()).toEqual([ping('it is your turn', alice)]);

  await restart();
  await pass(HOUR + MINUTE);
  expect(standing()).toEqual([ping('time runs out', alice)]);
  await pass(HOUR);
  await press(bob, 'Draw');
  await pass(HOUR);
  expect(standing()).toEqual([ping('time runs out', alice)]);

  await pass(3 * HOUR);
  await press(alice, 'Review');
  expect(standing()).toEqual([ping(`<@${bob.id}> wins: <@${alice.id}> ran out of time.`, alice, bob)]);
});

test('a reminder is sent once, and again only if it did not arrive', async () => {
  const { discord, begin, play, pass, pings } = await openScene();
  await begin('tictactoe', { pace: '1d' });
  await play('1,1 2,2');
  const posts = () => discord.requests.filter(({ body }) => body?.content?.includes('time runs out')).length;
  const mend = discord.inject({ method: 'POST', path: /messages$/, status: 503, times: Infinity });
  await pass(21 * HOUR);
  mend();
  expect(pings()[0].notification).toContain('it is your turn');
  const failed = posts();
  for (let times = 0; times < 3; times++) await pass(2 * MINUTE);
  expect([posts() - failed, pings().length, pings()[0].notification]).toEqual([
    1,
    1,
    expect.stringContaining('runs out'),
  ]);
});

test('a result is announced where the game is, in both languages, even if its board was deleted', async () => {
  const { discord, alice, bob, begin, run, press, board, standing, ping } = await openScene();
  await begin('tictactoe', { pace: '1d' });
  await press(alice, '1,1');
  await press(bob, '2,2');
  const elsewhere = discord.addChannel();
  const { reply: list } = await run(bob, 'game list', {}, elsewhere);
  await press(bob, 'Resign', (await press(bob, 'Resign', list)).reply);
  expect([standing(), discord.messages(elsewhere)]).toEqual([[ping('resigned', alice, bob)], []]);

  await run(alice, 'tictactoe start', { opponent: bob.id, pace: '1d', first: 'me' });
  bob.locale = 'de';
  await press(bob, 'Accept');
  await press(alice, '1,1');
  expect(standing().at(-1)).toEqual(ping('du bist am Zug', bob));
  await press(bob, '2,2');
  discord.deleteMessage(board());
  await press(
    bob,
    'Aufgeben',
    (await press(bob, 'Aufgeben', (await run(bob, 'game list', {}, elsewhere)).reply)).reply,
  );
  expect(standing().at(-1)[1]).toMatch(/resigned\.\n.*gewinnt/);
});

test('quicker games end with no ping', async () => {
  const { begin, play, standing } = await openScene();
  await begin();
  await play('1,1 2,1 1,2 2,2 1,3');
  expect(standing()).toEqual([]);
});

test.each([0, HOUR])('a ping’s link follows a board that is posted again after %i ms', async (wait) => {
  const { alice, begin, play, run, pass, pings, board } = await openScene();
  await begin('tictactoe', { pace: '1d' });
  await play('1,1');
  await pass(wait);
  await run(alice, 'game board');
  expect(pings().map(({ content }) => content.split('/').at(-1))).toEqual([board().id]);
});
