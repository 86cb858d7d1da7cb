// A game that is started from an id and a destination, with no interaction at hand.
import { expect, test } from 'vitest';
import { challenge } from '../../support/games.js';
import { MINUTE, openTable, SECOND } from '../../support/table.js';

const POST = { method: 'POST', path: /^\/channels/ };

async function withPairing(fields = {}) {
  const table = await openTable();
  const { discord, channel, alice, bob, parts } = table;
  const place = { id: discord.newId(), guildId: channel.guildId, channelId: channel.id };
  const game = challenge({ ...place, players: [alice.id, bob.id], isAgreed: true, now: Date.now(), ...fields });
  return { ...table, game, start: async () => (await parts().referee.start(game)).type };
}

test('it is posted to its channel once, seats both players, and plays like any other', async () => {
  const { discord, channel, alice, bob, start, run, play, type, board, text } = await withPairing({ kind: 'gomoku' });
  expect([await start(), await start()]).toEqual(['created', 'repeated']);
  expect([discord.messages(channel).length, board().origin, board().attachments.length]).toEqual([1, null, 1]);
  expect((await run(bob, 'tictactoe start')).told).toContain('already playing');
  await play('h8 h9 i8 i9');
  await type('j8 j9 k8 k9 l8');
  expect(text()).toContain(`Ratings: <@${alice.id}> 1662?`);
});

test('a player who has a game there already keeps it, and nothing is stored', async () => {
  const { bob, game, run, parts } = await withPairing();
  await run(bob, 'tictactoe start');
  expect(await parts().referee.start(game)).toEqual({ type: 'failed', refusal: 'seat-taken' });
  expect(await parts().games.load(game.id)).toBeNull();
});

test.each([
  ['failed', { status: 503, times: 4 }],
  ['was made but never confirmed', { status: 502, afterEffect: true, times: 4 }],
])('a post that %s is made good by the sweep, and the clock waits for it', async (_, fault) => {
  const { discord, channel, start, pass, text } = await withPairing({ options: { pace: '30s' } });
  discord.inject({ ...POST, ...fault });
  await start();
  await pass(MINUTE);
  await pass(20 * SECOND);
  expect([discord.messages(channel).length, text()]).toEqual([1, expect.stringContaining('to move')]);
  await pass(11 * SECOND);
  expect(text()).toContain('time ran out');
});

test('where the bot may not post, it is aborted and blocks nobody', async () => {
  const { discord, channel, game, start, pass, begin, parts } = await withPairing();
  channel.closed = true;
  await start();
  await pass(MINUTE);
  expect((await parts().games.load(game.id)).game.outcome).toEqual({ type: 'abort', reason: 'unreachable' });
  expect(discord.requests.filter(({ path }) => POST.path.test(path))).toHaveLength(1);
  await begin();
});
