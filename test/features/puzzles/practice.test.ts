import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { ComputerFault } from '../../../src/computer/index.js';
import { graded, newProgress } from '../../../src/features/puzzles/practice/schedule.js';
import { BUDGET } from '../../../src/features/puzzles/practice/storage.js';
import { labelsOf, textOf } from '../../support/reading.js';
import { DAY, MINUTE } from '../../support/table.js';
import { openPuzzles } from './support.js';

/** O lets X fork at move 2, and cannot stop it afterwards. */
const CORNER_LOSS = '1,1 2,1 1,2 1,3 2,2 3,2 3,3';
/** O's only mistake is to leave the top row open at move 4. */
const UNBLOCKED = '1,1 2,2 1,2 3,1 1,3';
/** White leaves the open three h8 i8 j8 unblocked at move 6. */
const OPEN_THREE = 'h8 h9 i8 i9 j8 a15 k8 l8 g8';

async function openCoach(options) {
  const table = await openPuzzles({ withDrills: true, ...options });
  const { bob, db, begin, type, run } = table;
  /** On a slow machine the bot stops waiting for the analysis, and asks to be tried again. */
  async function patiently(member, message) {
    if (textOf(message).includes('still going through')) await table.press(member, 'Try again', message);
    return message;
  }
  return Object.assign(table, {
    fromBoard: async () => patiently(bob, (await table.press(bob, 'Practise my mistakes')).reply),
    async analyseUnasked() {
      await table.pass(MINUTE);
      for (let games = 0; games < 6; games++) await table.sweep();
    },
    /** Alice moves first, against Bob. */
    async finish(moves, game = 'tictactoe', values = {}) {
      await begin(game, values);
      await type(moves);
    },
    practise: async (game = 'tictactoe', values = {}, member = bob) =>
      patiently(member, await table.open(`${game} practice`, values, member)),
    guess: async (row, member = bob) => (await run(member, 'move', { row })).reply,
    drills: () => db.selectFrom('drills').selectAll().orderBy('game_id').orderBy('move').execute(),
  });
}

const timeIn = (message) => 1000 * Number(/comes back <t:(\d+):R>/.exec(textOf(message))[1]);

