import { describe, expect, test, vi } from 'vitest';
import { REVIEW_VERSION } from '../../../src/computer/index.js';
import { club } from '../../computer/support.js';
import { labelsOf, selectsOf, textOf } from '../../support/reading.js';
import { DAY, MINUTE, openTable } from '../../support/table.js';

const X_WINS = '1,1 2,1 1,2 2,2 1,3';

describe('review', () => {
  test('opens privately at the simplest mistake, and steps through the game after a restart', async () => {
    const { carol, begin, play, press, restart } = await openTable();
    await begin();
    await play(X_WINS);
    const { reply, told } = await press(carol, 'Review');
    expect(told).toMatch(/Move 2 \(\*\*O\*\* 2,1\) lost the game.*Move 4 of 5.*It leaves a threat to win unblocked/s);
    expect(told).toContain('wins by force:');
    expect(told).toContain('exact on this board');
    await restart();
    for (const label of ['⏮️', '▶️', '▶️']) await press(carol, label, reply);
    expect(textOf(reply)).toContain(
      'Move 2 of 5: **O** 2,1\n**This move lost the game.** It allows an attack that goes on to make a double threat.\nThe opponent now wins by force: 1,2\u00a0→ 1,3\u00a0→ 2,2\u00a0→ 3,3\u00a0→ 3,2\nBetter is **2,2**.',
    );
    await press(carol, '⏭️', reply);
    expect(textOf(reply)).toContain('wins with 3 in a row');
  });

  test('history leads to a Gomoku review with its missed win, and to the export', async () => {
    const { alice, bob, channel, begin, type, resign, run, pick, press } = await openTable();
    expect((await run(alice, 'game history')).told).toContain('no finished games');
    await begin('gomoku');
    await type('h8 g8 i8 i9 j8 j7 k8 a5 o15 l8');
    await resign(alice);
    const { reply: list, told } = await run(alice, 'game history');
    expect(told).toContain(`**Lost** to <@${bob.id}>`);

    const { reply } = await pick(alice, [selectsOf(list)[0].options[0].value], list);
    await press(alice, 'Show the answer', reply);
    expect(textOf(reply)).toContain(
      'Move 9 of 10: ⚫ o15\n**This move missed a win in 1 move.** l8 would make 5 in a row.\nThe forced win was: l8\nBetter is **l8**.',
    );
    expect(reply.attachments).toHaveLength(1);

    const { reply: exported } = await press(alice, 'Export', reply);
    expect(textOf(exported)).toContain('h8 g8 i8 i9 j8 j7 k8 a5 o15 l8');
    const [sgf, psq] = exported.attachments.map(({ data }) => String(data));
    expect(sgf).toMatch(/PB\[Alice\].*RE\[W\+R\]\n;B\[hh\]C\[20[\dT:.-]+Z, [\d.]+ s\];W\[gh\]/);
    expect(psq).toMatch(/^Piskvorky 15x15.*\r\n8,8,\d+\r\n7,8,\d+/);

    channel.appPermissions = 0n;
    expect((await press(alice, 'Export', reply)).told).toContain('Attach Files');
  });
});

describe('a game that was stopped', () => {
  async function stoppedAfter(kind, moves, stop) {
    const table = await openTable();
    await table.begin(kind, { pace: '30s', style: 'text' });
    await table.type(moves);
    await stop(table);
    return { ...table, ...(await table.press(table.carol, 'Review')) };
  }
  const agree = async ({ alice, bob, run }) => {
    await run(alice, 'game draw');
    await run(bob, 'game draw');
  };
  const ENDINGS = [
    ['gave up a won position', ({ alice, resign }) => resign(alice)],
    ['ran out of time in a won position', ({ pass }) => pass(MINUTE)],
    ['agreed to a draw in a won position', agree],
  ];

  test.each(ENDINGS)('says that Black %s, and blames no move of White’s', async (words, stop) => {
    const { told } = await stoppedAfter('gomoku', 'h8 h9 i8 i9 j8 j9', stop);
    expect(told).toContain(`**⚫\u00a0Black ${words}.**\nThe forced win: k8\u00a0→ g8\u00a0→ l8\n**k8** wins.`);
    expect(told).not.toMatch(/lost the game|[Ll]ost after|is lost/);
  });

  test.each(ENDINGS)('on 3×3 says that X %s', async (words, stop) => {
    const { told } = await stoppedAfter('tictactoe', '1,1 2,1 1,2 2,2', stop);
    expect(told).toContain(`\n**X ${words}.**\nThe forced win: 1,3\n**1,3** wins.`);
    expect(told).not.toContain('lost the game');
  });

  test('says so where nothing was decided', async () => {
    const { told } = await stoppedAfter('tictactoe', '2,2 1,1', ENDINGS[0][1]);
    expect(told).toContain('The last position was still a draw');
  });
});

