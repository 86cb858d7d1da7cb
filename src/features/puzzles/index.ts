// Things to do alone: puzzles, the daily puzzle, lessons and practice. It owns `solvers`, `attempts`, `puzzle_ratings`,
// `daily_posts`, `drills` and the column `results.analysed_at`.

import { BOARD_IDS } from '../../boards/ids.js';
import { click, command } from '../../discord/handlers.js';
import { choiceOption } from '../../discord/options.js';
import type { Feature } from '../feature.js';
import { kindCommands } from '../kind-commands.js';
import { LINKS } from '../links.js';
import { dailyPosts } from './daily-post.js';
import { LESSON_NAMES } from './exercise.js';
import { openDaily, openLesson, openPuzzle } from './handlers/open.js';
import { pickChannel, pickKind, showPanel } from './handlers/panel.js';
import { share } from './handlers/share.js';
import { board, chooseColour, giveHint, showSolution, tryAgain } from './handlers/solve.js';
import { IDS, KEYS } from './ids.js';
import type { PuzzleParts } from './parts.js';
import { practise, practiseGame } from './practice/open.js';
import { mistakeStats } from './practice/stats.js';
import { DIFFICULTIES, themesOf } from './puzzle.js';
import { puzzleStats } from './stats.js';
import { eraseMember, erasePlace, lastUsedAt, retention } from './storage/erasure.js';

export { lastExercise } from './handlers/solve.js';
export { dateOf } from './messages/status.js';
export type { SolvedDaily } from './parts.js';
export { Analyst } from './practice/analyst.js';
export { lastSolving, putSolver } from './storage/solvers.js';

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
      ({ puzzles }) => puzzles?.calendar && {},
      (parts: PuzzleParts, exchange, kind) => openDaily(parts, exchange, { kind }),
    ),
    ...kindCommands(
      'practice',
      ({ practice, options }) => practice && (options.practice ?? {}),
      (parts: PuzzleParts, exchange, kind) => practise(parts, exchange, { kind }),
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
    click(IDS.practise, practise),
    click(BOARD_IDS.practise, practiseGame),
    click(IDS.daily, openDaily),
    ...KEYS.clicks(board.enter),
    click(IDS.colour, chooseColour),
    click(IDS.hint, giveHint),
    click(IDS.again, tryAgain),
    click(IDS.solution, showSolution),
    click(IDS.share, share),
    click(IDS.dailyChannel, pickChannel),
    click(IDS.dailyKind, pickKind),
  ],
  topics: (parts) => [dailyPosts(parts)],
  sweepers: (parts) => [retention(parts), parts.analyst.sweep],
  statsOf: async (parts, exchange, kind, userId) => [
    await puzzleStats(parts.database.db, exchange.t, kind, userId),
    ...(await mistakeStats(parts, exchange, kind, userId)),
  ],
  eraseMember,
  erasePlace,
  lastUsedAt,
};
