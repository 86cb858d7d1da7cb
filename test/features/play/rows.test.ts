import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UNPOSTED } from '../../../src/features/play/saved-game.js';
import { fromRow, toRow } from '../../../src/features/play/storage/rows.js';
import { apply } from '../../../src/game/apply.js';
import { actions, starts } from '../../support/arbitrary.js';
import { challenge } from '../../support/games.js';

const rare = fc.constantFrom({ type: 'leave' }, { type: 'close' }, { type: 'challenge', answer: 'decline' });
const anyAction = fc.oneof(
  { weight: 40, arbitrary: actions },
  { weight: 4, arbitrary: fc.constant({ type: 'challenge', answer: 'accept' }) },
  rare,
);
const fields = fc.record({ seed: fc.nat(1), players: fc.constantFrom(['11', '22'], ['11', null]) });

test('a game in any phase comes back from its row as it was', () => {
  const [phases, openings] = [new Set(), new Set()];
  const steps = fc.array(fc.tuple(anyAction, fc.constantFrom('11', '22')), { minLength: 80, maxLength: 120 });
  const holds = fc.property(starts, fields, steps, (start, more, tries) => {
    let game = challenge({ ...start, ...more });
    for (const [index, [action, by]] of tries.entries()) {
      const next = apply(game, { ...action, by }, index * 10_000);
      if (typeof next === 'string') continue;
      game = next;
      const saved = { game, delivery: UNPOSTED };
      expect(fromRow(toRow(saved, null))).toEqual(saved);
      phases.add(game.phase);
      openings.add(game.choices?.join(' ') ?? '');
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 400 });
  expect([...phases].sort()).toEqual(['over', 'playing', 'unplayed']);
  expect([...openings].sort()).toEqual(['', 'add', 'add o', 'add x', 'o', 'x']);
});

test.each([
  ['a member', { players: ['11', '22'] }, '22', null],
  ['anyone', { players: ['11', null] }, 'anyone', null],
  ['the computer', { players: ['11', '99'], options: { level: 'hard' } }, '99', 'hard'],
])('a game with %s as its guest is stored as format 1 has it', (_, given, guestId, level) => {
  const game = challenge(given);
  const row = toRow({ game, delivery: UNPOSTED }, null);
  expect([row.guest_id, JSON.parse(row.state).setup.level, fromRow(row).game]).toEqual([guestId, level, game]);
});
