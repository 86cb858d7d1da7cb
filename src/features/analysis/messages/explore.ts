// The private board for exploring. Discord's 40 components cannot hold both the arrows and the points, so it has two views.
import { ButtonStyle } from 'discord.js';
import type { Proof } from '../../../computer/index.js';
import { type BoardScreen, type Overlay, placeButton, type View } from '../../../diagram/index.js';
import { type Button, button, disabledIf, emojiButton, type Row, row } from '../../../discord/components.js';
import { stepper } from '../../../discord/pager.js';
import { bannedPoints, PASS } from '../../../engine/index.js';
import type { Translate } from '../../../i18n/index.js';
import { IDS, KEYS } from '../ids.js';
import { playedOf, rangeOf, type Study } from '../study.js';
import { adviceOf, lookOf, placeLines, screenBasis, stateOf } from './status.js';

/** `advice` is the computer's best move. It is not stored, so the next click clears it. */
export type Exploration = Study & { readonly advice?: Proof };

export function exploreScreen(t: Translate, study: Exploration, view: View = {}): BoardScreen {
  const { id, step, setupStones, advice } = study;
  const basis = screenBasis(t, study, 'study.explored');
  const { position, look } = basis;
  const isOver = position.result.status !== 'playing';
  const best = disabledIf(isOver, button(IDS.best.write({ id, step }), t('button.best-move')));
  return {
    ...basis,
    overlay: { setupStones, bans: bannedPoints(position), ...(advice && marksOf(advice)) },
    state: [
      ...placeLines(t, study),
      stateOf(t, look, position),
      ...(advice ? adviceOf(t, look, position.toMove, advice) : []),
    ],
    // The window is not placed by tactics, which would be a hint if the position is from a rated game.
    keypad: view.withKeys ? { ...view, ids: KEYS.on({ id, step }), isFrozen: isOver } : undefined,
    controls: view.withKeys ? [rowBelowKeys(t, study, best)] : arrowRows(t, study, isOver, best),
  };
}

function marksOf({ line }: Proof): Overlay {
  return { suggestion: line[0] === PASS ? undefined : line[0], variation: line.length > 1 ? line : undefined };
}

function rowBelowKeys(t: Translate, study: Study, best: Button): Row {
  const { id, step } = study;
  const { first, at } = rangeOf(study);
  const back = IDS.go.write({ id, step, target: at - 1, button: 'back', withKeys: true });
  return row(
    disabledIf(at === first, emojiButton(back, { name: '◀️' })),
    best,
    button(IDS.view.write({ id, step, withKeys: false }), t('button.done')),
  );
}

/** The buttons that come and go are above the arrows, so that the arrows do not shift on screen. */
function arrowRows(t: Translate, study: Exploration, isOver: boolean, best: Button): Row[] {
  const { id, step, variation, moves, setupStones } = study;
  const move = study.advice?.line[0];
  const passing = row(
    move !== undefined &&
      placeButton(t, lookOf(study), move, IDS.follow.write({ id, step, move }), ButtonStyle.Success),
    variation !== null &&
      moves.length > setupStones &&
      button(
        IDS.go.write({ id, step, target: playedOf(study), button: 'record', withKeys: false }),
        t('button.to-record'),
      ),
  );
  const tryMove = button(IDS.view.write({ id, step, withKeys: true }), t('button.try-move'), ButtonStyle.Primary);
  return [
    ...(passing.components.length > 0 ? [passing] : []),
    stepper(rangeOf(study), (target, name) => IDS.go.write({ id, step, target, button: name, withKeys: false })),
    row(disabledIf(isOver, tryMove), best),
    row(
      disabledIf(isOver, button(IDS.play.write({ id, step }), t('button.play-from-here'))),
      button(IDS.export.write({ id, step }), t('button.export')),
    ),
  ];
}
