import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededChoices } from '../../../bench/computer/choices.js';
import { join, withdraw } from '../../../src/features/tournaments/actions.js';
import { bergerRound } from '../../../src/features/tournaments/pairing/berger.js';
import { swissRound } from '../../../src/features/tournaments/pairing/swiss.js';
import { standingsOf } from '../../../src/features/tournaments/standings.js';
import { plannedRounds } from '../../../src/features/tournaments/tournament.js';
import { decided, idOf, paired, started } from './pure.js';

const SIZES = Array.from({ length: 30 }, (_, index) => index + 3);
const RESULTS = [
  [1, 0],
  [1, 0],
  [0, 1],
  [0, 1],
  [0.5, 0.5],
];
const keyOf = ({ players }) => players.toSorted().join();
const pairingsOf = ({ rounds }) => rounds.flatMap(({ pairings }) => pairings);
const coloursOf = (tournament, player) =>
  pairingsOf(tournament).flatMap(({ players }) => (players.includes(player) ? (players[0] === player ? 1 : -1) : []));
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Plays it out with random results, while players leave and come with that chance a round. */
function playOut(start, seed, churn, onRound = () => {}) {
  const { chance, oneOf } = seededChoices(seed);
  let [before, tournament] = [start, paired(start)];
  while (!tournament.ending) {
    onRound(before, tournament);
    before = decided(tournament, () => oneOf(RESULTS));
    for (let tries = 0; tries < 3 && chance(churn); tries++) {
      const id = idOf(oneOf([...before.entrants.keys(), before.entrants.length]));
      const next = chance(0.7) ? withdraw(before, id) : join(before, id, 'en-US');
      if (typeof next !== 'string') before = next;
    }
    tournament = paired(before);
  }
  return tournament;
}

describe('Swiss', () => {
  test.each(SIZES)('with %i who come and go seats every active player once, with no repeat or second bye', (count) => {
    const holds = fc.property(fc.noBias(fc.nat(9999)), fc.option(fc.integer({ min: 1, max: 9 })), (seed, rounds) => {
      const end = playOut(started(count, { rounds }), seed, 0.5, (before, after) => {
        const { pairings, bye } = after.rounds.at(-1);
        const seated = [...pairings.flatMap(({ players }) => players), ...(bye === null ? [] : [bye])];
        expect(seated.sort()).toEqual(
          before.entrants.flatMap(({ isActive }, player) => (isActive ? player : [])).sort(),
        );
      });
      const byes = end.rounds.flatMap(({ bye }) => bye ?? []);
      expect(new Set(pairingsOf(end).map(keyOf)).size).toBe(pairingsOf(end).length);
      expect(new Set(byes).size).toBe(byes.length);
      expect(sum(standingsOf(end).map(({ points }) => points))).toBe(pairingsOf(end).length + byes.length);
    });
    fc.assert(holds, { seed: count, numRuns: 6 });
  });

  test.each(SIZES)('with %i who all stay plays every round, with even colours and close scores', (count) => {
    for (let seed = 0; seed < 4; seed++) {
      const gaps = [];
      const end = playOut(started(count), seed, 0, (before, after) => {
        const points = new Map(standingsOf(before).map(({ player, points }) => [player, points]));
        for (const { players } of after.rounds.at(-1).pairings)
          gaps.push(Math.abs(points.get(players[0]) - points.get(players[1])));
      });
      expect(end.rounds.length).toBe(plannedRounds(end));
      for (const player of end.entrants.keys()) expect(Math.abs(sum(coloursOf(end, player)))).toBeLessThanOrEqual(2);
      if (count >= 12) expect(sum(gaps) / gaps.length).toBeLessThan(0.4);
    }
  });

  const contender = (player, points, more = {}) => ({ player, points, met: [99], colours: [], hadBye: false, ...more });

  test('pairs by score, gives the colour that is owed, and the bye to the lowest who has had none', () => {
    const field = [
      contender(0, 0, { hadBye: true, colours: [-1] }),
      contender(1, 2, { colours: [1] }),
      contender(2, 0.5),
      contender(3, 2, { colours: [-1] }),
      contender(4, 1, { colours: [1] }),
    ];
    expect(swissRound(field, true)).toEqual({
      pairs: [
        [3, 1],
        [0, 4],
      ],
      bye: 2,
    });
  });

  test('keeps apart two who would otherwise open a third time running', () => {
    const field = [2, 2, 1, 1].map((points, player) =>
      contender(player, points, { colours: points === 2 ? [1, 1] : [-1, 1] }),
    );
    expect(
      swissRound(field, true)
        .pairs.map(([, second]) => second)
        .sort(),
    ).toEqual([0, 1]);
  });

  test('six can play all five rounds, though the closest pairing often leaves no fourth', () => {
    const lengths = Array.from({ length: 60 }, (_, seed) => playOut(started(6, { rounds: 5 }), seed, 0).rounds.length);
    expect(new Set(lengths)).toEqual(new Set([5]));
  });
});

describe('round robin', () => {
  test('follows Berger’s table for six', () => {
    const rounds = [0, 1, 2, 3, 4].map((round) =>
      bergerRound(6, round)
        .pairs.map((pair) => pair.map((player) => player + 1).join('-'))
        .join(' '),
    );
    expect(rounds).toEqual(['1-6 2-5 3-4', '6-4 5-3 1-2', '2-6 3-1 4-5', '6-5 1-4 2-3', '3-6 4-2 5-1']);
  });

  test.each(SIZES)('with %i, whoever withdraws, pairs everyone once with even colours', (count) => {
    const end = playOut(started(count, { format: 'round-robin' }), count, 0.3);
    expect([end.ending.type, end.entrants.length]).toEqual(['finished', count]);
    const meetings = (count * (count - 1)) / 2;
    expect([pairingsOf(end).length, new Set(pairingsOf(end).map(keyOf)).size]).toEqual([meetings, meetings]);
    for (const player of end.entrants.keys()) expect(Math.abs(sum(coloursOf(end, player)))).toBe(1 - (count % 2));
    expect(pairingsOf(end).every(({ legs }) => legs.every(({ result }) => result))).toBe(true);
  });
});
