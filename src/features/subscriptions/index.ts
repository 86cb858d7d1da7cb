// Members who have asked to be pinged for a server's open challenges. It owns `subscribers`.
import { BOARD_IDS } from '../../boards/ids.js';
import { click, command } from '../../discord/handlers.js';
import type { Feature } from '../feature.js';
import { choose, type SubscriptionParts, showChoice } from './choice.js';
import { eraseMember, erasePlace } from './storage.js';

export { pingSubscribers } from './ping.js';

export const subscriptions: Feature<SubscriptionParts> = {
  commands: [command('game pings', {}, showChoice)],
  clicks: [click(BOARD_IDS.pings, choose)],
  eraseMember,
  erasePlace,
};
