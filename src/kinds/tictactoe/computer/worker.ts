import { gridField } from '../../../computer/grid/field.js';
import { searchGrid } from '../../../computer/grid/search.js';
import type { Searcher } from '../../../computer/strategy.js';
import { settingOf } from './levels.js';

export default { search: searchGrid, settingOf, fieldOf: gridField } satisfies Searcher;
