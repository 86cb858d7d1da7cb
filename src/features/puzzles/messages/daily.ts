// The daily puzzle in public, where nothing may give it away, and its panel for admins.
import { ButtonStyle, ChannelType, ComponentType, SelectMenuDefaultValueType } from 'discord.js';
import type { BoardScreen } from '../../../diagram/index.js';
import { type Button, button, type Message, notice, row, text } from '../../../discord/components.js';
import { channelMention, mention, relativeTime } from '../../../discord/formatting.js';
import { bannedPoints, createPosition } from '../../../engine/index.js';
import type { Translate } from '../../../i18n/index.js';
import { KINDS } from '../../../kinds/index.js';
import type { Attempt } from '../attempt.js';
import { dailyExercise } from '../exercise.js';
import { IDS } from '../ids.js';
import { dailyPuzzle } from '../pick.js';
import type { DailyPost } from '../storage/posts.js';
import { dateOf, headingOf, taskOf, titleOf } from './status.js';

const MOST_SQUARES = 9;

function solveButton(t: Translate, day: number): Button {
  return button(IDS.daily.write({ day }), t('button.solve'), ButtonStyle.Primary);
}

export function dailyScreen(t: Translate, day: number, solvers: number, asText: boolean): BoardScreen {
  const exercise = dailyExercise(day, dailyPuzzle(day));
  const position = createPosition(exercise.rules, exercise.moves);
  const look = KINDS[exercise.kind].lookOf(exercise.rules);
  return {
    t,
    position,
    look,
    overlay: { bans: bannedPoints(position) },
    style: asText ? 'text' : 'picture',
    title: titleOf(t, exercise),
    heading: `🧩 ${headingOf(t, exercise)}`,
    state: [taskOf(t, exercise, look), `-# ${t('daily.solvers', { solvers })}`],
    controls: [row(solveButton(t, day))],
  };
}

/** A square for each try, and no move. */
export function sharedMessage(t: Translate, userId: string, day: number, { misses, hadHint }: Attempt): Message {
  const squares = `${'⬜'.repeat(Math.min(misses, MOST_SQUARES))}🟩`;
  const values = { player: mention(userId), date: dateOf(day), tries: misses + 1 };
  return notice(
    `🧩 ${t('daily.shared', values)}\n${squares}${hadHint ? ` 💡 ${t('daily.hinted')}` : ''}`,
    solveButton(t, day),
  );
}

/** `complaint` says why the channel that was just picked was not taken. */
export function panelMessage(t: Translate, post: DailyPost | null, complaint?: string): Message {
  const channel = post && channelMention(post.channel_id);
  return {
    components: [
      text(
        `### ${t('daily.panel')}`,
        complaint ? `⚠️ ${complaint}` : false,
        channel ? t('daily.on', { channel }) : t('daily.off'),
        post?.style === 'text' && t('daily.as-text'),
        post?.refusedAt ? `⚠️ ${t('daily.refused', { time: relativeTime(post.refusedAt) })}` : false,
      ),
      row({
        type: ComponentType.ChannelSelect,
        custom_id: IDS.dailyChannel.write({}),
        placeholder: t('select.daily-channel'),
        channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement],
        default_values: post ? [{ id: post.channel_id, type: SelectMenuDefaultValueType.Channel }] : [],
        min_values: 0,
        max_values: 1,
      }),
    ],
  };
}
