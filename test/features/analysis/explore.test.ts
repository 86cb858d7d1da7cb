import { describe, expect, test } from 'vitest';
import { readRecord } from '../../../src/engine/index.js';
import { club } from '../../computer/support.js';
import { buttonOn, labelsOf, textOf } from '../../support/reading.js';
import { openTable } from '../../support/table.js';

/** Black has an open three, and is to move. */
const OPEN_THREE = 'h8 a1 i8 a3 j8 a5';
const PROBLEM = '(;SZ[15]AB[hh][ih][jh][aa]AW[ao]PL[B])';

async function post(values) {
  const table = await openTable();
  await table.run(table.alice, 'gomoku position', typeof values === 'string' ? { moves: values } : values);
  return table;
}

describe('Explore', () => {
  test('steps through, tries moves for both sides and returns, privately and across a restart', async () => {
    const { bob, press, pickColumn, restart, board } = await post('h8 i9 j10 g7');
    const posted = JSON.stringify(board().components);
    const { reply } = await press(bob, 'Explore');
    expect(reply.ephemeralFor).toBe(bob.id);
    for (const label of ['◀️', '◀️', 'Try a move', 'h9']) await press(bob, label, reply);
    await restart();
    await pickColumn(bob, 'a', reply);
    await press(bob, 'a1', reply);
    expect(textOf(reply)).toContain('Move 2 of 4: ⚪ i9\nTried: h9\u00a0→ a1\n⚫\u00a0Black to move.');
    for (const label of ['◀️', 'Done']) await press(bob, label, reply);
    expect(textOf(reply)).toContain('Tried: h9\n');
    for (const label of ['Back to the game', '▶️']) await press(bob, label, reply);
    expect(textOf(reply)).toContain('Move 3 of 4: ⚫ j10\n⚪\u00a0White to move.');
    expect(JSON.stringify(board().components)).toBe(posted);
  });

  test('keeps the tried moves while it steps back, until another is tried or it returns to the game', async () => {
    const { bob, press, run, restart } = await post('h8 i9 j10 g7');
    const { reply } = await press(bob, 'Explore');
    const after = async (...labels) => {
      for (const label of labels) await press(bob, label, reply);
      return textOf(reply);
    };
    await after('◀️', '◀️', 'Try a move', 'h9', 'h7', 'Done');
    expect(await after('◀️', '◀️', '▶️')).toContain('Tried: h9\n');
    expect(await after('⏮️')).toContain('Before the first move');
    await restart();
    expect(await after('▶️')).toContain('Move 1 of 4');
    expect(await after('⏭️')).toContain('Move 2 of 4: ⚪ i9\nTried: h9\u00a0→ h7\n');
    expect(await after('◀️', '◀️', 'Try a move', 'h9', 'Done', '▶️')).toContain('Tried: h9\u00a0→ h7\n');
    await after('◀️');
    expect((await run(bob, 'move', { row: 'a1' })).told).toContain('Tried: h9\u00a0→ a1\n');
    expect(await after('⏮️', '⏮️', 'Back to the game', '⏭️')).toContain('Move 4 of 4');
  });

  test('each member has their own, and a double tap steps once', async () => {
    const { alice, bob, press, tap, settle } = await post('h8 i9 j10 g7');
    const [mine, theirs] = [(await press(alice, 'Explore')).reply, (await press(bob, 'Explore')).reply];
    await Promise.all([tap(alice, '◀️', mine), tap(alice, '◀️', mine)].map(settle));
    await press(bob, '⏮️', theirs);
    expect([textOf(mine), textOf(theirs)]).toEqual([
      expect.stringContaining('Move 3 of 4'),
      expect.stringContaining('Before the first move'),
    ]);
  });

  test('takes /move, says why a point cannot be played, and shows that a ban loses', async () => {
    const { alice, run, press } = await post({ moves: 'h8 a1 i8 a3 j9 a5 j10', rules: 'renju' });
    await press(alice, 'Explore');
    const type = async (row) => (await run(alice, 'move', { row })).told;
    expect(await type('a7')).toContain('Tried: a7');
    expect(await type('h8')).toContain('taken');
    expect(await type('z99')).not.toContain('Tried');
    expect(await type('j8')).toMatch(/Tried: a7\u00a0→ j8\n.*White wins.*double three/);
  });

  test('leaves /move to a game in the same channel', async () => {
    const { alice, begin, type, run, text } = await openTable();
    await run(alice, 'gomoku position');
    await begin('gomoku', { rated: false });
    await type('h8');
    expect(text()).toContain('Last move: ⚫ h8');
  });

  test('opens on an empty board when the command is bare', async () => {
    const { alice, run, press, boards } = await openTable();
    const { reply } = await run(alice, 'gomoku position', { size: 19 });
    await press(alice, 'j10', reply);
    expect([textOf(reply), boards()]).toEqual([expect.stringMatching(/Gomoku 19×19.*\nTried: j10/), []]);
  });

  test.each([
    ['tictactoe', {}, '1,1 2,1 1,2 2,2 1,3', '3,3'],
    ['tictactoe', { size: 7, line: 3 }, '1,1 2,1 1,2 2,2 1,3', '3,3'],
    ['gomoku', { rules: 'renju' }, 'h8 h9 i8 i9 j8 j9 k8 k9 l8', 'g7'],
  ])('opens from the review of %s %j, at the same move', async (game, values, moves, point) => {
    const { carol, begin, type, run, press } = await openTable();
    await begin(game, values);
    await type(moves);
    const { reply: review } = await press(carol, 'Review');
    for (const label of ['⏮️', '▶️', '▶️']) await press(carol, label, review);
    const { reply } = await press(carol, 'Explore', review);
    expect(textOf(reply)).toMatch(/Explore · [\s\S]*Move 2 of/);
    await press(carol, 'Try a move', reply);
    expect((await run(carol, 'move', { row: point })).told).toContain(`Tried: ${point}`);
    await press(carol, 'Done', reply);
    await press(carol, 'Best move', reply);
    expect(textOf(reply)).toMatch(/Best (move|try)/);
  });
});

