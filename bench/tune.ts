// Trains the network of the five-in-a-row search on its own games. See docs/training.md.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { createRandom } from '../src/computer/search/random.js';
import { replaceWeights } from '../src/kinds/gomoku/computer/five/network/index.js';
import { readWeights, WEIGHTS_FILE } from '../src/kinds/gomoku/computer/five/network/weights.js';
import { fitWeights } from './computer/fit.js';
import { ruleSetNamed, runCommand, wholeNumber } from './computer/flags.js';
import { playTrainingGame, type TrainingGame } from './computer/selfplay.js';
import { untrainedWeights } from './computer/trainer.js';

const USAGE = `Usage: npm run tune -- [options]
  --rule NAME     whose games to play: freestyle (default; standard shares its weights) or renju
  --rounds N      times to play and then fit (1)
  --games N       games to play in a round (2000)
  --nodes N       nodes a move (1500)
  --epochs N      passes over the games in a fit; 0 only plays (4)
  --keep N        fit to the latest N games (500000)
  --log FILE      add the games to this file, and learn from all that are in it, under any rule
  --weights FILE  the weights to start from and to overwrite (the engine's own)
  --fresh         start from random weights instead
  --seed N        (1)`;

/** The network must not take the board's size for granted. */
const SIZES = [9, 11, 13, 19, ...new Array<number>(36).fill(15)];

await runCommand(() => {
  const { values: flags } = parseArgs({
    options: {
      rule: { type: 'string', default: 'freestyle' },
      rounds: { type: 'string', default: '1' },
      games: { type: 'string', default: '2000' },
      nodes: { type: 'string', default: '1500' },
      epochs: { type: 'string', default: '4' },
      keep: { type: 'string', default: '500000' },
      log: { type: 'string' },
      weights: { type: 'string', default: fileURLToPath(WEIGHTS_FILE) },
      fresh: { type: 'boolean' },
      seed: { type: 'string', default: '1' },
      help: { type: 'boolean' },
    },
  });
  if (flags.help) return console.log(USAGE);
  const ruleSet = ruleSetNamed(flags.rule);
  const rounds = wholeNumber('rounds', flags.rounds);
  const perRound = wholeNumber('games', flags.games, 0);
  const nodes = wholeNumber('nodes', flags.nodes);
  const epochs = wholeNumber('epochs', flags.epochs, 0);
  const keep = wholeNumber('keep', flags.keep);

  // As text, since as objects they would take ten times the memory.
  const games = flags.log ? readFileSync(flags.log, { encoding: 'utf8', flag: 'a+' }).split('\n').filter(Boolean) : [];
  // Carrying on from a log must not replay its games.
  const random = createRandom(wholeNumber('seed', flags.seed, 0) * 1_000_003 + games.length);
  let weights = flags.fresh ? untrainedWeights(random) : readWeights(flags.weights);

  for (let round = 1; round <= rounds; round++) {
    replaceWeights(weights);
    for (let played = 1; played <= perRound; played++) {
      const rules = { size: SIZES[played % SIZES.length], line: 5, ruleSet };
      games.push(JSON.stringify(playTrainingGame(rules, nodes, random)));
      if (flags.log) appendFileSync(flags.log, `${games.at(-1)}\n`);
      if (played % 500 === 0) console.log(`Round ${round}: ${played} of ${perRound} games`);
    }
    if (epochs === 0) continue;
    const fit = fitWeights(weights, parsed(games.slice(-keep)), epochs, random);
    weights = fit.weights;
    writeFileSync(flags.weights, weights);
    for (const { weightSet, positions, before, after } of fit.reports) {
      const change = (loss: keyof typeof before): string => `${before[loss].toFixed(4)} to ${after[loss].toFixed(4)}`;
      console.log(
        `Round ${round}, ${weightSet}: ${positions} positions; held-out loss of the evaluation ${change('value')},`,
        `of the move ranking ${change('choice')}`,
      );
    }
  }
});

function* parsed(lines: readonly string[]): Iterable<TrainingGame> {
  for (const line of lines) yield JSON.parse(line);
}
