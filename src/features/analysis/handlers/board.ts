// An exploration's private board: opening it, trying a move on it, and saving each step.
import { PrivateBoard, showScreen, type View } from '../../../diagram/index.js';
import { notice } from '../../../discord/components.js';
import type { Exchange } from '../../../discord/exchange.js';
import { type Move, refusalOf } from '../../../engine/index.js';
import { KEYS } from '../ids.js';
import { type Exploration, exploreScreen } from '../messages/explore.js';
import { lookOf } from '../messages/status.js';
import type { AnalysisParts } from '../parts.js';
import { addStudy, lastExplored, loadStudy, saveStep, touchStudy } from '../storage.js';
import { positionShown, type Study, trying } from '../study.js';

export const board: PrivateBoard<AnalysisParts, Exploration> = new PrivateBoard({
  keys: KEYS,
  load: ({ database }, _, id) => loadStudy(database.db, id),
  touch: ({ database, now }, _, id) => touchStudy(database.db, id, now()),
  lastTouched: ({ database }, { caller }) => lastExplored(database.db, caller),
  describe: (t) => ({ name: t('button.explore'), obstacle: null }),
  screen: exploreScreen,
  look: lookOf,
  move: tryMove,
  sayGone: (exchange) => exchange.say('study.gone'),
});

export const lastExploration = board.lastUsed;

export async function advance(parts: AnalysisParts, exchange: Exchange, next: Study, view: View): Promise<void> {
  await saveStep(parts.database.db, next, parts.now());
  await board.showSaved(parts, exchange, next.id, view);
}

/** A banned point may be tried, and is shown to lose. */
export function tryMove(parts: AnalysisParts, exchange: Exchange, study: Study, move: Move, view: View): Promise<void> {
  const position = positionShown(study);
  const refusal = refusalOf(position, move);
  if (!refusal) return advance(parts, exchange, trying(study, move), view);
  // After a move, the button under the member's finger shows a stone, so a tap on a stone may be a double tap.
  if (refusal === 'taken' && exchange.clicked) return board.show(parts, exchange, study, view);
  return exchange.tell(notice(lookOf(study).refusalText(exchange.t, refusal, position)));
}

/** Stores the member's own copy of a study, and shows it in a new private message. */
export async function openExploration(parts: AnalysisParts, exchange: Exchange, of: Exploration, view?: View) {
  const study = { ...of, id: exchange.id, step: 0 };
  await addStudy(parts.database.db, exchange.caller, study, 'explored', parts.now());
  await showScreen(exchange, 'tell', exploreScreen(exchange.t, study, view));
}
