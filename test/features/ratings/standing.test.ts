import { expect, test } from 'vitest';
import { isProvisional, newStanding, rate, standingAfter } from '../../../src/scoring/standing.js';

const rating = (value, deviation) => ({ rating: value, deviation, volatility: 0.06 });

test("Glickman's worked example: 1500, RD 200 becomes 1464.06, RD 151.52", () => {
  const games = [
    [rating(1400, 30), 1],
    [rating(1550, 100), 0],
    [rating(1700, 300), 0],
  ];
  const after = rate(rating(1500, 200), games);
  // The paper rounds its intermediate steps, which moves the second decimal.
  expect(Math.abs(after.rating - 1464.06)).toBeLessThan(0.011);
  expect(after.deviation).toBeCloseTo(151.52, 2);
  expect(after.volatility).toBeCloseTo(0.05999, 4);
});

test('a settled rating turns provisional again after years away', () => {
  const settled = { ...newStanding('renju', '1', 0), deviation: 60 };
  const after = (days) => standingAfter('renju', settled, settled, 1, days * 86_400_000);
  expect([isProvisional(after(1)), isProvisional(after(1000))]).toEqual([false, true]);
});
