import { describe, expect, test } from 'vitest';
import { apply } from '../../src/game/apply.js';
import { seatToAct } from '../../src/game/state.js';
import { afterOutages, applyTime, remindsAt } from '../../src/game/timeouts.js';
import { accepted, applied, challenge } from '../support/games.js';

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
const [HOST, GUEST] = ['11', '22'];

const begun = (options) => accepted(challenge({ kind: 'gomoku', options: { first: 'me', rated: false, ...options } }));

/** The player to act takes this many seconds over a point or an action. */
function after(game, ...steps) {
  return steps.reduce((current, [seconds, what]) => {
    const action = typeof what === 'string' ? { type: 'type-move', text: what } : what;
    const by = current.players[seatToAct(current)].id;
    return applied(current, { ...action, by }, current.clock.startedAt + seconds * SECOND);
  }, game);
}

/** The host's and the guest's seconds, as the turn began. */
function timesOf(game) {
  const times = [game.clock.allowance, game.clock.reserve.waiting].map((time) => time / SECOND);
  return seatToAct(game) === 0 ? times : times.reverse();
}

function undone(game, by, now) {
  const asked = applied(game, { type: 'offer', kind: 'undo', by }, now);
  return applied(
    asked,
    { type: 'answer', offerId: asked.offer.id, accepted: true, by: by === HOST ? GUEST : HOST },
    now,
  );
}

describe('a clock for the whole game', () => {
  test.each([
    ['5+5', 300, 5],
    ['10+5', 600, 5],
    ['15+10', 900, 10],
    ['30+10', 1800, 10],
  ])('%s starts at %i seconds and adds %i a move', (pace, time, increment) => {
    expect(timesOf(begun({ pace }))).toEqual([time, time]);
    const game = after(begun({ pace }), [20, 'h8'], [1, 'h9'], [40, 'i8']);
    expect(timesOf(game)).toEqual([time - 60 + 2 * increment, time - 1 + increment]);
    expect(game.clock.deadline).toBe((61 + time - 1 + increment) * SECOND);
  });

  test('runs out when the moves together have used it', () => {
    const game = after(begun({ pace: '5+5' }), [200, 'h8'], [0, 'h9']);
    expect(applyTime(game, 305 * SECOND - 1, true).phase).toBe('playing');
    expect(applyTime(game, 305 * SECOND, true).outcome).toEqual({ type: 'win', winner: 1, reason: 'time' });
  });

  test('stops when the click arrives, and the next starts when it has been dealt with', () => {
    const game = apply(begun({ pace: '5+5' }), { type: 'move', move: 112, by: HOST }, 12 * SECOND, 10 * SECOND);
    expect([timesOf(game), game.clock.deadline]).toEqual([[295, 300], 312 * SECOND]);
  });

  test('is not pressed by a draw offer, a cursor or a column', () => {
    const game = after(begun({ pace: '5+5' }), [10, 'h8'], [10, 'h9']);
    const fiddled = after(
      game,
      [5, { type: 'offer', kind: 'draw' }],
      [6, { type: 'step', arrow: 'up' }],
      [7, { type: 'pick-column', column: 2 }],
    );
    expect(fiddled.clock).toEqual(game.clock);
  });

  test('an undo restores both times, of one move or of two, again and again', () => {
    const early = after(begun({ pace: '5+5' }), [10, 'h8'], [20, 'h9']);
    const middle = after(early, [30, 'i8']);
    const late = after(middle, [40, 'i9'], [50, 'j8']);
    const once = undone(late, GUEST, 200 * SECOND);
    expect([once.moves, timesOf(once)]).toEqual([middle.moves, timesOf(middle)]);
    expect(once.clock.deadline).toBe(200 * SECOND + middle.clock.allowance);
    const twice = undone(once, HOST, 210 * SECOND);
    expect([twice.moves, timesOf(twice)]).toEqual([early.moves, [295, 285]]);
  });

  test('an outage costs nothing, and its grace cannot be saved up', () => {
    const game = after(begun({ pace: '5+5' }), [290, 'h8'], [0, 'h9']);
    const move = (outage, now) =>
      timesOf(applied(afterOutages(game, [outage]), { type: 'type-move', text: 'i8', by: HOST }, now))[0];
    const outage = { beganAt: 295 * SECOND, endedAt: HOUR };
    expect(move(outage, HOUR + 20 * SECOND)).toBe(10 + 5);
    expect(move(outage, HOUR)).toBe(15 + 5);
    const longer = after(begun({ pace: '5+5' }), [0, 'h8'], [0, 'h9']);
    const resumed = afterOutages(longer, [{ beganAt: MINUTE, endedAt: HOUR }]);
    expect(timesOf(applied(resumed, { type: 'type-move', text: 'i8', by: HOST }, HOUR + SECOND))[0]).toBe(305 - 61 + 5);
  });

  test('does not run on a turn that nobody has been shown', () => {
    const held = applyTime(after(begun({ pace: '5+5' }), [10, 'h8'], [10, 'h9']), HOUR, false);
    expect([held.phase, held.clock.deadline, timesOf(held)]).toEqual(['playing', HOUR + 295 * SECOND, [295, 295]]);
  });

  test('an opening’s choices are on the chooser’s time, and a run of steps earns one increment', () => {
    const placed = after(begun({ pace: '5+5', opening: 'soosyrv8' }), [10, 'h8'], [10, 'h9'], [10, 'i9']);
    expect(timesOf(placed)).toEqual([275, 300]);
    const swapped = after(placed, [60, { type: 'swap' }]);
    expect(timesOf(swapped)).toEqual([275, 245]);
    const declared = after(swapped, [20, 'g7'], [30, { type: 'declare', count: 2 }]);
    expect(timesOf(declared)).toEqual([230, 245]);
    expect(timesOf(after(declared, [1, 'j10'], [2, { type: 'take-back-offer' }], [3, 'j9'], [4, 'k9']))).toEqual([
      230, 240,
    ]);
  });
});

describe('a clock for each move', () => {
  test('3d gives three days a move, and reminds four hours before', () => {
    const game = after(begun({ pace: '3d' }), [1000, 'h8']);
    expect([game.clock.deadline, remindsAt(game), game.turn.ping]).toEqual([
      1000 * SECOND + 3 * DAY,
      1000 * SECOND + 3 * DAY - 4 * HOUR,
      1,
    ]);
  });

  test('each offer has its own time, but taking one back and making it again wins none', () => {
    const offering = after(
      begun({ pace: '30s', opening: 'rif' }),
      ...['h8', 'h9', 'i9', 'g7'].map((move) => [0, move]),
    );
    const offered = after(offering, [20, 'j10']);
    expect(offered.clock.deadline).toBe(50 * SECOND);
    const back = { type: 'take-back-offer' };
    expect(after(offered, [5, back], [5, 'j9'], [5, back], [5, 'j10']).clock.deadline).toBe(50 * SECOND);
  });
});
