// Tunes the weights of the five-in-a-row search on its own games.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { type Model, PROFILES } from '../src/computer/five/model.js';
import { replaceModel } from '../src/computer/five/tables.js';
import { createRandom } from '../src/computer/random.js';
import { fitModel, untrainedProfile } from './computer/fit.js';
import { ruleSetNamed, runCommand, wholeNumber } from './computer/flags.js';
import { playTrainingGame, type TrainingGame } from './computer/selfplay.js';

const USAGE = `Usage: npm run tune -- [options]
  --rule NAME     freestyle (default; standard shares its weights) or renju
  --rounds N      times to play and then fit (1)
  --games N       games to play in a round (2000)
  --nodes N       nodes a move (5000)
  --epochs N      passes over the games in a fit; 0 only plays (8)
  --keep N        fit to the latest N games (20000)
  --log FILE      add the games to this file, and learn from those already in it
  --weights FILE  the weights to start from and to overwrite (the engine's own)
  --fresh         start from an untrained guess instead
  --seed N        (1)`;

await runCommand(() => {
  const { values: flags } = parseArgs({
    options: {
      rule: { type: 'string', default: 'freestyle' },
      rounds: { type: 'string', default: '1' },
      games: { type: 'string', default: '2000' },
      nodes: { type: 'string', default: '5000' },
      epochs: { type: 'string', default: '8' },
      keep: { type: 'string', default: '20000' },
      log: { type: 'string' },
      weights: {
        type: 'string',
        default: fileURLToPath(new URL('../src/computer/five/weights.json', import.meta.url)),
      },
      fresh: { type: 'boolean' },
      seed: { type: 'string', default: '1' },
      help: { type: 'boolean' },
    },
  });
  if (flags.help) return console.log(USAGE);
  const rules = { size: 15, line: 5, ruleSet: ruleSetNamed(flags.rule) };
  const rounds = wholeNumber('rounds', flags.rounds);
  const perRound = wholeNumber('games', flags.games, 0);
  const nodes = wholeNumber('nodes', flags.nodes);
  const epochs = wholeNumber('epochs', flags.epochs, 0);
  const keep = wholeNumber('keep', flags.keep);

  let model: Model = JSON.parse(readFileSync(flags.weights, 'utf8'));
  if (flags.fresh) for (const name of PROFILES[rules.ruleSet]) model[name] = untrainedProfile();
  const games = readLog(flags.log).filter((game) => game.rules.ruleSet === rules.ruleSet);
  // Carrying on from a log must not replay its games.
  const random = createRandom(wholeNumber('seed', flags.seed, 0) * 1_000_003 + games.length);

  for (let round = 1; round <= rounds; round++) {
    replaceModel(model);
    for (let played = 1; played <= perRound; played++) {
      games.push(playTrainingGame(rules, nodes, random));
      if (flags.log) appendFileSync(flags.log, `${JSON.stringify(games.at(-1))}\n`);
      if (played % 500 === 0) console.log(`Round ${round}: ${played} of ${perRound} games`);
    }
    if (epochs === 0) continue;
    if (games.length < 2) throw new Error('A fit needs at least two games: raise --games or give a --log');
    const result = fitModel(model, games.slice(-keep), epochs, random);
    model = result.model;
    writeFileSync(flags.weights, `${JSON.stringify(model)}\n`);
    const change = (losses: number[]): string => losses.map((loss) => loss.toFixed(4)).join(' to ');
    console.log(
      `Round ${round}: ${result.positions} positions; held-out loss of the evaluation ${change(result.valueLoss)},`,
      `of the move ranking ${change(result.moveLoss)}`,
    );
  }
});

function readLog(path: string | undefined): TrainingGame[] {
  if (!path || !existsSync(path)) return [];
  const lines = readFileSync(path, 'utf8').split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}
