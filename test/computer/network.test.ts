import { readFileSync, statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { assemble } from '../../bench/computer/assemble.js';
import { fitWeights } from '../../bench/computer/fit.js';
import { samplesOf, sigmoid, targetsOf } from '../../bench/computer/samples.js';
import { playTrainingGame, randomOpening } from '../../bench/computer/selfplay.js';
import { Trainer, untrainedWeights } from '../../bench/computer/trainer.js';
import { WIN } from '../../src/computer/search/contract.js';
import { createRandom } from '../../src/computer/search/random.js';
import { createPosition } from '../../src/engine/index.js';
import { cellOf, emptyCells, loadBoard, ranked } from '../../src/kinds/gomoku/computer/five/board.js';
import { kernel } from '../../src/kinds/gomoku/computer/five/kernel.js';
import { replaceWeights } from '../../src/kinds/gomoku/computer/five/network/index.js';
import { RANK_SCALE, SCORE_SCALE } from '../../src/kinds/gomoku/computer/five/network/layout.js';
import { startKernel } from '../../src/kinds/gomoku/computer/five/network/start.js';
import { readWeights, WEIGHTS_FILE } from '../../src/kinds/gomoku/computer/five/network/weights.js';
import { gomoku } from './support.js';

function scoreOf(position) {
  loadBoard(position);
  return kernel.evaluate(position.toMove === 'x' ? 0 : 1);
}

describe('the network', () => {
  it('is checked in as its source compiles', () => {
    const checkedIn = readFileSync(new URL('../search.wasm', WEIGHTS_FILE));
    expect(checkedIn.equals(assemble('five/index')), 'Run npm run assemble').toBe(true);
  });

  it('names what a processor that cannot run it lacks', () => {
    expect(() => startKernel(new Uint8Array(8))).toThrow('SSE4.1 or NEON');
  });

  it('has under 2 MB of weights, and refuses a file of another length', () => {
    expect(statSync(WEIGHTS_FILE).size).toBeLessThan(2_000_000);
    expect(() => readWeights('package.json')).toThrow('package.json does not hold weights');
  });

  it.each(['freestyle', 'renju'])('judges a %s position the same however it is turned', (ruleSet) => {
    const random = createRandom(1);
    for (let trial = 0; trial < 20; trial++) {
      const position = randomOpening(gomoku(ruleSet), random);
      const moved = (source) => position.cells.map((_, at) => position.cells[source(Math.floor(at / 15), at % 15)]);
      const turns = [(row, column) => column * 15 + row, (row, column) => row * 15 + 14 - column].map(moved);
      expect(turns.map((cells) => scoreOf({ ...position, cells }))).toEqual([0, 1].map(() => scoreOf(position)));
    }
  });

  it('judges both colours alike in freestyle, and not in Renju', () => {
    const gap = (ruleSet) => {
      const position = createPosition(gomoku(ruleSet), [112, 113, 98, 127, 96, 143]);
      const cells = position.cells.map((cell) => cell && (cell === 'x' ? 'o' : 'x'));
      return Math.abs(scoreOf(position) - scoreOf({ ...position, cells, toMove: 'o' }));
    };
    expect(gap('freestyle')).toBeLessThanOrEqual(1);
    expect(gap('renju')).toBeGreaterThan(1);
  });

  it('judges stones far from the edges the same on any board', () => {
    const around = (size) => {
      const centre = (size >> 1) * (size + 1);
      return scoreOf(createPosition(gomoku('freestyle', size), [centre, centre + 1, centre + size]));
    };
    expect(around(22)).toBe(around(19));
  });
});

describe('the tuner', () => {
  it('has the search forget what the last weights said', () => {
    const position = createPosition(gomoku(), [112, 113, 98, 127, 96]);
    const trained = scoreOf(position);
    replaceWeights(new Int16Array(readWeights(WEIGHTS_FILE).length));
    const blank = scoreOf(position);
    replaceWeights(readWeights(WEIGHTS_FILE));
    expect(trained).not.toBe(0);
    expect([blank, scoreOf(position)]).toEqual([0, trained]);
  });

  it.each(['freestyle', 'renju'])('sees %s positions as the search does', (ruleSet) => {
    const trainer = new Trainer(readWeights(WEIGHTS_FILE));
    const game = playTrainingGame(gomoku(ruleSet), 300, createRandom(2));
    const samples = samplesOf(game).filter(({ start, end }) => end > start);
    expect(samples.length).toBeGreaterThan(3);
    for (const sample of samples) {
      const [side, choices] = [sample.ply % 2, sample.cells.subarray(sample.start, sample.end)];
      const cells = game.moves.slice(0, sample.ply).map(cellOf);
      loadBoard(createPosition(game.rules));
      for (const [ply, cell] of cells.entries()) kernel.place(cell, ply % 2);
      const ranks = ranked(emptyCells(), side, cells.at(-1), cells.at(-2));
      const odds = [...choices].map((choice) => Math.exp(ranks.find(({ cell }) => cell === choice).rank / RANK_SCALE));
      const losses = trainer.measure(ruleSet, [{ ...sample, target: sigmoid(kernel.evaluate(side) / SCORE_SCALE) }]);
      expect(losses.value).toBeLessThan(0.001);
      expect(Math.abs(losses.choice + Math.log(odds[0] / odds.reduce((sum, each) => sum + each)))).toBeLessThan(0.15);
    }
  });

  it('learns from what came later, but not from what followed a stray move', () => {
    const lessons = [0, 0, -(WIN - 6)].map((score, index) => ({ ply: 3 + index, best: 3 + index, score }));
    const game = { rules: gomoku(), moves: [0, 1, 2, 3, 4, 5], result: 1, lessons };
    const near = (targets) => targets.map((target) => expect.closeTo(target));
    expect(targetsOf(game)).toEqual(near([0.745, 0.85, 1]));
    expect(targetsOf({ ...game, moves: game.moves.with(4, 99) })).toEqual(near([0.5, 0.5, 1]));
  });

  it('can learn a few games by heart, both who is ahead and what to play', () => {
    const random = createRandom(1);
    const samples = Array.from({ length: 6 }, () => playTrainingGame(gomoku(), 100, random)).flatMap(samplesOf);
    const trainer = new Trainer(untrainedWeights(random));
    const before = trainer.measure('freestyle', samples);
    for (let step = 0; step < 80; step++) trainer.learn('freestyle', samples, 0.01);
    const after = trainer.measure('freestyle', samples);
    expect(after.value).toBeLessThan(0.5 * before.value);
    expect(after.choice).toBeLessThan(0.5 * before.choice);
  });

  it('ranks moves better than random weights do, in games that it did not learn from', () => {
    const random = createRandom(1);
    const games = Array.from({ length: 90 }, () => playTrainingGame(gomoku(), 100, random));
    const [{ before, after }] = fitWeights(untrainedWeights(random), games, 20, random).reports;
    expect(after.choice).toBeLessThan(0.8 * before.choice);
  });
});
