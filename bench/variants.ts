// The levels of vanishing or Ultimate tic-tac-toe: each against the one below, and the level that steady players settle at.
import { parseArgs } from 'node:util';
import ultimate from '../src/kinds/ultimate/computer/worker.js';
import { RULES as ULTIMATE } from '../src/kinds/ultimate/rules.js';
import vanishing from '../src/kinds/vanishing/computer/worker.js';
import { RULES as VANISHING } from '../src/kinds/vanishing/rules.js';
import { runCommand, wholeNumber } from './computer/flags.js';
import { Ladder } from './computer/ladder.js';
import { SCRIPTS } from './ultimate/scripted.js';

const USAGE = 'Usage: npm run bench:variants -- vanishing|ultimate [--games 200] [--seed 1] [--ms 200]';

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
