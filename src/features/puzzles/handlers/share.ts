import { translator } from '../../../i18n/index.js';
import { admit, boardLocale, loadSettings } from '../../settings/index.js';
import { dailySlot } from '../exercise.js';
import { sharedMessage } from '../messages/daily.js';
import type { PuzzleHandler } from '../parts.js';
import { loadAttempt, saveStep } from '../storage/attempts.js';
import { loadDailyPost } from '../storage/posts.js';
import { showGone } from './solve.js';

/** Posts a member's daily result. They may do so once, in the daily post's channel or wherever games may start. */
export const share: PuzzleHandler<{ day: number }> = async ({ database: { db }, now }, exchange, { day }) => {
  const { userId, guildId, channelId, isAloneWithBot, isForcedPrivate } = exchange.caller;
  const attempt = (await loadAttempt(db, userId, dailySlot(day)))?.attempt;
  if (attempt?.phase.type !== 'solved' || attempt.sawSolution) return showGone(exchange);
  if (isAloneWithBot || isForcedPrivate) return exchange.say('daily.unseen-here');
  const isDailyChannel = guildId !== null && (await loadDailyPost(db, guildId))?.channel_id === channelId;
  const settings = await (isDailyChannel ? loadSettings(db, guildId) : admit(db, exchange));
  if (!settings) return;

  const step = attempt.step + 1;
  if (attempt.isShared || !(await saveStep(db, userId, { ...attempt, step, isShared: true }, false, now()))) {
    return exchange.say('daily.already-shared');
  }
  try {
    await exchange.post(sharedMessage(translator(boardLocale(settings, exchange)), userId, day, attempt));
  } catch (error) {
    await saveStep(db, userId, { ...attempt, step: step + 1 }, false, now());
    throw error;
  }
};
