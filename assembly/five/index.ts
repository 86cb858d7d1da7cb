// The five-in-a-row search, as its host sees it. The types are in src/kinds/gomoku/computer/five/kernel.ts.
export { clear as clearNetwork, heads, wholeRows } from '../network/index';
export { distances, patternOf } from '../network/lines';
export { shapesByKey } from '../network/links';
export { allowStop, barMove, begin, nodes, rootMove, searchRoot, stopped } from './alphabeta';
export { isBanned } from './bans';
export {
  addStone,
  count,
  crossAt,
  emptyCount,
  facts,
  factsAt,
  finishLoading,
  fiveCell,
  hash,
  hashKeys,
  listFours,
  lock,
  place,
  remove,
  shapes,
  startLoading,
  stoneCount,
  threatAt,
} from './board';
export { evaluate, forgetEstimates } from './evaluate';
export { canMakeOpenFour, dangerTo, listAll, listDefences, listNearby } from './moves';
export { lists, rankList } from './ordering';
export { ageTable, resetTable, TABLE_BITS } from './table';
export { glance, winByVcf } from './vcf';
