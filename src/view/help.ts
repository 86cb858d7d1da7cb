import { LIMITS } from '../game/challenge.js';
import type { Kind } from '../game/setup.js';
import type { Translate } from '../i18n/index.js';
import { type Message, text } from './components.js';

export function helpMessage(t: Translate, kind: Kind): Message {
  return { components: [text(t(`help.${kind}`), t('help.common'), `-# ${t('help.limits', LIMITS)}`)] };
}
