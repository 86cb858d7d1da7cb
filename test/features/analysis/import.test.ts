import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { labelsOf, textOf } from '../../support/reading.js';
import { DAY, MINUTE, openTable } from '../../support/table.js';

const fixture = (name) => readFileSync(new URL(`../../fixtures/records/${name}`, import.meta.url));
const EXPECTED = String(fixture('expected.jsonl')).trim().split('\n').map(JSON.parse);
const CDN = /^\/ephemeral-attachments/;

const fileOf = (text, more) => ({ file: { name: 'game.sgf', data: Buffer.from(text), ...more } });
const listed = (text) => /```\n?([^`]*?)\n?```(?![\s\S]*```)/.exec(text)[1];

async function open(values, options) {
  const table = await openTable(options);
  return { ...table, ...(await table.run(table.alice, 'gomoku position', values)) };
}

test.each([
  ['h8 i9 (h9) j10', 'taken as a variation, and left out'],
  ['(;B[hh];W[ig];B[jf]', 'no closing `)`'],
  ['Piskvorky 15x15, 0:0, 0 8,8,0 9,7,0 10,6,0 8,8,0', 'how an engine forfeits'],
])('%s opens as three moves, with a remark', async (moves, remark) => {
  const { alice, run, text } = await openTable();
  await run(alice, 'gomoku position', { moves });
  expect([text().includes('h8 i9 j10'), text()]).toEqual([true, expect.stringContaining(remark)]);
});

test('an SGF property that cannot be read is named', async () => {
  const { alice, run } = await openTable();
  expect((await run(alice, 'gomoku position', { moves: '(;AB[hh]PL[X])' })).told).toContain('property `PL`');
});

