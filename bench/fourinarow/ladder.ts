// Four in a Row's levels: each against the one below, the level that steady players settle at, and how soon `expert` replies.
import { parseArgs } from 'node:util';
import searcher from '../../src/kinds/fourinarow/computer/worker.js';
import { RULES } from '../../src/kinds/fourinarow/rules.js';
import { percentile } from '../bot/harness.js';
import { runCommand, wholeNumber } from '../computer/flags.js';
import { Ladder } from '../computer/ladder.js';
import { timeReplies } from './replies.js';
import { SCRIPTS } from './scripted.js';

await runCommand(async () => {
  const { values } = parseArgs({
    options: { games: { type: 'string', default: '200' }, seed: { type: 'string', default: '1' } },
  });
  const [games, seed] = [wholeNumber('games', values.games), wholeNumber('seed', values.seed)];
  const ladder = new Ladder(RULES, searcher);
  for (const step of ladder.steps(games, seed)) console.log(step);
  for (const [name, script] of Object.entries(SCRIPTS)) {
    console.log(`${name} ${ladder.settle(script, games, seed)}`);
    console.log(
      `expert against ${name}: ${ladder.match(ladder.atLevel('expert'), script, Math.ceil(games / 4), seed)}`,
    );
  }
  const { expertTimes } = ladder;
  const [median, p99, worst] = [0.5, 0.99, 1].map((share) => Math.round(percentile(expertTimes, share)));
  console.log(`expert's ${expertTimes.length} moves: median ${median} ms, p99 ${p99} ms, worst ${worst} ms`);
  console.table(await timeReplies(Math.ceil(games / 2), seed));
});
