// How much a new thread searches in its first half second, against one that has searched before. See docs/strength.md.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { runCommand } from './computer/flags.js';
import { readPositions } from './computer/positions.js';

const THINK_MS = 500;
const POSITIONS_A_RULE = 15;
const SEARCHER = new URL('../dist/kinds/gomoku/computer/worker.js', import.meta.url);

/** Searches each position as the pool's worker does, and posts the nodes and the time spent preparing. */
const THREAD = `
  const { parentPort, workerData: { searcher, positions, ms } } = require('node:worker_threads');
  import(searcher).then(({ default: { prepare, search } }) => {
    parentPort.postMessage(positions.map((position) => {
      const began = performance.now();
      prepare(position.rules);
      const start = performance.now();
      const { nodes } = search(position, { outOfTime: () => performance.now() - start >= ms });
      return { nodes, preparingMs: start - began };
    }));
  });`;

await runCommand(async () => {
  const openings = readPositions(process.argv[2] ?? '../shared/data/openings.jsonl', 'openings');
  const table: Record<string, object> = {};
  for (const ruleSet of ['freestyle', 'renju']) {
    const all = openings.map(({ position }) => position).filter(({ rules }) => rules.ruleSet === ruleSet);
    const measured = all.slice(0, POSITIONS_A_RULE);
    let [cold, warm, preparingMs] = [0, 0, 0];
    // Each position is one thread's first, and another's second.
    for (const [index, position] of measured.entries()) {
      const positions = [position, measured[(index + 1) % measured.length]];
      const workerData = { searcher: SEARCHER.href, positions, ms: THINK_MS };
      const [[first, second]] = await once(new Worker(THREAD, { eval: true, execArgv: [], workerData }), 'message');
      [cold, warm, preparingMs] = [cold + first.nodes, warm + second.nodes, preparingMs + first.preparingMs];
    }
    table[ruleSet] = {
      'nodes, new thread against warm': `${Math.round((100 * cold) / warm)}%`,
      'ms to prepare': Math.round(preparingMs / measured.length),
    };
  }
  console.table(table);
});
