// Real processes on the stand-in and one database.
import { expect } from 'vitest';
import { freshDatabase } from './database.js';
import { spawnBot } from './process.js';
import { boardIn, buttonOn, textOf } from './reading.js';
import { openDiscord } from './table.js';

export async function openStage(options) {
  const scene = await openDiscord(options);
  const { discord, alice, bob } = scene;
  const env = { DATABASE_URL: await freshDatabase() };
  const text = (channel) => textOf(boardIn(discord, channel) ?? { components: [] });
  const shows = (channel, words) => expect.poll(() => text(channel)).toContain(words);
  const tap = (member, channel, label) => {
    const board = boardIn(discord, channel);
    return discord.click(member, board, buttonOn(board, label).custom_id);
  };
  async function play(channel, moves) {
    for (const label of moves.split(' ')) {
      const member = text(channel).includes(`<@${alice.id}> to move`) ? alice : bob;
      await tap(member, channel, label).answered;
      await shows(channel, ` ${label}\n`);
    }
  }
  async function begin(channel, values = {}) {
    await discord.command(alice, channel, 'tictactoe start', { opponent: bob.id, first: 'me', ...values }).answered;
    await shows(channel, 'challenges you');
    await tap(bob, channel, 'Accept').answered;
    await shows(channel, 'to move');
  }
  return { ...scene, env, text, shows, tap, play, begin, spawn: (more) => spawnBot(discord, { ...env, ...more }) };
}
