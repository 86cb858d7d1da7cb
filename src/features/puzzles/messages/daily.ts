// The daily puzzle in public, where nothing may give it away, and its panel for admins.
import { ButtonStyle, ChannelType, ComponentType, SelectMenuDefaultValueType } from 'discord.js';
import type { BoardScreen } from '../../../diagram/index.js';
import { type Button, button, type Message, notice, row, select, text } from '../../../discord/components.js';
import { channelMention, mention, relativeTime } from '../../../discord/formatting.js';
import { bannedPoints, createPosition } from '../../../engine/index.js';
import type { Translate } from '../../../i18n/index.js';
import { KINDS, type KindName } from '../../../kinds/index.js';
import type { Attempt } from '../attempt.js';
import { DAILY_KINDS } from '../bank.js';
import { dailyExercise } from '../exercise.js';
import { IDS } from '../ids.js';
import { dailyPuzzle } from '../pick.js';
import type { DailyPost } from '../storage/posts.js';
import { dateOf, headingOf, taskOf, titleOf } from './status.js';

const MOST_SQUARES = 9;
const MOST_NAMES = 20;

export interface Daily {
  readonly kind: KindName;
  readonly day: number;
}

/** `listed` are the ids of those who have shared their result. */
interface Solvers {
  readonly count: number;
  readonly listed: readonly string[];
}

function solveButton(t: Translate, daily: Daily): Button {
  return button(IDS.daily.write(daily), t('button.solve'), ButtonStyle.Primary);
}

export function dailyScreen(t: Translate, daily: Daily, { count, listed }: Solvers, asText: boolean): BoardScreen {
  const exercise = dailyExercise(daily.day, dailyPuzzle(daily.kind, daily.day));
  const others = listed.length > MOST_NAMES ? [`+${listed.length - MOST_NAMES}`] : [];
  const players = [...listed.slice(0, MOST_NAMES).map(mention), ...others].join(' ');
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
    state: [
      taskOf(t, exercise, look),
      `-# ${t('daily.solvers', { solvers: count })}`,
      listed.length > 0 && `-# ${t('daily.listed', { players })}`,
    ],
    controls: [row(solveButton(t, daily))],
  };
}

/** A square for each try, and no move. */
export function sharedMessage(t: Translate, userId: string, daily: Daily, { misses, hadHint }: Attempt): Message {
  const squares = `${'⬜'.repeat(Math.min(misses, MOST_SQUARES))}🟩`;
  const values = { player: mention(userId), game: t(`name.${daily.kind}`), date: dateOf(daily.day), tries: misses + 1 };
  return notice(
    `🧩 ${t('daily.shared', values)}\n${squares}${hadHint ? ` 💡 ${t('daily.hinted')}` : ''}`,
    solveButton(t, daily),
  );
}

/** `complaint` says why the channel that was just picked was not taken. */
export function panelMessage(t: Translate, post: DailyPost | null, kind: KindName, complaint?: string): Message {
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
      select(
        IDS.dailyKind.write({}),
        t('select.daily-game'),
        DAILY_KINDS.map((name) => ({ label: t(`name.${name}`), value: name, default: name === kind })),
      ),
      row({
        type: ComponentType.ChannelSelect,
        custom_id: IDS.dailyChannel.write({ kind }),
        placeholder: t('select.daily-channel'),
        channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement],
        default_values: post ? [{ id: post.channel_id, type: SelectMenuDefaultValueType.Channel }] : [],
        min_values: 0,
        max_values: 1,
      }),
    ],
  };
}