describe('a record that can be read', () => {
  test.each(EXPECTED.filter(({ moves }) => moves))('$file is posted with its moves', async (expected) => {
    const { file, size, rules, moves, sizeAssumed = false } = expected;
    const { told, text, board } = await open({ file: { name: file, data: fixture(file) } });
    expect([told, listed(text()), board().attachments.length]).toEqual(['', moves, 1]);
    expect(text()).toContain(`${rules === 'renju' ? 'Renju' : 'Gomoku'} ${size}×${size}`);
    expect(text().includes('No size was given')).toBe(sizeAssumed);
    expect(labelsOf(board())).toEqual(['Explore', 'Best move', 'Review']);
  });

  test('set-up stones are listed by colour', async () => {
    const { text } = await open({ file: { name: 'problem.sgf', data: fixture('setup-stones.sgf') } });
    const stonesOf = (colour) => new RegExp(`${colour}: (.*)\\.`).exec(text())[1].split(' ').sort();
    expect([stonesOf('Black'), stonesOf('White'), listed(text())]).toEqual([
      ['h8', 'i9', 'j10', 'k5'],
      ['g7', 'h9'],
      'k11',
    ]);
  });

  test.each([
    [{ moves: ' H8 I9, j10 ' }, 'Gomoku 15×15', 'h8 i9 j10'],
    [{ moves: 'https://www.gomocalc.com/#/h8i9j10', rules: 'renju' }, 'Renju 15×15**\nI1 Chosei', 'h8 i9 j10'],
    [{ moves: 'h8 - i9 -> j10/k11 resigns' }, 'Gomoku 15×15', 'h8 i9 j10 k11'],
    [{ moves: 'h8 i9 1:0' }, 'Gomoku 15×15', 'h8 i9'],
    [fileOf('(;GN[Renju Cup: round 3];B[hh])'), 'Renju 15×15', 'h8'],
    [fileOf('(;RU[Soosõrv-8];B[hh])'), 'Renju 15×15', 'h8'],
    [fileOf('(;RU[有禁手];B[hh])'), 'Renju 15×15', 'h8'],
    [{ moves: 't20a1', size: 20, rules: 'standard' }, 'Standard Gomoku 20×20', 't20 a1'],
    [{ ...fileOf('(;RU[Renju];B[hh])'), rules: 'freestyle' }, 'Gomoku 15×15', 'h8'],
  ])('%o is %s', async (values, title, moves) => {
    const { text } = await open(values);
    expect([text(), listed(text())]).toEqual([expect.stringContaining(`Position · ${title}`), moves]);
  });

  test.each([
    ['renju', 'g7 h8 i9', 'The first stone is off the centre', 'White to move'],
    [
      'renju',
      'h8 a1 i8 a3 j9 a5 j10 a7 j8 o1 k8',
      'Move 9 is banned for Black, but nobody claimed it',
      'White to move',
    ],
    ['standard', 'h8 pass i9', 'Move 2 is a pass that these rules do not allow', 'White to move'],
    ['freestyle', 'a1 h8 a2 h9 a3 h10 a4 h11 a5 o1', 'the game ended at move 9', 'Black to move'],
  ])('%s with %s opens with a remark, and can be explored and reviewed', async (rules, moves, remark, state) => {
    const { alice, text, press } = await open({ moves, rules });
    expect([listed(text()), text().replaceAll('\u00a0', ' ')]).toEqual([moves, expect.stringContaining(state)]);
    expect(text()).toContain(remark);
    for (const opener of ['Explore', 'Review']) {
      const { reply } = await press(alice, opener);
      await press(alice, '⏮️', reply);
      for (const [index, move] of moves.split(' ').entries()) {
        await press(alice, '▶️', reply);
        expect(textOf(reply)).toMatch(new RegExp(`Move ${index + 1} of \\d+: . ${move}`, 'u'));
      }
    }
  });

  test('no word of the file reaches the message', async () => {
    const table = await openTable();
    const { alice, bob, run, press, board, pings } = table;
    const words = `@everyone <@${bob.id}> **loud** https://example.com`;
    const sgf = `(;PB[${words}]GN[${words}]C[${words}]RU[${words}];B[hh]C[${words}])`;
    await run(alice, 'gomoku position', fileOf(sgf, { name: '@everyone_loud_.sgf' }));
    const { reply } = await press(alice, 'Export', (await press(alice, 'Explore')).reply);
    const { reply: refusal } = await run(alice, 'gomoku position', fileOf(`(;B[hh];W[${words}])`));
    const all = [board(), reply, refusal].map(({ components }) => JSON.stringify(components));
    expect([...all, ...reply.attachments.map(({ data }) => data)].join()).not.toMatch(/everyone|loud|example|<@/);
    expect(pings()).toEqual([]);
  });

  test('without Attach Files, the longest game on the largest board is text', async () => {
    const { alice, channel, run, press, board, text } = await openTable();
    channel.appPermissions = 0n;
    const moves = Array.from(
      { length: 400 },
      (_, at) => String.fromCharCode(97 + (at % 20)) + (1 + Math.floor(at / 20)),
    );
    await run(alice, 'gomoku position', { moves: moves.join(''), size: 20 });
    expect([board().attachments, listed(text())]).toEqual([[], moves.join(' ')]);
    expect((await press(alice, 'Explore')).told).toContain('Move 400 of 400');
  });
});

