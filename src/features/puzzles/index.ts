// Things to do alone: puzzles, the daily puzzle and lessons. It owns `solvers`, `attempts`, `puzzle_ratings` and `daily_posts`.
import { click, command } from '../../discord/handlers.js';
import { choiceOption } from '../../discord/options.js';
import type { Feature } from '../feature.js';
import { kindCommands } from '../kind-commands.js';
import { LINKS } from '../links.js';
import { DAILY_KIND } from './bank.js';
import { dailyPosts } from './daily-post.js';
import { LESSON_NAMES } from './exercise.js';
import { openDaily, openLesson, openPuzzle } from './handlers/open.js';
import { pickChannel, showPanel } from './handlers/panel.js';
import { share } from './handlers/share.js';
import { board, chooseColour, giveHint, showSolution, tryAgain } from './handlers/solve.js';
import { IDS, KEYS } from './ids.js';
import type { PuzzleParts } from './parts.js';
import { DIFFICULTIES, themesOf } from './puzzle.js';
import { statsOf } from './stats.js';
import { eraseMember, erasePlace, lastUsedAt, retention } from './storage/erasure.js';

export { lastExercise } from './handlers/solve.js';

export const puzzles: Feature<PuzzleParts> = {
  commands: [
    ...kindCommands(
      'puzzle',
      (kind) =>
        kind.puzzles && {
          theme: choiceOption('option.theme', themesOf(kind), (theme) => `theme.${theme}`),
          difficulty: choiceOption('option.difficulty', DIFFICULTIES, (difficulty) => `level.${difficulty}`),
        },
      (parts: PuzzleParts, exchange, kind, filter) => openPuzzle(parts, exchange, { kind, ...filter }),
    ),
    ...kindCommands(
      'daily',
      (kind) => (kind === DAILY_KIND ? {} : undefined),
      (parts: PuzzleParts, exchange) => openDaily(parts, exchange, {}),
    ),
    ...kindCommands(
      'learn',
      ({ lessons }) => lessons && { lesson: choiceOption('option.lesson', LESSON_NAMES, (name) => `lesson.${name}`) },
      (parts: PuzzleParts, exchange, _, asked) => openLesson(parts, exchange, asked),
    ),
    command('game-admin daily', {}, showPanel),
  ],
  clicks: [
    click(LINKS.puzzle, openPuzzle),
    click(IDS.next, openPuzzle),
    click(LINKS.learn, openLesson),
    click(IDS.lesson, openLesson),
    click(IDS.daily, openDaily),
    ...KEYS.clicks(board.enter),
    click(IDS.colour, chooseColour),
    click(IDS.hint, giveHint),
    click(IDS.again, tryAgain),
    click(IDS.solution, showSolution),
    click(IDS.share, share),
    click(IDS.dailyChannel, pickChannel),
  ],
  topics: (parts) => [dailyPosts(parts)],
  sweepers: (parts) => [retention(parts)],
  statsOf,
  eraseMember,
  erasePlace,
  lastUsedAt,
};
