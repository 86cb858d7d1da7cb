import { expect, test } from 'vitest';
import { packValues } from '../../../src/discord/packed-values.js';
import { PLAY_IDS } from '../../../src/features/play/ids.js';
import { startOptions } from '../../../src/features/play/start-options.js';
import { KINDS } from '../../../src/kinds/index.js';
import { labelsOf, textOf } from '../../support/reading.js';
import { MINUTE, openTable, SECOND } from '../../support/table.js';

const openGames = async (db) =>
  (await db.selectFrom('games').select('id').where('ended_at', 'is', null).execute()).length;

test('a challenge pings its guest in a new message, and only the right members answer it', async () => {
  const { discord, alice, bob, carol, run, press, board, text, pings } = await openTable();
  const robot = discord.addMember({ name: 'Robot', bot: true });
  expect((await run(alice, 'tictactoe start', { opponent: alice.id })).told).toContain('yourself');
  expect((await run(alice, 'tictactoe start', { opponent: robot.id })).told).toContain('Other bots');
  expect((await run(alice, 'tictactoe start', { opponent: bob.id, open: true })).told).toContain('not both');

  await run(alice, 'tictactoe start', { opponent: bob.id });
  const onLockScreen = `<@${bob.id}>, <@${alice.id}> challenges you! (Tic-tac-toe 3×3)`;
  expect(pings()).toMatchObject([{ pinged: [bob.id], notification: onLockScreen }]);
  expect(labelsOf(board())).toEqual(['Accept', 'Decline', 'Cancel']);
  expect((await press(carol, 'Accept')).told).toContain('for someone else');
  expect((await press(carol, 'Decline')).told).toContain('for someone else');
  expect((await press(alice, 'Accept')).told).toContain('your own challenge');
  expect((await press(bob, 'Cancel')).told).toContain('Only the challenger');
  expect((await run(alice, 'move', { row: '1 1' })).told).toContain('not been accepted');
  await run(alice, 'game board');
  expect(pings()).toHaveLength(1);
  await press(alice, 'Cancel');
  expect([text(), labelsOf(board())]).toEqual([expect.stringContaining('cancelled'), []]);
});

test('spam blocks its target from nothing, and must wait after a decline, an expiry or many cancels', async () => {
  const { alice, bob, run, press, pass, board } = await openTable();
  const challenge = async () => (await run(alice, 'tictactoe start', { opponent: bob.id })).told;
  await challenge();
  const first = board();
  expect((await run(bob, 'tictactoe start')).told).toBe('');
  await press(bob, 'Decline', first);
  expect(await challenge()).toMatch(/send another <t:\d+:R>/);

  await pass(5 * MINUTE);
  expect(await challenge()).toBe('');
  const [second, view] = [board(), { ...board() }];
  await pass(10 * MINUTE);
  expect(textOf(second)).toContain('expired');
  expect((await press(bob, 'Accept', view)).told).toContain('expired');
  expect(await challenge()).toContain('send another');

  await pass(5 * MINUTE);
  for (let cancels = 0; cancels < 3; cancels++) {
    expect(await challenge()).toBe('');
    await press(alice, 'Cancel');
  }
  expect(await challenge()).toContain('send another');
});

test('the wait ends with a later game between the two, and an erased challenger leaves none to others', async () => {
  const { alice, bob, carol, begin, resign, run, press } = await openTable();
  const challenge = async (host) => (await run(host, 'tictactoe start', { opponent: bob.id })).told;
  await begin();
  await resign(alice);
  await challenge(alice);
  await press(bob, 'Decline');
  await begin('tictactoe', {}, [carol, bob]);
  await resign(carol);
  expect(await challenge(alice)).toContain('send another');
  await begin('tictactoe', {}, [bob, alice]);
  await resign(bob);
  expect(await challenge(alice)).toBe('');

  await press(bob, 'Decline');
  await press(alice, 'Delete', (await run(alice, 'game forget')).reply);
  expect(await challenge(carol)).toBe('');
});

test('two Accepts of an open challenge at once make one game', async () => {
  const { alice, bob, carol, db, run, tap, settle } = await openTable();
  await run(alice, 'tictactoe start', { open: true });
  const answers = await Promise.all([tap(bob, 'Accept'), tap(carol, 'Accept')].map(settle));
  expect(answers.map(({ told }) => told).sort()).toEqual(['', 'That challenge is no longer open.']);
  expect(await db.selectFrom('seats').selectAll().execute()).toHaveLength(2);
});

test('two Rematches at once make one game', async () => {
  const { alice, bob, db, begin, play, tap, settle, text } = await openTable();
  await begin();
  await play('1,1 2,1 1,2 2,2 1,3');
  await Promise.all([tap(alice, 'Rematch'), tap(bob, 'Rematch'), tap(alice, 'Rematch')].map(settle));
  expect(await openGames(db)).toBe(1);
  expect(text()).toContain(`<@${bob.id}> to move`);
});

test('one member accepting two challenges at once gets one game and one refusal', async () => {
  const { alice, bob, carol, run, tap, settle, press, board } = await openTable();
  const challenges = [];
  for (const host of [alice, carol]) {
    await run(host, 'tictactoe start', { opponent: bob.id });
    challenges.push(board());
  }
  const answers = await Promise.all(challenges.map((challenge) => tap(bob, 'Accept', challenge)).map(settle));
  const refused = answers.findIndex(({ told }) => told.includes('already playing'));
  expect(answers[1 - refused].told).toBe('');
  expect(labelsOf(challenges[refused])).toContain('Accept');

  await press(bob, 'Start over', answers[refused].reply);
  expect(textOf(challenges[refused])).toContain('to move');
  expect(textOf(challenges[1 - refused])).toContain('aborted');
});

