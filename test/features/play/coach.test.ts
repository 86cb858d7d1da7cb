// The computer as a coach: the level that it picks, its hints, and trying a lost game again.
import { describe, expect, test, vi } from 'vitest';
import { flattenComponents } from '../../../src/playground/stand-in/index.js';
import { club } from '../../computer/support.js';
import { dump } from '../../support/database.js';
import { labelsOf, textOf } from '../../support/reading.js';
import { openTable } from '../../support/table.js';

/** The computer plays the given moves, and otherwise the first of a few that threaten nothing. */
async function openScene(overrides = {}) {
  const replies = [];
  const idle = club('a1 a3 a5 a7 a9 a11 o1 o3 o5');
  const instantMove = (_, { moves }) => replies.shift() ?? idle.find((point) => !moves.includes(point));
  const review = async () => ({ exact: false, mistakes: [] });
  const table = await openTable({ computer: { instantMove, review, ...overrides } });
  const { alice, run, type, resign } = table;
  const start = (values) => run(alice, 'gomoku start', { style: 'text', ...values });
  return {
    ...table,
    start,
    willPlay: (moves) => replies.push(...club(moves)),
    level: () => /<@\d+> \((.+?)\)\n/.exec(table.text())[1],
    win: () => type('h8 i8 j8 k8 l8'),
    lose: () => type('h8').then(() => resign(alice)),
  };
}

describe('the level', () => {
  test('follows the member’s results when none is named, and the board says so', async () => {
    const { discord, alice, bob, start, win, lose, level, run, press, resign, text, db } = await openScene();
    await start();
    expect(text()).toContain('Level Easy 2. It follows your results.');
    await win();
    await start();
    expect(level()).toBe('Easy 4');
    await lose();
    await start({ level: 'hard' });
    expect([level(), text().includes('picked')]).toEqual(['Hard', false]);
    await resign(alice);

    const elsewhere = discord.addChannel({ guildId: discord.newId() });
    await run(alice, 'gomoku start', { style: 'text' }, elsewhere);
    expect(text(elsewhere)).toContain('Level Easy 3.');
    await run(bob, 'gomoku start', { style: 'text' });
    expect(level()).toBe('Easy 2');

    await press(alice, 'Delete', (await run(alice, 'game forget')).reply);
    expect(JSON.stringify(await dump(db))).not.toContain(alice.id);
    await start();
    expect(level()).toBe('Easy 2');
  });

  test('a finished game offers the same level, and the next after a win or an easier one after a loss', async () => {
    const { alice, start, win, lose, level, run, press, board } = await openScene();
    await start({ level: 'easy-4' });
    await win();
    expect(labelsOf(board())).toEqual(['Play again', 'Next level', 'Review', 'Share']);
    const won = board();
    await press(alice, 'Next level');
    expect(level()).toBe('Medium');
    await lose();
    await press(alice, 'Play again');
    expect(level()).toBe('Medium');
    await lose();
    await press(alice, 'Easier');
    expect(level()).toBe('Easy 4');

    await press(alice, 'Start over', (await press(alice, 'Next level', won)).reply);
    expect(level()).toBe('Medium');
    await press(alice, 'Start over', (await run(alice, 'gomoku start', { level: 'expert', style: 'text' })).reply);
    await win();
    expect(labelsOf(board())).toEqual(['Play again', 'Review', 'Share']);
  });

  test('goes on following the results through Play again, and one loss does not end at Random', async () => {
    const { alice, start, win, lose, level, press, text } = await openScene();
    await start();
    const levels = [];
    for (const play of [lose, lose, lose, win, win, win]) {
      await play();
      await press(alice, 'Play again');
      levels.push(level());
    }
    expect(levels).toEqual(['Easy', 'Easy', 'Random', 'Easy', 'Easy 2', 'Easy 3']);
    expect(text()).toContain('It follows your results');
  });

  test('Play again keeps the opening, also after a retry', async () => {
    const { alice, start, type, resign, press, text, restart } = await openScene({
      thinkInOpening: async (_, { moves }) => ({ type: 'moves', moves: [moves.length] }),
    });
    await start({ opening: 'pro' });
    await type('h8 o15');
    await resign(alice);
    await press(alice, /^Retry/, (await press(alice, 'Review')).reply);
    expect(text()).not.toContain('\nPro\n');
    await restart();
    await resign(alice);
    await press(alice, 'Play again');
    expect(text()).toMatch(/\nPro\n.*It follows your results/s);
  });

  test('Play again is in the member’s present language alone', async () => {
    const { alice, start, win, press, board } = await openScene();
    await start();
    await win();
    alice.locale = 'de';
    await press(alice, 'Play again');
    expect(labelsOf(board()).at(-1)).toBe('Mehr');
  });

  test.each(['Undo', 'Hint'])('a win with %s is assisted, and is no level beaten', async (aid) => {
    const { alice, start, win, type, level, run, press, restart, text } = await openScene();
    await start({ level: 'easy' });
    await win();
    expect(text()).not.toContain('assisted');
    await start();
    const matched = level();
    await type('o15');
    await press(alice, aid);
    await restart();
    await win();
    expect(text()).toContain('An assisted win');
    const { told } = await run(alice, 'gomoku stats');
    expect(told).toContain('Highest level beaten: **Easy**');
    expect(told).toContain(`${matched}: 1 won, 0 lost, 0 drawn (1 won assisted)`);
    expect((await run(alice, 'game history')).told.match(/assisted/g)).toHaveLength(1);
    await start();
    expect(level()).toBe(matched);
  });
});

