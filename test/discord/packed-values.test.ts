import { expect, test } from 'vitest';
import { integerOption } from '../../src/discord/options.js';
import { packValues, unpackValues } from '../../src/discord/packed-values.js';
import { PLAY_IDS } from '../../src/features/play/ids.js';
import { PACE_OPTION } from '../../src/features/play/index.js';
import { startOptions } from '../../src/features/play/start-options.js';
import { KIND_NAMES, KINDS } from '../../src/kinds/index.js';

const LONGEST_ID = '9'.repeat(20);
/** The last choice, the largest number, and so on. */
const longest = ({ choices, limits, accepts }) =>
  choices?.at(-1).value ?? limits?.max_value ?? (accepts(true) ? false : { id: LONGEST_ID, isBot: false });

test.each(KIND_NAMES)('every option of /%s start fits in an id, and comes back as it was', (kind) => {
  const declared = startOptions(KINDS[kind]);
  const all = Object.fromEntries(Object.entries(declared).map(([name, option]) => [name, longest(option)]));
  for (const values of [{}, all, ...Object.entries(all).map(([name, value]) => ({ [name]: value }))]) {
    const options = packValues(declared, values);
    expect(unpackValues(declared, options)).toEqual(values);
    const id = PLAY_IDS.leaveAndStart.write({ gameId: LONGEST_ID, onlyIfFree: true, turn: 999, kind, options });
    expect(id.length).toBeLessThanOrEqual(100);
  }
});

test('values that the command would not take are not guessed at', () => {
  const declared = { size: integerOption('option.line', { min: 3, max: 9 }), pace: PACE_OPTION };
  expect(['9.1', 'a.1', '9.z', '9', '9.1.'].map((packed) => unpackValues(declared, packed))).toEqual([
    { size: 9, pace: '5m' },
    null,
    null,
    null,
    null,
  ]);
});
