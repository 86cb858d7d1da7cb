// A thousand members vote on one board within ten seconds, on a slow, rate-limited network. See docs/benchmarks.md.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { type Interaction, REALISTIC_NETWORK, startStandIn } from '../src/playground/stand-in/index.js';
import { MINUTE, SECOND } from '../src/time.js';
import { boardIn, buttonOn, textOf } from '../test/support/reading.js';
import { launchBot, percentile, rounded, waitFor } from './bot/harness.js';
import { seededChoices } from './computer/choices.js';

const { values: flags } = parseArgs({
  options: {
    voters: { type: 'string', default: '1000' },
    seconds: { type: 'string', default: '10' },
    runs: { type: 'string', default: '3' },
    database: { type: 'string' },
  },
});
const [VOTERS, SPAN_MS] = [Number(flags.voters), Number(flags.seconds) * SECOND];
const POINTS = ['h8', 'h8', 'h8', 'g7', 'g7', 'i9', 'h9', 'g8'];
const TYPED_SHARE = 0.2;
const LIMIT_MS = 3 * SECOND;
/** The stand-in allows five edits in this time in a channel. */
const EDIT_WINDOW_MS = 5 * SECOND;

const discord = await startStandIn({ network: REALISTIC_NETWORK });
const { bot, stop } = await launchBot(discord, { server: flags.database });

/** With `isTokenOld`, the board's token has expired and its first voters type, so edits go through the channel's tighter limit. */
async function oneTurn(seed: number, isTokenOld: boolean): Promise<Record<string, number | boolean>> {
  const { chance, oneOf } = seededChoices(seed);
  const channel = discord.addChannel();
  const voters = Array.from({ length: VOTERS }, () => discord.addMember({ name: 'Voter' }));
  discord.command(voters[0], channel, 'gomoku together');
  await waitFor('the board', () => boardIn(discord, channel) !== undefined);
  const board = boardIn(discord, channel) ?? discord.messages(channel)[0];
  await sleep(SECOND);
  if (isTokenOld) {
    discord.advanceClock(20 * MINUTE);
    // The bot sets its clock by Discord's next answer, and takes the jump for an outage.
    discord.command(voters[0], channel, 'gomoku help');
    await sleep(5 * SECOND);
  }

  const [firstRequest, cpuBefore, startedAt] = [discord.requests.length, bot.cpuMs(), performance.now()];
  const [editedAt, confirmedAfter, pending] = [
    [] as number[],
    [] as number[],
    new Map<Interaction, [string, number]>(),
  ];
  let shown = board.components;
  const look = (): void => {
    if (board.components !== shown) editedAt.push(performance.now());
    shown = board.components;
    for (const [sent, [voterId, sentAt]] of pending) {
      const hasReceipt = sent.messages.some((reply) => textOf(reply).includes('You voted'));
      if (!hasReceipt && !textOf(board).includes(voterId)) continue;
      confirmedAfter.push(performance.now() - sentAt);
      pending.delete(sent);
    }
  };
  // A reply is listed under its interaction just after the change that announces it.
  const stopWatching = discord.onChange(() => queueMicrotask(look));
  const view = { ...board };
  const votes = new Map<string, number>();
  for (const [index, voter] of voters.entries()) {
    const early = startedAt + (index * SPAN_MS) / VOTERS - performance.now();
    if (early > 0) await sleep(early);
    const point = oneOf(POINTS);
    votes.set(point, (votes.get(point) ?? 0) + 1);
    const sent =
      chance(TYPED_SHARE) || (isTokenOld && index < VOTERS / 10)
        ? discord.command(voter, channel, 'move', { row: point })
        : discord.click(voter, view, buttonOn(view, point).custom_id);
    pending.set(sent, [voter.id, performance.now()]);
  }
  const lastVoteAt = performance.now();
  await waitFor('the count', () => textOf(board).includes(`${VOTERS.toLocaleString('en-US')} votes`));
  const [lagMs, cpuMs, tally] = [performance.now() - lastVoteAt, bot.cpuMs() - cpuBefore, textOf(board)];
  await waitFor('the reply', () => textOf(board).includes('Last move: ⚪'));
  stopWatching();

  const [[winner, most]] = [...votes].sort((a, b) => b[1] - a[1]);
  const inWindow = (from: number): number => editedAt.filter((at) => at >= from && at < from + EDIT_WINDOW_MS).length;
  return {
    'old token': isTokenOld,
    'median ms': rounded(percentile(confirmedAfter, 0.5)),
    'slowest ms': rounded(Math.max(...confirmedAfter)),
    'late or unconfirmed': pending.size + confirmedAfter.filter((ms) => ms > LIMIT_MS).length,
    edits: editedAt.length,
    'most in 5 s': Math.max(...editedAt.map(inWindow)),
    '429s': discord.requests.slice(firstRequest).filter(({ status }) => status === 429).length,
    'count shown after ms': rounded(lagMs),
    'CPU ms a vote': rounded(cpuMs / VOTERS, 1),
    'counted right':
      tally.includes(`🗳️ **${winner}**\u00a0×${most} `) && JSON.stringify(board).includes(`Black: ${winner}.`),
  };
}

const rows = [];
for (const isTokenOld of [false, true]) {
  for (let run = 0; run < Number(flags.runs); run++) rows.push(await oneTurn(rows.length + 1, isTokenOld));
}
console.table(rows);
for (const violation of discord.violations) console.error(violation);
await stop();
const isMet = rows.every((row) => row['counted right'] && !row['late or unconfirmed'] && !row['429s']);
process.exitCode = isMet && discord.violations.length === 0 ? 0 : 1;
