// The slash commands. Subcommands, optional options and choices may be added; nothing here may change or go.
import { describe, expect, test } from 'vitest';
import { commandDefinitions } from '../../src/bot/definitions.js';

const [SUBCOMMAND, TEXT, INTEGER, FLAG, USER, CHANNEL, FILE] = [1, 3, 4, 5, 6, 7, 11];
const optional = (name, type, limits = {}) => ({ name, type, required: false, ...limits });
const choice = (name, values) => optional(name, TEXT, { choices: values.split(' ').map((value) => ({ value })) });
const range = (name, min_value, max_value) => optional(name, INTEGER, { min_value, max_value });
const text = (name, max_length) => optional(name, TEXT, { max_length });
const subcommand = (name, ...options) => ({ name, type: SUBCOMMAND, options });

const OPPONENTS = [
  optional('opponent', USER),
  optional('open', FLAG),
  choice('level', 'random easy easy-2 easy-3 easy-4 medium medium-2 medium-3 medium-4 medium-5 hard hard-2 expert'),
];
const FINER_LEVELS = choice(
  'level',
  'random easy easy-2 easy-3 easy-4 medium medium-2 medium-3 medium-4 medium-5 hard hard-plus hard-2 hard-3 hard-4 hard-5 expert',
);
const named = (name, initial) =>
  choice(name, Array.from({ length: 13 }, (_, index) => `${initial}${index + 1}`).join(' '));
const FIRST = choice('first', 'me opponent random');
const PACE = choice('pace', '30s 5m 1d 3d 5+5 10+5 15+10 30+10');
const CROWD = [choice('pace', '30s 1h 1d'), OPPONENTS[2]];
const RULES = choice('rules', 'freestyle standard renju');
const OPENING = choice('opening', 'free swap2 pro taraguchi10 soosyrv8 rif');
const VARIANT = choice('rules', 'classic vanishing ultimate');
const GRID = [VARIANT, range('size', 3, 9), range('line', 3, 9)];
const DIFFICULTY = choice('difficulty', 'easy medium hard expert');
const SCHEDULE = [...['starts', 'window', 'break'].map((name) => text(name, 40)), range('games', 1, 2)];
const EVENT = [text('name', 40), choice('format', 'swiss round-robin'), range('rounds', 1, 15)];
const LESSONS =
  'five fours open-three split-three four-three continuous-fours double-three double-four overline false-three ban-trap swap2';

const RELEASED = {
  tictactoe: [
    subcommand(
      'start',
      ...OPPONENTS,
      ...GRID,
      FIRST,
      PACE,
      optional('rated', FLAG),
      choice('style', 'buttons text picture'),
    ),
    subcommand('help', VARIANT),
    subcommand('together', ...CROWD, ...GRID, FIRST, choice('style', 'buttons text picture')),
    subcommand('puzzle', choice('theme', 'fork block win-4 win-5'), DIFFICULTY),
    subcommand('practice', VARIANT),
    subcommand('tournament', ...EVENT, ...GRID, PACE, ...SCHEDULE),
    subcommand('stats', optional('member', USER), VARIANT),
    subcommand('leaderboard', VARIANT),
  ],
  fourinarow: [
    subcommand('start', ...OPPONENTS, FIRST, PACE, optional('rated', FLAG)),
    subcommand('help'),
    subcommand('together', ...CROWD, FIRST),
    subcommand(
      'puzzle',
      choice('theme', 'last-disc double-threat run-of-threats quiet-move zugzwang only-column'),
      DIFFICULTY,
    ),
    subcommand('daily'),
    subcommand('practice'),
    subcommand('tournament', ...EVENT, PACE, ...SCHEDULE),
    subcommand('stats', optional('member', USER)),
    subcommand('leaderboard'),
  ],
  gomoku: [
    subcommand(
      'start',
      ...OPPONENTS.with(2, FINER_LEVELS),
      RULES,
      range('size', 9, 19),
      FIRST,
      PACE,
      OPENING,
      optional('rated', FLAG),
      choice('style', 'picture text'),
      choice('controls', 'window cursor'),
      named('direct', 'D'),
      named('indirect', 'I'),
    ),
    subcommand('help'),
    subcommand(
      'together',
      ...CROWD.with(1, FINER_LEVELS),
      RULES,
      range('size', 9, 19),
      FIRST,
      OPENING,
      choice('style', 'picture text'),
      choice('controls', 'window cursor'),
    ),
    subcommand('puzzle', choice('theme', 'five four-three double-three fours ban defence'), DIFFICULTY),
    subcommand('daily'),
    subcommand('practice'),
    subcommand('learn', choice('lesson', LESSONS)),
    subcommand('position', text('moves', 4000), optional('file', FILE), RULES, range('size', 9, 20)),
    subcommand('tournament', ...EVENT, RULES, OPENING, range('size', 9, 19), PACE, ...SCHEDULE),
    subcommand('stats', optional('member', USER)),
    subcommand('leaderboard', RULES),
  ],
  move: [{ ...text('row', 40), required: true }, text('col', 40)],
  game: ['help', 'board', 'list', 'resign', 'draw', 'undo', 'hint', 'history', 'pings', 'forget'].map((name) =>
    subcommand(name),
  ),
  'game-admin': [
    subcommand('settings'),
    subcommand('marks', text('x', 60), text('o', 60)),
    subcommand('end', { name: 'player', type: USER, required: true }, optional('channel', CHANNEL)),
    subcommand('daily'),
    subcommand('reset-leaderboard'),
  ],
};

function withoutWording({ description, description_localizations, name_localizations, ...entry }) {
  return {
    ...entry,
    options: entry.options?.map(withoutWording),
    choices: entry.choices?.map(({ value }) => ({ value })),
  };
}

describe.each([
  ['server', {}, {}],
  ['global', { integration_types: [0], contexts: [0, 1] }, { integration_types: [0], contexts: [0] }],
  ['user-install', { integration_types: [0, 1], contexts: [0, 1, 2] }, { integration_types: [0], contexts: [0] }],
])('registered as %s', (reach, forMembers, forAdmins) => {
  const commands = commandDefinitions(reach);

  test("there is no new top-level command, which could collide with an embedder's", () => {
    expect(commands.map(({ name }) => name)).toEqual([
      'tictactoe',
      'fourinarow',
      'gomoku',
      'move',
      'game',
      'game-admin',
      'Challenge',
      'Open position',
    ]);
  });

  test('the context menus are as they are pinned', () => {
    expect(commands.slice(-2).map(withoutWording)).toEqual([
      { name: 'Challenge', type: 2, ...forMembers },
      { name: 'Open position', type: 3, ...forMembers },
    ]);
  });

  test.each(Object.entries(RELEASED))('/%s is as it is pinned', (name, options) => {
    const access = name === 'game-admin' ? { ...forAdmins, default_member_permissions: '32' } : forMembers;
    const command = commands.find((candidate) => candidate.name === name);
    expect(withoutWording(command)).toEqual({ name, type: 1, options, ...access });
  });
});
