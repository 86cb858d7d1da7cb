import { expect, test } from 'vitest';
import { recordInChat } from '../../../src/engine/index.js';
import { openTable } from '../../support/table.js';

test.each([
  ['h8 i9 j10', 'h8 i9 j10'],
  ['What would you play after h8 i9 j10? I tried it twice.', 'h8 i9 j10'],
  ['From B2 I think: 1. h8 2. i9 3. j10 and then I lost', '1. h8 2. i9 3. j10'],
  ['这局怎么样h8i9j10谢谢', 'h8i9j10'],
  ['<@123456789012345678> look:\n```\nH8 I9 J10\n```\nnice?', 'H8 I9 J10'],
  ['Is `j10` best after h8 i9 g7?', 'h8 i9 g7'],
  ['see https://example.org/board#h8i9j10 for it', 'https://example.org/board#h8i9j10'],
  ['my game (;GM[4]SZ[15];B[hh];W[ig])', 'my game (;GM[4]SZ[15];B[hh];W[ig])'],
  ['then h8 i9 z99 happened', 'h8 i9 z99'],
  ['I printed it on A4, as an mp3 h264 file', null],
  ['https://example.org/a1b2/c3d4', null],
  ['h8 i9 j10 pass me the salt', 'h8 i9 j10'],
  ['so h8 i9 pass j10 then', 'h8 i9 pass j10'],
  ['**h8** i9 **j10**', 'h8 i9 j10'],
  ['', null],
])('in the message %j the record is %j', (message, record) => {
  expect(recordInChat(message)?.text ?? null).toBe(record);
});

async function openChat() {
  const table = await openTable();
  const { discord, channel, alice, bob, settle } = table;
  const open = (message) => settle(discord.menu(alice, channel, 'Open position', message));
  return { ...table, open, openSaid: (content, files) => open(discord.say(bob, channel, content, files)) };
}

test('Open position posts the moves of a message, and none of its other words', async () => {
  const { openSaid, text } = await openChat();
  await openSaid('@everyone is h8 i9 j10 any good?');
  expect(text()).toMatch(/h8 i9 j10[\s\S]*Those options belong to `\/gomoku position`/);
  expect(text()).not.toContain('everyone');
});

test('it prefers an attached game file, and passes over a picture', async () => {
  const { openSaid, text } = await openChat();
  const files = [
    { name: 'board.png', data: Buffer.from('not a game') },
    { name: 'game.sgf', data: Buffer.from('(;GM[4]SZ[19];B[jj];W[kk])') },
  ];
  await openSaid('like a1 b2', files);
  expect(text()).toMatch(/19×19[\s\S]*j10 k9/);
});

test("it opens this bot's own export", async () => {
  const { alice, begin, type, resign, press, open, text } = await openChat();
  await begin('gomoku', { rules: 'renju', style: 'text' });
  await type('h8 h9 i9');
  await resign(alice);
  await open((await press(alice, 'Export', (await press(alice, 'Review')).reply)).reply);
  expect(text()).toMatch(/Position · Renju[\s\S]*h8 h9 i9/);
});

test('it says why a message gives no position', async () => {
  const { openSaid, boards } = await openChat();
  expect((await openSaid('good morning')).told).toContain('I found no Gomoku or Renju moves');
  expect((await openSaid('try h8 i9 h8')).told).toContain('Move 3 is on h8, which is already taken');
  expect(boards()).toEqual([]);
});

test.each(['h8 i9 and then j10 k11', 'Black: h8 j10\nWhite: i9 k11', '1. h8 i9\n2. j10 k11 good move\n3. g7 f6'])(
  'the moves of %j are not guessed at',
  async (message) => {
    const { openSaid, boards } = await openChat();
    expect([(await openSaid(message)).told, boards()]).toEqual([expect.stringContaining('more than one list'), []]);
  },
);

test('it says when it has passed over a point', async () => {
  const { openSaid, text } = await openChat();
  await openSaid('h8 i9 and then j10');
  expect(text()).toContain('names other points too');
  await openSaid('h8 i9 and then I lost');
  expect(text()).not.toContain('names other points too');
});

test("it opens this bot's posted positions and finished boards by their own rules", async () => {
  const { alice, run, begin, type, resign, open, board } = await openChat();
  await run(alice, 'gomoku position', { moves: 'j10 k11', rules: 'renju', size: 19 });
  expect((await open(board())).told).toContain('Renju 19×19');
  await begin('gomoku', { size: 13, style: 'text' });
  await type('h8 h9 i9');
  await resign(alice);
  expect((await open(board())).told).toMatch(/Gomoku 13×13[\s\S]*i9/);
});
