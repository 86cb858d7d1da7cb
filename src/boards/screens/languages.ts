// A board speaks to the player to act. The challenge, the result and shared buttons are in both players' languages.
import type { Game } from '../../game/game.js';
import { localeOf, seatToAct } from '../../game/state.js';
import { type MessageKey, type Translate, translator } from '../../i18n/index.js';

/** One, or two with the host's first. */
function languagesOf({ locale, guestLocale }: Game): Translate[] {
  return guestLocale ? [translator(locale), translator(guestLocale)] : [translator(locale)];
}

export function leadingLanguage(game: Game): Translate {
  return translator(localeOf(game, game.phase === 'playing' ? seatToAct(game) : 0));
}

export function inEach(game: Game, say: (t: Translate) => string): string[] {
  return [...new Set(languagesOf(game).map(say))];
}

/** For a button that either player may want. */
export function sharedLabel(game: Game): (key: MessageKey) => string {
  return game.guestLocale ? (key) => inEach(game, (t) => t(key)).join(' / ') : translator(game.locale);
}
