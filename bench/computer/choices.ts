import fc from 'fast-check';

/** A seeded source of choices, so that a failure can be replayed. */
export function seededChoices(seed: number) {
  let numbers: number[] = [];
  let batch = 0;
  const next = (): number => {
    if (numbers.length === 0) {
      numbers = fc.sample(fc.noBias(fc.nat(2 ** 30 - 1)), { seed: seed * 100_003 + batch++, numRuns: 1000 });
    }
    return (numbers.pop() ?? 0) / 2 ** 30;
  };
  return {
    chance: (probability: number): boolean => next() < probability,
    oneOf: <T>(values: readonly T[]): T => values[Math.floor(next() * values.length)],
  };
}
