import type { Searcher } from '../../../computer/strategy.js';
import { settingOf } from './levels.js';
import { search } from './search.js';

export default { search, settingOf } satisfies Searcher;
