import { PermissionFlagsBits } from 'discord.js';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { search } from '../../../bench/computer/searcher.js';
import { prove, REFUTATION } from '../../../src/computer/coach/proof.js';
import { ComputerFault } from '../../../src/computer/index.js';
import { afterMove } from '../../../src/computer/search/contract.js';
import { bannedPoints, createPosition, formatMove, legalPoints } from '../../../src/engine/index.js';
import { difficultyOf } from '../../../src/features/puzzles/puzzle.js';
import { APP_PERMISSIONS } from '../../../src/playground/stand-in/index.js';
import { dump, ON_POSTGRES } from '../../support/database.js';
import { altOf, buttonsOf, labelsOf, selectsOf, textOf } from '../../support/reading.js';
import { DAY } from '../../support/table.js';
import { firstPuzzle, openPuzzles } from './support.js';

const startOf = ({ rules, moves }) => createPosition(rules, moves);
const nameOf = (point) => formatMove('club', 15, point);

/** A first move, that is no answer, and that leaves the opponent with this outcome. */
function moveLeaving(puzzle, outcome, nodes = 300) {
  const start = startOf(puzzle);
  return legalPoints(start).find((point) => {
    const after = afterMove(start, point);
    const isOther = after.result.status === 'playing' && puzzle.goal.answers.every(({ move }) => move !== point);
    return isOther && prove(search, after, { nodes }).outcome === outcome;
  });
}

const FOUR_THREE = firstPuzzle(({ theme, line }) => theme === 'four-three' && line.length === 5);
const BLUNDER = moveLeaving(FOUR_THREE, 'win');

