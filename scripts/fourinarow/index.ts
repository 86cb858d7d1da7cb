// Makes the files that Four in a Row ships with. See docs/computer.md.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { runCommand, wholeNumber } from '../../bench/computer/flags.js';
import { createRandom } from '../../src/computer/search/random.js';
import { startKernel, WEIGHTS_FILE } from '../../src/kinds/fourinarow/solver/kernel.js';
import { Solver } from '../../src/kinds/fourinarow/solver/solver.js';
import { writePuzzleWith } from '../puzzles/write.js';
import { makeBook } from './book.js';
import { randomPosition, samplesFrom } from './samples.js';
import { packed, randomWeights, train, unpacked } from './train.js';

const USAGE = `Usage: npm run fourinarow -- COMMAND
  book [--processes N]                            add what the opening book lacks
  puzzles [--games N] [--seed N]                  replace the puzzles
  train [--positions N] [--discs N] [--seed N]    teach the solver's network from positions of N to N+5 discs`;
const STEPS_A_SAMPLE = 5;

/** Goes on from the weights that there are, or starts from random ones if their file has been deleted. */
function trainOnce(positions: number, discs: number, seed: number): void {
  const random = createRandom(seed);
  const weights = existsSync(WEIGHTS_FILE) ? unpacked(readFileSync(WEIGHTS_FILE)) : randomWeights(random);
  const solver = new Solver(undefined, startKernel(packed(weights)));
  const samples = Array.from({ length: positions }).flatMap((_, index) => [
    ...samplesFrom(solver, randomPosition(solver, discs + (index % 6), random), random),
  ]);
  const worth = train(solver, weights, samples, STEPS_A_SAMPLE * samples.length, random);
  writeFileSync(WEIGHTS_FILE, packed(weights));
  console.log(`On ${samples.length} samples, its first choice is ${Math.round(100 * worth)}% as cheap as the best`);
}

async function writePuzzles(games: number, seed: number): Promise<void> {
  // This loads the weights, which `train` must be able to run without.
  const { makePuzzles } = await import('./puzzles.js');
  const lines = makePuzzles(games, seed).map((puzzle) => writePuzzleWith(puzzle, (column) => String(column + 1)));
  writeFileSync(
    new URL('../../src/kinds/fourinarow/puzzles.json', import.meta.url),
    `${JSON.stringify(lines, null, 2)}\n`,
  );
  console.log(`${lines.length} puzzles from ${games} games`);
}

await runCommand(() => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      processes: { type: 'string', default: String(availableParallelism()) },
      games: { type: 'string', default: '4000' },
      positions: { type: 'string', default: '2000' },
      discs: { type: 'string', default: '8' },
      seed: { type: 'string', default: '1' },
    },
  });
  const number = (flag: keyof typeof values): number => wholeNumber(flag, values[flag]);
  if (positionals[0] === 'book') return makeBook(number('processes'));
  if (positionals[0] === 'puzzles') return writePuzzles(number('games'), number('seed'));
  if (positionals[0] === 'train') return trainOnce(number('positions'), number('discs'), number('seed'));
  throw new Error(USAGE);
});