describe('Best move', () => {
  test('gives a proved line, whose first move is one tap', async () => {
    const { bob, press } = await post(OPEN_THREE);
    const { reply, told } = await press(bob, 'Best move');
    const [, best] = /Best move: \*\*([gk]8)\*\*\n⚫\sBlack wins by force: \1\u00a0→ \w+\u00a0→ \w+$/.exec(told);
    await press(bob, `Place ${best}`, reply);
    await press(bob, 'Best move', reply);
    expect(textOf(reply)).toMatch(/Every move loses\. Best try: .*\n⚫\sBlack wins by force/);
  });

  test('gives an estimate where nothing is proved', async () => {
    const { bob, press } = await post('a1 h8');
    expect((await press(bob, 'Best move')).told).toMatch(/⚪\sWhite stands better.* \d\d%.*\n-# I found no forced win/);
  });

  test('is not offered once the game is over', async () => {
    const { bob, press, board, text } = await post(`${OPEN_THREE} k8 a7 l8`);
    expect(text()).toContain('Black wins');
    const { reply } = await press(bob, 'Explore');
    expect([buttonOn(board(), 'Best move').disabled, buttonOn(reply, 'Play from here').disabled]).toEqual([true, true]);
  });
});

test('Review finds the move that lost', async () => {
  const { bob, press } = await post(`${OPEN_THREE} k8 a7 o15`);
  const { reply, told } = await press(bob, 'Review');
  expect(told).toMatch(/Review · Gomoku 15×15[\s\S]*Move 6 of 9: ⚪ a5\n.* It leaves an open three unblocked/);
  await press(bob, '⏭️', reply);
  expect(textOf(reply)).toContain('Move 9 of 9: ⚫ o15\n**This move missed a win in 1 move.**');
});

test('Export holds the moves on the board, tried ones too, in files that open again', async () => {
  const { alice, press, run } = await post({ moves: 'h8 i9 j10', rules: 'renju' });
  const { reply } = await press(alice, 'Explore');
  await press(alice, '◀️', reply);
  const { reply: tried } = await run(alice, 'move', { row: 'g7' });
  const files = (await press(alice, 'Export', tried)).reply.attachments.map(({ data }) => readRecord(String(data)));
  expect(files).toMatchObject([{ ruleSet: 'renju', moves: club('h8 i9 g7') }, { moves: club('h8 i9 g7') }]);
});

describe('Play from here', () => {
  async function playFrom({ press }, member) {
    const { reply: message } = await press(member, 'Explore');
    return press(member, 'Easy', (await press(member, 'Play from here', message)).reply);
  }

  test('gives the member the side to move, and counts as assisted', async () => {
    const table = await post(OPEN_THREE);
    const { bob, type, restart, text } = table;
    await playFrom(table, bob);
    expect(text()).toContain(`<@${bob.id}> to move (⚫\u00a0Black)`);
    await restart();
    await type('k8');
    if ((await table.run(bob, 'move', { row: 'l8' })).told) await type('g8');
    expect(text()).toContain('An assisted win');
  });

  test.each([
    ['a 20×20 board', { moves: 't20 s19 t19', size: 20 }, 'Gomoku 20×20', 'White'],
    ['an off-centre Renju start', { moves: 'c3 d4', rules: 'renju' }, 'Renju 15×15', 'Black'],
    ['set-up stones', { file: { name: 'problem.sgf', data: Buffer.from(PROBLEM) } }, 'Gomoku 15×15', 'Black'],
  ])('works from %s, through to a review and the same position again', async (_, values, title, side) => {
    const table = await post(values);
    const { alice, press, type, resign, restart, board, text } = table;
    await playFrom(table, alice);
    expect(text()).toMatch(new RegExp(`^\\*\\*${title}[\\s\\S]*<@${alice.id}> to move \\(.\\s${side}`, 'u'));
    const first = text();
    if (!values.size) expect((await press(alice, 'Undo')).told).toContain('no move that can be taken back');
    await type('m2');
    await restart();
    await resign(alice);
    const { reply } = await press(alice, 'Review');
    expect((await press(alice, 'Export', reply)).told).toContain('m2');
    await press(alice, 'Play again');
    expect([text().replace(/-# Score: .*\n/, ''), labelsOf(board())]).toEqual([
      first,
      expect.arrayContaining(['More']),
    ]);
  });

  test('keeps set-up stones apart from the moves, in the review and the export', async () => {
    const table = await post({ file: { name: 'problem.sgf', data: Buffer.from(PROBLEM) } });
    const { alice, press, type, resign } = table;
    await playFrom(table, alice);
    await type('m2');
    await resign(alice);
    const { reply } = await press(alice, 'Review');
    const { told, reply: exported } = await press(alice, 'Export', reply);
    expect([textOf(reply), told]).toEqual([expect.stringMatching(/Move \d of 2/), expect.not.stringContaining('pass')]);
    expect(String(exported.attachments[0].data)).toContain('AW[ao]PL[B]');
  });

  test('asks before it ends the member’s game in that channel', async () => {
    const table = await openTable();
    const { alice, run, press, text } = table;
    await run(alice, 'tictactoe start');
    await run(alice, 'gomoku position', { moves: OPEN_THREE });
    const { reply } = await playFrom(table, alice);
    await press(
      alice,
      labelsOf(reply).find((label) => /start/i.test(label)),
      reply,
    );
    expect(text()).toMatch(/Gomoku 15×15[\s\S]*Last move: ⚪ a5/);
  });
});

describe('a rated game in progress', () => {
  const PLAYED = 'h8 i9 j8 g9 i7 k9';
  const TURNED = 'h8 i7 h6 i9 g7 i5';
  const REFUSAL = 'from a rated, tournament or channel game that is still being played';

  async function openDuring(rated, moves) {
    const table = await openTable();
    await table.begin('gomoku', { first: 'random', rated });
    await table.type(PLAYED);
    const channel = table.discord.addChannel();
    await table.run(table.carol, 'gomoku position', { moves }, channel);
    return { ...table, posted: table.board(channel) };
  }

  test.each([PLAYED, TURNED, 'i7 k9 j8 g9 h8 i9'])(
    'bars its players from help with %s, until it is over',
    async (moves) => {
      const { alice, bob, carol, press, resign, posted } = await openDuring(true, moves);
      for (const member of [alice, bob]) expect((await press(member, 'Best move', posted)).told).toContain(REFUSAL);
      expect((await press(alice, 'Review', posted)).told).toContain('has no analysis');
      const { reply: levels } = await press(alice, 'Play from here', (await press(alice, 'Explore', posted)).reply);
      expect((await press(alice, 'Expert', levels)).told).toContain(REFUSAL);
      expect((await press(carol, 'Best move', posted)).told).toMatch(/Best (move|try)/);
      await resign(bob);
      expect((await press(alice, 'Best move', posted)).told).toMatch(/Best (move|try)/);
    },
  );

  test('also when it is reached by trying moves, but not from another position', async () => {
    const { alice, run, press, posted, discord } = await openDuring(true, 'h8 i7 h6 i9 g7 o1');
    const channel = discord.addChannel();
    await run(alice, 'gomoku position', {}, channel);
    let reply;
    for (const row of TURNED.split(' ')) ({ reply } = await run(alice, 'move', { row }, channel));
    expect((await press(alice, 'Best move', reply)).told).toContain(REFUSAL);
    expect((await press(alice, 'Best move', posted)).told).toMatch(/Best (move|try)/);
  });

  test('a review is withheld during the opening too', async () => {
    const { alice, discord, begin, type, run, press, board } = await openTable();
    await begin('gomoku', { opening: 'taraguchi10' });
    await type('h8 h9 i9 i8');
    const channel = discord.addChannel();
    await run(alice, 'gomoku position', { moves: 'h8 h9 i9 i8 a1 b1 c3 d5 e7' }, channel);
    expect((await press(alice, 'Review', board(channel))).told).toContain('has no analysis');
  });

  test('a casual game bars nothing', async () => {
    const { alice, press, posted } = await openDuring(false, PLAYED);
    expect((await press(alice, 'Best move', posted)).told).toMatch(/Best (move|try)/);
  });
});