test('what is not proved is not stated, and a four that puts the block off is called that', async () => {
  const [l14, g3] = club('l14 g3');
  const mistakes = [
    { index: 6, kind: 'missed-win', isProved: false, better: g3, line: club('g3 a1 a2 a3 a4') },
    { index: 7, kind: 'losing-move', isProved: false, better: l14, looksLost: true, line: club('k8 l8 g8') },
  ];
  const { carol, begin, type, press } = await openTable({
    computer: { review: async () => ({ exact: false, mistakes }) },
  });
  await begin('gomoku', { style: 'text' });
  await type('h8 l11 l10 l12 i8 l13 j8 a15 k8 l8 g8');
  const { reply, told } = await press(carol, 'Review');
  expect(told).toContain('-# Move 7 (⚫ j8) seems to have missed a win · Lost after move 8 (⚪ a15)');
  expect(told).toContain(
    'I suggest **l14**. It makes a four. That only gains time: it does not block an open three. I found no forced win against it. Even so, the position looks lost to me.',
  );
  expect(told).not.toMatch(/Better|lost the game/);
  await press(carol, 'Another mistake', reply);
  expect(textOf(reply)).toContain('After the move played, I found none.');
});

test('a stored review is used again, unless an older search made it', async () => {
  const review = vi.fn().mockResolvedValue({ exact: true, mistakes: [] });
  const { alice, db, begin, play, press } = await openTable({ computer: { review } });
  await begin();
  await play(X_WINS);
  const stored = async () => JSON.parse((await db.selectFrom('games').select('review').executeTakeFirst()).review);
  const marks = [{ index: 0, kind: 'losing-move', isProved: true, better: 4, line: [] }];
  const reviewAfterStoring = async (version) => {
    await db
      .updateTable('games')
      .set('review', JSON.stringify({ version, exact: true, marks }))
      .execute();
    return (await press(alice, 'Review')).told;
  };
  expect(await reviewAfterStoring(REVIEW_VERSION)).toContain('This move lost the game');
  expect(review).not.toHaveBeenCalled();
  expect(await reviewAfterStoring(REVIEW_VERSION - 1)).toContain('still a draw');
  expect(await stored()).toEqual({ version: REVIEW_VERSION, exact: true, marks: [] });
});

test('history tells its games apart, and an export waits for no analysis', async () => {
  let finish;
  const review = vi.fn(() => new Promise((resolve) => (finish = resolve)));
  const table = await openTable({ computer: { review } });
  const { discord, alice, begin, play, resign, run, pick, tap, pass } = table;
  await begin();
  await play(X_WINS);
  await pass(2 * DAY);
  await run(alice, 'tictactoe start', { level: 'easy' });
  await play('1,1');
  await resign(alice);
  const { reply: list } = await run(alice, 'game history');
  const { options } = selectsOf(list)[1];
  expect(options).toMatchObject([
    { label: '1. Lost · Tic-tac-toe 3×3', description: 'Easy · 2 moves · 1 minute ago' },
    { label: '2. Won · Tic-tac-toe 3×3', description: '5 moves · 2 days ago' },
  ]);
  expect((await pick(alice, [options[1].value], list, 1)).told).toContain(X_WINS);
  expect(review).not.toHaveBeenCalled();

  const answerTo = async (interaction) => {
    await interaction.answered;
    return interaction.messages[0];
  };
  const progress = await answerTo(tap(alice, 'Review'));
  expect(textOf(await answerTo(tap(alice, 'Review')))).toContain('still working');
  expect((await answerTo(tap(alice, 'Export', progress))).attachments).toHaveLength(1);
  finish({ exact: true, mistakes: [] });
  await expect.poll(() => discord.messages(table.channel, alice).map(textOf).join()).toContain('still a draw');
});

