import { expect, test, vi } from 'vitest';
import { ComputerFault } from '../../../src/computer/index.js';
import { buttonOn, labelsOf } from '../../support/reading.js';
import { openTable, SECOND } from '../../support/table.js';

/** A game in which the computer is thinking about its first move, until the test lets it finish. */
async function whileThinking() {
  let finish;
  const think = vi.fn().mockResolvedValue(1);
  think.mockImplementationOnce(() => new Promise((resolve, reject) => (finish = { resolve, reject })));
  const table = await openTable({ computer: { think } });
  await table.run(table.alice, 'gomoku start', { level: 'expert', style: 'text' });
  await table.tap(table.alice, 'h8').answered;
  await expect.poll(() => finish).toBeDefined();
  const ask = async (name, values) => {
    const command = table.discord.command(table.alice, table.channel, name, values);
    await command.answered;
    return command.messages[0];
  };
  return { ...table, finish, ask };
}

test('the board shows that the computer is thinking, then its move', async () => {
  const { discord, finish, sweep, board, text } = await whileThinking();
  expect(text()).toContain(`<@${discord.botId}> is thinking`);
  expect(buttonOn(board(), 'h9').disabled).toBe(true);
  finish.resolve(0);
  await sweep();
  expect(text()).toContain('Last move: ⚪ a15');
});

test.each(['me', 'opponent'])(
  'a reply that is ready quickly travels in the answer itself, with one picture (first: %s)',
  async (first) => {
    const replies = [0, 1];
    const { discord, alice, run, press, board, text } = await openTable({
      computer: { think: async () => replies.shift() },
    });
    const before = discord.requestCount;
    await run(alice, 'gomoku start', { first, level: 'medium' });
    await press(alice, first === 'me' ? 'h8' : 'b14');
    expect([discord.requestCount - before, board().attachments.length]).toEqual([2, 1]);
    expect(text()).toContain(first === 'me' ? 'Last move: ⚪ a15' : 'Last move: ⚫ b15');
  },
);

test('an undo meanwhile drops the result', async () => {
  const { ask, finish, sweep, text } = await whileThinking();
  await ask('game undo');
  finish.resolve(0);
  await sweep();
  expect(text()).toContain('to move (⚫\u00a0Black)');
  expect(text()).not.toContain('Last move');
});

test('a resignation meanwhile drops the result', async () => {
  const { alice, ask, tap, finish, sweep, text } = await whileThinking();
  await tap(alice, 'Leave', await ask('game resign')).answered;
  finish.resolve(0);
  await sweep();
  expect(text()).toMatch(/Last move: ⚫ h8\n.*aborted/);
});

test('the turn of a worker that died is resumed by the sweep', async () => {
  const { finish, pass, errors, text } = await whileThinking();
  finish.reject(new Error('the worker died'));
  await pass(6 * SECOND);
  expect(text()).toContain('Last move: ⚪ b15');
  expect(errors.splice(0)).toEqual([expect.stringContaining('the worker died')]);
});

test('expert plays through the real pool, and following the hints holds 3×3 to a draw', async () => {
  const { alice, run, press, resign, board, text } = await openTable();
  await run(alice, 'gomoku start', { level: 'expert' });
  await press(alice, 'h8');
  expect(text()).toContain('Last move: ⚪');
  await resign(alice);

  await run(alice, 'tictactoe start', { level: 'expert' });
  while (labelsOf(board()).includes('Hint')) {
    const { reply, told } = await run(alice, 'game hint');
    expect(told).toContain('holds the draw');
    await press(alice, /^Place/, reply);
  }
  expect(text()).toContain('It’s a draw');
});

test('while the search is out of order, the level that suits a member is one that can run', async () => {
  const computer = {
    fault: () => 'no worker',
    check: async () => {},
    review: () => Promise.reject(new ComputerFault('no worker')),
  };
  const { db, alice, run, play, press, resign, errors, text } = await openTable({ computer });
  const win = {
    user_id: alice.id,
    place_id: '1',
    kind: 'gomoku',
    opponent_id: '2',
    level: 'hard',
    score: 1,
    ended_at: 0,
  };
  await db
    .insertInto('results')
    .values(Array.from({ length: 20 }, (_, index) => ({ ...win, game_id: String(index) })))
    .execute();
  await run(alice, 'gomoku start', { style: 'text' });
  await play('h8');
  expect(text()).toMatch(/\(Easy 4\).*Last move: ⚪/s);
  await resign(alice);
  expect((await press(alice, 'Review')).told).toContain('out of order');
  expect(errors.splice(0)).toEqual([expect.stringContaining('out of order')]);
});
