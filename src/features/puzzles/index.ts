// Things to do alone: puzzles, the daily puzzle and lessons. It owns `solvers`, `attempts`, `puzzle_ratings` and `daily_posts`.
import { click, command } from '../../discord/handlers.js';
import { choiceOption } from '../../discord/options.js';
import { KIND_NAMES } from '../../game/kinds.js';
import type { Feature } from '../feature.js';
import { LINKS } from '../links.js';
import { dailyPosts } from './daily-post.js';
import { openDaily, openLesson, openPuzzle } from './handlers/open.js';
import { pickChannel, showPanel } from './handlers/panel.js';
import { share } from './handlers/share.js';
import { board, chooseColour, giveHint, showSolution, tryAgain } from './handlers/solve.js';
import { IDS, KEYS } from './ids.js';
import { LESSON_NAMES } from './lessons.js';
import type { PuzzleParts } from './parts.js';
import { DIFFICULTIES, THEMES, type Theme } from './puzzle.js';
import { statsOf } from './stats.js';
import { eraseMember, erasePlace, lastUsedAt, retention } from './storage/erasure.js';

export { lastExercise } from './handlers/solve.js';

export const puzzles: Feature<PuzzleParts> = {
  commands: [
    ...KIND_NAMES.map((kind) =>
      command(
        `${kind} puzzle`,
        {
          theme: choiceOption<Theme>('option.theme', THEMES[kind], (theme) => `theme.${theme}`),
          difficulty: choiceOption('option.difficulty', DIFFICULTIES, (difficulty) => `level.${difficulty}`),
        },
        (parts: PuzzleParts, exchange, filter) => openPuzzle(parts, exchange, { kind, ...filter }),
      ),
    ),
    command('gomoku daily', {}, openDaily),
    command(
      'gomoku learn',
      { lesson: choiceOption('option.lesson', LESSON_NAMES, (name) => `lesson.${name}`) },
      openLesson,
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
