// One search worker, and ten `expert` games that never stop moving: how long do hints, puzzles and reviews take?
// See docs/benchmarks.md.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { createPosition, formatMove } from '../src/engine/index.js';
import { type Interaction, type Member, type Message, startStandIn } from '../src/playground/stand-in/index.js';
import { buttonOn, buttonsOf, textOf } from '../test/support/reading.js';
import { launchBot, OUR_BOT, percentile, rounded, waitFor } from './bot/harness.js';
import { seededChoices } from './computer/choices.js';
import { playGame } from './computer/match.js';
import { createPlayer } from './computer/players.js';

const { values: flags } = parseArgs({
  options: {
    games: { type: 'string', default: '10' },
    seconds: { type: 'string', default: '300' },
    seed: { type: 'string', default: '1' },
    bot: { type: 'string' },
  },
});
const SEED = Number(flags.seed);
const REVIEW_MOVES = 30;
const WEAK_PLAYERS = ['easy-2', 'counter', 'easy-3', 'spotter', 'easy-4'];
/** How long a member looks at the board before asking again. */
const PAUSES_MS = [1000, 2000, 3000, 4000];

/** Games between weak players that were won in about thirty moves, as position strings. */
async function gamesToReview(count: number): Promise<string[]> {
  const games: string[] = [];
  for (let seed = SEED * 10_000; games.length < count; seed++) {
    const [x, o] = await Promise.all(
      [seed, seed >> 2].map((index) => createPlayer(WEAK_PLAYERS[index % WEAK_PLAYERS.length], { ms: 1 })),
    );
    const { moves } = await playGame(createPosition({ size: 15, line: 5, ruleSet: 'freestyle' }), { x, o }, seed);
    if (Math.abs(moves.length - REVIEW_MOVES) <= 1)
      games.push(moves.map((move) => formatMove('club', 15, move)).join(' '));
  }
  return games;
}
const toReview = await gamesToReview(Math.ceil(Number(flags.seconds) / 2));

const discord = await startStandIn({ record: false });
const command = flags.bot ? ['sh', '-c', `exec ${flags.bot}`] : OUR_BOT;
const { stop } = await launchBot(discord, { command, env: { SEARCH_WORKERS: '1' } });
const endsAt = performance.now() + Number(flags.seconds) * 1000;
const isRunning = (): boolean => performance.now() < endsAt;
const times: Record<string, number[]> = { hint: [], 'lesson or puzzle move': [], review: [], "expert's reply": [] };

async function timed(name: string, click: () => Interaction, isDone: (asked: Interaction) => boolean): Promise<void> {
  const [askedAt, asked] = [performance.now(), click()];
  await waitFor(name, () => isDone(asked));
  times[name].push(performance.now() - askedAt);
}

async function open(member: Member, name: string, options: Record<string, string> = {}): Promise<Message> {
  const { messages } = discord.command(member, discord.addChannel(), name, options);
  await waitFor(name, () => messages.some((message) => buttonsOf(message).length > 0));
  return messages.find((message) => buttonsOf(message).length > 0) as Message;
}

const freePoints = (board: Message) =>
  buttonsOf(board).filter(({ label, disabled }) => !disabled && /^[a-o]\d+$/.test(label ?? ''));

/** With `asksForHints`, the member takes their time and asks before every move. Otherwise they move at once. */
async function playExpert(index: number, asksForHints: boolean): Promise<void> {
  const { oneOf } = seededChoices(SEED * 100 + index);
  const member = discord.addMember({ name: `Player ${index}` });
  while (isRunning()) {
    const board = await open(member, 'gomoku start', { level: 'expert' });
    while (isRunning() && freePoints(board).length > 0) {
      if (asksForHints) {
        await sleep(oneOf(PAUSES_MS) / 2);
        const ask = (): Interaction => discord.click(member, board, buttonOn(board, 'Hint').custom_id);
        await timed('hint', ask, ({ messages }) => messages.length > 0);
      }
      const before = board.components;
      const move = (): Interaction => discord.click(member, board, oneOf(freePoints(board)).custom_id);
      await timed("expert's reply", move, () => board.components !== before && !textOf(board).includes('thinking'));
    }
  }
}

/** A move at random is hardly ever right, so in a puzzle its refutation is searched for. */
async function solve(): Promise<void> {
  const { oneOf } = seededChoices(SEED);
  const member = discord.addMember({ name: 'Solver' });
  const lessons = discord
    .commands(discord.addChannel())
    .flatMap(({ options = [] }) => options.filter(({ name }) => name === 'learn'))
    .flatMap(({ options = [] }) => options[0].choices ?? []);
  for (let turn = 0; isRunning(); turn++) {
    const board = await (turn % 2 === 0
      ? open(member, 'gomoku puzzle')
      : open(member, 'gomoku learn', { lesson: String(oneOf(lessons).value) }));
    if (freePoints(board).length === 0) continue;
    await sleep(oneOf(PAUSES_MS));
    const before = board.components;
    const move = (): Interaction => discord.click(member, board, oneOf(freePoints(board)).custom_id);
    await timed('lesson or puzzle move', move, ({ messages }) => board.components !== before || messages.length > 0);
  }
}

async function review(): Promise<void> {
  for (const moves of toReview) {
    if (!isRunning()) return;
    const member = discord.addMember({ name: 'Reviewer' });
    const posted = await open(member, 'gomoku position', { moves });
    const ask = (): Interaction => discord.click(member, posted, buttonOn(posted, 'Review').custom_id);
    await timed('review', ask, ({ messages }) => messages.length > 0 && !textOf(messages[0]).includes('Analysing'));
  }
}

const games = Array.from({ length: Number(flags.games) }, (_, index) => playExpert(index, false));
await Promise.all([...games, playExpert(games.length, true), solve(), review()]);
console.table(
  Object.fromEntries(
    Object.entries(times).map(([name, ms]) => [
      name,
      {
        count: ms.length,
        'median ms': rounded(percentile(ms, 0.5)),
        'p99 ms': rounded(percentile(ms, 0.99)),
        'slowest ms': rounded(percentile(ms, 1)),
      },
    ]),
  ),
);
await stop();
