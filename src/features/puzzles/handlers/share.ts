import { translator } from '../../../i18n/index.js';
import { commandText } from '../../../kinds/index.js';
import { admit, boardLocale, loadSettings } from '../../settings/index.js';
import { dailySlot } from '../exercise.js';
import { type Daily, sharedMessage } from '../messages/daily.js';
import type { PuzzleHandler } from '../parts.js';
import { listSolver, loadAttempt, saveStep } from '../storage/attempts.js';
import { askRecount, loadDailyPost } from '../storage/posts.js';
import { showGone } from './solve.js';

/** Posts a member's daily result, and names them on the daily post. They may do so once, in the daily post's channel or wherever games may start. */
export const share: PuzzleHandler<Daily> = async ({ database: { db }, now }, exchange, daily) => {
  const { userId, guildId, channelId, isAloneWithBot, isForcedPrivate } = exchange.caller;
  const attempt = (await loadAttempt(db, userId, dailySlot(daily.kind, daily.day)))?.attempt;
  if (attempt?.phase.type !== 'solved' || attempt.sawSolution) return showGone(exchange);
  if (isAloneWithBot || isForcedPrivate)
    return exchange.say('daily.unseen-here', { command: commandText(daily.kind, 'daily') });
  const isDailyChannel = guildId !== null && (await loadDailyPost(db, guildId))?.channel_id === channelId;
  const settings = await (isDailyChannel ? loadSettings(db, guildId) : admit(db, exchange));
  if (!settings) return;

  const step = attempt.step + 1;
  if (attempt.isShared || !(await saveStep(db, userId, { ...attempt, step, isShared: true }, false, now()))) {
    return exchange.say('daily.already-shared');
  }
  try {
    await exchange.post(sharedMessage(translator(boardLocale(settings, exchange)), userId, daily, attempt));
  } catch (error) {
    await saveStep(db, userId, { ...attempt, step: step + 1 }, false, now());
    throw error;
  }
  if (!guildId) return;
  await db.transaction().execute(async (transaction) => {
    await listSolver(transaction, guildId, userId, attempt.slot, now());
    await askRecount(transaction, guildId, daily.day, now());
  });
};
