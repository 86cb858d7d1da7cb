import { once } from 'node:events';
import { resolve } from 'node:path';
import { Client, Events } from 'discord.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { dailyPuzzle } from '../src/features/puzzles/pick.js';
import * as published from '../src/index.js';
import { lineOf } from '../src/kinds/index.js';
import { logIn } from './playground/connect.js';
import { dump, freshDatabase, scratchFolder, tablesAt } from './support/database.js';
import { settingsFor, spawnCommand } from './support/process.js';
import { boardIn, buttonOn, textOf } from './support/reading.js';
import { openDiscord } from './support/table.js';

async function playToAWin({ discord, channel, alice, bob }) {
  await discord.command(alice, channel, 'tictactoe start', { opponent: bob.id, first: 'me' }).answered;
  const board = boardIn(discord, channel);
  for (const [index, label] of 'Accept 1,1 2,1 1,2 2,2 1,3'.split(' ').entries()) {
    await discord.click([bob, alice][index % 2], board, buttonOn(board, label).custom_id).answered;
  }
  expect(textOf(board)).toContain('wins');
  return board;
}

test('the example pays for a win and a daily puzzle, shows the standings, and exits when closed', async () => {
  const scene = await openDiscord();
  const { discord, channel, alice } = scene;
  const host = spawnCommand([], settingsFor(discord), scratchFolder(), resolve('examples/embed.js'));
  await discord.ready();
  await playToAWin(scene);
  await expect.poll(() => host.output).toContain(`Paid 10 to ${alice.id} for a win at tictactoe`);

  const daily = discord.command(alice, channel, 'fourinarow daily');
  await daily.answered;
  const [puzzle] = daily.messages;
  const day = Number(buttonOn(puzzle, '1').custom_id.match(/day\.(\d+)/)[1]);
  const ownMoves = lineOf(dailyPuzzle('fourinarow', day).goal.answers).filter((_, index) => index % 2 === 0);
  for (const column of ownMoves)
    await discord.click(alice, puzzle, buttonOn(puzzle, String(column + 1)).custom_id).answered;
  await expect.poll(() => host.output).toContain(`Paid 5 to ${alice.id} for the puzzle of`);

  const profile = discord.command(alice, channel, 'profile');
  await profile.answered;
  expect(profile.messages).toMatchObject([{ content: `Coins: 15. Wins: 1. Leader: <@${alice.id}>`, pinged: [] }]);
  expect(profile.acknowledgements).toBe(1);
  expect(await host.kill('SIGTERM')).toBe(0);
});

test("attach registers nothing, leaves the host's interactions alone, survives a listener that throws, and lets go", async () => {
  const scene = await openDiscord();
  const { discord, channel, alice, bob } = scene;
  const client = await logIn(discord);
  const errors = [];
  const logger = { ...console, error: (_, message) => errors.push(message) };
  const games = await published.attach(client, { databaseUrl: await freshDatabase(), omit: ['move'], logger });
  expect(discord.requests.filter(({ path }) => path.includes('commands'))).toEqual([]);
  await client.application.commands.set([{ name: 'move', description: 'The host’s own' }, ...games.commands]);

  const ended = once(games, 'gameEnd');
  games.on('gameEnd', () => {
    throw new Error('a bug in the host');
  });
  const board = await playToAWin(scene);
  expect((await ended)[0]).toMatchObject({
    game: 'tictactoe',
    players: { x: alice.id, o: bob.id },
    moves: [0, 3, 1, 4, 2],
    result: 'win',
    winnerId: alice.id,
    reason: 'line',
  });

  const foreign = [discord.command(alice, channel, 'move'), discord.click(alice, board, 'poll:yes')];
  await discord.command(alice, channel, 'gomoku help').answered;
  await games.close();
  foreign.push(discord.command(alice, channel, 'gomoku help'));
  await Promise.allSettled(foreign.map(({ answered }) => answered));
  expect(foreign.map(({ acknowledgements }) => acknowledgements)).toEqual([0, 0, 0]);
  expect(errors).toEqual(['An event listener failed']);
});

test("a context menu can be omitted, and a host's own of that name is left alone", async () => {
  const { discord, channel, alice, bob } = await openDiscord();
  const client = await logIn(discord);
  const games = await published.attach(client, { databaseUrl: await freshDatabase(), omit: ['Challenge'] });
  onTestFinished(() => games.close());
  await client.application.commands.set([{ name: 'Challenge', type: 2 }, { name: 'move', type: 2 }, ...games.commands]);
  const foreign = ['Challenge', 'move'].map((name) => discord.menu(alice, channel, name, bob));
  await discord.menu(alice, channel, 'Open position', discord.say(bob, channel, 'h8 i9')).answered;
  expect(foreign.map(({ acknowledgements }) => acknowledgements)).toEqual([0, 0]);
  expect(textOf(boardIn(discord, channel))).toContain('h8 i9');
});

