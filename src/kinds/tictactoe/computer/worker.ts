import { searchGrid } from '../../../computer/grid/search.js';
import type { Searcher } from '../../../computer/strategy.js';
import { settingOf } from './levels.js';

export default { search: searchGrid, settingOf } satisfies Searcher;