describe('a record that cannot be read', () => {
  const named = (name) => ({ file: { name, data: fixture(name) } });
  const MEGABYTES = 2 * 2 ** 20;

  test.each([
    ['an oblong board', named('rectangle.psq'), '20×12'],
    ['a broken point', named('broken-point.sgf'), 'Move 7 cannot be read'],
    ['a binary file', named('binary.pos'), 'SGF, Piskvork `.psq` and PlayOK text'],
    ['Go’s lettering', named('go-letters.txt'), '(p15) is off a 15×15 board. The letter i may have been skipped'],
    ['an empty file', fileOf(''), 'I couldn’t read that'],
    ['a repeated point', { moves: 'h8i9h8' }, 'Move 3 is on h8, which is already taken'],
    ['a board too large', fileOf('(;SZ[21];B[aa])'), '21×21, and I take sizes from 9 to 20'],
    ['another size', { ...fileOf('(;SZ[19];B[aa])'), size: 15 }, '19×19, not 15×15'],
    ['Renju on an even board', { moves: 'h8', size: 20, rules: 'renju' }, 'Renju needs an odd size'],
    ['moves and a file', { moves: 'h8', ...fileOf('h8') }, 'not both'],
    ['deep nesting', fileOf('(;'.repeat(100_000)), 'more than 1000 deep'],
    ['a large file', fileOf(`(;B[hh]C[${'x'.repeat(MEGABYTES)}])`), 'larger than 2 MB'],
    [
      'a file that understates its size',
      fileOf(`(;B[hh]C[${'x'.repeat(MEGABYTES)}])`, { size: 9 }),
      'larger than 2 MB',
    ],
  ])('%s is refused privately, by its cause', async (_, values, cause) => {
    const { told, boards, db } = await open(values);
    expect(told).toContain(cause);
    expect([boards(), await db.selectFrom('studies').selectAll().execute()]).toEqual([[], []]);
  });

  test('a larger size is suggested only where none was given', async () => {
    const { alice, run } = await openTable();
    const suggests = async (values) => (await run(alice, 'gomoku position', values)).told.includes('add `size`');
    expect(await suggests({ moves: 'h8 r17' })).toBe(true);
    expect(await suggests({ moves: 'h8 r17', size: 15 })).toBe(false);
    expect(await suggests(fileOf('(;SZ[15];B[zz])'))).toBe(false);
  });

  test('a file on another origin is not fetched', async () => {
    const [other, { alice, run }] = [await openTable(), await openTable()];
    const url = new URL('/ephemeral-attachments/1/2/game.sgf', other.discord.apiUrl).href;
    const asked = other.discord.requests.length;
    expect((await run(alice, 'gomoku position', fileOf('h8', { url }))).told).toContain('did not fetch it');
    expect(other.discord.requests).toHaveLength(asked);
  });

  test.each([{ status: 404 }, { reset: true }])('a download that meets %j can be tried again', async (fault) => {
    const { discord, alice, run, text } = await openTable();
    discord.inject({ path: CDN, ...fault });
    expect((await run(alice, 'gomoku position', fileOf('h8'))).told).toContain('attach it again');
    await run(alice, 'gomoku position', fileOf('h8'));
    expect(listed(text())).toBe('h8');
  });
});

test('a member may open ten a minute, and holds nobody else up', async () => {
  const { alice, bob, run, pass, boards } = await openTable();
  for (let count = 0; count < 10; count++) await run(alice, 'gomoku position', { moves: 'zz' });
  expect((await run(alice, 'gomoku position', { moves: 'h8' })).told).toMatch(/10 positions a minute.*<t:\d+:R>/);
  await run(bob, 'gomoku position', { moves: 'h8' });
  await pass(MINUTE);
  await run(alice, 'gomoku position', { moves: 'h8' });
  expect(boards()).toHaveLength(2);
});

test('the server’s limits on channels apply', async () => {
  const { discord, alice, run, set, boards } = await openTable();
  const elsewhere = discord.addChannel();
  await set('channels', elsewhere.id);
  expect((await run(alice, 'gomoku position', { moves: 'h8' })).told).toContain(`<#${elsewhere.id}>`);
  expect(boards()).toEqual([]);
});

test('an exploration lasts a week, a posted position as long as a game, and neither outlives its member', async () => {
  const { alice, bob, db, run, press, pass, board } = await open({ moves: 'h8i9' });
  const { reply } = await press(bob, 'Explore');
  await pass(8 * DAY);
  expect((await press(bob, '◀️', reply)).told).toContain('no longer kept');
  expect((await press(bob, 'Explore')).told).toContain('Move 2 of 2');
  await press(bob, 'Delete', (await run(bob, 'game forget')).reply);
  expect(await db.selectFrom('studies').select('user_id').execute()).toEqual([{ user_id: alice.id }]);
  await pass(360 * DAY);
  // Its year counts from when it was last used.
  expect(await db.selectFrom('studies').select('user_id').execute()).toHaveLength(1);
  await pass(6 * DAY);
  expect((await press(alice, 'Best move', board())).told).toContain('no longer kept');
});
