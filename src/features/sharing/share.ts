import { ButtonStyle } from 'discord.js';
import { gameTitle, lookOf } from '../../boards/screens/names.js';
import { playersLine, resultLine } from '../../boards/screens/status.js';
import type { SearchQuota } from '../../computer/index.js';
import { moveList, pictureMessage } from '../../diagram/index.js';
import { button, type Message, notice, text } from '../../discord/components.js';
import { blamesContent } from '../../discord/errors.js';
import type { Exchange } from '../../discord/exchange.js';
import { mention, relativeTime } from '../../discord/formatting.js';
import { choiceField, declareId, textField } from '../../discord/ids.js';
import type { Over } from '../../game/game.js';
import { positionOf } from '../../game/state.js';
import { type Translate, translator } from '../../i18n/index.js';
import type { RateLimit } from '../../rate-limit.js';
import type { Needs } from '../../services.js';
import type { Games } from '../../store/games.js';
import { MINUTE } from '../../time.js';
import { finishedGame } from '../play/index.js';
import { admit, boardLocale } from '../settings/index.js';
import { drawGame, FORMS, type Form } from './draw.js';

/** Each member's posts, and how many may be drawn at once, since boards wait behind them on the picture thread. */
export const SHARE_LIMITS = { posts: 4, span: 10 * MINUTE, atOnce: 2 } as const;

export interface SharingParts extends Needs<'database' | 'now'> {
  readonly games: Games;
  readonly shareRate: RateLimit;
  readonly shareQuota: SearchQuota;
}

export const POST_ID = declareId('share-as', { gameId: textField, form: choiceField(FORMS) });

export async function askHow(parts: SharingParts, exchange: Exchange, { gameId }: { gameId: string }): Promise<void> {
  const { t, caller } = exchange;
  if (!caller.mayAttach) return exchange.say('share.no-files');
  if (!(await admit(parts.database.db, exchange))) return;
  const choices = FORMS.map((form) =>
    button(POST_ID.write({ gameId, form }), t(`button.${form}`), ButtonStyle.Primary),
  );
  await exchange.tell(notice(t('share.how'), ...choices));
}

export async function post(
  parts: SharingParts,
  exchange: Exchange,
  { gameId, form }: { gameId: string; form: Form },
): Promise<void> {
  const { userId } = exchange.caller;
  const settings = await admit(parts.database.db, exchange);
  const game = settings && (await finishedGame(parts, exchange, gameId));
  if (!settings || !game) return;
  const refusal = await parts.shareQuota.run(userId, async () => {
    const allowedAt = parts.shareRate.take(userId, parts.now());
    if (allowedAt !== null) return exchange.say('share.too-often', { time: relativeTime(allowedAt) });
    // Of two processes that hear the click, only the one whose acknowledgement counts goes on to post.
    await exchange.defer();
    if (!exchange.isOursAlone) return;
    const message = await sharedMessage(translator(boardLocale(settings, exchange)), game, form, userId);
    try {
      await exchange.post(message);
    } catch (error) {
      if (!blamesContent(error)) throw error;
      return exchange.say('share.no-files');
    }
    await exchange.closePrompt();
  });
  if (refusal) await exchange.say(`refusal.${refusal}`);
}

async function sharedMessage(t: Translate, original: Over, form: Form, userId: string): Promise<Message> {
  // The pictures have X and O, and a server's emoji may not be usable where the game is posted.
  const game = { ...original, marks: null };
  const [{ moves, setup }, look] = [game, lookOf(game)];
  const { setupStones = 0 } = setup;
  const picture = await drawGame(look, positionOf(game), setupStones, form);
  const title = gameTitle(t, game);
  const altText = `${title}. ${moveList(look, moves.slice(setupStones))}`;
  const { components, files } = pictureMessage(picture, altText, form === 'gif' ? 'gif' : 'png');
  const credit = `-# ${t('history.moves', { moves: moves.length - setupStones })} · ${t('share.by', { player: mention(userId) })}`;
  return {
    files,
    components: [
      text(`🎞️ **${title}**`, playersLine(t, game)),
      ...components,
      text(resultLine(t, game, positionOf(game)), credit),
    ],
  };
}
