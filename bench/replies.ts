// Picture games against the computer on a realistic network: how soon does a member see its reply? See docs/benchmarks.md.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { Button } from '../src/discord/components.js';
import {
  type Interaction,
  type Member,
  type Message,
  REALISTIC_NETWORK,
  startStandIn,
} from '../src/playground/stand-in/index.js';
import { buttonOn, buttonsOf, labelsOf, textOf } from '../test/support/reading.js';
import { launchBot, OUR_BOT, percentile, rounded, waitFor } from './bot/harness.js';
import { seededChoices } from './computer/choices.js';

const { values: flags } = parseArgs({
  options: {
    games: { type: 'string', default: '300' },
    seconds: { type: 'string', default: '60' },
    mixed: { type: 'boolean', default: false },
    workers: { type: 'string', default: '' },
    database: { type: 'string' },
    bot: { type: 'string' },
  },
});
/** The games start one after another during this time, which is not measured. */
const RAMP_MS = 10_000;
/** With --mixed, each game takes the next of these, and one finished game in four is reviewed. */
const MIX = [
  ['gomoku start', { level: 'medium' }],
  ['gomoku start', { level: 'hard', rules: 'renju' }],
  ['tictactoe start', { level: 'hard', size: 5 }],
  ['gomoku start', { level: 'easy', size: 19, rules: 'standard' }],
  ['tictactoe start', { level: 'expert' }],
  ['gomoku start', { level: 'medium', size: 9 }],
  ['gomoku start', { level: 'easy', style: 'text' }],
  ['gomoku start', { level: 'expert', size: 13 }],
  ['fourinarow start', { level: 'medium' }],
  ['fourinarow start', { level: 'expert' }],
  ['tictactoe start', { level: 'hard', rules: 'vanishing' }],
  ['tictactoe start', { level: 'hard', rules: 'ultimate' }],
] as const;

const discord = await startStandIn({ record: false, network: REALISTIC_NETWORK });
const command = flags.bot ? ['sh', '-c', `exec ${flags.bot}`] : OUR_BOT;
const env = { SEARCH_WORKERS: flags.workers };
const { bot, stop } = await launchBot(discord, { server: flags.database, command, env });

const measuredFrom = performance.now() + RAMP_MS;
const measuredUntil = measuredFrom + Number(flags.seconds) * 1000;
const isMeasuring = (): boolean => performance.now() >= measuredFrom && performance.now() < measuredUntil;
const replies: number[] = [];
const counts = { starts: 0, picks: 0, reviews: 0, unanswered: 0 };
let firstBoardMs = 0;

async function answered(interaction: Interaction): Promise<void> {
  await interaction.answered.catch(() => counts.unanswered++);
}

async function startGame(member: Member, index: number): Promise<Message> {
  const [name, options] = MIX[flags.mixed ? index % MIX.length : 0];
  const startedAt = performance.now();
  const start = discord.command(member, discord.addChannel(), name, options);
  await answered(start);
  const board = (): Message | undefined => start.messages.find((message) => buttonsOf(message).length > 0);
  await waitFor('a board', () => board() !== undefined);
  firstBoardMs ||= performance.now() - startedAt;
  if (isMeasuring()) counts.starts++;
  return board() as Message;
}

async function playOn(index: number): Promise<void> {
  const { oneOf, chance } = seededChoices(index);
  const member = discord.addMember({ name: `Member ${index}` });
  await sleep((index / Number(flags.games)) * RAMP_MS);
  let board = await startGame(member, index);
  for (let movedAt = performance.now(); ; ) {
    await sleep(Math.max(0, movedAt + oneOf([2000, 2500, 3000, 3500, 4000]) - performance.now()));
    movedAt = performance.now();
    if (movedAt >= measuredUntil) return;
    const enabled = (): Button[] => buttonsOf(board).filter(({ disabled }) => !disabled);
    // In Ultimate a small board may have to be picked first. That is not timed, and nor is its request counted.
    const smallBoards = enabled().filter(({ custom_id }) => custom_id.includes(':pick:'));
    if (smallBoards.length > 0) {
      const before = board.components;
      if (isMeasuring()) counts.picks++;
      await answered(discord.click(member, board, oneOf(smallBoards).custom_id));
      await waitFor('a small board', () => board.components !== before);
      movedAt = performance.now();
    }
    const free = enabled().filter(({ label = '' }) => /^([a-s]|\d,)?\d+$/.test(label));
    if (free.length === 0) {
      if (flags.mixed && labelsOf(board).includes('Review') && chance(0.25)) {
        counts.reviews++;
        await answered(discord.click(member, board, buttonOn(board, 'Review').custom_id));
      }
      board = await startGame(member, index);
      continue;
    }
    const [before, isCounted] = [board.components, isMeasuring()];
    await answered(discord.click(member, board, oneOf(free).custom_id));
    await waitFor('a reply', () => board.components !== before && !textOf(board).includes('thinking'));
    if (isCounted) replies.push(performance.now() - movedAt);
  }
}

const readingAt = async (time: number): Promise<number[]> => {
  await sleep(time - performance.now());
  return [discord.requestCount, bot.cpuMs()];
};
const [first, last] = await Promise.all([
  readingAt(measuredFrom),
  readingAt(measuredUntil),
  Promise.all(Array.from({ length: Number(flags.games) }, (_, index) => playOn(index))),
]);
console.table({
  moves: replies.length,
  'median reply ms': rounded(percentile(replies, 0.5)),
  'p99 reply ms': rounded(percentile(replies, 0.99)),
  // A start takes one request of its own.
  'requests a move': rounded((last[0] - first[0] - counts.starts - counts.picks) / replies.length, 2),
  'peak MB': rounded(bot.memoryMb('VmHWM')),
  cores: rounded((last[1] - first[1]) / (measuredUntil - measuredFrom), 2),
  'first board ms': rounded(firstBoardMs),
  ...counts,
});
await stop();
