// How long Four in a Row's exact answers take through the pool, in the positions just past the book, which are the slowest.
import { createComputer } from '../../src/computer/index.js';
import { afterMove } from '../../src/computer/search/contract.js';
import { createRandom } from '../../src/computer/search/random.js';
import { createPosition, type Position } from '../../src/engine/index.js';
import { STRATEGY } from '../../src/kinds/fourinarow/computer/index.js';
import { RULES } from '../../src/kinds/fourinarow/rules.js';
import { BOOK_DISCS } from '../../src/kinds/fourinarow/solver/book.js';
import { percentile } from '../bot/harness.js';
import { SCRIPTS } from './scripted.js';

/** Scripted games, which open differently each time, so that the solver's table is of little help from one to the next. */
export async function timeReplies(games: number, seed: number): Promise<Record<string, object>> {
  const [computer, random] = [createComputer({ thinkMs: 1000, workers: 1 }), createRandom(seed)];
  const times: Record<string, number[]> = {};
  async function time(name: string, work: () => Promise<unknown>): Promise<void> {
    const start = performance.now();
    await work();
    times[name] = [...(times[name] ?? []), performance.now() - start];
  }
  function playTo(discs: number): Position {
    let position = createPosition(RULES);
    while (position.result.status === 'playing' && position.moves.length < discs) {
      position = afterMove(position, SCRIPTS.careful(position, random));
    }
    return position;
  }
  for (let game = 0; game < games; game++) {
    const { moves, result } = playTo(BOOK_DISCS + (game % 4));
    if (result.status !== 'playing') continue;
    await time("expert's move", () => computer.think(STRATEGY, { rules: RULES, moves, level: 'expert', seed: game }));
    if (game % 5 !== 0) continue;
    const [asked, whole] = [playTo(BOOK_DISCS + (game % 12)), playTo(Number.POSITIVE_INFINITY)];
    if (asked.result.status === 'playing') await time('a hint', () => computer.hint(STRATEGY, RULES, asked.moves));
    if (game % 10 === 0) await time('a review', () => computer.review(STRATEGY, { rules: RULES, moves: whole.moves }));
  }
  await computer.close();
  const summary = (all: number[]): object => {
    const [median, p99, worst] = [0.5, 0.99, 1].map((share) => Math.round(percentile(all, share)));
    return { count: all.length, 'median ms': median, 'p99 ms': p99, 'worst ms': worst };
  };
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, summary(all)]));
}
