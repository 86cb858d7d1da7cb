// Reports the search's speed, and how many forced wins it finds.
import { parseArgs } from 'node:util';
import { DECIDED } from '../src/computer/search/contract.js';
import { createRandom } from '../src/computer/search/random.js';
import { formatMove } from '../src/engine/index.js';
import { GOMOKU_RULES } from '../src/kinds/gomoku/rules.js';
import { runCommand, wholeNumber } from './computer/flags.js';
import { readPositions } from './computer/positions.js';
import { search } from './computer/searcher.js';
import { randomOpening } from './computer/selfplay.js';

const USAGE = `Usage: npm run bench -- [options]
  --tactics FILE  positions with a forced win, in JSON Lines (../shared/data/tactics.jsonl)
  --ms N          time for each of them (1000)`;

const SPEED_POSITIONS = 10;
const SPEED_NODES = 300_000;

await runCommand(() => {
  const { values: flags } = parseArgs({
    options: {
      tactics: { type: 'string', default: '../shared/data/tactics.jsonl' },
      ms: { type: 'string', default: '1000' },
      help: { type: 'boolean' },
    },
  });
  if (flags.help) return console.log(USAGE);
  const ms = wholeNumber('ms', flags.ms);
  reportSpeed();
  reportTactics(flags.tactics, ms);
});

function reportSpeed(): void {
  for (const ruleSet of GOMOKU_RULES) {
    const random = createRandom(1);
    const openings = Array.from({ length: SPEED_POSITIONS }, () =>
      randomOpening({ size: 15, line: 5, ruleSet }, random),
    );
    // Builds the tables and warms the compiler.
    search(openings[0], { nodes: SPEED_NODES });
    const start = performance.now();
    const found = openings.map((position) => search(position, { nodes: SPEED_NODES }));
    const speed = Math.round(found.reduce((sum, { nodes }) => sum + nodes, 0) / (performance.now() - start)) * 1000;
    const depth = found.map((finding) => finding.depth).sort((a, b) => a - b)[SPEED_POSITIONS >> 1];
    console.log(
      `${ruleSet}: ${speed.toLocaleString('en')} nodes a second, median depth ${depth} at ${SPEED_NODES} nodes`,
    );
  }
}

function reportTactics(path: string, ms: number): void {
  const tactics = readPositions(path, 'tactics');
  let listed = 0;
  let seen = 0;
  tactics.forEach(({ position, wins }, index) => {
    const deadline = performance.now() + ms;
    const { move, score } = search(position, { outOfTime: () => performance.now() >= deadline });
    if (score > DECIDED) seen++;
    if (wins.includes(move)) listed++;
    else {
      const claim = score > DECIDED ? 'which it finds to win too' : 'and saw no win';
      console.log(`Position ${index + 1}: played ${formatMove('club', position.rules.size, move)}, ${claim}`);
    }
  });
  console.log(
    `Tactics at ${ms} ms: a listed winning move in ${listed} of ${tactics.length}; a forced win seen in ${seen}`,
  );
}
