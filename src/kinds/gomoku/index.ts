// Gomoku and Renju: five in a row.

import type { Tactic } from '../../computer/coach/tactics.js';
import { LEVELS } from '../../computer/levels/levels.js';
import { CONTROLS } from '../../diagram/index.js';
import { choiceOption, flagOption, integerOption, type Option } from '../../discord/options.js';
import { RECORD_SIZES, type Rules, recordFiles, turnedPoint } from '../../engine/index.js';
import type { MessageKey } from '../../i18n/index.js';
import type { Kind, OpeningName, Theme } from '../kind.js';
import { strategyFor } from './computer/index.js';
import { stonesLook } from './drawing.js';
import { GOMOKU_LESSONS } from './lessons.js';
import { namedOpening, OPENING_CODES, type OpeningCode, stonesOf } from './named-openings.js';
import { GOMOKU_OPENINGS } from './openings.js';
import { warmUpPictures } from './picture/index.js';
import { GOMOKU_RULES, type GomokuRules } from './rules.js';

const SIZES = { min: 9, max: 19 };
const OPENING_CHOICES = ['free', ...Object.keys(GOMOKU_OPENINGS)] as OpeningName[];
const THEME_OF_SHAPE: Partial<Record<Tactic, Theme>> = {
  five: 'five',
  'open-four': 'five',
  'four-three': 'four-three',
  'double-three': 'double-three',
  'ban-trap': 'ban',
};

const rules = choiceOption('option.rules', GOMOKU_RULES, (name) => `rules.${name}`);
const size = integerOption('option.gomoku-size', SIZES);
const opening = choiceOption('option.opening', OPENING_CHOICES, (name) => `opening.${name}`);

/** Discord lists at most 25 choices, so the 26 openings take two options. */
function namedOption(description: MessageKey, initial: string): Option<OpeningCode> {
  const codes = OPENING_CODES.filter((code) => code.startsWith(initial));
  return choiceOption(description, codes, (code) => `named.${code}`);
}

function ruleSetIn({ ruleSet }: Rules): GomokuRules {
  return GOMOKU_RULES.find((name) => name === ruleSet) ?? 'freestyle';
}

export const gomoku: Kind<'gomoku'> = {
  name: 'gomoku',
  rulesFor: ({ size = 15, ruleSet = 'freestyle' }) => ({ size, line: 5, ruleSet }),
  sizes: SIZES,
  openings: GOMOKU_OPENINGS,
  fairOpening: (ruleSet) => (ruleSet === 'renju' ? 'taraguchi10' : 'swap2'),
  openingName(t, sequence) {
    const code = namedOpening(sequence.rules, sequence.moves);
    return code && `${code} ${t(`named.${code}`)}`;
  },
  namedStarts: {
    options: { direct: namedOption('option.direct', 'D'), indirect: namedOption('option.indirect', 'I') },
    ruleSet: 'renju',
    movesOf: (code: OpeningCode, played) => stonesOf(code, played.size),
  },
  options: {
    board: { rules, size },
    terms: {
      opening,
      rated: flagOption('option.rated'),
      style: choiceOption('option.style', ['picture', 'text'], (style) => `style.${style}`),
      controls: choiceOption('option.controls', CONTROLS, (controls) => `controls.${controls}`),
    },
    tournament: { rules, opening: { ...opening, description: 'option.tournament-opening' }, size },
    leaderboard: { rules },
  },
  helpNote: 'help.classic',
  lookOf: stonesLook,
  defaultStyle: () => 'picture',
  warmUp: warmUpPictures,
  computer: { strategyFor, levels: LEVELS, defaultLevel: 'matched' },
  ladders: GOMOKU_RULES,
  ladderFor: ruleSetIn,
  ranksBy: 'ratings',
  fewestRankedMoves: 7,
  filesOf: recordFiles,
  imports: {
    largest: RECORD_SIZES.max,
    options: {
      rules: { ...rules, description: 'option.record-rules' },
      size: integerOption('option.record-size', RECORD_SIZES),
    },
  },
  puzzles: {
    bank: new URL('./puzzles.json', import.meta.url),
    themes: {
      five: 'win',
      'four-three': 'win',
      'double-three': 'win',
      fours: 'win',
      ban: 'win',
      defence: 'unrefuted-defence',
    },
    calendar: new URL('./daily.json', import.meta.url),
    isUsualDaily: true,
    describeRules: (t, played) => t(`rules.${ruleSetIn(played)}`),
  },
  practice: {
    turned: turnedPoint,
    themeFor: ({ how, shape }) => (how === 'missed' ? ((shape && THEME_OF_SHAPE[shape]) ?? 'fours') : 'defence'),
  },
  lessons: GOMOKU_LESSONS,
};
