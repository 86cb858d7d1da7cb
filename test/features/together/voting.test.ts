import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buttonOn, labelsOf, selectsOf, textOf } from '../../support/reading.js';
import { DAY, HOUR, SECOND } from '../../support/table.js';
import { openCrowd } from './support.js';

const deadlineIn = (text) => Number(/<t:(\d+):R>/.exec(text)[1]) * SECOND;

describe('a turn', () => {
  test('waits for its first vote, then runs for 30 seconds, and the most votes win', async () => {
    const { alice, bob, carol, parts, press, pass, text, tally, moves } = await openCrowd();
    await pass(HOUR);
    expect(tally()).toBe('Anyone can vote: tap a move.');

    expect((await press(alice, '3,3')).told).toBe('');
    expect(Math.round((deadlineIn(text()) - parts().now()) / (5 * SECOND))).toBe(6);
    await pass(20 * SECOND);
    await press(bob, '2,2');
    await press(carol, '2,2');
    expect(tally()).toBe(`2,2 ×2 <@${bob.id}> <@${carol.id}> · 3,3 ×1 <@${alice.id}>`);
    expect([text(), await moves()]).toEqual([expect.stringContaining('3 votes · Voting ends'), []]);
    await pass(10 * SECOND);
    expect(await moves()).toEqual([4, 0]);
    expect(tally()).toBe('Anyone can vote: tap a move.');
  });

  test.each([
    ['1h', HOUR],
    ['1d', DAY],
  ])('at pace %s lasts that long', async (pace, length) => {
    const { bob, run, pass, moves } = await openCrowd('tictactoe', { pace });
    expect((await run(bob, 'move', { row: '2 2' })).told).toContain('You voted for **2,2**');
    await pass(length - 20 * SECOND);
    expect(await moves()).toEqual([]);
    await pass(20 * SECOND);
    expect(await moves()).toEqual([4, 0]);
  });

  test('gives a member one vote, which they may change', async () => {
    const { alice, press, tap, settle, tally } = await openCrowd();
    await Promise.all([tap(alice, '2,2'), tap(alice, '2,2')].map(settle));
    await press(alice, '1,3');
    expect(tally()).toBe(`1,3 ×1 <@${alice.id}>`);
  });

  test('that is tied goes to the move named first, even if whoever named it has changed their mind', async () => {
    const { alice, bob, carol, press, pass, moves } = await openCrowd();
    for (const [member, label] of [
      [alice, '3,3'],
      [bob, '2,2'],
      [carol, '3,3'],
      [alice, '1,2'],
    ]) {
      await press(member, label);
    }
    await pass(30 * SECOND);
    expect(await moves()).toEqual([8, 0]);
  });

  test('is won as a count on paper says, for any run of votes and changes', async () => {
    const { discord, alice, run, press, pass, board, crowd } = await openCrowd();
    const voters = crowd(5);
    const votes = fc.array(fc.tuple(fc.nat(4), fc.constantFrom('1,2', '2,2', '3,2')), { minLength: 1, maxLength: 9 });
    await fc.assert(
      fc.asyncProperty(votes, async (cast) => {
        const channel = discord.addChannel();
        await run(alice, 'tictactoe together', {}, channel);
        const standing = new Map();
        let named = [];
        for (const [voter, label] of cast) {
          await press(voters[voter], label, board(channel));
          standing.set(voter, label);
          named = [...new Set([...named, label])].filter((each) => [...standing.values()].includes(each));
        }
        const count = (label) => [...standing.values()].filter((each) => each === label).length;
        const [winner] = named.toSorted((a, b) => count(b) - count(a));
        await pass(30 * SECOND);
        expect(labelsOf(board(channel))[3 * winner[0] - 2]).toBe('X');
      }),
      { seed: 29, numRuns: 15 },
    );
  });

  test("ends five seconds after the last of the previous turn's voters has voted", async () => {
    const { alice, bob, press, pass, moves, voteAlone } = await openCrowd('tictactoe', { size: 5 });
    await voteAlone(alice, '3,3');
    await press(alice, '5,5');
    await pass(3 * SECOND);
    await press(bob, '5,5');
    await pass(2 * SECOND);
    expect(await moves()).toHaveLength(4);

    await press(alice, '5,1');
    await pass(10 * SECOND);
    expect(await moves()).toHaveLength(4);
    await press(bob, '5,1');
    await pass(5 * SECOND);
    expect(await moves()).toHaveLength(6);
  });

  test('at a day a move leaves newcomers four hours, however quick a lone voter is', async () => {
    const { alice, press, pass, moves } = await openCrowd('tictactoe', { pace: '1d' });
    await press(alice, '2,2');
    await pass(DAY);
    await press(alice, '3,3');
    await pass(4 * HOUR - 20 * SECOND);
    expect(await moves()).toHaveLength(2);
    await pass(20 * SECOND);
    expect(await moves()).toHaveLength(4);
  });

  test('takes no vote once it has ended, nor one that the rules refuse', async () => {
    const { db, alice, bob, run, press, board, voteAlone } = await openCrowd();
    const old = { ...board() };
    await voteAlone(alice, '2,2');
    expect((await press(bob, '3,3', old)).told).toContain('this vote was not counted');
    expect((await press(bob, 'X')).told).toContain('already taken');
    expect((await run(bob, 'move', { row: '9 9' })).told).toContain('off the board');
    expect(await db.selectFrom('votes').select('user_id').execute()).toEqual([{ user_id: alice.id }]);
  });

  test('that is being counted refuses a vote, and is finished even if the process died there', async () => {
    const { db, alice, bob, press, restart, pass, moves } = await openCrowd();
    await press(alice, '2,2');
    await db.updateTable('crowds').set('counted_turn', 1).execute();
    expect((await press(bob, '3,3')).told).toContain('this vote was not counted');
    await restart();
    await pass(30 * SECOND);
    expect(await moves()).toEqual([4, 0]);
  });

  test('keeps its votes through a restart, and gets back the time of the outage', async () => {
    const { alice, press, restart, pass, moves } = await openCrowd();
    await press(alice, '2,2');
    await restart(HOUR);
    expect(await moves()).toEqual([]);
    await pass(35 * SECOND);
    expect(await moves()).toEqual([4, 0]);
  });
});

