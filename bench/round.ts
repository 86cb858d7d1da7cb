// How long a round of 32 players takes to go up on a slow, rate-limited network. See docs/benchmarks.md.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { PermissionFlagsBits } from 'discord.js';
import {
  APP_PERMISSIONS,
  type Channel,
  type Message,
  REALISTIC_NETWORK,
  startStandIn,
} from '../src/playground/stand-in/index.js';
import { boardsIn, buttonOn, textOf } from '../test/support/reading.js';
import { launchBot, rounded, waitFor } from './bot/harness.js';

const { values: flags } = parseArgs({
  options: { runs: { type: 'string', default: '5' }, database: { type: 'string' } },
});
const [PLAYERS, MOVE_MS] = [32, 30_000];

const discord = await startStandIn({ network: REALISTIC_NETWORK });
const { stop } = await launchBot(discord, { server: flags.database });

async function oneRound(appPermissions: bigint): Promise<Record<string, number>> {
  const channel = discord.addChannel({ appPermissions });
  const players = Array.from({ length: PLAYERS }, () => discord.addMember({ name: 'Entrant' }));
  const organiser = discord.addMember({ name: 'Organiser' });
  const everywhere = (): Channel[] => [channel, ...discord.threads(channel)];
  const boards = (): Message[] => everywhere().flatMap((each) => boardsIn(discord, each));
  const pings = (): Message[] =>
    everywhere().flatMap((each) => discord.messages(each).filter(({ pinged }) => pinged.length > 0));

  discord.command(organiser, channel, 'gomoku tournament', { pace: '30s' });
  await waitFor('the notice', () => discord.messages(channel).length > 0);
  const [table] = discord.messages(channel);
  for (const player of players) discord.click(player, table, buttonOn(table, 'Join').custom_id);
  await waitFor('the players', () => textOf(table).includes(`Players: ${PLAYERS} of`));

  const startedAt = Date.now();
  discord.click(organiser, table, buttonOn(table, 'Start').custom_id);
  await waitFor('the boards', () => boards().length === PLAYERS / 2);
  await waitFor('the pings', () => new Set(pings().flatMap(({ pinged }) => pinged)).size === PLAYERS);
  const secondsTo = (messages: Message[]): number =>
    rounded((Math.max(...messages.map(({ createdAt }) => createdAt)) - startedAt) / 1000, 1);
  // A board that was slow to appear is edited with its new deadline.
  await sleep(5000);
  const leads = boards().map(
    (board) => 1000 * Number(/<t:(\d+):R>/.exec(textOf(board))?.[1]) - MOVE_MS - board.createdAt,
  );
  const figures = {
    'last board, s': secondsTo(boards()),
    'last ping, s': secondsTo(pings()),
    'least time from a board to its clock, s': rounded(Math.min(...leads) / 1000, 1),
  };

  const { messages } = discord.click(organiser, table, buttonOn(table, 'Manage').custom_id);
  await waitFor('the menu', () => messages.length > 0);
  discord.click(organiser, messages[0], buttonOn(messages[0], 'Cancel tournament').custom_id);
  await waitFor('the prompt', () => textOf(messages[0]).startsWith('Cancel'));
  discord.click(organiser, messages[0], buttonOn(messages[0], 'Cancel tournament').custom_id);
  await waitFor('the end', () => boards().every((board) => textOf(board).includes('was cancelled')));
  return figures;
}

const venues = { threads: APP_PERMISSIONS, channel: APP_PERMISSIONS & ~PermissionFlagsBits.CreatePublicThreads };
const rows = [];
for (const [venue, permissions] of Object.entries(venues)) {
  for (let run = 0; run < Number(flags.runs); run++) rows.push({ venue, ...(await oneRound(permissions)) });
}
console.table(rows);
for (const violation of discord.violations) console.error(violation);
await stop();
