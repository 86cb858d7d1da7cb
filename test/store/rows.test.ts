import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyInput } from '../../src/boards/input.js';
import { fromRow, toRow } from '../../src/store/rows.js';
import { STORED_VIEW, unposted } from '../../src/store/saved-game.js';
import { readJson } from '../../src/stored-json.js';
import { actions, starts } from '../support/arbitrary.js';
import { challenge } from '../support/games.js';

const rare = fc.constantFrom({ type: 'leave' }, { type: 'challenge', answer: 'decline' });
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
    let saved = unposted(challenge({ ...start, ...more }));
    for (const [index, [action, by]] of tries.entries()) {
      const next = applyInput(saved, { ...action, by }, index * 10_000);
      if (typeof next === 'string') continue;
      saved = next;
      const { game, view } = saved;
      expect([fromRow(toRow(game)), readJson(STORED_VIEW, JSON.stringify(view))]).toEqual([game, view]);
      phases.add(game.phase);
      openings.add(game.choices?.join(' ') ?? '');
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 400 });
  expect([...phases].sort()).toEqual(['over', 'playing', 'unplayed']);
  expect([...openings].sort()).toEqual(['', 'add', 'add o', 'add x', 'o', 'x']);
});

test.each([
  ['a member', { players: ['11', '22'] }, '22'],
  ['anyone', { players: ['11', null] }, 'anyone'],
  ['the computer', { players: ['11', '99'], options: { level: 'hard' } }, '99'],
])('a game with %s as its guest has its players in columns, and not in its JSON', (_, given, guestId) => {
  const game = challenge(given);
  const row = toRow(game);
  expect([row.host_id, row.guest_id, fromRow(row)]).toEqual(['11', guestId, game]);
  expect(row.state).not.toMatch(/"(11|22|99)"/);
});
