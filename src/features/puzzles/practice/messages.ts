// What practice says: on a drill's board, and when no drill is due.
import { ButtonStyle } from 'discord.js';
import { gameTitle, nameWithLevel } from '../../../boards/screens/names.js';
import { type Look, moveName } from '../../../diagram/index.js';
import { type Button, button, type Line, type Message, rows, text } from '../../../discord/components.js';
import { localDate, relativeTime } from '../../../discord/formatting.js';
import type { Move } from '../../../engine/index.js';
import { otherSeat } from '../../../game/players.js';
import { seatOf } from '../../../game/state.js';
import type { Translate } from '../../../i18n/index.js';
import { KINDS, type Theme } from '../../../kinds/index.js';
import { LINKS } from '../../links.js';
import { IDS } from '../ids.js';
import type { PracticeExercise } from './exercise.js';
import { motifName } from './motif.js';
import { SOLVES_TO_LEARN } from './schedule.js';
import { type Backlog, BUDGET, type Wanted } from './storage.js';

export function practiceHeading(t: Translate, { game, key, isTurned }: PracticeExercise): string {
  const source = t('practice.source', {
    number: key.move + 1 - (game.setup.setupStones ?? 0),
    opponent: nameWithLevel(t, game, otherSeat(seatOf(game, key.user_id) ?? 0)),
    date: localDate(game.endedAt),
  });
  return `**${t('practice.title')}** · ${gameTitle(t, game)}\n-# ${source}${isTurned ? ` ${t('practice.turned')}` : ''}`;
}

/** The task says exactly what is proved of a right move. */
export function defenceTask(t: Translate, exercise: PracticeExercise, side: string): string {
  const { task, byThreats, length: moves } = exercise.drill;
  if (task === 'hold') return t('practice.hold', { side });
  return t(byThreats ? 'practice.stop-threats' : 'practice.stop', { side, moves });
}

/** What is known of a right defence beyond the task. `chosen` is missing when the solution is shown. */
export function defenceRemark(t: Translate, exercise: PracticeExercise, look: Look, chosen?: Move): Line {
  const { task, answers, losingLater } = exercise.drill;
  if (task !== 'stop') return false;
  if (losingLater.length === answers.length) return t('practice.lost-anyway');
  const isFlawed = chosen !== undefined && losingLater.includes(chosen);
  return isFlawed ? t('practice.loses-later', { move: moveName(t, look, answers[0].move) }) : t('practice.unrefuted');
}

export function practiceStanding(t: Translate, { progress: { run, due_at: dueAt } }: PracticeExercise): string {
  const values = { run, needed: SOLVES_TO_LEARN, time: relativeTime(dueAt ?? 0) };
  return t(dueAt === null ? 'practice.learnt' : run > 0 ? 'practice.run' : 'practice.again', values);
}

/** It would give the answer away, so it is said only once the drill is over. */
export function mistakeLine(t: Translate, { kind, drill, played }: PracticeExercise, look: Look): string {
  return t('practice.was', { move: moveName(t, look, played), mistake: motifName(t, kind, drill.motif) });
}

export type Obstacle = 'busy' | 'withheld' | 'no-computer' | null;

interface Outlook {
  /** Why there is no drill to show, although one may be due. */
  readonly obstacle: Obstacle;
  readonly backlog: Backlog;
  readonly dueAt: number | null;
  readonly hasDrills: boolean;
  /** The bank's theme for the member's commonest mistake. */
  readonly theme: Theme | null;
}

export function nothingDue(t: Translate, { kind, motif = null }: Wanted, outlook: Outlook): Message {
  const { obstacle, backlog, dueAt, hasDrills, theme } = outlook;
  const hasGames = backlog.analysed + backlog.waiting.length > 0;
  const { resumesAt } = backlog;
  const isRationed = resumesAt !== null && backlog.waiting.length > 0;
  const state = (): Line => {
    if (obstacle) return t(obstacle === 'no-computer' ? 'notice.no-computer' : `practice.${obstacle}`);
    if (!hasGames) return t('practice.no-games', { game: t(`name.${kind}`) });
    if (dueAt !== null) return t('practice.nothing-due', { time: relativeTime(dueAt) });
    return !isRationed && t(hasDrills ? 'practice.all-learnt' : 'practice.none-found');
  };
  const offersPuzzles = hasGames && KINDS[kind].puzzles !== undefined;
  const buttons: Button[] = [
    ...(obstacle === 'busy' ? [button(IDS.practise.write({ kind, motif }), t('button.try-again'))] : []),
    ...(offersPuzzles ? [button(IDS.next.write({ kind, theme, difficulty: null }), t('button.puzzle'))] : []),
    button(LINKS.newGame.write({ kind }), t('button.play-computer')),
  ];
  return {
    components: [
      text(
        `**${t('practice.title')}** · ${motif ? motifName(t, kind, motif) : t(`name.${kind}`)}`,
        state(),
        isRationed && t('practice.budget', { games: BUDGET.aDay, time: relativeTime(resumesAt) }),
        offersPuzzles && theme && t('practice.theme', { theme: t(`theme.${theme}`) }),
      ),
      ...rows(buttons.with(0, { ...buttons[0], style: ButtonStyle.Primary }), 1),
    ],
  };
}
