// Ultimate's `expert`, thinking in the pool, against another program. See docs/strength.md.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { createComputer } from '../../src/computer/index.js';
import { randomMove } from '../../src/computer/levels/choose.js';
import { afterMove } from '../../src/computer/search/contract.js';
import { createRandom } from '../../src/computer/search/random.js';
import { createPosition, formatMove, type Move, type Position, parseMove } from '../../src/engine/index.js';
import { STRATEGY } from '../../src/kinds/ultimate/computer/index.js';
import { RULES, SIZE } from '../../src/kinds/ultimate/rules.js';
import { percentile } from '../bot/harness.js';
import { runCommand, wholeNumber } from '../computer/flags.js';
import { pointsFor, summarise } from '../computer/match.js';

const USAGE = `Usage: npm run bench:ultimate -- --peer COMMAND [--games 200] [--ms 200] [--seed 1] [--parallel 1]
The peer reads a line with the moves so far, such as "5,5 4,4", and writes a line with its own.`;
const OPENING_MOVES = 4;

interface Contestant {
  move(moves: readonly Move[]): Promise<Move>;
  close(): unknown;
}

function startPeer(command: string): Contestant {
  const peer = spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface({ input: peer.stdout })[Symbol.asyncIterator]();
  // A peer that has died is reported by its missing answer.
  peer.stdin.on('error', () => {});
  return {
    async move(moves) {
      peer.stdin.write(`${moves.map((move) => formatMove('grid', SIZE, move)).join(' ')}\n`);
      const { value: answer = '' } = await answers.next();
      const parsed = parseMove('grid', SIZE, answer);
      if (!parsed.ok) throw new Error(`${command} answered "${answer}", which is no move`);
      return parsed.move;
    },
    close: () => peer.stdin.end(),
  };
}

function startExpert(thinkMs: number, seed: number): Contestant {
  const computer = createComputer({ thinkMs, workers: 1 });
  return {
    move: (moves) => computer.think(STRATEGY, { rules: RULES, moves, level: 'expert', seed }),
    close: computer.close,
  };
}

function randomOpening(seed: number): Position {
  const random = createRandom(seed);
  let position = createPosition(RULES);
  while (position.moves.length < OPENING_MOVES) position = afterMove(position, randomMove(position, random));
  return position;
}

await runCommand(async () => {
  const { values } = parseArgs({
    options: {
      peer: { type: 'string' },
      games: { type: 'string', default: '200' },
      ms: { type: 'string', default: '200' },
      seed: { type: 'string', default: '1' },
      parallel: { type: 'string', default: '1' },
    },
  });
  const { peer } = values;
  if (!peer) throw new Error(USAGE);
  const [games, ms, seed, parallel] = (['games', 'ms', 'seed', 'parallel'] as const).map((flag) =>
    wholeNumber(flag, values[flag]),
  );
  const points: number[] = [];
  const times: number[][] = [[], []];
  // The runners share this, so each game is played once.
  const unplayed = Array(games).keys();

  async function runGames(contestants: readonly Contestant[]): Promise<void> {
    for (const game of unplayed) {
      // Each opening is played twice, with the sides swapped.
      let position = randomOpening(seed * games + (game >> 1));
      while (position.result.status === 'playing') {
        const [mover, start] = [(position.moves.length + game) % 2, performance.now()];
        position = afterMove(position, await contestants[mover].move(position.moves));
        times[mover].push(performance.now() - start);
      }
      points[game] = pointsFor(game % 2 ? 'o' : 'x', position);
      console.log(`Game ${game + 1}: ${points[game]}`);
    }
  }
  const tables = Array.from({ length: parallel }, () => [startExpert(ms, seed), startPeer(peer)]);
  await Promise.all(tables.map(runGames)).finally(() => Promise.all(tables.flat().map(({ close }) => close())));
  console.log(`expert: ${summarise(points)}`);
  for (const [index, name] of ['expert', 'The peer'].entries()) {
    const [median, p99] = [0.5, 0.99].map((share) => Math.round(percentile(times[index], share)));
    console.log(`${name} took ${median} ms for its median move, and ${p99} ms at p99`);
  }
});
