// Gomoku and Renju: five in a row.

import type { Tactic } from '../../computer/coach/tactics.js';
import { CONTROLS } from '../../diagram/index.js';
import { choiceOption, flagOption, integerOption } from '../../discord/options.js';
import { RECORD_SIZES, type Rules, recordFiles, turnedPoint } from '../../engine/index.js';
import type { Kind, OpeningName, Theme } from '../kind.js';
import { strategyFor } from './computer/index.js';
import { stonesLook } from './drawing.js';
import { GOMOKU_LESSONS } from './lessons.js';
import { namedOpening } from './named-openings.js';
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
  computer: { strategyFor, defaultLevel: 'matched' },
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
