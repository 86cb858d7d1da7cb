import { describe, expect, test } from 'vitest';
import { seededChoices } from '../../../bench/computer/choices.js';
import { withdraw } from '../../../src/features/tournaments/actions.js';
import { newsPing } from '../../../src/features/tournaments/messages/news.js';
import { privateTable, tableMessage } from '../../../src/features/tournaments/messages/table.js';
import { rankCards } from '../../../src/features/tournaments/standings.js';
import { openPairings, withLeg, withPairing } from '../../../src/features/tournaments/tournament.js';
import { LOCALES, translator } from '../../../src/i18n/index.js';
import { textOf } from '../../support/reading.js';
import { decided, idOf, paired, started } from './pure.js';

// The two crosstables of Mario Held's "Exercises in Tie-Breaking" (FIDE, 2024), and the answers to exercises 9, 12 and 14.
// A round is the result and the opponent, `x` where no game was played, or `out` where the player was not paired.
describe('the published worked examples', () => {
  const cardOf = (rounds) =>
    rounds.split(' ').map((round) => {
      const type = round === 'out' ? 'absent' : round.includes('x') ? 'unplayed' : 'played';
      return {
        type,
        opponent: type === 'played' ? Number(round.slice(1)) - 1 : null,
        points: { '+': 1, '=': 0.5 }[round[0]] ?? 0,
      };
    });
  const figuresOf = (rows, format) =>
    rankCards(
      rows.map(([rounds]) => cardOf(rounds)),
      format,
      1,
    )
      .sort((a, b) => a.player - b.player)
      .map(({ points, tieBreaks }) => [points, ...tieBreaks]);

  test('a Swiss with byes, forfeits and a withdrawal: points, Buchholz and Sonneborn-Berger', () => {
    const rows = [
      ['+9 =13 =2 +15 =4', 3.5, 12.5, 8],
      ['+10 +7 =1 +16 =3', 4, 13, 9.5],
      ['=11 +6 +8 =4 =2', 3.5, 15.5, 10.5],
      ['+12 =x +13 =3 =1', 3.5, 15, 9.75],
      ['-13 -15 +11 =7 +10', 2.5, 8.5, 4.25],
      ['-14 -3 +x +10 +8', 3, 12, 6.5],
      ['+15 -2 -16 =5 -11', 1.5, 14.5, 3.25],
      ['=16 +14 -3 +13 -6', 2.5, 13.5, 5.25],
      ['-1 -10 =x -x +x', 1.5, 9, 2.25],
      ['-2 +9 -15 -6 -5', 1, 13, 1.5],
      ['=3 -16 -5 +x +7', 2.5, 13.5, 5.75],
      ['-4 +x +x out out', 2, 11.5, 4],
      ['+5 =1 -4 -8 -14', 1.5, 14, 4.25],
      ['+6 -8 -x out +13', 2, 11, 4.5],
      ['-7 +5 +10 -1 -16', 2, 12, 3.5],
      ['=8 +11 +7 -2 +15', 3.5, 12.5, 7.25],
    ];
    expect(figuresOf(rows, 'swiss')).toEqual(rows.map(([, ...figures]) => figures));
    const order = rankCards(
      rows.map(([rounds]) => cardOf(rounds)),
      'swiss',
      1,
    ).map(({ player }) => player + 1);
    expect(order.slice(0, 5)).toEqual([2, 3, 4, 1, 16]);
  });

  test('a round robin: points and Sonneborn-Berger, with a shared place', () => {
    const rows = [
      ['=5 +2 +3 -4 +6', 3.5, 9.25],
      ['+6 -1 +5 =3 +4', 3.5, 6.25],
      ['+4 +6 -1 =2 +5', 3.5, 6.25],
      ['-3 -5 =6 +1 -2', 1.5, 4.25],
      ['=1 +4 -2 -6 -3', 1.5, 3.25],
      ['-2 -3 =4 +5 -1', 1.5, 2.25],
    ];
    expect(figuresOf(rows, 'round-robin')).toEqual(rows.map(([, ...figures]) => figures));
    expect(
      rankCards(
        rows.map(([rounds]) => cardOf(rounds)),
        'round-robin',
        1,
      ).map(({ rank }) => rank),
    ).toEqual([1, 2, 2, 4, 5, 6]);
  });
});

describe.each([{ format: 'swiss', rounds: 15 }, { format: 'round-robin' }])(
  'the longest table of a $format',
  (terms) => {
    /** 32 players with ids of 20 digits, in the last round, all corrected and withdrawn, under a name that is all markup. */
    function crowded() {
      const { oneOf } = seededChoices(1);
      const options = { ...terms, name: '*'.repeat(40), opening: 'pro', ruleSet: 'standard', pace: '30+10' };
      let tournament = paired(started(32, options));
      while (tournament.rounds.length < (terms.rounds ?? 31)) {
        tournament = paired(
          decided(tournament, () =>
            oneOf([
              [1, 0],
              [0, 1],
              [0.5, 0.5],
            ]),
          ),
        );
      }
      const correction = { result: { points: [0.5, 0.5], by: 'correction' } };
      for (let board = 0; board < 16; board++)
        tournament = withPairing(tournament, board, (pairing) => withLeg(pairing, 0, correction), 0);
      return tournament.entrants.reduce((next, { userId }) => withdraw(next, userId), tournament);
    }
    const tournament = crowded();
    const games = openPairings(tournament).map(({ leg, board }) => ({
      game: { id: leg.gameId, phase: 'playing', destination: { guildId: idOf(101), channelId: idOf(200 + board) } },
      board: { delivery: { messageId: idOf(300 + board) } },
    }));

    test.each(LOCALES)('fits a message in %s, with a link to every game', (locale) => {
      const t = translator(locale);
      const saved = { tournament: { ...tournament, pausedAt: 0 }, table: { delivery: { messageId: idOf(103) } } };
      for (const text of [tableMessage(t, saved.tournament, games), privateTable(t, saved, games)].map(textOf)) {
        expect(text.length).toBeLessThanOrEqual(4000);
        expect(games.filter(({ board }) => !text.includes(board.delivery.messageId))).toEqual([]);
      }
      expect(newsPing(t, saved, { type: 'round', bye: null }).content.length).toBeLessThanOrEqual(2000);
    });
  },
);
