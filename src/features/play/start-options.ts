import { choiceOption, flagOption, memberOption, type Options } from '../../discord/options.js';
import { PACES } from '../../game/clock.js';
import { FIRSTS } from '../../game/setup.js';
import { type Kind, levelsOf } from '../../kinds/index.js';

export const PACE_OPTION = choiceOption('option.pace', PACES, (pace) => `pace.${pace}`);

/** Those that every kind has, around the kind's own. */
export function startOptions(kind: Kind): Options {
  const { options, computer } = kind;
  const describesLevel = computer?.defaultLevel === 'matched' ? 'option.matched-level' : 'option.level';
  return {
    opponent: memberOption('option.opponent'),
    open: flagOption('option.open'),
    ...(computer && { level: choiceOption(describesLevel, levelsOf(kind), (level) => `level.${level}`) }),
    ...options.board,
    first: choiceOption('option.first', FIRSTS, (first) => `first.${first}`),
    pace: PACE_OPTION,
    ...options.terms,
    ...kind.namedStarts?.options,
  };
}