test('a rush of voters each get a private receipt, and the board takes them in with few edits', async () => {
  const { discord, tap, settle, pass, board, text, tally, crowd } = await openCrowd();
  const edits = new Set();
  discord.onChange(() => edits.add(board().components));
  const labels = ['2,2', '2,2', '2,2', '1,3', '1,3', '3,1', '3,3', '2,2'];
  const voters = crowd(160);
  const answers = await Promise.all(voters.map((voter, index) => tap(voter, labels[index % 8])).map(settle));
  const withReceipt = answers.filter(({ told }, index) => told.includes(`You voted for **${labels[index % 8]}**`));
  expect(withReceipt.length).toBeGreaterThanOrEqual(157);
  await pass(3 * SECOND);
  expect([tally(), text()]).toEqual(['2,2 ×80 · 1,3 ×40 · 3,1 ×20 · …', expect.stringContaining('160 votes')]);
  expect(edits.size).toBeLessThan(10);
});

test('a board that the bot can no longer edit is brought up to date by the next click', async () => {
  const { channel, alice, bob, press, pass, text } = await openCrowd('tictactoe', { pace: '1h' });
  channel.closed = true;
  await press(alice, '2,2');
  await pass(HOUR);
  expect(text()).not.toContain('Last move');
  expect((await press(bob, '3,3')).told).toContain('this vote was not counted');
  expect(text()).toContain('Last move: **O** 1,1');
});

