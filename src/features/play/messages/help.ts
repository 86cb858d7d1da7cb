import { ButtonStyle } from 'discord.js';
import { button, type Message, notice } from '../../../discord/components.js';
import { LIMITS } from '../../../game/challenge.js';
import type { Translate } from '../../../i18n/index.js';
import { commandOf, commandText, KINDS, type KindName } from '../../../kinds/index.js';
import { LINKS } from '../../links.js';

export function helpMessage(t: Translate, kind: KindName): Message {
  const { helpNote, lessons, puzzles } = KINDS[kind];
  const buttons = [
    ...(lessons ? [button(LINKS.learn.write({}), t('button.lessons'), ButtonStyle.Primary)] : []),
    ...(puzzles ? [button(LINKS.puzzle.write({ kind }), t('button.puzzle'))] : []),
  ];
  const notes = [...(helpNote ? [t(helpNote)] : []), t('help.limits', LIMITS)].map((note) => `-# ${note}`);
  return notice(
    [
      t(`help.${kind}`),
      t('help.together', { command: commandText(kind, 'together') }),
      t('help.common', { command: `\`/${commandOf(kind)}\`` }),
      ...notes,
    ].join('\n'),
    ...buttons,
  );
}