test('a second start offers to continue or start over, which resigns against a member', async () => {
  const { alice, bob, carol, begin, play, run, press, board, text } = await openTable();
  await begin();
  await play('1,1 2,2');
  const second = () => run(alice, 'gomoku start', { rules: 'renju', size: 19, level: 'easy', style: 'text' });
  await press(alice, 'Continue', (await second()).reply);
  const kept = board();
  expect(labelsOf(kept).slice(0, 5)).toEqual(['X', '1,2', '1,3', '2,1', 'O']);

  const { reply, told } = await second();
  expect(told).toContain('counts as a loss');
  await press(alice, 'Start over', reply);
  expect(textOf(kept)).toContain(`<@${bob.id}> wins`);
  expect(text()).toMatch(/Renju 19×19.*\(Easy\).*```/s);
  expect((await run(carol, 'tictactoe start')).told).toBe('');
});

test('starting over for a challenge that has gone costs nothing', async () => {
  const { alice, bob, carol, begin, play, run, press, board } = await openTable();
  await begin();
  await play('1,1 2,2');
  const game = board();
  await run(carol, 'tictactoe start', { opponent: alice.id });
  const { reply } = await press(alice, 'Accept');
  await press(carol, 'Cancel');
  await press(alice, 'Start over', reply);
  expect(textOf(reply)).toContain('no longer open');
  expect(textOf(game)).toContain(`<@${bob.id}>\nLast move`);
  expect(textOf(game)).toContain('to move');
});

test('a member has at most 5 open challenges and 20 games', async () => {
  const { alice, discord, run } = await openTable();
  const start = async (values) => (await run(alice, 'tictactoe start', values, discord.addChannel())).told;
  for (let count = 0; count < 5; count++) expect(await start({ open: true })).toBe('');
  expect(await start({ open: true })).toContain('5 open challenges');
  await run(alice, 'tictactoe start');
  expect((await run(alice, 'tictactoe start', { open: true })).told).toContain('5 open challenges');
  for (let count = 6; count < 20; count++) expect(await start({})).toBe('');
  expect(await start({})).toContain('20 games');
});

test('a player who walks away loses on time, but before both have moved it only aborts', async () => {
  const { alice, bob, begin, play, pass, text } = await openTable();
  await begin('tictactoe', { pace: '30s' });
  await play('1,1');
  await pass(30 * SECOND);
  expect(text()).toContain('aborted: time ran out before both had moved');

  await begin();
  await play('1,1 2,2');
  await pass(4 * MINUTE);
  expect(text()).toContain('to move');
  await pass(MINUTE);
  expect(text()).toContain(`<@${bob.id}> wins: <@${alice.id}> ran out of time`);
});

test('mentions are allowed, and so show as names, wherever that notifies nobody', async () => {
  const { alice, bob, begin, play, run, board } = await openTable();
  await begin();
  await play('1,1');
  expect([board().unresolved, board().pinged]).toEqual([[], []]);
  const { reply } = await run(alice, 'move', { row: '2 2' });
  expect([textOf(reply), reply.unresolved, reply.pinged]).toEqual([expect.stringContaining(bob.id), [], []]);
  await run(alice, 'game board');
  expect([board().unresolved, board().pinged]).toEqual([[alice.id, bob.id], []]);
});

test.each([
  ['a board that is too large', 'tictactoe', { size: 35 }, 'another version'],
  ['a picture of tic-tac-toe', 'tictactoe', { style: 'picture' }, 'has no picture'],
  ['a guest who is no member', 'tictactoe', { opponent: '@everyone' }, 'another version'],
  ['a line longer than the board', 'tictactoe', { size: 3, line: 4 }, '`line` can be from 3 to 3'],
  ['buttons on a large board', 'tictactoe', { size: 9, style: 'buttons' }, 'only up to 5×5'],
  [
    'a level for a member',
    'tictactoe',
    { opponent: 'bob', level: 'easy' },
    '`level` is for games against the computer',
  ],
  ['a rated game with a chosen first move', 'gomoku', { opponent: 'bob', rated: true, first: 'me' }, 'drawn at random'],
  ['a game clock against the computer', 'gomoku', { pace: '5+5' }, 'between members'],
  ['an opening for other rules', 'gomoku', { rules: 'freestyle', opening: 'rif' }, 'an opening for Renju'],
  ['the caller as the guest', 'tictactoe', { opponent: 'alice' }, 'yourself'],
])(
  'a start-over button with %s is refused as the command would be, and costs no game',
  async (_, kind, values, cause) => {
    const table = await openTable();
    const { discord, alice, run, settle, text } = table;
    const { interaction } = await run(alice, 'tictactoe start');
    const { reply } = await run(alice, 'tictactoe start');
    const opponent = values.opponent && (table[values.opponent] ?? { id: values.opponent });
    const options = packValues(startOptions(KINDS[kind]), { ...values, opponent });
    const id = PLAY_IDS.leaveAndStart.write({ gameId: interaction.id, onlyIfFree: true, turn: 1, kind, options });
    const { told } = await settle(discord.click(alice, reply, id));
    expect([told, text()]).toEqual([expect.stringContaining(cause), expect.stringContaining('to move')]);
  },
);
