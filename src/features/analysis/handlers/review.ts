// A study's review and export, both of which the review feature draws.

import { rulesTitle } from '../../../boards/screens/names.js';
import { button } from '../../../discord/components.js';
import { DEFAULT_LOCALE, translator } from '../../../i18n/index.js';
import { KINDS } from '../../../kinds/index.js';
import { type Replayed, sendExport, showReplay } from '../../review/index.js';
import { IDS } from '../ids.js';
import { lookOf, openingName, resultOf, styleOf } from '../messages/status.js';
import { positionShown } from '../study.js';
import { board } from './board.js';

export const review = board.atAnyStep<{ played?: number; lineFrom?: number }>((parts, exchange, study, asked) => {
  const { t } = exchange;
  const { id, step, kind, rules, moves, setupStones } = study;
  const [end, look, opening] = [positionShown(study), lookOf(study), openingName(t, study)];
  const replayed: Replayed = {
    table: 'studies',
    id,
    kind,
    rules,
    moves,
    setupStones,
    fixed: setupStones,
    look,
    style: styleOf(study),
    title: rulesTitle(t, study),
    heading: opening ? [opening] : [],
    result: resultOf(t, look, end),
    winner: end.result.status === 'win' ? end.result.winner : undefined,
    replayId: (played, name) => IDS.replay.write({ id, played, button: name }),
    lineId: (played, lineFrom) => IDS.line.write({ id, played, lineFrom }),
    buttons: (played) => [
      button(IDS.explore.write({ id, played }), t('button.explore')),
      button(IDS.export.write({ id, step }), t('button.export')),
    ],
  };
  return showReplay(parts, exchange, replayed, asked);
});

/** The moves that are on the board, tried ones included. */
export const exportStudy = board.atStep((_, exchange, study) => {
  const { t } = exchange;
  const { rules, moves } = positionShown(study);
  const opening = openingName(translator(DEFAULT_LOCALE), study) || undefined;
  return sendExport(exchange, {
    name: `position-${study.id}`,
    heading: [`**${rulesTitle(t, study)}**`],
    kind: KINDS[study.kind],
    record: { rules, moves, setupStones: study.setupStones, opening },
  });
});
