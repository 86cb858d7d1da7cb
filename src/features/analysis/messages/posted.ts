// The public answer to the `position` command. It quotes no text from the member's file, such as names or comments.
import { ButtonStyle } from 'discord.js';
import type { BoardScreen } from '../../../diagram/index.js';
import { button, disabledIf, row } from '../../../discord/components.js';
import { bannedPoints } from '../../../engine/index.js';
import type { Translate } from '../../../i18n/index.js';
import { movesText } from '../../review/index.js';
import { IDS } from '../ids.js';
import type { Study } from '../study.js';
import { screenBasis, stateOf } from './status.js';

/** `notes` tell the member how their record was taken. */
export function postedScreen(t: Translate, study: Study, notes: readonly string[]): BoardScreen {
  const { id, moves, setupStones } = study;
  const basis = screenBasis(t, study, 'study.posted');
  const { position, look } = basis;
  const isOver = position.result.status !== 'playing';
  return {
    ...basis,
    overlay: { numbered: true, setupStones, bans: bannedPoints(position) },
    state: [...movesText(t, look, study), stateOf(t, look, position), ...notes.map((note) => `-# ${note}`)],
    controls: [
      row(
        button(IDS.explore.write({ id, played: moves.length }), t('button.explore'), ButtonStyle.Primary),
        disabledIf(isOver, button(IDS.advise.write({ id }), t('button.best-move'))),
        disabledIf(moves.length === setupStones, button(IDS.review.write({ id }), t('button.review'))),
      ),
    ],
  };
}
