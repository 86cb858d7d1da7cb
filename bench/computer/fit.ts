// Fits the network's value to how games went, and its ranking to the moves that the search chose.

import type { Random } from '../../src/computer/search/random.js';
import { type WeightSet, weightSetOf } from '../../src/kinds/gomoku/computer/five/network/weights.js';
import { type Sample, samplesOf } from './samples.js';
import type { TrainingGame } from './selfplay.js';
import { type Losses, Trainer } from './trainer.js';

const BATCH = 1024;
const RATE = 0.004;
/** Adam's estimates are poor at first, so the rate climbs over this share of the batches. */
const WARM_UP = 0.05;
/** One game in this many is kept out of the fit, to measure it. */
const HELD_OUT = 40;

export interface Fit {
  weights: Int16Array;
  /** For each weightSet that had games. The losses are on those held out. */
  reports: { weightSet: WeightSet; positions: number; before: Losses; after: Losses }[];
}

export function fitWeights(start: Int16Array, games: Iterable<TrainingGame>, epochs: number, random: Random): Fit {
  const sets = new Map<WeightSet, { games: number; training: Sample[]; heldOut: Sample[] }>();
  for (const game of games) {
    const weightSet = weightSetOf(game.rules.ruleSet);
    const set = sets.get(weightSet) ?? { games: 0, training: [], heldOut: [] };
    (set.games++ % HELD_OUT === 1 ? set.heldOut : set.training).push(...samplesOf(game));
    sets.set(weightSet, set);
  }
  const all = [...sets];
  if (all.length === 0 || all.some(([, set]) => set.heldOut.length === 0 || set.training.length === 0)) {
    throw new Error('A fit needs at least two games under each rule that it is given');
  }

  const trainer = new Trainer(start);
  const before = all.map(([weightSet, { heldOut }]) => trainer.measure(weightSet, heldOut));
  const batches = Math.ceil((epochs * all.reduce((sum, [, { training }]) => sum + training.length, 0)) / BATCH);
  const dealers = all.map(([, { training }]) => dealer(training, random));
  // The variants take turns, since they share most of their weights.
  for (let batch = 0; batch < batches; batch++) {
    const turn = batch % all.length;
    const rate = RATE * Math.min((batch + 1) / (WARM_UP * batches), 1) * (1 - batch / batches);
    trainer.learn(all[turn][0], Array.from({ length: BATCH }, dealers[turn]), rate);
  }
  const reports = all.map(([weightSet, { training, heldOut }], index) => ({
    weightSet,
    positions: training.length,
    before: before[index],
    after: trainer.measure(weightSet, heldOut),
  }));
  return { weights: trainer.stored(), reports };
}

/** Deals every sample once, in a random order, before it deals any again. */
function dealer(samples: Sample[], random: Random): () => Sample {
  let left = 0;
  return () => {
    left = (left || samples.length) - 1;
    const drawn = Math.floor(random() * (left + 1));
    [samples[left], samples[drawn]] = [samples[drawn], samples[left]];
    return samples[left];
  };
}