describe('start', () => {
  /** A host whose /duel runs `handle`. */
  async function hostWith(handle) {
    const scene = await openDiscord();
    const { discord, channel, alice } = scene;
    const client = new Client({ intents: [], rest: { api: discord.apiUrl } });
    const games = await published.attach(client, {
      databaseUrl: await freshDatabase(),
      omit: ['gomoku', 'fourinarow'],
    });
    onTestFinished(() => games.close().then(() => client.destroy()));
    await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
    const opponent = { name: 'opponent', description: 'Whom', type: 6 };
    await client.application.commands.set([{ name: 'duel', description: 'The host’s own', options: [opponent] }]);
    async function duel(values, member = alice) {
      const arrived = once(client, Events.InteractionCreate);
      const sent = discord.command(member, channel, 'duel', values);
      return { sent, result: await handle(games, (await arrived)[0]) };
    }
    return { ...scene, duel };
  }

  test.each([
    ['untouched', () => null, 0],
    ['deferred', (interaction) => interaction.deferReply(), 0],
    ['answered already', (interaction) => interaction.reply('Good luck!'), 1],
  ])("a host's own command, %s, starts a game that its buttons then play", async (_, first, ownMessages) => {
    const { discord, channel, alice, bob, duel } = await hostWith(async (games, interaction) => {
      await first(interaction);
      const id = await games.start(interaction, {
        opponent: interaction.options.getUser('opponent'),
        first: 'me',
        size: 4,
      });
      await interaction.followUp({ content: id, flags: 64 });
      return id;
    });
    const { sent, result } = await duel({ opponent: bob.id });
    const board = boardIn(discord, channel);
    expect([result, sent.messages.at(-1).content]).toEqual([sent.id, sent.id]);
    expect(discord.messages(channel).slice(ownMessages)).toMatchObject([board, { pinged: [bob.id] }]);
    await discord.click(bob, board, buttonOn(board, 'Accept').custom_id).answered;
    await discord.click(alice, board, buttonOn(board, '4,4').custom_id).answered;
    expect(textOf(board)).toContain('Last move: **X** 4,4');
  });

  test('a game whose command is omitted can still be started, and the engine knows its rules', async () => {
    const { discord, channel, alice, duel } = await hostWith((games, interaction) => {
      expect(games.commands.map(({ name }) => name)).not.toContain('fourinarow');
      return games.start(interaction, { game: 'fourinarow', level: 'easy' });
    });
    await duel({});
    const board = boardIn(discord, channel);
    await discord.click(alice, board, buttonOn(board, '4').custom_id).answered;
    expect(textOf(board)).toMatch(/Four in a Row.*🔴.*⭐/su);
    const { result } = published.createPosition({ size: 7, line: 4, ruleSet: 'fourinarow' }, [0, 1, 0, 1, 0, 1, 0]);
    expect(result).toMatchObject({ winner: 'x', line: [14, 21, 28, 35] });
  });

  test('a member who is refused is told why in private, even after a public deferral, and the host gets null', async () => {
    const { discord, channel, alice, duel } = await hostWith(async (games, interaction) => {
      await interaction.deferReply();
      return games.start(interaction, { game: 'gomoku', opponent: interaction.options.getUser('opponent') });
    });
    const robot = discord.addMember({ name: 'Robot', bot: true });
    for (const [opponent, cause] of [
      [alice, 'yourself'],
      [robot, 'Other bots'],
    ]) {
      const { sent, result } = await duel({ opponent: opponent.id });
      expect([result, textOf(sent.messages.at(-1))]).toEqual([null, expect.stringContaining(cause)]);
    }
    expect(discord.messages(channel)).toEqual([]);
    expect(textOf((await duel({})).sent.messages.at(-1))).toContain('Gomoku 15×15');
  });

  test.each([
    [{ game: 'chess' }, 'game must be tictactoe or fourinarow or gomoku, not chess'],
    [{ size: 10 }, '/tictactoe start does not take size: 10'],
    [{ level: 'Unbeatable' }, '/tictactoe start does not take level: Unbeatable'],
    [{ opponent: '@everyone' }, '/tictactoe start does not take opponent: @everyone'],
    [{ rules: 'renju' }, '/tictactoe start does not take rules: renju'],
    [{ opening: 'swap2' }, '/tictactoe start has no option opening'],
  ])('%j is the host’s mistake, and leaves the interaction to the host', async (options, message) => {
    const { duel } = await hostWith((games, interaction) => games.start(interaction, options).catch((error) => error));
    const { sent, result } = await duel({});
    expect([result, sent.acknowledgements]).toEqual([new RangeError(message), 0]);
  });
});

test('forget erases a member as /game forget does, and takes nothing but a member', async () => {
  const scene = await openDiscord();
  const [client, databaseUrl] = [await logIn(scene.discord), await freshDatabase()];
  const games = await published.attach(client, { databaseUrl });
  onTestFinished(() => games.close());
  await client.application.commands.set(games.commands);
  await playToAWin(scene);
  for (const wrong of ['Alice', undefined, null, {}]) await expect(games.forget(wrong)).rejects.toThrow(RangeError);
  await games.forget(scene.alice);
  const left = JSON.stringify(await dump(await tablesAt(databaseUrl)));
  expect([scene.alice, scene.bob].map(({ id }) => left.includes(id))).toEqual([false, true]);
});

test('too old a discord.js, and a disk that the host wipes, are refused by name', async () => {
  await expect(published.attach({ rest: {}, ws: {} })).rejects.toThrow('discord.js 14.14 or later');
  vi.stubEnv('DYNO', 'worker.1');
  onTestFinished(() => vi.unstubAllEnvs());
  const client = new Client({ intents: [] });
  await expect(published.attach(client, { databaseUrl: await freshDatabase() })).rejects.toThrow('Heroku Postgres');
});