describe('practice', () => {
  test('sets the loser’s mistake from the lost board, names the game, and calls the move played that', async () => {
    const { alice, bob, finish, press, fromBoard } = await openCoach();
    await finish(UNBLOCKED);
    const reply = await fromBoard();
    expect(textOf(reply)).toMatch(
      new RegExp(
        `Tic-tac-toe 3×3\\n-# Move 4 of your game against <@${alice.id}>, <t:\\d+:D>.\\n.*does not lose by force`,
      ),
    );
    await press(bob, '3,1', reply);
    expect(textOf(reply)).toContain(
      '**3,1** loses by force, after **1,3**:\n3,1\u00a0→ 1,3\nThat is the move you played',
    );
    await press(bob, 'Try again', reply);
    await press(bob, '3,3', reply);
    expect(textOf(reply)).toMatch(/loses by force/);
    expect(textOf(reply)).not.toContain('you played');
    await press(bob, 'Try again', reply);
    await press(bob, '1,3', reply);
    expect(textOf(reply)).toMatch(/Solved!.*In the game you played 3,1. Left a threat to win unblocked./s);
  });

  test('takes either block of an open three, and says that a four only gains time', async () => {
    const { bob, finish, practise, guess, press, pass, behind, place } = await openCoach();
    await finish('h8 b2 i8 c2 a2 d2 j8 a15 k8 l8 g8', 'gomoku');
    const first = await practise('gomoku');
    expect(textOf(first)).toContain('White to move. Stop the opponent from winning within 2 moves.');
    expect(textOf(await guess('e2'))).toContain('**e2** only gains time: after **f2**, you still have to defend.');
    expect(textOf(await guess('k8'))).toMatch(/Solved!\*\*\nThat win is stopped/);
    await pass(10 * MINUTE);
    const again = await practise('gomoku');
    const { answers } = (await behind(again)).exercise.goal;
    expect(answers).toHaveLength(2);
    await place(again, answers[1].move);
    expect(textOf(again)).toMatch(/Left an open three unblocked.\n-# Solved in a row: 1 of 3/);
    await press(bob, 'Next', again);
    expect(textOf(again)).toMatch(
      /Nothing is due now. The next position comes back <t:\d+:R>.\n.*weak spot: \*\*Defence/,
    );
    await press(bob, 'Solve a puzzle', again);
    expect((await behind(again)).exercise.theme).toBe('defence');
  });

  test('sets a threat that was left open even in a lost position, and says that the position is lost', async () => {
    const { finish, practise, guess } = await openCoach();
    await finish('4 1 4 1 4 2 4', 'fourinarow');
    expect(textOf(await practise('fourinarow'))).toContain('Stop the opponent from winning on their next move.');
    expect(textOf(await guess('4'))).toContain('That win is stopped. The opponent still has a longer one');
  });

  test('has a missed win played out, by any of its winning moves', async () => {
    const { alice, finish, resign, practise, guess } = await openCoach();
    await finish('h8 a1 i8 a3 j8 a5 o15 k8', 'gomoku');
    await resign(alice);
    expect(textOf(await practise('gomoku', {}, alice))).toContain('Black to move and win in 2 moves.');
    expect(textOf(await guess('o15', alice))).toMatch(
      /does not win in 2 moves.\nI would answer .*\nThat is the move you/,
    );
    const goingOn = textOf(await guess('g8', alice));
    const [, blocked] = /\*\*g8\*\* is right. The reply is \*\*(f8|k8)/.exec(goingOn);
    expect(textOf(await guess(blocked === 'f8' ? 'k8' : 'f8', alice))).toMatch(/Solved!.*Missed an open four/s);
  });

  test('brings a position back after growing gaps and in other orientations, sooner after a miss, until it is learnt', async () => {
    const { bob, finish, practise, solve, press, pass, parts, behind } = await openCoach();
    await finish(UNBLOCKED);
    const [gaps, boards] = [[], new Set()];
    let message;
    for (const step of ['solve', 'Hint', 'solve', 'Give up', 'solve', 'solve']) {
      message = await practise();
      const { exercise } = await behind(message);
      boards.add(String(exercise.moves));
      expect(textOf(message).includes('turned or mirrored')).toBe(String(exercise.moves) !== '0,4,1');
      if (step !== 'solve') await press(bob, step, message);
      if (step !== 'Give up') await solve(message);
      const dueAt = timeIn(message);
      gaps.push(Math.round((dueAt - parts().now()) / MINUTE));
      await pass(dueAt - parts().now() - MINUTE);
      expect(timeIn(await practise())).toBe(dueAt);
      await pass(2 * MINUTE);
    }
    expect([gaps[1], gaps[3]]).toEqual([10, 10]);
    expect(Math.min(gaps[0], gaps[2], gaps[4])).toBeGreaterThanOrEqual(DAY / MINUTE);
    expect(gaps[5]).toBeGreaterThan(gaps[4]);
    expect(boards.size).toBeGreaterThan(2);
    message = await practise();
    await solve(message);
    expect(textOf(message)).toContain('3 of 3. You have learnt this position.');
    await pass(300 * DAY);
    expect(textOf(await practise())).toContain('You have learnt every position');
  });

  test('puts the simplest first, the lost board’s own game before that, and a skipped one last', async () => {
    const { bob, finish, practise, press, pass, fromBoard, analyseUnasked } = await openCoach();
    await finish(UNBLOCKED);
    await finish(CORNER_LOSS);
    await analyseUnasked();
    const moveIn = (message) => /Move (\d) of your game/.exec(textOf(message))[1];
    const message = await practise();
    expect(moveIn(message)).toBe('4');
    await press(bob, 'Skip', message);
    expect(moveIn(message)).toBe('2');
    await pass(11 * MINUTE);
    expect(moveIn(await fromBoard())).toBe('2');
  });

  test.each([
    ['fourinarow', {}, '4 1 4 1 4 2 4'],
    ['tictactoe', { rules: 'vanishing' }, UNBLOCKED],
    ['tictactoe', { size: 9 }, '5,3 1,1 5,4 1,9 5,5 9,9 5,6 5,7 5,2'],
    ['gomoku', { rules: 'standard', size: 9 }, 'c5 c6 d5 d6 e5 a9 f5 g5 b5'],
    ['gomoku', { rules: 'renju' }, OPEN_THREE],
  ])('works in %s %j, also on its return', async (game, values, moves) => {
    const { finish, practise, solve, pass } = await openCoach();
    await finish(moves, game, values);
    for (const run of [1, 2]) {
      const message = await practise(game, values.rules === 'vanishing' ? values : {});
      await solve(message);
      expect(textOf(message)).toContain(`Solved in a row: ${run} of 3`);
      await pass(20 * DAY);
    }
  });

  test('refuses a move in the words that a game has for that position', async () => {
    const { finish, practise, guess } = await openCoach();
    await finish('1,2 2,2 1,1 1,3 3,1 2,1 3,2 2,3 3,3', 'tictactoe', { rules: 'vanishing' });
    await practise('tictactoe', { rules: 'vanishing' });
    expect(textOf(await guess('2,1'))).toContain('A mark vanishes only after its player has moved');
  });

  test('with no games it offers one, and with no mistakes it says so', async () => {
    const { alice, bob, finish, practise, press, text } = await openCoach();
    await finish(UNBLOCKED);
    expect(textOf(await practise('tictactoe', {}, alice))).toContain('I found no mistake');
    const message = await practise('tictactoe', { rules: 'ultimate' });
    expect([textOf(message), labelsOf(message)]).toEqual([
      expect.stringContaining('none of Ultimate'),
      ['Play the computer'],
    ]);
    await press(bob, 'Play the computer', message);
    expect(text()).toContain('Ultimate');
  });

  test('a mistake that is made again in play starts its count again', async () => {
    const { bob, finish, practise, solve, press, pass, fromBoard } = await openCoach();
    await finish(UNBLOCKED);
    await solve(await practise());
    await pass(MINUTE);
    await finish('3,3 2,2 3,2 1,3 3,1');
    const reply = await fromBoard();
    await press(bob, '3,1', reply);
    expect(textOf(reply)).toContain('Solved in a row: 1 of 3');
    await pass(30 * DAY);
    await solve(await practise());
    expect(textOf(await practise())).toContain('Nothing is due');
  });

  test('two open messages keep their own positions', async () => {
    const { finish, practise, solve, analyseUnasked } = await openCoach();
    await finish(CORNER_LOSS);
    await finish(UNBLOCKED);
    await analyseUnasked();
    const messages = [await practise(), await practise()];
    for (const message of messages) await solve(message);
    expect(messages.map(textOf)).toEqual([4, 2].map((move) => expect.stringMatching(`Move ${move} [^]*Solved!`)));
  });

  test('a double tap counts once', async () => {
    const { bob, finish, practise, tap, settle, drills } = await openCoach();
    await finish(UNBLOCKED);
    const message = await practise();
    await Promise.all([tap(bob, '1,3', message), tap(bob, '1,3', message)].map(settle));
    expect(await drills()).toMatchObject([{ run: 1 }]);
  });

  test('keeps quiet about the position of a rated game in play, however it is reached', async () => {
    const { discord, alice, bob, finish, practise, press, run, resign } = await openCoach();
    await finish(OPEN_THREE, 'gomoku');
    const message = await practise('gomoku');
    await finish('h8 h9 i8 i9 j8', 'gomoku', { first: 'random' });
    const elsewhere = discord.addChannel();
    for (const told of [
      (await press(bob, 'Hint', message)).told,
      (await run(bob, 'gomoku practice', {}, elsewhere)).told,
    ])
      expect(told).toContain('still being played');
    expect(textOf(message)).not.toContain('Look at');
    await resign(alice);
    await press(bob, 'Hint', message);
    expect(textOf(message)).toContain('Look at');
  });
});

describe('analysis', () => {
  test('happens unasked, once a game, and counts a repeated mistake without setting it twice', async () => {
    const { alice, bob, finish, analyseUnasked, drills, run, press, solve, restart } = await openCoach();
    await finish(UNBLOCKED);
    await finish('3,3 2,2 3,2 1,3 3,1');
    expect((await run(bob, 'tictactoe stats')).told).toContain('Games still to be analysed: 2');
    await analyseUnasked();
    await restart();
    expect((await drills()).map(({ due_at }) => due_at === null)).toEqual([true, false]);

    const { reply, told } = await run(bob, 'tictactoe stats');
    expect(told).toMatch(/Your commonest mistakes\*\*\n\*\*2×\*\* Left a threat to win unblocked$/);
    expect((await run(alice, 'tictactoe stats', { member: bob.id })).told).not.toContain('mistakes');
    await press(bob, 'Practise', reply);
    await solve(reply);
    await press(bob, 'Next', reply);
    expect(textOf(reply)).toMatch(/Left a threat to win unblocked\nNothing is due/);
  });

  test('stops at a member’s budget for the day, and says when it goes on', async () => {
    const analyse = vi.fn(async () => []);
    const { bob, db, finish, practise, pass } = await openCoach({ computer: { drills: analyse } });
    await finish(UNBLOCKED);
    const result = await db.selectFrom('results').selectAll().where('user_id', '=', bob.id).executeTakeFirst();
    const older = Array.from({ length: BUDGET.latest + 5 }, (_, age) => ({
      ...result,
      game_id: `${age}`,
      ended_at: age,
    }));
    await db.insertInto('results').values(older).execute();
    const analysed = async () =>
      (await db.selectFrom('results').selectAll().where('user_id', '=', bob.id).execute()).filter(
        (row) => row.analysed_at,
      ).length;
    expect(textOf(await practise())).toMatch(/I analyse 30 of your games a day at most, and can go on <t:\d+:R>/);
    expect(textOf(await practise())).not.toContain('no mistake');
    expect(await analysed()).toBe(BUDGET.aDay);
    await pass(DAY);
    expect(textOf(await practise())).not.toContain('a day at most');
    expect(await analysed()).toBe(BUDGET.latest);
  });

  test('that fails is said to, and is tried again', async () => {
    const analyse = vi.fn().mockRejectedValueOnce(new ComputerFault('gone')).mockResolvedValue([]);
    const { finish, practise } = await openCoach({ computer: { drills: analyse } });
    await finish(UNBLOCKED);
    expect(textOf(await practise())).toContain('out of order');
    expect(textOf(await practise())).toContain('I found no mistake');
  });

  test('that ends after /game forget stores nothing', async () => {
    const found = { index: 3, task: 'hold', length: 1, motif: { how: 'allowed', shape: null }, byThreats: false };
    let finishAnalysis;
    const analyse = vi.fn(() => new Promise((resolve) => (finishAnalysis = resolve)));
    const { discord, channel, bob, finish, bot, settle, drills } = await openCoach({ computer: { drills: analyse } });
    await finish(UNBLOCKED);
    const asking = discord.command(bob, channel, 'tictactoe practice');
    await expect.poll(() => analyse.mock.calls.length).toBe(1);
    await bot().forget(bob.id);
    finishAnalysis([{ ...found, answers: [{ move: 2, reply: null, next: [] }], delays: [], losingLater: [] }]);
    await settle(asking);
    expect(await drills()).toEqual([]);
  });

  test('an opponent who is erased is no longer named', async () => {
    const { alice, finish, practise, bot } = await openCoach();
    await finish(UNBLOCKED);
    await practise();
    await bot().forget(alice.id);
    expect(textOf(await practise())).toContain('against [former player]');
  });
});

test('whatever a member’s record, each gap of a run is longer than the last, and a miss brings the position back sooner', () => {
  const tries = fc.array(fc.record({ isSolved: fc.boolean(), lateBy: fc.nat(60 * DAY) }), { maxLength: 30 });
  const property = fc.property(tries, (record) => {
    let [progress, lastGap] = [newProgress(0), 0];
    for (const { isSolved, lateBy } of record) {
      const now = progress.due_at + lateBy;
      progress = graded(progress, isSolved, now);
      if (progress.due_at === null) return progress.run === 3;
      const gap = progress.due_at - now;
      if (isSolved ? gap <= lastGap : gap >= DAY) return false;
      lastGap = gap;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
