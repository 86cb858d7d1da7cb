// Any position on the board: importing, exploring, and the engine's best move. It owns `studies`.
import { click } from '../../discord/handlers.js';
import { messageMenu } from '../../discord/menus.js';
import { attachmentOption, textOption } from '../../discord/options.js';
import type { Feature } from '../feature.js';
import { kindCommands } from '../kind-commands.js';
import { LINKS } from '../links.js';
import { advisePosted, showBestMove } from './handlers/best-move.js';
import { board } from './handlers/board.js';
import { changeView, exploreGame, explorePosted, follow, go } from './handlers/explore.js';
import { importPosition, openMessage } from './handlers/import.js';
import { askForLevel, startGame } from './handlers/play.js';
import { exportStudy, review } from './handlers/review.js';
import { IDS, KEYS } from './ids.js';
import { LIMITS } from './limits.js';
import type { AnalysisParts } from './parts.js';
import { eraseMember, retention } from './storage.js';

export { lastExploration } from './handlers/board.js';
export { LIMITS as IMPORT_LIMITS } from './limits.js';

export const analysis: Feature<AnalysisParts> = {
  commands: kindCommands(
    'position',
    ({ imports }) =>
      imports && {
        moves: textOption('option.moves', LIMITS.characters),
        file: attachmentOption('option.file'),
        ...imports.options,
      },
    importPosition,
  ),
  menus: [messageMenu('Open position', 'menu.open-position', openMessage)],
  clicks: [
    click(LINKS.explore, exploreGame),
    click(IDS.explore, explorePosted),
    click(IDS.advise, advisePosted),
    click(IDS.review, review),
    click(IDS.replay, review),
    click(IDS.line, review),
    click(IDS.go, go),
    click(IDS.view, changeView),
    ...KEYS.clicks(board.enter),
    click(IDS.follow, follow),
    click(IDS.best, showBestMove),
    click(IDS.export, exportStudy),
    click(IDS.play, askForLevel),
    click(IDS.start, startGame),
    click(IDS.leaveAndStart, startGame),
  ],
  sweepers: (parts) => [retention(parts)],
  eraseMember,
};
