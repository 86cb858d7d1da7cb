// The levels of vanishing or Ultimate tic-tac-toe: each against the one below, and the level that steady players settle at.
import { parseArgs } from 'node:util';
import { bestAllowed } from '../src/computer/levels/choose.js';
import { afterMove } from '../src/computer/search/contract.js';
import { legalPoints, type Position } from '../src/engine/index.js';
import ultimate from '../src/kinds/ultimate/computer/worker.js';
import { NINE, RULES as ULTIMATE, winnerOf } from '../src/kinds/ultimate/rules.js';
import vanishing from '../src/kinds/vanishing/computer/worker.js';
import { RULES as VANISHING } from '../src/kinds/vanishing/rules.js';
import { runCommand, wholeNumber } from './computer/flags.js';
import { Ladder, type Script } from './computer/ladder.js';

const USAGE = 'Usage: npm run bench:variants -- vanishing|ultimate [--games 200] [--seed 1] [--ms 200]';
const WON = 100;

/** For the side to move: a won game, or else its lead in Ultimate's small boards. */
function worthOf({ rules, cells, toMove, result }: Position): number {
  if (result.status !== 'playing') return result.status === 'win' ? -WON : 0;
  const winners = rules === ULTIMATE ? NINE.map((board) => winnerOf(cells, board)) : [];
  return winners.reduce((lead, winner) => lead + (winner === null ? 0 : winner === toMove ? 1 : -1), 0);
}

function worthAhead(position: Position, moves: number): number {
  if (moves === 0 || position.result.status !== 'playing') return worthOf(position);
  return Math.max(...legalPoints(position).map((point) => -worthAhead(afterMove(position, point), moves - 1)));
}

/** Stands in for a person, and shares no code with the levels. It looks `moves` ahead, but for the odd careless turn. */
function lookingAhead(moves: number, carelessness: number): Script {
  return (position, random) => {
    const seen = random() < carelessness ? 1 : moves;
    return bestAllowed(position, (point) => random() - worthAhead(afterMove(position, point), seen - 1));
  };
}

const SCRIPTS = { dreamer: lookingAhead(2, 0.6), careful: lookingAhead(2, 0.05), planner: lookingAhead(3, 0.02) };

await runCommand(() => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      games: { type: 'string', default: '200' },
      seed: { type: 'string', default: '1' },
      ms: { type: 'string', default: '200' },
    },
  });
  const [games, seed, ms] = (['games', 'seed', 'ms'] as const).map((flag) => wholeNumber(flag, values[flag]));
  const ladders = { vanishing: new Ladder(VANISHING, vanishing), ultimate: new Ladder(ULTIMATE, ultimate, ms) };
  const ladder = Object.entries(ladders).find(([name]) => name === positionals[0])?.[1];
  if (!ladder) throw new Error(USAGE);
  for (const step of ladder.steps(games, seed)) console.log(step);
  for (const [name, script] of Object.entries(SCRIPTS)) console.log(`${name} ${ladder.settle(script, games, seed)}`);
});
