// Whether a stored game can be played or shown. Our own writes always can; a bad disk or a hand's edit may not.
import { LEVELS } from '../../../computer/levels.js';
import { PACES } from '../../../game/clock.js';
import { type Game, hasBegun, isOpen } from '../../../game/game.js';
import { KIND_NAMES } from '../../../game/kinds.js';
import { courseOf, OPENING_NAMES } from '../../../game/openings.js';
import { levelOf } from '../../../game/players.js';
import { kindOf, positionOf } from '../../../game/state.js';
import { hasMessage } from '../../../i18n/index.js';

const isSeat = (value: unknown): boolean => value === 0 || value === 1;
const isBelow = (value: number | null, limit: number): boolean =>
  value === null || (Number.isInteger(value) && value >= 0 && value < limit);

function insist(field: string, holds: unknown): void {
  if (!holds) throw new Error(`its ${field} cannot be read`);
}

/** Throws an error that names the first fault. */
export function checkGame(game: Game): void {
  const { setup, marks } = game;
  const { size } = setup.rules;
  const level = levelOf(game.players[1]);
  insist(
    'setup',
    KIND_NAMES.includes(setup.kind) && OPENING_NAMES.includes(setup.opening) && PACES.includes(setup.pace),
  );
  insist('size', size >= kindOf(game).sizes.min && size <= kindOf(game).largestImport);
  insist('level', level === null || LEVELS.includes(level));
  insist('header', typeof game.locale === 'string' && isSeat(game.opener) && Array.isArray(game.interactions));
  insist('header', typeof (game.guestLocale ?? '') === 'string' && Array.isArray(game.lastTaps));
  insist('marks', marks === null || (typeof marks.x === 'string' && typeof marks.o === 'string'));
  insist('clock', !isOpen(game) || Number.isFinite(game.clock.startedAt + game.clock.creditedUntil + game.seed));
  insist('result', game.phase !== 'unplayed' || hasMessage(`result.${game.reason}`));
  if (!hasBegun(game)) return;

  insist('moves', Array.isArray(game.moves));
  const { result, cells } = positionOf(game);
  insist('opening', Array.isArray(game.choices) && courseOf(game.choices).offered.every((point) => point in cells));
  if (game.phase === 'over') {
    const { outcome } = game;
    insist('result', hasMessage(`result.${outcome.reason}`) && (outcome.type !== 'win' || isSeat(outcome.winner)));
    return;
  }
  const { turn, offer, clock } = game;
  const { waiting, earlier } = clock.reserve ?? { waiting: 0, earlier: [] };
  insist(
    'clock',
    Array.isArray(earlier) && [clock.allowance, clock.pausedWith ?? 0, waiting, ...earlier].every(Number.isFinite),
  );
  insist('moves', result.status === 'playing');
  insist(
    'turn',
    Number.isInteger(turn.number) && Array.isArray(turn.declined) && (turn.ping === null || isSeat(turn.ping)),
  );
  insist('cursor', isBelow(turn.pickedColumn, size) && isBelow(turn.cursor, size * size));
  insist('offer', offer === null || (isSeat(offer.by) && hasMessage(`offer.${offer.kind}`)));
}
