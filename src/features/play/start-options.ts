// The options of the start commands.
import { LEVELS } from '../../computer/levels.js';
import { choiceOption, flagOption, integerOption, memberOption } from '../../discord/options.js';
import { RULE_SET_NAMES } from '../../engine/index.js';
import { PACES } from '../../game/clock.js';
import { KINDS } from '../../game/kinds.js';
import { OPENING_NAMES } from '../../game/openings.js';
import { CONTROLS, FIRSTS } from '../../game/setup.js';

const opponents = {
  opponent: memberOption('option.opponent'),
  open: flagOption('option.open'),
  level: choiceOption('option.level', LEVELS, (level) => `level.${level}`),
};
const terms = {
  first: choiceOption('option.first', FIRSTS, (first) => `first.${first}`),
  pace: choiceOption('option.pace', PACES, (pace) => `pace.${pace}`),
};

export const START_OPTIONS = {
  tictactoe: {
    ...opponents,
    size: integerOption('option.tictactoe-size', KINDS.tictactoe.sizes),
    line: integerOption('option.line', KINDS.tictactoe.sizes),
    ...terms,
    style: choiceOption('option.style', ['buttons', 'text'], (style) => `style.${style}`),
  },
  gomoku: {
    ...opponents,
    level: { ...opponents.level, description: 'option.gomoku-level' as const },
    rules: choiceOption('option.rules', RULE_SET_NAMES, (name) => `rules.${name}`),
    size: integerOption('option.gomoku-size', KINDS.gomoku.sizes),
    ...terms,
    opening: choiceOption('option.opening', OPENING_NAMES, (opening) => `opening.${opening}`),
    rated: flagOption('option.rated'),
    style: choiceOption('option.style', ['picture', 'text'], (style) => `style.${style}`),
    controls: choiceOption('option.controls', CONTROLS, (controls) => `controls.${controls}`),
  },
};
