// Reviews games between weak players, and checks all that each review says with a much larger search. See docs/strength.md.
import { parseArgs } from 'node:util';
import { SIMPLE_PLIES } from '../src/computer/coach/blame.js';
import { reviewGame } from '../src/computer/coach/review.js';
import { createPosition, formatMove, other, type Rules, sideOfMove } from '../src/engine/index.js';
import { inReadingOrder } from '../src/features/review/explanation.js';
import { GOMOKU_RULES } from '../src/kinds/gomoku/rules.js';
import { seededChoices } from './computer/choices.js';
import { type Ended, statementsOf } from './computer/claims.js';
import { runCommand, wholeNumber } from './computer/flags.js';
import { playGame } from './computer/match.js';
import { createPlayer } from './computer/players.js';
import { proverFor, strategyFor } from './computer/searcher.js';

const PLAYERS = ['easy', 'runner', 'easy-2', 'counter', 'easy-3', 'spotter', 'easy-4', 'medium'];
/** Half of the games are played out. The others stop at a move drawn by lot. */
const ENDINGS = [undefined, 'resignation', undefined, 'time', undefined, 'agreement'] as const;
const RULES: readonly Rules[] = [
  ...Array.from({ length: 9 }, (_, index) => ({ size: 15, line: 5, ruleSet: GOMOKU_RULES[index % 3] })),
  { size: 3, line: 3, ruleSet: 'freestyle' },
];

const median = (numbers: number[]): number => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

async function endedGame(seed: number): Promise<Ended> {
  const { oneOf } = seededChoices(seed);
  const [rules, stoppedBy] = [oneOf(RULES), oneOf(ENDINGS)];
  const names = rules.line === 5 ? PLAYERS : ['random', 'easy'];
  const [x, o] = await Promise.all([0, 1].map(() => createPlayer(oneOf(names), { ms: 1 })));
  const { moves, result } = await playGame(createPosition(rules), { x, o }, seed);
  if (!stoppedBy) return { rules, moves, winner: result.status === 'win' ? result.winner : null };
  const played = oneOf([...moves.keys()].slice(2));
  // Either side may resign, but only the side to move can run out of time.
  const winner = { resignation: oneOf(['x', 'o'] as const), time: other(sideOfMove(played)), agreement: null };
  return { rules, moves: moves.slice(0, played), winner: winner[stoppedBy], stoppedBy };
}

await runCommand(async () => {
  const { values: flags } = parseArgs({
    options: { games: { type: 'string', default: '300' }, seed: { type: 'string', default: '1' } },
  });
  const [games, firstSeed] = [wholeNumber('games', flags.games), wholeNumber('seed', flags.seed)];
  const [leads, seconds]: number[][] = [[], []];
  const table: Record<string, { said: number; disproved: number }> = {};
  for (let seed = firstSeed; seed < firstSeed + games; seed++) {
    const game = await endedGame(seed);
    const { rules, moves } = game;
    const started = process.cpuUsage();
    const review = await reviewGame(strategyFor(rules), game, proverFor(rules));
    seconds.push(process.cpuUsage(started).user / 1e6);
    for (const { name, index, isTrue } of statementsOf(game, review)) {
      table[name] ??= { said: 0, disproved: 0 };
      table[name].said++;
      if (isTrue) continue;
      table[name].disproved++;
      const record = moves.map((move) => formatMove('club', rules.size, move)).join(' ');
      console.log(`${name}: move ${index + 1} of game ${seed}, ${rules.ruleSet} ${record}`);
    }
    const [lead] = inReadingOrder(review);
    if (lead && lead.kind !== 'missed-win') leads.push(lead.line.length);
  }
  console.table(Object.fromEntries(Object.entries(table).sort()));
  console.table({
    "the first page's whole line, median": median(leads),
    'those that fit on that page': `${leads.filter((length) => length <= SIMPLE_PLIES).length} of ${leads.length}`,
    'CPU seconds, median': Number(median(seconds).toFixed(1)),
    'CPU seconds, longest': Number(Math.max(...seconds).toFixed(1)),
  });
});
