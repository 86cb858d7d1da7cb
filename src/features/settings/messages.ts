import { ChannelType, ComponentType, SelectMenuDefaultValueType } from 'discord.js';
import { LETTERS, markText } from '../../diagram/index.js';
import { type Message, type Row, row, select, text } from '../../discord/components.js';
import { PACES } from '../../game/clock.js';
import { LOCALES, type Translate, translator } from '../../i18n/index.js';
import { IDS } from './ids.js';
import type { Settings } from './settings.js';

/** The value of a select's option that sets nothing. */
const AUTOMATIC = 'auto';

const MOST_CHOICES = { min_values: 0, max_values: 25 };
const PLAYABLE_CHANNELS = [
  ChannelType.GuildText,
  ChannelType.GuildAnnouncement,
  ChannelType.GuildForum,
  ChannelType.GuildVoice,
];

export function marksText(t: Translate, marks: Settings['marks']): string {
  const { x, o } = marks ?? LETTERS;
  return t('admin.marks', { x: markText(x), o: markText(o) });
}

export function settingsMessage(t: Translate, settings: Settings): Message {
  const choice = (name: 'language' | 'pace' | 'style', current: string, options: [string, string][]): Row =>
    select(
      IDS.setting.write({ name }),
      t(`admin.${name}`),
      options.map(([value, label]) => ({ value, label, default: value === current })),
    );
  return {
    components: [
      text(`### ${t('admin.title')}`, `**${t('admin.channels')}**`),
      row({
        type: ComponentType.ChannelSelect,
        custom_id: IDS.setting.write({ name: 'channels' }),
        placeholder: t('admin.all-channels'),
        channel_types: PLAYABLE_CHANNELS,
        default_values: settings.channelIds.map((id) => ({ id, type: SelectMenuDefaultValueType.Channel })),
        ...MOST_CHOICES,
      }),
      text(`**${t('admin.roles')}**`),
      row({
        type: ComponentType.RoleSelect,
        custom_id: IDS.setting.write({ name: 'roles' }),
        placeholder: t('admin.all-roles'),
        default_values: settings.roleIds.map((id) => ({ id, type: SelectMenuDefaultValueType.Role })),
        ...MOST_CHOICES,
      }),
      text(`**${t('admin.language')}**`),
      choice('language', settings.locale ?? AUTOMATIC, [
        [AUTOMATIC, t('admin.starter-language')],
        ...LOCALES.map((locale): [string, string] => [locale, translator(locale)('language.name')]),
      ]),
      text(`**${t('admin.pace')}**`),
      choice(
        'pace',
        settings.pace,
        PACES.map((pace) => [pace, t(`pace.${pace}`)]),
      ),
      text(`**${t('admin.style')}**`),
      choice('style', settings.textByDefault ? 'text' : AUTOMATIC, [
        [AUTOMATIC, t('admin.rich-style')],
        ['text', t('style.text')],
      ]),
      text(marksText(t, settings.marks), `-# ${t('admin.footer')}`),
    ],
  };
}
