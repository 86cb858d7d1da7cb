import '../rules.js';
import type { Searcher } from '../../../computer/strategy.js';
import { loadRules } from './five/board.js';
import { fiveField } from './five/field.js';
import { searchFive } from './five/search.js';
import { settingOf } from './levels.js';
import { chooseInOpening } from './opening.js';

export default {
  prepare: loadRules,
  search: searchFive,
  settingOf,
  chooseInOpening,
  fieldOf: fiveField,
} satisfies Searcher;
