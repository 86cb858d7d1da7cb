import { button, notice } from '../../../discord/components.js';
import type { Exchange } from '../../../discord/exchange.js';
import { sendWithFallback } from '../../../discord/fallback.js';
import { PUZZLE_ID } from '../../play/index.js';
import type { Attempt } from '../attempt.js';
import type { Exercise } from '../exercise.js';
import { exerciseMessage } from '../messages/board.js';
import type { View } from '../messages/keys.js';

/** In place of the private message that was clicked, or else in a new one. */
export function show(exchange: Exchange, exercise: Exercise, attempt: Attempt, view: View = {}): Promise<void> {
  return sendWithFallback(
    exchange.caller.mayAttach,
    (mayAttach) => exerciseMessage(exchange.t, exercise, attempt, { ...view, mayAttach }),
    (message) => exchange.respond(message),
  );
}

/** The attempt was erased, or its puzzle has left the bank. */
export function showGone(exchange: Exchange): Promise<void> {
  const { t } = exchange;
  return exchange.respond(notice(t('puzzle.gone'), button(PUZZLE_ID.write({ kind: 'gomoku' }), t('button.puzzle'))));
}