describe('a hint', () => {
  test('names the shape, marks the point, and is played with one tap', async () => {
    const { alice, start, willPlay, type, press, text, boards } = await openScene();
    await start();
    willPlay('a15 b15 c15 d15');
    await type('h8 a1 o1 o8');
    const { reply, told } = await press(alice, 'Hint');
    expect(told).toContain('Play **e15**. It blocks a four.');
    expect(told).toContain('15 O O O(O)! . .');
    await press(alice, 'Place e15', reply);
    expect([reply.deleted, text()]).toEqual([true, expect.stringContaining('15 O O O O X . .')]);
    // The board comes back below the hint, so that hints do not bury it.
    expect(boards().map(({ id }) => BigInt(id) > BigInt(reply.id))).toEqual([true]);
  });

  test('is a picture in a picture game, or text if that is rejected', async () => {
    const { discord, alice, start, type, run, press } = await openScene();
    await start({ style: 'picture' });
    await type('h8 i8 j8');
    const { reply } = await run(alice, 'game hint');
    expect(textOf(reply)).toMatch(/It makes an open four\. From there you can force a win/);
    expect(flattenComponents(reply.components)[0].items[0].description).toMatch(/Suggested: [gk]8\./);
    discord.inject({ method: 'POST', path: /^\/webhooks\//, code: 50035 });
    expect((await press(alice, 'Hint')).told).toContain('`!` suggested move');
  });

  test('says when the position is lost, and goes back to where it was not', async () => {
    const { alice, start, willPlay, type, press, text } = await openScene();
    await start();
    willPlay('h9 i9 j9 k9');
    await type('h8 i8 a1 o1');
    const { reply, told } = await press(alice, 'Hint');
    expect(told).toContain('This position is lost');
    await press(alice, 'Back to move 7', reply);
    expect(text()).toContain(`Last move: ⚪ j9\n<@${alice.id}> to move`);
    expect(text()).toMatch(/Suggested: \*\*[gk]9\*\*/);
  });

  test('is dropped if the position changes first, and then is no help', async () => {
    let finish;
    const hint = vi.fn(() => new Promise((resolve) => (finish = resolve)));
    const { discord, channel, alice, start, tap, type, sweep, text } = await openScene({ hint });
    await start();
    const asked = discord.command(alice, channel, 'game hint');
    await expect.poll(() => hint).toHaveBeenCalled();
    await tap(alice, 'h8').answered;
    finish({ move: 0, reason: 'best', makes: null, blocks: null, wayBack: null });
    await sweep();
    expect(textOf(asked.messages[0])).toContain('dropped that hint');
    await type('i8 j8 k8 l8');
    expect(text()).toMatch(/wins with 5 in a row!$/);
  });
});

describe('a lost game', () => {
  test('is taken up from any move of its review, on the loser’s turn, and counts as assisted', async () => {
    const { alice, carol, start, willPlay, type, level, run, press, text } = await openScene();
    await start({ level: 'easy-3' });
    willPlay('a15 b15 c15 d15 e15');
    await type('h8 i8 o1 o3 o5');
    expect(labelsOf((await press(carol, 'Review')).reply).join()).not.toContain('Retry');
    const { reply } = await press(alice, 'Review');
    const offers = [];
    for (let steps = 0; steps < 5; steps++) {
      offers.push(labelsOf(reply).find((label) => label.startsWith('Retry')));
      await press(alice, '◀️', reply);
    }
    expect(offers).toEqual([9, 9, 9, 7, 7].map((number) => `Retry move ${number}`));

    await run(alice, 'tictactoe start');
    await press(alice, 'Start over', (await press(alice, 'Retry move 5', reply)).reply);
    expect([level(), text()]).toEqual(['Easy 3', expect.stringContaining(`Last move: ⚪ b15\n<@${alice.id}> to move`)]);
    await type('j8 k8 l8');
    expect(text()).toContain('An assisted win: the game did not start from an empty board');
    expect((await run(alice, 'gomoku stats')).told).not.toContain('Highest level');
  });

  test('keeps the better move in view for one turn, wherever it lies', async () => {
    const mistakes = [{ index: 2, kind: 'losing-move', isProved: false, better: club('n14')[0], line: [] }];
    const { alice, start, type, resign, press, text, board, restart, run } = await openScene({
      review: async () => ({ exact: false, mistakes }),
    });
    await start();
    await type('h8 i8');
    await resign(alice);
    const { reply } = await press(alice, 'Review');
    await press(alice, 'Show the answer', reply);
    await press(alice, 'Retry move 3', reply);
    await restart();
    await run(alice, 'game board');
    expect([text(), labelsOf(board())]).toEqual([
      expect.stringContaining('Suggested: **n14**'),
      expect.arrayContaining(['n14']),
    ]);
    await press(alice, 'n14');
    expect(text()).not.toContain('Suggested');
  });

  test('names White’s first move as move 2, and keeps Black’s stone', async () => {
    const { alice, start, willPlay, type, resign, press, text } = await openScene();
    willPlay('c3');
    await start({ first: 'opponent' });
    await type('h8');
    await resign(alice);
    const { reply } = await press(alice, 'Review');
    await press(alice, '⏮️', reply);
    await press(alice, 'Retry move 2', reply);
    expect(text()).toContain(`Last move: ⚫ c3\n<@${alice.id}> to move`);
  });

  test('between members is taken up against the computer, in the colour that Swap2 gave', async () => {
    const { discord, alice, bob, begin, type, press, text } = await openScene();
    await begin('gomoku', { opening: 'swap2', style: 'text' });
    await type('h8 a1 i8');
    await press(bob, 'Play Black');
    await type('a3 j8 a5 k8 a7 l8');
    const { reply } = await press(alice, 'Review');
    await press(alice, 'Retry move 8', reply);
    expect(text()).toContain(`**Gomoku 15×15**\n⚫ <@${discord.botId}> (Easy 2) · ⚪ <@${alice.id}>`);
    expect(text()).toContain(`Last move: ⚫ k8\n<@${alice.id}> to move`);
  });
});
