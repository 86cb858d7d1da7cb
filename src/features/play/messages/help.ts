import { type Message, text } from '../../../discord/components.js';
import { LIMITS } from '../../../game/challenge.js';
import type { KindName } from '../../../game/kinds.js';
import type { Translate } from '../../../i18n/index.js';

export function helpMessage(t: Translate, kind: KindName): Message {
  return { components: [text(t(`help.${kind}`), t('help.common'), `-# ${t('help.limits', LIMITS)}`)] };
}
