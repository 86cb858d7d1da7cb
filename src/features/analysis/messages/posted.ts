// The public answer to the `position` command. No word of it comes from the file.
import { ButtonStyle } from 'discord.js';
import { rulesTitle } from '../../../boards/screens/names.js';
import type { BoardScreen } from '../../../diagram/index.js';
import { button, disabledIf, row } from '../../../discord/components.js';
import { bannedPoints } from '../../../engine/index.js';
import type { Translate } from '../../../i18n/index.js';
import { movesText } from '../../review/index.js';
import { IDS } from '../ids.js';
import { positionShown, type Study } from '../study.js';
import { takeAwayRow } from './explore.js';
import { headingOf, lookOf, stateOf, styleOf } from './status.js';

/** `notes` tell the member how their record was taken. */
export function postedScreen(t: Translate, study: Study, notes: readonly string[]): BoardScreen {
  const { id, moves, setupStones } = study;
  const [position, look] = [positionShown(study), lookOf(study)];
  const isOver = position.result.status !== 'playing';
  return {
    t,
    position,
    look,
    overlay: { numbered: true, setupStones, bans: bannedPoints(position) },
    style: styleOf(study),
    title: rulesTitle(t, study),
    heading: headingOf(t, study, 'study.posted'),
    state: [...movesText(t, look, study), stateOf(t, look, position), ...notes.map((note) => `-# ${note}`)],
    controls: [
      row(
        button(IDS.explore.write({ id, played: moves.length }), t('button.explore'), ButtonStyle.Primary),
        disabledIf(isOver, button(IDS.advise.write({ id }), t('button.best-move'))),
        disabledIf(moves.length === setupStones, button(IDS.review.write({ id }), t('button.review'))),
      ),
      takeAwayRow(t, study, isOver),
    ],
  };
}
