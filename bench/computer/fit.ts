// Fits the evaluation to how games went (logistic loss), and the move ranking to the moves the search chose (softmax).
import { Layout, type Model, PROFILES, type Profile } from '../../src/computer/five/model.js';
import { createRandom, type Random } from '../../src/computer/random.js';
import { Parameters, ShapeParameters, TRIPLES } from './parameters.js';
import { MOVE_FEATURES, type MoveSample, samplesOf, sigmoid, type ValueSample } from './samples.js';
import type { TrainingGame } from './selfplay.js';

const { HIDDEN, LEAD_ROW, BIAS_ROW, CONTEXT_LENGTH } = Layout;
const BATCH = 1024;
const VALUE_RATE = 0.004;
const MOVE_RATE = 0.04;
/** One game in this many is kept out of the fit, to measure it. */
const HELD_OUT = 20;

/** A first guess, from which the engine plays well enough to start learning: longer shapes are worth more. */
export function untrainedProfile(): Profile {
  const random = createRandom(1);
  const worths = [0, 0, 0, 2, 2, 6, 8, 10, 10, 12, 25, 30, 25, 60, 0, 0];
  const byTriple = (scale: number): number[] =>
    TRIPLES.map((shapes) => Math.round(scale * shapes.reduce((sum, shape) => sum + worths[shape], 0)));
  const small = (length: number, scale: number): number[] =>
    Array.from({ length }, () => Math.round((random() - 0.5) * scale));
  return {
    mover: byTriple(1.2),
    waiter: byTriple(0.8),
    hidden: small((BIAS_ROW + 1) * HIDDEN, 500),
    output: small(HIDDEN, 100),
    attack: byTriple(30),
    defence: byTriple(22),
    context: new Array<number>(CONTEXT_LENGTH).fill(0),
  };
}

function learnerOf(profile: Profile) {
  return {
    mover: new ShapeParameters(profile.mover, true),
    waiter: new ShapeParameters(profile.waiter, true),
    hidden: new Parameters(profile.hidden),
    output: new Parameters(profile.output),
    attack: new ShapeParameters(profile.attack, false),
    defence: new ShapeParameters(profile.defence, false),
    context: new Parameters(profile.context),
  };
}

type Learner = ReturnType<typeof learnerOf>;

export interface Fit {
  model: Model;
  positions: number;
  /** On the games held out. */
  valueLoss: [before: number, after: number];
  moveLoss: [before: number, after: number];
}

/** The games must share a rule set. */
export function fitModel(start: Model, games: readonly TrainingGame[], epochs: number, random: Random): Fit {
  const names = PROFILES[games[0].rules.ruleSet];
  const learners = new Map(names.map((name) => [name, learnerOf(start[name])]));
  const sides = names.map((name) => learners.get(name) as Learner);
  const training = samplesOf(games.filter((_, index) => index % HELD_OUT !== 0));
  const check = samplesOf(games.filter((_, index) => index % HELD_OUT === 0));

  function train<Sample>(
    samples: Sample[],
    heldOut: Sample[],
    loss: (sample: Sample, sides: Learner[], learn: boolean) => number,
    step: (learner: Learner, pace: number) => void,
  ): [number, number] {
    const measure = (): number => heldOut.reduce((sum, sample) => sum + loss(sample, sides, false), 0) / heldOut.length;
    const before = measure();
    const batches = Math.ceil((epochs * samples.length) / BATCH);
    for (let batch = 0; batch < batches; batch++) {
      for (let drawn = 0; drawn < BATCH; drawn++) loss(samples[Math.floor(random() * samples.length)], sides, true);
      for (const learner of learners.values()) step(learner, 1 - batch / batches);
    }
    return [before, measure()];
  }

  const valueLoss = train(training.values, check.values, valueLossOf, ({ mover, waiter, hidden, output }, pace) => {
    for (const part of [mover, waiter]) part.step(VALUE_RATE * pace);
    for (const part of [hidden, output]) part.step(3 * VALUE_RATE * pace);
  });
  const moveLoss = train(training.choices, check.choices, moveLossOf, ({ attack, defence, context }, pace) => {
    for (const part of [attack, defence, context]) part.step(MOVE_RATE * pace);
  });
  const model = { ...start };
  for (const [name, learner] of learners) {
    model[name] = { ...start[name] };
    for (const part of Object.keys(learner) as (keyof Profile)[]) model[name][part] = learner[part].stored();
  }
  return { model, positions: training.values.length, valueLoss, moveLoss };
}

const inputs = new Float64Array(BIAS_ROW + 1);
const sums = new Float64Array(HIDDEN);

function valueLossOf(sample: ValueSample, sides: Learner[], learn: boolean): number {
  const { mover, hidden, output } = sides[sample.side];
  const { waiter } = sides[1 - sample.side];
  let lead = 0;
  for (let index = 0; index < sample.mover.length; index++) lead += mover.values[sample.mover[index]];
  for (let index = 0; index < sample.waiter.length; index++) lead -= waiter.values[sample.waiter[index]];
  for (let row = 0; row < LEAD_ROW; row++) inputs[row] = Math.sqrt(sample.counts[row]);
  inputs[LEAD_ROW] = lead;
  inputs[BIAS_ROW] = 1;
  let logits = lead;
  for (let unit = 0; unit < HIDDEN; unit++) {
    let sum = 0;
    for (let row = 0; row <= BIAS_ROW; row++) sum += inputs[row] * hidden.values[row * HIDDEN + unit];
    sums[unit] = Math.max(0, sum);
    logits += sums[unit] * output.values[unit];
  }
  const chance = sigmoid(logits);
  if (learn) {
    const error = chance - sample.target;
    let leadError = error;
    for (let unit = 0; unit < HIDDEN; unit++) {
      if (sums[unit] === 0) continue;
      const unitError = error * output.values[unit];
      output.gradient[unit] += error * sums[unit];
      leadError += unitError * hidden.values[LEAD_ROW * HIDDEN + unit];
      for (let row = 0; row <= BIAS_ROW; row++) hidden.gradient[row * HIDDEN + unit] += unitError * inputs[row];
    }
    for (let index = 0; index < sample.mover.length; index++) mover.gradient[sample.mover[index]] += leadError;
    for (let index = 0; index < sample.waiter.length; index++) waiter.gradient[sample.waiter[index]] -= leadError;
  }
  return Math.log1p(Math.exp(logits)) - sample.target * logits;
}

const odds = new Float64Array(512);

function moveLossOf({ side, features, best }: MoveSample, sides: Learner[], learn: boolean): number {
  const { attack, context } = sides[side];
  const { defence } = sides[1 - side];
  const count = features.length / MOVE_FEATURES;
  let total = 0;
  for (let move = 0, at = 0; move < count; move++, at += MOVE_FEATURES) {
    let logits = attack.values[features[at]] + defence.values[features[at + 1]];
    for (let part = 2; part < MOVE_FEATURES; part++) logits += context.values[features[at + part]];
    odds[move] = Math.exp(logits);
    total += odds[move];
  }
  for (let move = 0, at = 0; learn && move < count; move++, at += MOVE_FEATURES) {
    const error = odds[move] / total - (move === best ? 1 : 0);
    attack.gradient[features[at]] += error;
    defence.gradient[features[at + 1]] += error;
    for (let part = 2; part < MOVE_FEATURES; part++) context.gradient[features[at + part]] += error;
  }
  return -Math.log(odds[best] / total);
}