test('a deleted board comes back with the next vote', async () => {
  const { discord, bob, run, pass, board, tally } = await openCrowd();
  await pass(HOUR);
  discord.deleteMessage(board());
  await run(bob, 'move', { row: '2 2' });
  await pass(3 * SECOND);
  expect(tally()).toBe(`2,2 ×1 <@${bob.id}>`);
});

describe("the board's ordinary controls", () => {
  test('a picked column opens in private, and leaves the public board alone', async () => {
    const { bob, press, choose, pickColumn, pass, board, tally } = await openCrowd('gomoku');
    const before = labelsOf(board());
    const { shown: reply } = await pickColumn(bob, 'c');
    expect([labelsOf(board()), labelsOf(reply)[0]]).toEqual([before, 'c15']);
    await press(bob, 'c3', reply);
    expect(textOf(reply)).toContain('You voted for **c3**');
    await choose(bob, selectsOf(board())[0].options[1].label);
    await pass(3 * SECOND);
    expect(tally()).toBe(`${selectsOf(board())[0].options[1].label} ×1 <@${bob.id}>`);
  });

  test('each voter moves a cursor of their own', async () => {
    const { alice, bob, press, pass, board, tally } = await openCrowd('gomoku', { controls: 'cursor', style: 'text' });
    const { reply } = await press(bob, '⬆️');
    await press(bob, '➡️', reply);
    await press(alice, 'Place h8');
    await press(bob, 'Place i9', reply);
    await pass(3 * SECOND);
    expect([tally(), labelsOf(board())[4]]).toEqual([`h8 ×1 <@${alice.id}> · i9 ×1 <@${bob.id}>`, 'Place h8']);
  });

  test("Ultimate's free choice of a board is made in private", async () => {
    const { bob, press, pass, moves } = await openCrowd('tictactoe', { rules: 'ultimate' }, [30]);
    await press(bob, '5,5', (await press(bob, '⏺️')).reply);
    await pass(30 * SECOND);
    expect(await moves()).toEqual([40, 30]);
  });

  test('a vote for a banned point or a pass is asked about first', async () => {
    const { alice, bob, run, press, pass, text, tally } = await openCrowd('gomoku', { rules: 'renju' }, [0, 2, 4, 6]);
    for (const row of ['h8', 'i8', 'j9', 'j10']) await run(alice, 'move', { row }).then(() => pass(30 * SECOND));
    const warning = (await run(alice, 'move', { row: 'j8' })).reply;
    expect([textOf(warning), tally()]).toEqual([expect.stringContaining('banned'), 'Anyone can vote: tap a move.']);
    await press(alice, 'Play anyway', warning);
    expect((await press(bob, 'Pass')).told).toContain('Pass?');
    await pass(30 * SECOND);
    expect(text()).toContain('made a banned double three');
  });

  test("an opening's choices are voted on too", async () => {
    const { alice, bob, press, pass, text, tally } = await openCrowd('gomoku', { opening: 'swap2', first: 'opponent' });
    await expect.poll(text).toContain('picks a colour');
    await press(alice, 'Play White');
    await press(bob, 'Play Black');
    expect(tally()).toBe(`Play White ×1 <@${alice.id}> · Play Black ×1 <@${bob.id}>`);
    await pass(30 * SECOND);
    expect(text()).toMatch(/⚪ <#\d+>/);
  });

  test('/move goes to the board that was used last', async () => {
    const { bob, run, press, board, boards } = await openCrowd();
    const shared = board();
    await run(bob, 'tictactoe start');
    expect((await run(bob, 'move', { row: '2 2' })).told).toBe('');
    expect([labelsOf(boards().at(-1))[4], buttonOn(shared, '2,2').label]).toEqual(['X', '2,2']);
    await press(bob, '3,3', shared);
    expect((await run(bob, 'move', { row: '3 1' })).told).toContain('You voted for **3,1**');
  });
});
