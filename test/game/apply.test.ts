import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyInput } from '../../src/boards/input.js';
import { boardMessage } from '../../src/boards/screens/board.js';
import { positionOf } from '../../src/game/state.js';
import { applyTime } from '../../src/game/timeouts.js';
import { flattenComponents } from '../../src/playground/stand-in/index.js';
import { unposted } from '../../src/store/saved-game.js';
import { actions, starts } from '../support/arbitrary.js';
import { accepted, afterMoves, applied, challenge } from '../support/games.js';
import { buttonsOf, textOf } from '../support/reading.js';

const DAY = 86_400_000;

test('a move answers any offer but the draw that the mover made', () => {
  const game = afterMoves(accepted(challenge()), '1,1 2,2');
  const offerAfterMove = (kind, by) => afterMoves(applied(game, { type: 'offer', kind, by }), '3,3').offer?.kind;
  expect([offerAfterMove('draw', '11'), offerAfterMove('draw', '22'), offerAfterMove('undo', '11')]).toEqual([
    'draw',
    undefined,
    undefined,
  ]);
});

test("a takeback removes the asker's last move and any reply, and never reuses a turn number", () => {
  const game = afterMoves(accepted(challenge()), '1,1 2,2 3,3');
  const undone = (by, other) => {
    const asked = applied(game, { type: 'offer', kind: 'undo', by });
    return applied(asked, { type: 'answer', offerId: asked.offer.id, accepted: true, by: other });
  };
  expect(undone('11', '22')).toMatchObject({ moves: [0, 4], turn: { number: game.turn.number + 1 } });
  expect(undone('22', '11')).toMatchObject({ moves: [0], turn: { number: game.turn.number + 1 } });
});

test('a turn that is never shown loses for nobody, and is closed after a week', () => {
  const game = afterMoves(accepted(challenge()), '1,1 2,2');
  expect(applyTime(game, DAY, true).outcome).toEqual({ type: 'win', winner: 1, reason: 'time' });
  expect(applyTime(game, DAY, false)).toMatchObject({ phase: 'playing', clock: { deadline: DAY + 300_000 } });
  expect(applyTime(game, 7 * DAY, false).outcome).toEqual({ type: 'abort', reason: 'idle' });
});

test('whatever is tried, the input is untouched, the moves are legal, and the board fits Discord and a phone', async () => {
  const counts = new Set();
  const steps = fc.array(fc.tuple(actions, fc.constantFrom('11', '22')), { minLength: 60, maxLength: 80 });
  const holds = fc.asyncProperty(starts, steps, async (start, tries) => {
    let saved = unposted(accepted(challenge(start)));
    for (const [action, by] of tries) {
      const before = JSON.stringify(saved);
      const next = applyInput(saved, { ...action, by }, 0);
      expect(JSON.stringify(saved)).toBe(before);
      if (typeof next === 'string') continue;
      saved = next;
      expect(positionOf(saved.game).moves).toEqual(saved.game.moves);

      // A text board stands in for the picture, which takes one component more.
      const message = await boardMessage(saved, { mayAttach: false, plain: false });
      const ids = buttonsOf(message).map(({ custom_id: id }) => id);
      const codeLines = textOf(message).split('```')[1]?.split('\n') ?? [];
      counts.add(flattenComponents(message.components).length);
      expect(new Set(ids).size).toBe(ids.length);
      expect(codeLines.filter((line) => line.length > 42)).toEqual([]);
    }
  });
  await fc.assert(holds, { seed: 3, numRuns: 80 });
  expect(Math.max(...counts)).toBe(38);
});
