import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { describeEnd } from '../../../src/bot/host-events.js';
import { MEMBER_PERMISSIONS } from '../../../src/playground/stand-in/index.js';
import { labelsOf, textOf } from '../../support/reading.js';
import { DAY, HOUR, openTable, SECOND } from '../../support/table.js';
import { openCrowd } from './support.js';

describe('the end', () => {
  test("shows who found the winning move and the server's record, and changes no member's", async () => {
    const scene = await openCrowd();
    const { channel, db, alice, bob, carol, gameId, parts, run, press, pass, board, text, voteAlone } = scene;
    await voteAlone(alice, '3,1 3,2');
    for (const [member, label] of [
      [alice, '2,2'],
      [carol, '3,3'],
      [bob, '3,3'],
    ]) {
      await press(member, label);
    }
    await pass(30 * SECOND);
    expect(text()).toContain(`<#${channel.id}> wins with 3 in a row!`);
    expect(text()).toContain(`<@${carol.id}> found the winning move.\nThis server’s record: 1 won, 0 lost, 0 drawn`);
    expect(labelsOf(board()).slice(9)).toEqual(['Play again', 'Review', 'Share']);
    expect((await press(bob, 'Review')).told).toContain('Move 4 of 5');
    expect((await run(alice, 'tictactoe stats')).told).toContain('has finished no game');
    expect(await db.selectFrom('standings').selectAll().execute()).toEqual([]);
    expect(describeEnd((await parts().games.load(gameId)).game)).toBeNull();
  });

  test("the level follows the server's results, unless one was named", async () => {
    const { discord, alice, bob, run, press, text, voteAlone } = await openCrowd();
    expect(text()).toContain('Level Easy 2. It follows this server’s results.');
    await voteAlone(alice, '3,1 3,2 3,3');
    await press(bob, 'Play again');
    expect(text()).toContain('(Easy 4)');
    await voteAlone(bob, '3,1 3,2 2,1');
    expect([text(), text().includes('found the winning')]).toEqual([expect.stringContaining('1 won, 1 lost'), false]);

    const elsewhere = discord.addChannel({ guildId: discord.newId() });
    await run(alice, 'tictactoe together', {}, elsewhere);
    await run(alice, 'tictactoe together', { level: 'hard' });
    expect([text(elsewhere), text()]).toEqual([expect.stringContaining('(Easy 2)'), expect.stringContaining('(Hard)')]);
  });

  test.each([
    ['its starter', 'The member who started this game ended it'],
    ['a moderator', 'A moderator ended this game'],
  ])('can be called by %s, and by nobody else', async (who, words) => {
    const { discord, db, bob, carol, run, press, text } = await openTable();
    const moderator = discord.addMember({
      name: 'Mod',
      permissions: MEMBER_PERMISSIONS | PermissionFlagsBits.ManageMessages,
    });
    await run(bob, 'fourinarow together');
    expect((await press(carol, 'End game')).told).toContain('Only the member who started');
    const ender = who === 'its starter' ? bob : moderator;
    const { reply } = await press(ender, 'End game');
    expect(text()).toContain('Anyone can vote');
    await press(ender, 'End game', reply);
    expect([text(), await db.selectFrom('results').selectAll().execute()]).toEqual([
      expect.stringContaining(words),
      [],
    ]);
  });

  test('comes after a week with no vote, and the votes go a day later', async () => {
    const { db, alice, pass, text, voteAlone } = await openCrowd();
    await voteAlone(alice, '2,2');
    await pass(6 * DAY);
    expect([text(), await db.selectFrom('votes').selectAll().execute()]).toMatchObject([
      /Anyone can vote/,
      { length: 1 },
    ]);
    await pass(DAY);
    expect(text()).toContain('Game closed after a week');
    await pass(DAY + HOUR);
    for (const table of ['votes', 'crowds']) expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
  });
});

test('a channel has one at a time, which anyone can post again, and a DM has none', async () => {
  const { discord, bob, run, press, board, boards } = await openCrowd();
  const { reply, told } = await run(bob, 'gomoku together');
  expect(told).toContain('already playing **Tic-tac-toe 3×3** together');
  await press(bob, 'Post board again', reply);
  discord.deleteMessage(board());
  await run(discord.addMember({ name: 'Dave' }), 'game board');
  expect(boards()).toHaveLength(1);
  expect((await run(bob, 'gomoku together', {}, discord.addChannel({ kind: 'bot-dm' }))).told).toContain(
    'only in a server',
  );
});

test('the computer gives no hints, neither on the board nor to anyone who posts its position', async () => {
  const { alice, bob, run, press, board, voteAlone } = await openCrowd('gomoku', { style: 'text' }, [113, 97]);
  await voteAlone(alice, 'h8 g7');
  expect(labelsOf(board()).slice(25)).toEqual(['End game']);
  expect((await run(alice, 'game hint')).told).toContain('it has no hints');
  await run(bob, 'gomoku position', { moves: 'h8 i8 g7 h9' });
  expect((await press(bob, 'Best move')).told).toContain('will not help with it');
});

test("the server's limits on roles and channels apply to voters", async () => {
  const { discord, db, bob, run, press, set } = await openCrowd();
  await set('roles', discord.newId());
  expect((await press(bob, '2,2')).told).toContain('you need one of these roles');
  await set('roles');
  await set('channels', discord.addChannel().id);
  expect((await run(bob, 'move', { row: '2 2' })).told).toContain('Games on this server are played in');
  expect(await db.selectFrom('votes').selectAll().execute()).toEqual([]);
});

test("erasure removes a member's vote from the count and the board, and the game goes on", async () => {
  const { alice, bob, run, press, pass, tally, moves } = await openCrowd();
  const forget = async (member) => press(member, 'Delete', (await run(member, 'game forget')).reply);
  await press(alice, '2,2');
  await press(bob, '3,3');
  await forget(alice);
  await pass(3 * SECOND);
  expect(tally()).toBe(`3,3 ×1 <@${bob.id}>`);
  await forget(bob);
  await pass(HOUR);
  expect([tally(), await moves()]).toEqual(['Anyone can vote: tap a move.', []]);
  await press(bob, '3,1');
  await pass(30 * SECOND);
  expect(await moves()).toEqual([6, 0]);
});

test('a board in another language gives each voter a receipt in their own', async () => {
  const { bob, run, text } = await openCrowd();
  bob.locale = 'de';
  expect(textOf((await run(bob, 'move', { row: '1 1' })).reply)).toContain('Du hast für **1,1** gestimmt');
  expect(text()).not.toContain('Stimme');
});

test("at the server's limit the channels are named, and a deleted one frees its place", async () => {
  const { discord, bob, run, text } = await openTable();
  const channels = Array.from({ length: 20 }, () => discord.addChannel());
  for (const channel of channels) await run(bob, 'tictactoe together', {}, channel);
  expect((await run(bob, 'tictactoe together')).told).toMatch(new RegExp(`20 channels[^]*<#${channels[7].id}>`));
  discord.deleteChannel(channels[7]);
  await run(bob, 'tictactoe together');
  expect(text()).toContain('Anyone can vote');
});
