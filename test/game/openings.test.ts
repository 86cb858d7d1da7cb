import { describe, expect, test } from 'vitest';
import { parseMove } from '../../src/engine/index.js';
import { apply } from '../../src/game/apply.js';
import { ordinaryPolicy } from '../../src/game/policy.js';
import { chooseSetup, setupRefusal } from '../../src/game/setup.js';
import { openingOf, seatOfSide, seatToAct } from '../../src/game/state.js';
import { OPENINGS } from '../../src/kinds/index.js';
import { club } from '../computer/support.js';
import { accepted, challenge } from '../support/games.js';

const stones = (count) => Array.from({ length: count }, (_, point) => point);

test.each([
  [0, [], { type: 'place', by: 'opener', total: 3 }],
  [2, [], { type: 'place', by: 'opener', total: 3 }],
  [3, [], { type: 'choose', by: 'responder', choices: ['x', 'o', 'add'] }],
  [3, ['x'], { type: 'settled', x: 'responder', stones: 3 }],
  [9, ['o'], { type: 'settled', x: 'opener', stones: 3 }],
  [4, ['add'], { type: 'place', by: 'responder', total: 5 }],
  [5, ['add'], { type: 'choose', by: 'opener', choices: ['x', 'o'] }],
  [5, ['add', 'x'], { type: 'settled', x: 'opener', stones: 5 }],
  [9, ['add', 'o'], { type: 'settled', x: 'responder', stones: 5 }],
])('Swap2 after %i stones and the choices %j', (count, choices, next) => {
  expect(OPENINGS.swap2.next(stones(count), choices)).toMatchObject(next);
});

test('a free opening is settled from the start', () => {
  expect(OPENINGS.free.next([], [])).toEqual({ type: 'settled', x: 'opener', stones: 0 });
});

const BUTTONS = { swap: { type: 'swap' }, back: { type: 'take-back-offer' } };
const TEN = 'a1 a2 a3 a4 a5 a6 a7 a8 a9 a10';

/** A opens. Each word is A's or B's name, a point, a button, or a number to declare. Ends at the first refusal. */
function follow(opening, script) {
  let game = accepted(challenge({ kind: 'gomoku', options: { opening, first: 'me' }, players: ['A', 'B'] }));
  let by;
  for (const word of script.split(' ')) {
    if (/^[AB]$/.test(word)) {
      by = word;
      continue;
    }
    const action = /^\d/.test(word) ? { type: 'declare', count: Number(word) } : BUTTONS[word];
    game = apply(game, { by, ...(action ?? { type: 'move', move: parseMove('club', 15, word).move }) }, 0);
    if (typeof game === 'string') return `${word}: ${game}`;
  }
  return game;
}

