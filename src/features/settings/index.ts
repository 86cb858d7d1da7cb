// What a server's admins choose: where games may start, who may play, and the defaults.
import { command } from '../../discord/handlers.js';
import type { Feature } from '../feature.js';
import { setMarks } from './marks.js';
import { changeSetting, showSettings } from './panel.js';
import type { SettingsParts } from './settings.js';

export { admit, admitChannel, admitGuest, hasAllowedRole, isAllowedChannel } from './access.js';
export { boardLocale, type Settings } from './settings.js';
export { loadSettings } from './storage.js';

export const settings: Feature<SettingsParts> = {
  commands: [command('game-admin settings', {}, showSettings), setMarks],
  clicks: [changeSetting],
};
