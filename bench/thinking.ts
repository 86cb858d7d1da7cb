// Many expert games, with pictures, all moving at the same moment: how soon is each click acknowledged and answered?
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startStandIn } from '../src/playground/stand-in/index.js';
import { seededChoices } from '../test/support/random.js';
import { buttonsOf, textOf } from '../test/support/reading.js';
import { launchBot, percentile, rounded } from './bot/harness.js';

const { values: flags } = parseArgs({ options: { games: { type: 'string', default: '50' } } });
/** Few enough that the computer cannot have won, so every game still needs a search. */
const ROUNDS = 3;

const discord = await startStandIn({ record: false });
const { bot, stop } = await launchBot(discord);

const tables = [];
for (let index = 0; index < Number(flags.games); index++) {
  const member = discord.addMember({ name: `Member ${index}` });
  const command = discord.command(member, discord.addChannel(), 'gomoku start', { level: 'expert' });
  await command.answered;
  tables.push({ member, board: command.messages[0] });
}

const { oneOf } = seededChoices(1);
const results = [];
for (let round = 0; round < ROUNDS; round++) {
  await sleep(500);
  const startedAt = performance.now();
  const timings = await Promise.all(
    tables.map(async ({ member, board }) => {
      const before = board.components;
      const free = buttonsOf(board).filter(({ label }) => /^[a-o]\d+$/.test(label ?? ''));
      const click = discord.click(member, board, oneOf(free).custom_id);
      await click.answered;
      while (textOf(board).includes('thinking') || board.components === before) await sleep(10);
      return { ackMs: click.ackMs ?? 0, replyMs: performance.now() - startedAt };
    }),
  );
  const [acks, replies] = [timings.map(({ ackMs }) => ackMs), timings.map(({ replyMs }) => replyMs)];
  results.push({
    'median ack ms': rounded(percentile(acks, 0.5)),
    'slowest ack ms': rounded(percentile(acks, 1)),
    'median reply ms': rounded(percentile(replies, 0.5)),
    'slowest reply ms': rounded(percentile(replies, 1)),
    'process MB': rounded(bot.memoryMb()),
  });
}
console.table(results);
await stop();
