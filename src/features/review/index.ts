// Looking back at finished games: history, the analysed replay, and export. It owns the column `games.review`.

import { BOARD_IDS } from '../../boards/ids.js';
import { click, command } from '../../discord/handlers.js';
import type { Feature } from '../feature.js';
import { exportGame } from './export.js';
import { askToGuess, enterGuess, showAnswer } from './guess.js';
import { showHistory } from './history.js';
import { GUESS_KEYS, IDS } from './ids.js';
import type { ReviewParts } from './parts.js';
import { showGameReplay } from './replay.js';

export { Analyses } from './analyses.js';
export { attachmentsOf, movesText, sendExport } from './export.js';
export { recordOf } from './game-record.js';
export { lastGuess } from './guess.js';
export { REPLAY_BUTTONS } from './ids.js';
export { timesFile } from './moves-csv.js';
export type { ReviewParts } from './parts.js';
export { showReplay } from './replay.js';
export { placeLine } from './replay-message.js';
export type { Replayed } from './replayed.js';

export const review: Feature<ReviewParts> = {
  commands: [command('game history', {}, showHistory)],
  clicks: [
    click(IDS.history, showHistory),
    click(IDS.historyPick, (parts, exchange) => showGameReplay(parts, exchange, { gameId: exchange.picked[0] ?? '' })),
    click(IDS.historyExport, (parts, exchange) => exportGame(parts, exchange, { gameId: exchange.picked[0] ?? '' })),
    click(BOARD_IDS.review, showGameReplay),
    click(IDS.replay, showGameReplay),
    click(IDS.line, showGameReplay),
    click(IDS.guess, askToGuess),
    click(IDS.answer, showAnswer),
    ...GUESS_KEYS.clicks(enterGuess),
    click(IDS.export, exportGame),
  ],
};
