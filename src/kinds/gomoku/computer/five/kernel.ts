// The one search of this thread, compiled from assembly/five, which says what each of these does.
import { hashKeys } from '../../../../computer/search/random.js';
import { SEARCH_CODE } from './code.js';
import { CELLS, type Danger, type Threat } from './codes.js';
import { type Constant, startKernel } from './network/start.js';

/** WebAssembly takes a boolean, but gives one back as a number. */
type Flag = 0 | 1;
/** Writes cells to the array at `list`, from `start`, and returns where they end. */
export type Lister = (list: number, start: number) => number;

type Addresses = 'shapes' | 'facts' | 'hashKeys' | 'lists' | 'wholeRows' | 'heads';

interface Kernel extends Record<Addresses | 'TABLE_BITS' | 'nodes' | 'stopped' | 'rootMove', Constant> {
  startLoading(size: number, isRenju: boolean, overlineWins: boolean): void;
  addStone(cell: number, side: number): void;
  finishLoading(): void;
  place(cell: number, side: number): void;
  remove(cell: number, side: number): void;

  crossAt(cell: number, side: number): number;
  factsAt(cell: number, side: number): number;
  threatAt(cell: number, side: number): Threat;
  isBanned(cell: number, side: number): Flag;
  count(side: number, threat: Threat): number;
  fiveCell(side: number): number;
  canMakeOpenFour(side: number): Flag;
  dangerTo(side: number): Danger;
  hash(side: number): number;
  lock(): number;
  stoneCount(): number;
  emptyCount(): number;

  listAll: Lister;
  listNearby: Lister;
  listDefences(side: number, list: number, start: number): number;
  listFours(side: number, least: Threat, list: number, start: number): number;

  clearNetwork(size: number): void;
  rankList(side: number, start: number, end: number, theirLast: number, ownLast: number): void;
  evaluate(side: number): number;
  forgetEstimates(): void;

  glance(side: number, ply: number): number;
  winByVcf(side: number, ply: number): number;
  resetTable(bits: number): void;
  ageTable(): void;
  begin(nodes: number, rigorous: boolean, noise: number, seed: number, theirLast: number, ownLast: number): void;
  barMove(cell: number): void;
  allowStop(): void;
  searchRoot(side: number, depth: number, alpha: number, beta: number): number;
}

/** The search under way asks this whether to stop. */
export const clock: { outOfTime?: () => boolean } = {};

export const kernel = startKernel<Kernel>(SEARCH_CODE, { alphabeta: { outOfTime: () => clock.outOfTime?.() } });
new Int32Array(kernel.memory.buffer, kernel.hashKeys.value).set(hashKeys(CELLS * 4, 2));
