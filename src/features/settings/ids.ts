import { choiceField, declareId } from '../../discord/ids.js';

const SETTING_NAMES = ['channels', 'roles', 'language', 'pace', 'style'] as const;
export type SettingName = (typeof SETTING_NAMES)[number];

export const IDS = { setting: declareId('setting', { name: choiceField(SETTING_NAMES) }) };
