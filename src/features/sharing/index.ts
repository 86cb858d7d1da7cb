// Posting a finished game as an animation or a numbered diagram.
import { BOARD_IDS } from '../../boards/ids.js';
import { click } from '../../discord/handlers.js';
import type { Feature } from '../feature.js';
import { askHow, POST_ID, post, type SharingParts } from './share.js';

export { SHARE_LIMITS } from './share.js';

export const sharing: Feature<SharingParts> = {
  commands: [],
  clicks: [click(BOARD_IDS.share, askHow), click(POST_ID, post)],
};
