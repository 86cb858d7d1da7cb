// Times `inarow solve --no-book`, and any other solvers, on positions whose scores are known. See docs/strength.md.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { percentile, rounded } from '../bot/harness.js';
import { runCommand, wholeNumber } from '../computer/flags.js';

const USAGE = `Usage: npm run bench:solver -- FILE [--peer COMMAND]... [--discs N] [--runs N]
FILE has a line POSITION SCORE for each position, and those of fewer than --discs (9) are left out.
A peer reads a position a line and writes POSITION SCORE. The solvers take turns, --runs (3) times.`;
const OURS = `"${process.execPath}" "${fileURLToPath(new URL('../../dist/main.js', import.meta.url))}" solve --no-book`;

/** From the process's start to its end. Throws if any score is wrong. */
function secondsOf(command: string, lines: readonly string[]): number {
  const input = lines.map((line) => `${line.split(' ')[0]}\n`).join('');
  const start = performance.now();
  const answers = spawnSync(command, { shell: true, input, encoding: 'utf8' }).stdout.split('\n');
  const seconds = (performance.now() - start) / 1000;
  const wrong = lines.findIndex((line, index) => line !== answers[index]);
  if (wrong >= 0) throw new Error(`${command} answered "${answers[wrong] ?? ''}" for "${lines[wrong]}"`);
  return seconds;
}

await runCommand(() => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      peer: { type: 'string', multiple: true, default: [] },
      discs: { type: 'string', default: '9' },
      runs: { type: 'string', default: '3' },
    },
  });
  if (positionals.length !== 1) throw new Error(USAGE);
  const fewest = wholeNumber('discs', values.discs, 0);
  const lines = readFileSync(positionals[0], 'utf8')
    .split(/\r?\n/)
    .filter((line) => line.indexOf(' ') >= fewest);
  const commands = [OURS, ...values.peer];
  const runs = Array.from({ length: wholeNumber('runs', values.runs) }, () =>
    commands.map((command) => secondsOf(command, lines)),
  );
  const medians = commands.map((_, index) =>
    percentile(
      runs.map((run) => run[index]),
      0.5,
    ),
  );
  console.log(`All ${lines.length} scores are right`);
  console.table(
    medians.map((seconds, index) => ({
      solver: index === 0 ? 'ours' : commands[index],
      seconds: rounded(seconds, 2),
      'against ours': rounded(seconds / medians[0], 2),
    })),
  );
});
