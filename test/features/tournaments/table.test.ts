import { describe, expect, test } from 'vitest';
import { seededChoices } from '../../../bench/computer/choices.js';
import { VERDICTS } from '../../../src/features/tournaments/ids.js';
import { openLegs, withLeg } from '../../../src/features/tournaments/legs.js';
import { newsPings } from '../../../src/features/tournaments/messages/news.js';
import { privateTable, tableMessage } from '../../../src/features/tournaments/messages/table.js';
import { rankCards } from '../../../src/features/tournaments/standings.js';
import { ended, hasRoundsLeft } from '../../../src/features/tournaments/tournament.js';
import { LOCALES, translator } from '../../../src/i18n/index.js';
import { textOf } from '../../support/reading.js';
import { decided, idOf, paired, started } from './pure.js';

// The two crosstables of Mario Held's "Exercises in Tie-Breaking" (FIDE, 2024), and the answers to exercises 9, 12 and 14.
// Players 4, 6 and 11 meet the caps of C.07 16.4 (March 2026), so their tie-breaks are worked out from that text instead.
// A round is the result and the opponent, with an `x` if no game was played, or `out` where the player was not paired.
describe('the published worked examples', () => {
  const cardOf = (rounds) =>
    rounds.split(' ').map((round) => {
      const type = round === 'out' ? 'absent' : round.includes('x') ? 'unplayed' : 'played';
      return {
        type,
        opponent: /\d/.test(round) ? Number(/\d+/.exec(round)) - 1 : null,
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
      ['+12 =x +13 =3 =1', 3.5, 14, 9.25],
      ['-13 -15 +11 =7 +10', 2.5, 8.5, 4.25],
      ['-14 -3 +x +10 +8', 3, 11.5, 6],
      ['+15 -2 -16 =5 -11', 1.5, 14.5, 3.25],
      ['=16 +14 -3 +13 -6', 2.5, 13.5, 5.25],
      ['-1 -10 =x -x11 +x', 1.5, 9, 2.25],
      ['-2 +9 -15 -6 -5', 1, 13, 1.5],
      ['=3 -16 -5 +x9 +7', 2.5, 12.5, 4.75],
      ['-4 +x +x14 out out', 2, 11.5, 4],
      ['+5 =1 -4 -8 -14', 1.5, 14, 4.25],
      ['+6 -8 -x12 out +13', 2, 11, 4.5],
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

  test('rounds away count as draws for others if only forfeits follow them', () => {
    const rows = [['+2 +3 +x2'], ['-1 out -x1'], ['+x -1 +x']];
    // Player 2 counts as ½, which also caps the forfeit against them. Player 3 counts as 2.
    expect(figuresOf(rows, 'swiss')[0]).toEqual([3, 3, 3]);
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

describe.each([
  [16, { format: 'swiss', rounds: 15 }],
  [32, { format: 'round-robin' }],
  [128, { format: 'swiss', rounds: 15 }],
  [128, { format: 'swiss', rounds: 2, window: 90_000 }],
])('the longest table of %i in %j', (count, terms) => {
  /** Ids of 20 digits, in the last round, all corrected and withdrawn, under a name that is all markup. */
  function crowded() {
    const { oneOf } = seededChoices(1);
    const options = { ...terms, name: '*'.repeat(40), opening: 'pro', ruleSet: 'standard', pace: '30+10' };
    let tournament = paired(started(count, options));
    while (hasRoundsLeft(tournament)) tournament = paired(decided(tournament, () => oneOf(Object.values(VERDICTS))));
    const correction = { result: { points: [0.5, 0.5], by: 'correction' } };
    for (let board = 0; board < count / 2; board++)
      tournament = withLeg(tournament, { round: 0, board, game: 0 }, correction);
    return tournament;
  }
  const playing = crowded();
  const tournament = { ...playing, entrants: playing.entrants.map((entrant) => ({ ...entrant, isActive: false })) };
  const games = openLegs(tournament).map(({ leg, board }) => ({
    game: { id: leg.gameId, phase: 'playing', destination: { guildId: idOf(101), channelId: idOf(200 + board) } },
    board: { delivery: { messageId: idOf(300 + board) } },
  }));
  const table = { delivery: { messageId: idOf(103) } };

  test.each(LOCALES)('fits a message in %s, and its pages have every player and every game', (locale) => {
    const t = translator(locale);
    const saved = { tournament: { ...tournament, pausedAt: terms.window ? null : 0 }, table };
    const pages = Array.from({ length: count / 16 }, (_, page) => textOf(privateTable(t, saved, games, page)));
    const notice = { ...playing, hasStarted: false, rounds: [], missedStart: { at: 0, cause: 'offline' } };
    const tables = [saved.tournament, notice].map((each) => textOf(tableMessage(t, each, games)));
    for (const text of [...tables, ...pages]) expect(text.length).toBeLessThanOrEqual(4000);
    const ids = [
      ...games.map(({ board }) => board.delivery.messageId),
      ...tournament.entrants.map(({ userId }) => userId),
    ];
    expect(ids.filter((id) => !pages.join().includes(id))).toEqual([]);
  });

  test.each(LOCALES)('has news in %s that pings everyone once, within what a message may hold', (locale) => {
    const over = ended(
      decided(playing, () => [1, 0]),
      'finished',
      0,
    );
    for (const [each, news] of [
      [playing, { type: 'round', bye: null }],
      [over, { type: 'ending' }],
    ]) {
      const pings = newsPings(translator(locale), { tournament: each, table }, news);
      expect(pings.filter(({ content, userIds }) => content.length > 2000 || userIds.length > 100)).toEqual([]);
      expect(pings.flatMap(({ userIds }) => userIds).sort()).toEqual(
        playing.entrants.map(({ userId }) => userId).sort(),
      );
    }
  });
});
