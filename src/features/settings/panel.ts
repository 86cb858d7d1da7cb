// The admins' private panel. Each select saves as soon as it is changed.
import { ChannelType, ComponentType, SelectMenuDefaultValueType } from 'discord.js';
import { asAdmin } from '../../discord/admin.js';
import { type Message, type Part, row, select, text } from '../../discord/components.js';
import type { Exchange } from '../../discord/exchange.js';
import { click } from '../../discord/handlers.js';
import { choiceField, declareId } from '../../discord/ids.js';
import { PACES } from '../../game/clock.js';
import { LOCALES, type Translate, translator } from '../../i18n/index.js';
import { marksText } from './marks.js';
import { DEFAULT_SETTINGS, type Settings, type SettingsParts } from './settings.js';
import { changeSettings, loadSettings } from './storage.js';

const SETTING_NAMES = ['channels', 'roles', 'language', 'pace', 'style'] as const;
type SettingName = (typeof SETTING_NAMES)[number];
const SETTING_ID = declareId('setting', { name: choiceField(SETTING_NAMES) });

/** What each select changes, given the values that were picked in it. */
const CHANGES: Record<SettingName, (picked: readonly string[]) => Partial<Settings>> = {
  channels: (channelIds) => ({ channelIds }),
  roles: (roleIds) => ({ roleIds }),
  language: ([locale]) => ({ locale: LOCALES.includes(locale) ? locale : null }),
  pace: ([pace]) => ({ pace: PACES.find((known) => known === pace) ?? DEFAULT_SETTINGS.pace }),
  style: ([style]) => ({ textByDefault: style === 'text' }),
};

/** The value of a select's option that sets nothing. */
const AUTOMATIC = 'auto';
const MOST_CHOICES = { min_values: 0, max_values: 25 };
const PLAYABLE_CHANNELS = [
  ChannelType.GuildText,
  ChannelType.GuildAnnouncement,
  ChannelType.GuildForum,
  ChannelType.GuildVoice,
];

export function showSettings({ database }: SettingsParts, exchange: Exchange): Promise<unknown> {
  return asAdmin(exchange, async (guildId) =>
    exchange.tell(panelMessage(exchange.t, await loadSettings(database.db, guildId))),
  );
}

export const changeSetting = click(SETTING_ID, ({ database, now }: SettingsParts, exchange, { name }) =>
  asAdmin(exchange, async (guildId) => {
    const settings = await changeSettings(database.db, guildId, CHANGES[name](exchange.picked), now());
    await exchange.respond(panelMessage(exchange.t, settings));
  }),
);

function panelMessage(t: Translate, settings: Settings): Message {
  const choice = (name: SettingName, current: string, options: { value: string; label: string }[]): Part[] => {
    const marked = options.map((option) => ({ ...option, default: option.value === current }));
    return [text(`**${t(`admin.${name}`)}**`), select(SETTING_ID.write({ name }), t(`admin.${name}`), marked)];
  };
  const languages = LOCALES.map((value) => ({ value, label: translator(value)('language.name') }));
  const paces = PACES.map((value) => ({ value, label: t(`pace.${value}`) }));
  return {
    components: [
      text(`### ${t('admin.title')}`, `**${t('admin.channels')}**`),
      row({
        type: ComponentType.ChannelSelect,
        custom_id: SETTING_ID.write({ name: 'channels' }),
        placeholder: t('admin.all-channels'),
        channel_types: PLAYABLE_CHANNELS,
        default_values: settings.channelIds.map((id) => ({ id, type: SelectMenuDefaultValueType.Channel })),
        ...MOST_CHOICES,
      }),
      text(`**${t('admin.roles')}**`),
      row({
        type: ComponentType.RoleSelect,
        custom_id: SETTING_ID.write({ name: 'roles' }),
        placeholder: t('admin.all-roles'),
        default_values: settings.roleIds.map((id) => ({ id, type: SelectMenuDefaultValueType.Role })),
        ...MOST_CHOICES,
      }),
      ...choice('language', settings.locale ?? AUTOMATIC, [
        { value: AUTOMATIC, label: t('admin.starter-language') },
        ...languages,
      ]),
      ...choice('pace', settings.pace, paces),
      ...choice('style', settings.textByDefault ? 'text' : AUTOMATIC, [
        { value: AUTOMATIC, label: t('admin.rich-style') },
        { value: 'text', label: t('style.text') },
      ]),
      text(marksText(t, settings.marks), `-# ${t('admin.footer')}`),
    ],
  };
}
