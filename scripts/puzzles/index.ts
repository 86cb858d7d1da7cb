// For the games that are played on points, `make` rewrites their puzzles and `check` proves them afresh. `calendar` draws up
// a kind's daily puzzles. See docs/puzzle-bank.md.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { runCommand, wholeNumber } from '../../bench/computer/flags.js';
import { createPosition } from '../../src/engine/index.js';
import { bank, calendar, DAILY_KINDS } from '../../src/features/puzzles/bank.js';
import { DIFFICULTIES, difficultyOf, themesOf } from '../../src/features/puzzles/puzzle.js';
import { KIND_LIST } from '../../src/kinds/list.js';
import { weeksOf } from './calendar.js';
import { faultOf, isOnPoints } from './check.js';
import { BATCHES, makePuzzles } from './make.js';
import { shapeKey } from './symmetry.js';
import { writePuzzle } from './write.js';

function make(seed: number): void {
  // The daily puzzles stay, so that no day's changes.
  const kept = [...bank().values()].filter(({ kind, id }) => calendar(kind).includes(id));
  const seen = new Set(kept.map(({ rules, moves }) => shapeKey(createPosition(rules, moves))));
  const puzzles = BATCHES.flatMap((batch) => {
    const found = makePuzzles(batch, seed, seen);
    console.log(`${found.length} puzzles from ${batch.games} games of ${batch.rules.ruleSet} on ${batch.rules.size}`);
    return found;
  });
  for (const kind of KIND_LIST) {
    const own = [...kept, ...puzzles].filter(({ theme }) => themesOf(kind).includes(theme));
    // A kind that no batch makes puzzles for keeps its bank.
    if (!kind.puzzles || !puzzles.some((puzzle) => own.includes(puzzle))) continue;
    writeFileSync(kind.puzzles.bank, `${JSON.stringify(own.map(writePuzzle), null, 2)}\n`);
  }
}

function writeCalendar(name: string | undefined, seed: number): void {
  const file = KIND_LIST.find((kind) => kind.name === name)?.puzzles?.calendar;
  if (!file) throw new Error(`Name one of ${DAILY_KINDS.join(', ')}`);
  const weeks = weeksOf(
    [...bank().values()].filter(({ kind }) => kind === name),
    seed,
  );
  writeFileSync(file, `${JSON.stringify(weeks, null, 2)}\n`);
  console.log(`${weeks.length} weeks`);
}

function check(): void {
  const seen = new Set<string>();
  const counts: Record<string, Record<string, number>> = {};
  let faults = 0;
  const puzzles = [...bank().values()].filter(isOnPoints);
  for (const puzzle of puzzles) {
    const shape = shapeKey(createPosition(puzzle.rules, puzzle.moves));
    const fault = seen.has(shape) ? 'it repeats another' : faultOf(puzzle);
    seen.add(shape);
    counts[puzzle.theme] ??= Object.fromEntries(DIFFICULTIES.map((difficulty) => [difficulty, 0]));
    counts[puzzle.theme][difficultyOf(puzzle)]++;
    if (!fault) continue;
    faults++;
    console.error(`${writePuzzle(puzzle)}: ${fault}`);
  }
  console.table(counts);
  if (faults > 0) throw new Error(`${faults} of ${puzzles.length} puzzles are faulty`);
  console.log(`All ${puzzles.length} puzzles are proved`);
}

await runCommand(() => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { seed: { type: 'string', default: '1' } },
  });
  if (positionals[0] === 'make') make(wholeNumber('seed', values.seed));
  else if (positionals[0] === 'check') check();
  else if (positionals[0] === 'calendar') writeCalendar(positionals[1], wholeNumber('seed', values.seed));
  else throw new Error('Usage: npm run puzzles -- make [--seed N] | calendar KIND [--seed N] | check');
});
