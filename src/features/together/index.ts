// A whole channel against the computer, by vote. The game is an ordinary one whose host is a crowd. It owns `crowds` and `votes`.
import { BOARD_IDS } from '../../boards/ids.js';
import { VOTER_IDS } from '../../boards/turn-ids.js';
import { click } from '../../discord/handlers.js';
import type { Feature } from '../feature.js';
import { kindCommands } from '../kind-commands.js';
import type { PlayParts } from '../play/index.js';
import { askToEnd, END_ID, end } from './end.js';
import { playAgain, start, togetherOptions } from './start.js';
import { eraseMember, leftovers } from './storage.js';
import { voteByClick } from './vote.js';

export { crowdBoard } from './vote.js';

export const together: Feature<PlayParts> = {
  commands: kindCommands('together', togetherOptions, start),
  clicks: [
    ...VOTER_IDS.clicks(voteByClick),
    click(BOARD_IDS.endTogether, askToEnd),
    click(END_ID, end),
    click(BOARD_IDS.againTogether, playAgain),
  ],
  sweepers: (parts) => [leftovers(parts)],
  eraseMember,
};
