import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededChoices } from '../../../bench/computer/choices.js';
import { join, withdraw } from '../../../src/features/tournaments/actions.js';
import { bergerRound } from '../../../src/features/tournaments/pairing/berger.js';
import { roundsInSight } from '../../../src/features/tournaments/pairing/index.js';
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
    expect(swissRound(field, 1)).toEqual({
      pairs: [
        [3, 1],
        [0, 4],
      ],
      bye: 2,
      reserve: [],
    });
  });

  test('keeps apart two who would otherwise open a third time running', () => {
    const field = [2, 2, 1, 1].map((points, player) =>
      contender(player, points, { colours: points === 2 ? [1, 1] : [-1, 1] }),
    );
    expect(
      swissRound(field, 1)
        .pairs.map(([, second]) => second)
        .sort(),
    ).toEqual([0, 1]);
  });

  test('first pairs the upper half of the seeds with the lower half, and rests the last', () => {
    const { pairs, bye } = swissRound(
      Array.from({ length: 9 }, (_, player) => contender(player, 0, { met: [] })),
      4,
    );
    expect([pairs.map((pair) => pair.toSorted().join()), bye]).toEqual([['0,4', '1,5', '2,6', '3,7'], 8]);
  });

  test('gives no bye to a player who has won by forfeit, unless the rounds could not be played otherwise', () => {
    const field = [0, 1, 2].map((player) => contender(player, 1 + Math.sign(player), { hadFreeWin: player === 0 }));
    expect(swissRound(field, 1).bye).toBe(2);
    expect(
      swissRound(
        field.map((each) => ({ ...each, hadBye: each.player > 0 })),
        1,
      ).bye,
    ).toBe(0);
  });

  test.each([9, 15, 33])('with %i, a tenth of whose games are forfeited, no winner of one gets a bye', (count) => {
    const { chance, oneOf } = seededChoices(count);
    for (let runs = 0; runs < 10; runs++) {
      let tournament = paired(started(count));
      while (!tournament.ending) {
        const before = decided(
          tournament,
          () => oneOf(RESULTS.slice(0, 4)),
          () => (chance(0.1) ? 'no-show' : 'play'),
        );
        const hadFreeWin = pairingsOf(before).flatMap(({ players, legs: [{ result }] }) =>
          result.by === 'no-show' ? players[result.points.indexOf(1)] : [],
        );
        tournament = paired(before);
        if (!tournament.ending) expect(hadFreeWin).not.toContain(tournament.rounds.at(-1).bye);
      }
    }
  });

  test.each(SIZES.slice(0, 16))('with %i plays every round that it advertises, whatever the results', (count) => {
    const asked = fc.integer({ min: Math.max(count - 5, 1), max: count }).map((rounds) => Math.min(rounds, 15));
    const holds = fc.property(fc.noBias(fc.nat(9999)), asked, (seed, rounds) => {
      const { chance, oneOf } = seededChoices(seed);
      let tournament = paired(started(count, { rounds }));
      const advertised = roundsInSight(tournament);
      while (!tournament.ending) {
        expect(roundsInSight(tournament)).toBe(advertised);
        tournament = paired(
          decided(
            tournament,
            () => oneOf(RESULTS),
            () => (chance(0.15) ? 'no-show' : 'play'),
          ),
        );
      }
      expect([tournament.rounds.length, advertised]).toEqual(Array(2).fill(Math.min(rounds, count - 1 + (count % 2))));
    });
    fc.assert(holds, { seed: count, numRuns: count < 11 ? 40 : 5 });
  });

  test('advertises fewer rounds once too many have withdrawn', () => {
    const tournament = paired(started(6, { rounds: 5 }));
    const [{ players }] = tournament.rounds[0].pairings;
    const smaller = players.reduce((next, player) => withdraw(next, next.entrants[player].userId), tournament);
    expect([tournament, smaller].map(roundsInSight)).toEqual([5, 3]);
  });

  test('of 128 plays its eight rounds with even colours', () => {
    const end = playOut(started(128), 1, 0);
    expect([end.rounds.length, new Set(pairingsOf(end).map(keyOf)).size]).toEqual([8, 512]);
    for (const player of end.entrants.keys()) expect(Math.abs(sum(coloursOf(end, player)))).toBeLessThanOrEqual(2);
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