describe('each rule, step by step', () => {
  test.each([
    ['pro', 'A h8 B a1 A k8', 'A', 'h8 a1 k8'],
    ['rif', 'A h8 h9 i9 B a1 A j10 g7 B g7 f6', 'A', 'h8 h9 i9 a1 g7 f6'],
    ['rif', 'A h8 h9 i9 B swap A a1 B j10 back k11 g7 A k11 f6', 'B', 'h8 h9 i9 a1 k11 f6'],
    ['soosyrv8', 'A h8 i9 f6 B a1 3 A b1 c1 d1 B c1 o15', 'A', 'h8 i9 f6 a1 c1 o15'],
    ['soosyrv8', 'A h8 i9 f6 B a1 2 A swap B b1 c1 A b1 o15', 'B', 'h8 i9 f6 a1 b1 o15'],
    ['soosyrv8', 'A h8 i9 f6 B swap A a1 1 B swap A b1 B o15', 'A', 'h8 i9 f6 a1 b1 o15'],
    ['taraguchi10', 'A h8 B g7 A j10 B e11 A l4 B a1', 'A', 'h8 g7 j10 e11 l4 a1'],
    ['taraguchi10', 'A h8 B swap A g7 B swap A j10 B swap A e11 B swap A l4 B swap A a1', 'B', 'h8 g7 j10 e11 l4 a1'],
    ['taraguchi10', `A h8 B g7 A j10 B e11 A 10 ${TEN} B a7 o15`, 'A', 'h8 g7 j10 e11 a7 o15'],
    ['taraguchi10', 'A h8 B g7 A j10 B e11 A 10 a1 back back swap B d4 A a1', 'B', 'h8 g7 j10 e11 d4 a1'],
  ])('%s: %s leaves %s with Black', (opening, script, black, moves) => {
    const game = follow(opening, script);
    expect(game.moves ?? game).toEqual(club(moves));
    expect([openingOf(game).type, game.players[seatOfSide(game, 'x')].id]).toEqual(['settled', black]);
    expect(seatToAct(game)).toBe(seatOfSide(game, game.moves.length % 2 === 0 ? 'x' : 'o'));
  });

  test.each([
    ['pro', 'A h9', 'outside-zone'],
    ['pro', 'A h8 B a1 A j10', 'outside-zone'],
    ['pro', 'A h8 B swap', 'stale'],
    ['rif', 'A h8 h10', 'outside-zone'],
    ['rif', 'A h8 h9 k8', 'outside-zone'],
    ['rif', 'A h8 B h9', 'not-your-turn'],
    ['rif', 'A h8 h9 i9 B swap A swap', 'stale'],
    ['rif', 'A h8 h9 i9 B a1 A swap', 'stale'],
    ['rif', 'A h8 h9 i9 B a1 A back', 'stale'],
    ['rif', 'A h8 h9 i9 B a1 A h9', 'taken'],
    ['rif', 'A h8 h9 i9 B a1 A j10 j10', 'already-offered'],
    ['rif', 'A h8 h9 i9 B a1 A j10 g7 back', 'not-your-turn'],
    ['rif', 'A h8 h9 i9 B a1 A j10 g7 B g8', 'not-offered'],
    ['rif', 'A h8 h9 i9 B a1 A pass', 'opening-pass'],
    ['rif', 'A h8 h9 h10 B h11 A g9 i9', 'symmetric-offer'],
    ['soosyrv8', 'A h8 i9 f6 B pass', 'opening-pass'],
    ['soosyrv8', 'A h8 i9 f6 B a1 b1', 'declare-first'],
    ['soosyrv8', 'A h8 i9 f6 B a1 9', 'stale'],
    ['soosyrv8', 'A h8 i9 f6 B a1 0', 'stale'],
    ['soosyrv8', 'A h8 i9 f6 B a1 3 A b1 swap', 'stale'],
    ['soosyrv8', 'A h8 i9 f6 B a1 2 A b1 c1 B c1 pass', 'opening-pass'],
    ['taraguchi10', 'A swap', 'stale'],
    ['taraguchi10', 'A h8 B swap A swap', 'stale'],
    ['taraguchi10', 'A h8 B g7 A j10 B d8', 'outside-zone'],
    ['taraguchi10', 'A h8 B g7 A j10 B e11 A m8', 'outside-zone'],
    ['taraguchi10', 'A h8 B g7 A 10', 'stale'],
    ['taraguchi10', 'A h8 B g7 A j10 B e11 A 8', 'stale'],
    ['taraguchi10', 'A h8 B g7 A j10 B e11 A swap B 10', 'stale'],
    ['taraguchi10', 'A h8 B g7 A j10 B e11 A l4 B pass', 'opening-pass'],
    ['taraguchi10', `A h8 B g7 A j10 B e11 A 10 ${TEN} B swap`, 'stale'],
    ['taraguchi10', `A h8 B g7 A j10 B e11 A 10 ${TEN} B a7 swap`, 'stale'],
  ])('%s: the end of %s is refused as %s', (opening, script, refusal) => {
    expect(follow(opening, script)).toBe(`${script.split(' ').at(-1)}: ${refusal}`);
  });
});

describe('offers between the players', () => {
  const offer = (game, kind, by) => apply(game, { type: 'offer', kind, by }, 0);

  test('no undo reopens the swap that move 6 declined', () => {
    const game = follow('taraguchi10', 'A h8 B h9 A i9 B i8 A g7 B g8 A j10');
    const casual = { ...game, policy: ordinaryPolicy(false) };
    expect([offer(casual, 'undo', 'B'), offer(casual, 'undo', 'A').offer.kind]).toEqual(['nothing-to-undo', 'undo']);
  });

  test.each([{ type: 'swap' }, { type: 'declare', count: 10 }])('%j answers a draw offer, as a move does', (action) => {
    const game = follow('taraguchi10', 'A h8 B h9 A i9 B i8');
    const after = (by) => apply(offer(game, 'draw', by), { ...action, by: 'A' }, 0).offer?.kind;
    expect([after('B'), after('A')]).toEqual([undefined, 'draw']);
  });
});

describe('the terms', () => {
  const termsFor = (options, againstComputer = false, pace = '5m') => {
    const match = { againstComputer, inServer: true };
    const setup = chooseSetup('gomoku', options, match, { pace, textByDefault: false });
    return setupRefusal(setup, match, false) ?? setup;
  };

  test.each([
    [{ opening: 'taraguchi10', first: 'me' }, 'renju', true],
    [{ opening: 'soosyrv8', first: 'opponent' }, 'renju', true],
    [{ opening: 'rif', size: 19 }, 'renju', true],
    [{ opening: 'pro', ruleSet: 'standard' }, 'standard', true],
    [{ opening: 'pro', first: 'me' }, 'freestyle', false],
  ])('%j plays %s, and rated is %s', (options, ruleSet, rated) => {
    expect(termsFor(options)).toMatchObject({ rules: { ruleSet }, rated });
  });

  test('a server’s game clock does not bar games against the computer', () => {
    expect([termsFor({}, true, '10+5').pace, termsFor({ pace: '10+5' }, true)]).toEqual(['5m', 'clock-needs-member']);
  });
});
