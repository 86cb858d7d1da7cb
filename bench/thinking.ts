// Many expert games, with pictures, all moving at the same moment: how soon is each click acknowledged and answered?
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { APIMessageComponent } from 'discord.js';
import { flattenComponents, startStandIn } from '../src/playground/stand-in/index.js';
import { launchBot, percentile, rounded } from './bot/harness.js';
import { seededChoices } from './computer/choices.js';

const { values: flags } = parseArgs({ options: { games: { type: 'string', default: '50' } } });
/** Few enough that the computer cannot have won, so every game still needs a search. */
const ROUNDS = 3;

function freePointIds(components: readonly APIMessageComponent[]): string[] {
  return flattenComponents(components).flatMap((node) =>
    'custom_id' in node && 'label' in node && /^[a-o]\d+$/.test(node.label ?? '') ? node.custom_id : [],
  );
}

function isThinking(components: readonly APIMessageComponent[]): boolean {
  return flattenComponents(components).some((node) => 'content' in node && node.content.includes('thinking'));
}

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
      const click = discord.click(member, board, oneOf(freePointIds(before)));
      await click.answered;
      while (isThinking(board.components) || board.components === before) await sleep(10);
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