describe('/gomoku puzzle', () => {
  test.each([
    ['was shown stays', true, [expect.stringContaining('to move and win'), expect.stringContaining('went wrong')]],
    ['was not shown gives way to the apology', false, [expect.stringContaining('went wrong')]],
  ])('when a late answer is not confirmed, a puzzle that %s', async (_, afterEffect, shown) => {
    const { discord, channel, alice, settle, db } = await openPuzzles();
    discord.inject({ method: 'PATCH', path: /@original$|%40original$/, status: 502, afterEffect, times: 99 });
    const sent = await db.transaction().execute(async (holding) => {
      // The answer waits for this lock, and is deferred meanwhile.
      await (ON_POSTGRES ? sql`lock table attempts`.execute(holding) : holding.deleteFrom('attempts').execute());
      const command = discord.command(alice, channel, 'gomoku puzzle');
      await command.answered;
      return command;
    });
    await settle(sent);
    expect(sent.messages.map(textOf)).toEqual(shown);
  });

  test('answers in private, with the rules, the goal and the stones', async () => {
    const { discord, channel, alice, run, behind } = await openPuzzles();
    const { interaction, reply } = await run(alice, 'gomoku puzzle');
    expect([interaction.acknowledgements, discord.messages(channel)]).toEqual([1, []]);
    expect(textOf(reply)).toMatch(/(Freestyle|Renju): .*(Black|White) to move and win in \d+ moves?\./s);
    const { moves } = (await behind(reply)).exercise;
    for (const move of moves) expect(altOf(reply)).toContain(nameOf(move));
    expect([labelsOf(reply).length, selectsOf(reply).length]).toEqual([28, 1]);
    expect(labelsOf(reply).slice(-3)).toEqual(['Hint', 'Give up', 'Skip']);
  });

  test('is played on to five, across a restart, and then counts', async () => {
    const { alice, bob, run, openThis, place, solve, restart, standing } = await openPuzzles();
    const message = await openThis(FOUR_THREE);
    const [first, reply] = FOUR_THREE.line;
    await place(message, first);
    expect(textOf(message)).toContain(`**${nameOf(first)}** is right. The reply is **${nameOf(reply)}**.\n`);
    expect(textOf(message)).toContain('to move and win in 2 moves.');
    expect(await standing()).toBeUndefined();
    await restart(DAY);
    await solve(message);
    expect(textOf(message)).toMatch(/Solved.*Your puzzle rating: \d+\? \(\+\d+\) · Streak: 1\n-# Four-three/s);
    expect(altOf(message)).toContain('Winning line');
    expect((await run(bob, 'gomoku stats', { member: alice.id })).told).toMatch(
      /Puzzle rating: \*\*1\d{3}\?\*\*.*1 of 1.*Streak: 1 \(best: 1\)/s,
    );
    expect((await run(alice, 'tictactoe stats')).told).not.toContain('Puzzle');
  });

  test('accepts a win that is not the main line, and plays that on to five', async () => {
    const { openThis, place, solve, standing } = await openPuzzles();
    const puzzle = firstPuzzle(({ theme, goal }) => theme === 'fours' && goal.answers.length > 1);
    const message = await openThis(puzzle);
    await place(message, puzzle.goal.answers[1].move);
    expect(textOf(message)).toContain('is right');
    await solve(message);
    expect(await standing()).toMatchObject({ solved: 1, streak: 1 });
  });

  test('a win in one is not solved by a block, though that wins too', async () => {
    const { openThis, place, standing } = await openPuzzles();
    const puzzle = firstPuzzle((each) => each.kind === 'gomoku' && each.line.length === 1 && moveLeaving(each, 'loss'));
    const [message, block] = [await openThis(puzzle), moveLeaving(puzzle, 'loss')];
    await place(message, block);
    expect(textOf(message)).toContain(`❌ **${nameOf(block)}** does not win in 1 move.\nIt does win in the end`);
    expect(await standing()).toMatchObject({ tried: 1, solved: 0 });
  });

  test('a long win says that it must be by threats, and is judged so', async () => {
    const computer = { prove: async () => ({ outcome: 'open', line: [] }) };
    const { openThis, place } = await openPuzzles({ computer });
    const puzzle = firstPuzzle(({ goal, line }) => goal.byThreats && line.length === 11);
    const message = await openThis(puzzle);
    expect(textOf(message)).toContain('win in 6 moves.\n-# Have a four or an open three after every move.');
    await place(message, legalPoints(startOf(puzzle))[0]);
    expect(textOf(message)).toContain('does not win in 6 moves with a four or an open three at each');
  });

  test('can be given up, which shows the solution and counts as not solved', async () => {
    const { alice, openThis, press, solve, standing } = await openPuzzles();
    const message = await openThis(FOUR_THREE);
    await press(alice, 'Give up', message);
    expect(textOf(message)).toContain(`**Solution**\n${FOUR_THREE.line.map(nameOf).join('\u00a0→ ')}`);
    await press(alice, 'Try again', message);
    await solve(message);
    expect(await standing()).toMatchObject({ tried: 1, solved: 0 });
  });

  test('an attempt from before the answers changed goes back to where they agree', async () => {
    const { alice, db, openThis, press, solve, standing } = await openPuzzles();
    const message = await openThis(FOUR_THREE);
    const row = db.selectFrom('attempts').select('state').where('puzzle_id', '=', FOUR_THREE.id);
    const state = JSON.stringify({ ...JSON.parse((await row.executeTakeFirst()).state), misses: 1, played: [0, 1] });
    await db.updateTable('attempts').set({ state }).execute();
    await press(alice, 'Hint', message);
    expect(textOf(message)).toMatch(/to move and win in 3 moves.*a four and a three/s);
    await solve(message);
    expect(await standing()).toBeUndefined();
  });

  test('a tap on a board that has gone back meanwhile is not judged', async () => {
    const { discord, alice, db, openThis, settle, solve, standing } = await openPuzzles();
    const message = await openThis(FOUR_THREE);
    const { state } = await db
      .selectFrom('attempts')
      .select('state')
      .where('puzzle_id', '=', FOUR_THREE.id)
      .executeTakeFirst();
    await db
      .updateTable('attempts')
      .set({ state: JSON.stringify({ ...JSON.parse(state), played: [0, 1] }) })
      .execute();
    await settle(discord.click(alice, message, `inarow:solve-move:puzzle.${FOUR_THREE.id}:0:${BLUNDER}`));
    expect(textOf(message)).toContain('to move and win in 3 moves');
    await solve(message);
    expect(await standing()).toMatchObject({ tried: 1, solved: 1 });
  });

  test('shows a wrong move with its refutation, and counts only the first attempt', async () => {
    const { alice, open, openThis, place, press, solve, standing } = await openPuzzles();
    await solve(await open('gomoku puzzle', { theme: 'five' }));
    const before = await standing();
    const message = await openThis(FOUR_THREE);
    await place(message, BLUNDER);
    const { line } = prove(search, afterMove(startOf(FOUR_THREE), BLUNDER), REFUTATION);
    expect(textOf(message)).toContain(`**${nameOf(BLUNDER)}** loses by force, after **${nameOf(line[0])}**`);
    expect(labelsOf(message)).toEqual(['Try again', 'Solution', 'Skip']);
    const after = await standing();
    expect(after).toMatchObject({ tried: 2, solved: 1, streak: 0, best_streak: 1 });
    expect(after.rating).toBeLessThan(before.rating);

    await press(alice, 'Solution', message);
    expect(textOf(message)).toMatch(new RegExp(`Solution.*${FOUR_THREE.line.map(nameOf).join('.*')}`, 's'));
    await press(alice, 'Try again', message);
    await solve(message);
    expect(textOf(message)).toContain('Solved');
    expect(await standing()).toEqual(after);
  });

  test.each([
    ['finds nothing', async () => ({ outcome: 'open', line: [0] }), () => {}],
    ['is out of order', () => Promise.reject(new ComputerFault('no worker')), () => {}],
    [
      'is too busy',
      undefined,
      ({ refuting }) => Array.from({ length: 20 }, (_, id) => refuting.run(`${id}`, () => new Promise(() => {}))),
    ],
  ])('a wrong move is wrong, and counts, when the computer %s', async (_, prove, occupy) => {
    const { alice, parts, openThis, place, press, solve, standing } = await openPuzzles({
      computer: prove && { prove },
    });
    occupy(parts());
    const message = await openThis(FOUR_THREE);
    expect((await place(message, BLUNDER)).told).toBe('');
    expect(textOf(message)).toContain(`❌ **${nameOf(BLUNDER)}** does not win in 3 moves.`);
    await press(alice, 'Try again', message);
    await solve(message);
    expect(await standing()).toMatchObject({ tried: 1, solved: 0 });
  });

  test('a second guess cannot overtake a wrong one whose refutation is slow', async () => {
    let finish;
    const computer = { prove: () => new Promise((resolve) => (finish = resolve)) };
    const { discord, alice, channel, openThis, settle, standing } = await openPuzzles({ computer });
    const wrong = discord.click(
      alice,
      await openThis(FOUR_THREE),
      `inarow:solve-move:puzzle.${FOUR_THREE.id}:0:${BLUNDER}`,
    );
    await expect.poll(() => finish).toBeDefined();
    const right = discord.command(alice, channel, 'move', { row: nameOf(FOUR_THREE.line[0]) });
    await right.answered;
    finish({ outcome: 'win', line: [0] });
    expect([(await settle(wrong)).told, (await settle(right)).told]).toEqual(['', expect.stringContaining('is right')]);
    expect(await standing()).toMatchObject({ tried: 1, solved: 0 });
  });

  test('a hint names the shape, then the point, and the puzzle is no longer rated', async () => {
    const { alice, openThis, press, solve, standing } = await openPuzzles();
    const message = await openThis(FOUR_THREE);
    const answer = nameOf(FOUR_THREE.line[0]);
    await press(alice, 'Hint', message);
    expect(textOf(message)).toContain('makes a four and a three');
    expect(textOf(message) + altOf(message)).not.toMatch(new RegExp(`\\b${answer}\\b`));
    await press(alice, 'Hint', message);
    expect(textOf(message)).toContain(`Look at **${answer}**`);
    expect(labelsOf(message)).toContain(answer);
    await solve(message);
    expect(textOf(message)).toMatch(/Solved.*Not rated/s);
    expect(await standing()).toBeUndefined();
  });

  test.each([
    ['right', ({ line }) => line[0], 1],
    ['wrong', (puzzle) => moveLeaving(puzzle, 'win'), 0],
  ])('a double tap on a %s move counts once', async (_, pointOf, solved) => {
    const { discord, alice, openThis, settle, standing } = await openPuzzles();
    const puzzle = firstPuzzle(({ theme, line }) => theme === 'five' && line.length === 1);
    const message = await openThis(puzzle);
    const [view, id] = [{ ...message }, `inarow:solve-move:puzzle.${puzzle.id}:0:${pointOf(puzzle)}`];
    const together = await Promise.all([1, 2].map(() => settle(discord.click(alice, view, id))));
    const late = await settle(discord.click(alice, view, id));
    expect([...together, late].map(({ told }) => told)).toEqual(['', '', '']);
    expect(await standing()).toMatchObject({ tried: 1, solved });
    expect(textOf(message)).toContain(solved ? 'Solved' : 'loses by force');
  });

  test('an answer that arrives after a later one does not leave the board behind', async () => {
    const { discord, alice, openThis, settle } = await openPuzzles();
    const message = await openThis(FOUR_THREE);
    const tapAt = (step) =>
      discord.click(alice, message, `inarow:solve-move:puzzle.${FOUR_THREE.id}:${step}:${FOUR_THREE.line[2 * step]}`);
    for (const step of [0, 1]) await settle(tapAt(step));
    discord.inject({ path: /callback$/, delayMs: 1000 });
    const requests = discord.requests.length;
    tapAt(1);
    await expect.poll(() => discord.requests.length).toBeGreaterThan(requests);
    await settle(tapAt(2));
    expect(textOf(message)).toContain('Solved');
  });

  test('a stone or a banned point is refused, and costs nothing', async () => {
    const { discord, alice, openThis, place, press, settle, standing } = await openPuzzles();
    const puzzle = firstPuzzle((each) => each.goal.type === 'win' && bannedPoints(startOf(each)).length > 0);
    const message = await openThis(puzzle);
    expect((await press(alice, '⚫', message)).told).toContain('already taken');
    expect((await place(message, bannedPoints(startOf(puzzle))[0])).told).toContain('Black may not play there');
    const offBoard = discord.click(alice, message, `inarow:solve-move:puzzle.${puzzle.id}:0:999`);
    expect((await settle(offBoard)).told).toContain('off the board');
    expect(await standing()).toBeUndefined();
  });

  test('keeps to a theme and a difficulty from one puzzle to the next, and repeats none', async () => {
    const { alice, run, open, press, behind } = await openPuzzles();
    const message = await open('gomoku puzzle', { theme: 'ban', difficulty: 'easy' });
    const seen = new Set();
    for (let count = 0; count < 5; count++) {
      const { puzzle } = (await behind(message)).exercise;
      expect([puzzle.theme, difficultyOf(puzzle)]).toEqual(['ban', 'easy']);
      seen.add(puzzle.id);
      await press(alice, 'Skip', message);
    }
    expect(seen.size).toBe(5);
    expect((await run(alice, 'gomoku puzzle', { theme: 'five', difficulty: 'expert' })).told).toContain('Leave out');
  });

  test('a defence is solved by its one move, which is not said to hold', async () => {
    const { alice, open, behind, place, press, solve } = await openPuzzles();
    const message = await open('gomoku puzzle', { theme: 'defence' });
    expect(textOf(message)).toContain('the one move that is not proved to lose');
    await place(message, moveLeaving((await behind(message)).exercise, 'win'));
    expect(textOf(message)).toContain('loses by force');
    await press(alice, 'Try again', message);
    await solve(message);
    expect(textOf(message)).toMatch(/Solved.*Against this one I found no win/s);
  });

  test.each([
    ['a DM', { kind: 'bot-dm' }, true],
    ['a user install', { userInstallOnly: true }, true],
    ['a channel with no attachments', { appPermissions: APP_PERMISSIONS & ~PermissionFlagsBits.AttachFiles }, false],
  ])('works in %s', async (_, fields, hasPicture) => {
    const { discord, alice, open, solve } = await openPuzzles({ userInstall: true });
    const message = await open('gomoku puzzle', {}, alice, discord.addChannel(fields));
    expect([message.attachments.length > 0, textOf(message).includes('```')]).toEqual([hasPicture, !hasPicture]);
    await solve(message);
    expect(textOf(message)).toContain('Solved');
  });

  test('is text where the picture is rejected, or the server prefers text', async () => {
    const { discord, open, set } = await openPuzzles();
    discord.inject({ path: /callback$/, code: 50013 });
    expect(textOf(await open())).toContain('```');
    await set('style', 'text');
    expect(textOf(await open())).toContain('```');
  });
});

test('/move goes to the puzzle in that channel, until a game is started', async () => {
  const { discord, alice, run, open, behind, text } = await openPuzzles();
  const { line } = await behind(await open('gomoku puzzle', { theme: 'fours' }));
  const type = async (row, channel) => (await run(alice, 'move', { row }, channel)).told;
  expect(await type('h8', discord.addChannel())).toContain('no game');
  expect(await type('nonsense')).toContain('couldn’t read');
  expect(await type('pass')).toContain('solves no puzzle');
  expect(await type(nameOf(line[0]).toUpperCase())).toContain('is right');
  await run(alice, 'tictactoe start');
  expect(await type('2 2')).toBe('');
  expect(text()).toContain('Last move');
});

describe('/tictactoe puzzle', () => {
  test.each([
    ['fork', 3],
    ['block', 3],
    ['win-4', 4],
    ['win-5', 5],
  ])('sets a %s on buttons, with a rating of its own', async (theme, size) => {
    const { open, solve, standing } = await openPuzzles();
    const message = await open('tictactoe puzzle', { theme });
    expect([buttonsOf(message).length, message.attachments]).toEqual([size * size + 3, []]);
    await solve(message);
    expect(textOf(message)).toContain('Solved');
    expect(await standing()).toMatchObject({ kind: 'tictactoe', solved: 1 });
  });

  test('has the server’s marks and text style, and X and O where those cannot be drawn', async () => {
    const { discord, alice, run, open, set, solve } = await openPuzzles();
    const fork = () => open('tictactoe puzzle', { theme: 'fork' });
    const setMarks = (x, o) => run(alice, 'game-admin marks', { x, o });
    await setMarks('🐱', '🐶');
    const message = await fork();
    expect([labelsOf(message), textOf(message)]).toEqual([
      expect.arrayContaining(['🐱', '🐶']),
      expect.stringMatching(/🐱|🐶/u),
    ]);
    discord.inject({ path: /callback$/, code: 50035 });
    expect(labelsOf(await fork())).toEqual(expect.arrayContaining(['X', 'O']));
    await set('style', 'text');
    expect(textOf(await fork())).toMatch(/```.*X.*```/s);
    await setMarks('A', 'B');
    const asText = await fork();
    expect(textOf(asText)).toMatch(/```.*A.*```/s);
    await solve(asText);
    expect(textOf(asText)).toMatch(/```.*Solved/s);
  });

  test('a move that only draws is wrong, and the reply is shown on the buttons', async () => {
    const { openThis, place, standing } = await openPuzzles();
    const puzzle = firstPuzzle((each) => each.theme === 'fork' && moveLeaving(each, 'draw') !== undefined);
    const message = await openThis(puzzle);
    await place(message, moveLeaving(puzzle, 'draw'));
    expect(textOf(message)).toContain('holds the draw');
    expect(labelsOf(message)).toEqual(expect.arrayContaining(['1', '2', 'Try again']));
    expect(await standing()).toMatchObject({ tried: 1, solved: 0 });
  });
});

test('progress is erased by /game forget, and after a year away', async () => {
  const { discord, db, alice, bob, carol, run, open, press, solve, pass } = await openPuzzles();
  for (const member of [alice, bob, carol]) await solve(await open('gomoku daily', {}, member));
  const direct = discord.addChannel({ kind: 'bot-dm' });
  const unfinished = await open('gomoku puzzle', {}, alice, direct);
  await press(alice, 'Delete', (await run(alice, 'game forget')).reply);
  await press(alice, 'Hint', unfinished);
  expect(textOf(unfinished)).toContain('no longer open');
  const stored = async () => JSON.stringify(await dump(db));
  for (const id of [alice.id, direct.id]) expect(await stored()).not.toContain(id);

  await pass(364 * DAY);
  await open('gomoku learn', {}, bob, direct);
  expect(await stored()).toContain(carol.id);
  await pass(2 * DAY);
  for (const id of [carol.id, discord.guildId]) expect(await stored()).not.toContain(id);
  expect((await run(bob, 'gomoku stats')).told).toContain('1 of 1');
});

test('a refutation that comes after /game forget stores nothing', async () => {
  let giveVerdict;
  const computer = {
    prove: () =>
      new Promise((resolve) => {
        giveVerdict = resolve;
      }),
  };
  const { discord, db, alice, run, tap, settle, openThis } = await openPuzzles({ computer });
  const [message, { reply: prompt }] = [await openThis(FOUR_THREE), await run(alice, 'game forget')];
  const move = discord.click(alice, message, `inarow:solve-move:puzzle.${FOUR_THREE.id}:0:${BLUNDER}`);
  await expect.poll(() => giveVerdict).toBeDefined();
  await tap(alice, 'Delete', prompt).answered;
  await expect.poll(() => textOf(prompt)).toContain('erased');
  giveVerdict({ outcome: 'win', line: [FOUR_THREE.line[0]] });
  await settle(move);
  expect(textOf(message)).toContain('no longer open');
  expect(JSON.stringify(await dump(db))).not.toContain(alice.id);
});
