import { ButtonStyle } from 'discord.js';
import { button, type Message, row, text } from '../../../discord/components.js';
import { LIMITS } from '../../../game/challenge.js';
import type { KindName } from '../../../game/kinds.js';
import type { Translate } from '../../../i18n/index.js';
import { LINKS } from '../../links.js';

export function helpMessage(t: Translate, kind: KindName): Message {
  return {
    components: [
      text(
        t(`help.${kind}`),
        t('help.common', { command: `\`/${kind}\`` }),
        kind === 'gomoku' && `-# ${t('help.classic')}`,
        `-# ${t('help.limits', LIMITS)}`,
      ),
      row(
        kind === 'gomoku' && button(LINKS.learn.write({}), t('button.lessons'), ButtonStyle.Primary),
        button(LINKS.puzzle.write({ kind }), t('button.puzzle')),
      ),
    ],
  };
}