describe('while the analysis is under way', () => {
  const MISTAKE = { index: 1, kind: 'losing-move', isProved: true, better: 4, line: [4, 8, 2, 1, 6] };
  async function openSlowReview() {
    let finish;
    const review = vi.fn(
      () => new Promise((resolve) => (finish = () => resolve({ exact: true, mistakes: [MISTAKE] }))),
    );
    const table = await openTable({ computer: { review } });
    await table.begin();
    await table.play(X_WINS);
    const opening = table.tap(table.alice, 'Review');
    await opening.answered;
    return { ...table, review, replay: opening.messages[0], finish: () => finish() };
  }

  test('the board is there at once, and then goes to the mistake', async () => {
    const { replay, finish, sweep } = await openSlowReview();
    expect(textOf(replay)).toMatch(/\[X\]\|\[X\]\|\[X\].*Move 5 of 5.*Analysing/s);
    finish();
    await sweep();
    expect(textOf(replay)).toMatch(/Move 2 of 5.*lost the game/s);
    expect(textOf(replay)).not.toContain('Analysing');
  });

  test('a member who steps meanwhile stays where they are', async () => {
    const { alice, review, replay, finish, tap, sweep } = await openSlowReview();
    for (const label of ['◀️', '◀️']) await tap(alice, label, replay).answered;
    expect(textOf(replay)).toMatch(/Move 3 of 5.*Analysing/s);
    finish();
    await sweep();
    expect(textOf(replay)).toMatch(/Move 2 \(.*lost the game.*Move 3 of 5/s);
    expect(review).toHaveBeenCalledOnce();
  });
});

test('the simplest mistake leads and is named, and a long line comes seven moves at a time', async () => {
  const long = club('i8 g8 h9 h7 j7 g10 k6 l5 j9 j10 j6');
  const mistakes = [
    { index: 1, kind: 'losing-move', better: club('i9')[0], line: long },
    { index: 5, kind: 'quick-loss', better: club('k8')[0], line: club('k8 l8 g8') },
  ];
  const { bob, begin, type, press } = await openTable({
    computer: { review: async () => ({ exact: false, mistakes }) },
  });
  await begin('gomoku', { style: 'text' });
  await type('h8 a1 i8 o15 j8 a15 k8 l8 g8');
  const { reply } = await press(bob, 'Review');
  await press(bob, 'Show the answer', reply);
  expect(textOf(reply)).toContain(
    '⚪ a15\n**This move gave the opponent a quick win.** It leaves an open three unblocked.\nThe opponent now wins by force: k8\u00a0→ l8\u00a0→ g8\nI suggest **k8**. It blocks an open three. It loses too, but the win that I found is slower.',
  );
  expect(textOf(reply)).toContain(' 8 . . . . . . 3 X X X 1 2 . . .');

  await press(bob, 'Another mistake', reply);
  await press(bob, 'Show the answer', reply);
  expect(textOf(reply)).toMatch(/force: i8\u00a0→ g8\u00a0→ h9\u00a0→ h7\u00a0→ j7\u00a0→ g10\u00a0→ k6\u00a0→ …$/m);
  await press(bob, 'Rest of the line', reply);
  expect(textOf(reply)).toContain('force: …\u00a0→ k6\u00a0→ l5\u00a0→ j9\u00a0→ j10\u00a0→ j6\n');
  expect(textOf(reply)).toContain(' 8 . . . . . . O X X . . . . . .');
  expect(labelsOf(reply)).toContain('Start of the line');
});

test('a move with two marks is listed once, and shows the one that has advice', async () => {
  const line = club('k8 l8 g8');
  const mistakes = [
    { index: 5, kind: 'already-lost', isProved: false, better: null, line },
    { index: 5, kind: 'quick-loss', isProved: false, better: line[0], line },
  ];
  const { bob, begin, type, press } = await openTable({
    computer: { review: async () => ({ exact: false, mistakes }) },
  });
  await begin('gomoku', { style: 'text' });
  await type('h8 a1 i8 o15 j8 a15 k8 l8 g8');
  const { reply } = await press(bob, 'Review');
  await press(bob, 'Show the answer', reply);
  expect(textOf(reply)).toMatch(/-# Lost after move 6 \(⚪ a15\)\n.*I suggest \*\*k8/s);
});
