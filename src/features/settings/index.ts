// What a server's admins choose: where games may start, who may play, and the defaults.
import { click, command } from '../../discord/handlers.js';
import { textOption } from '../../discord/options.js';
import type { Feature } from '../feature.js';
import { IDS } from './ids.js';
import { setMarks } from './marks.js';
import { changeSetting, showSettings } from './panel.js';
import type { SettingsParts } from './settings.js';

export { admit, admitGuest, isAllowedChannel } from './access.js';
export { boardLocale, type Settings } from './settings.js';
export { loadSettings } from './storage.js';

/** A server's own emoji, written out. */
const LONGEST_MARK = 60;

export const settings: Feature<SettingsParts> = {
  commands: [
    command('game-admin settings', {}, showSettings),
    command(
      'game-admin marks',
      { x: textOption('option.x', LONGEST_MARK), o: textOption('option.o', LONGEST_MARK) },
      setMarks,
    ),
  ],
  clicks: [click(IDS.setting, changeSetting)],
};
