// The exact search against plain minimax over the engine's own rules.
import { expect, test } from 'vitest';
import { seededChoices } from '../../../bench/computer/choices.js';
import { searcherFor } from '../../../bench/computer/searcher.js';
import { Budget, PlainSearch } from '../../../src/computer/exact/exact.js';
import { FieldSearch } from '../../../src/computer/exact/field-search.js';
import { afterMove } from '../../../src/computer/search/contract.js';
import { createPosition, legalPoints, PASS } from '../../../src/engine/index.js';
import { tacticOf } from '../../../src/kinds/gomoku/computer/tactics.js';
import { PUZZLES } from './support.js';

const known = new Map();

function wins(position, moves, byThreats) {
  const key = `${position.rules.ruleSet} ${position.toMove} ${position.cells} ${moves} ${byThreats}`;
  if (!known.has(key))
    known.set(
      key,
      legalPoints(position).some((point) => winsBy(position, point, moves, byThreats)),
    );
  return known.get(key);
}

function winsBy(position, point, moves, byThreats) {
  const after = afterMove(position, point);
  if (after.result.status !== 'playing' || moves === 1) return after.result.status === 'win';
  const again = { ...after, toMove: position.toMove };
  const isThreat = (next) => ['five', 'open-four'].includes(tacticOf(again, next));
  if (byThreats && !legalPoints(again).some(isThreat)) return false;
  const passed = position.rules.ruleSet === 'renju' ? [afterMove(after, PASS)] : [];
  const holds = (replied) => replied.result.status !== 'playing' || !wins(replied, moves - 1, byThreats);
  return !passed.some(holds) && !legalPoints(after).some((reply) => holds(afterMove(after, reply)));
}

/** Random stones that end no game. */
function crowded(rules, stones, { oneOf }) {
  let position = createPosition(rules);
  for (let tries = 0; position.moves.length < stones && tries < 500; tries++) {
    const next = afterMove(position, oneOf(legalPoints(position)));
    const leavesWin =
      next.result.status !== 'playing' || next.cells.some((_, point) => tacticOf(next, point) === 'five');
    if (!leavesWin) position = next;
  }
  return position;
}

test.each([
  [{ size: 4, line: 3, ruleSet: 'freestyle' }, 6, false],
  [{ size: 7, line: 5, ruleSet: 'freestyle' }, 36, false],
  [{ size: 7, line: 5, ruleSet: 'standard' }, 34, false],
  [{ size: 7, line: 5, ruleSet: 'renju' }, 36, false],
  [{ size: 7, line: 5, ruleSet: 'renju' }, 35, true],
])('agrees on every move of crowded boards under %j', (rules, stones, byThreats) => {
  const choices = seededChoices(stones);
  const verdicts = new Set();
  for (let count = 0; count < 20; count++) {
    const position = crowded(rules, stones + (count % 2), choices);
    const search = new FieldSearch(searcherFor(rules).fieldOf, position, new Budget(1e6), { byThreats });
    for (const moves of count < 2 ? [2, 3, 4] : [2, 3]) {
      const right = legalPoints(position).filter((point) => winsBy(position, point, moves, byThreats));
      expect(legalPoints(position).filter((point) => search.winsBy(point, moves))).toEqual(right);
      expect(search.winsWithin(moves)).toBe(right.length > 0);
      if (rules.size === 4) expect(new PlainSearch(position, new Budget(1e6)).winsWithin(moves)).toBe(right.length > 0);
      verdicts.add(right.length > 0);
    }
  }
  expect(verdicts.size).toBe(2);
});

test('every answer in the bank is legal, and every branch ends in five on the stated move', () => {
  const ends = (position, answers) =>
    answers.flatMap(({ move, reply, next }) => {
      const after = afterMove(position, move);
      return reply === null ? `${after.result.reason} ${after.moves.length}` : ends(afterMove(after, reply), next);
    });
  for (const { rules, moves, goal, line } of PUZZLES.filter(({ goal }) => goal.type === 'win')) {
    expect(new Set(ends(createPosition(rules, moves), goal.answers))).toEqual(
      new Set([`line ${moves.length + line.length}`]),
    );
  }
});
