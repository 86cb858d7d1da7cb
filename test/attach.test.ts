import { once } from 'node:events';
import { resolve } from 'node:path';
import { Client, Events } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import * as published from '../src/index.js';
import { freshDatabase, scratchFolder } from './support/database.js';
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

test('the example plays a game beside a command of its own, and exits when closed', async () => {
  const scene = await openDiscord();
  const { discord, channel, alice } = scene;
  const host = spawnCommand([], settingsFor(discord), scratchFolder(), resolve('examples/embed.js'));
  await discord.ready();
  await playToAWin(scene);
  const ping = discord.command(alice, channel, 'ping');
  await ping.answered;
  expect([ping.messages[0].content, ping.acknowledgements]).toEqual(['Pong!', 1]);
  await expect.poll(() => host.output).toContain(`tictactoe ended; winner: ${alice.id}`);
  expect(await host.kill('SIGTERM')).toBe(0);
});

test("attach registers nothing, leaves the host's interactions alone, survives a listener that throws, and lets go", async () => {
  const scene = await openDiscord();
  const { discord, channel, alice, bob } = scene;
  const client = new Client({ intents: [], rest: { api: discord.apiUrl } });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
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
  expect(errors).toEqual(['A game-ended listener failed']);
});
