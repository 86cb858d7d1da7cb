// The slash commands of release 1b5078b. Subcommands, optional options and choices may be added; nothing here may change.
import { describe, expect, test } from 'vitest';
import { commandDefinitions } from '../../src/bot/definitions.js';

const [SUBCOMMAND, TEXT, INTEGER, FLAG, USER, CHANNEL] = [1, 3, 4, 5, 6, 7];
const optional = (name, type, limits = {}) => ({ name, type, required: false, ...limits });
const choice = (name, ...values) => optional(name, TEXT, { choices: values.map((value) => ({ value })) });
const subcommand = (name, ...options) => ({ name, type: SUBCOMMAND, options });

const OPPONENTS = [
  optional('opponent', USER),
  optional('open', FLAG),
  choice('level', 'random', 'easy', 'medium', 'hard', 'expert'),
];
const FIRST_AND_PACE = [choice('first', 'me', 'opponent', 'random'), choice('pace', '30s', '5m', '1d')];
const RULES = choice('rules', 'freestyle', 'standard', 'renju');

const RELEASED = {
  tictactoe: [
    subcommand(
      'start',
      ...OPPONENTS,
      optional('size', INTEGER, { min_value: 3, max_value: 9 }),
      optional('line', INTEGER, { min_value: 3, max_value: 9 }),
      ...FIRST_AND_PACE,
      choice('style', 'buttons', 'text'),
    ),
    subcommand('help'),
    subcommand('stats', optional('member', USER)),
    subcommand('leaderboard'),
  ],
  gomoku: [
    subcommand(
      'start',
      ...OPPONENTS,
      RULES,
      optional('size', INTEGER, { min_value: 9, max_value: 19 }),
      ...FIRST_AND_PACE,
      choice('opening', 'free', 'swap2'),
      optional('rated', FLAG),
      choice('style', 'picture', 'text'),
      choice('controls', 'window', 'cursor'),
    ),
    subcommand('help'),
    subcommand('stats', optional('member', USER)),
    subcommand('leaderboard', RULES),
  ],
  move: [{ name: 'row', type: TEXT, required: true, max_length: 40 }, optional('col', TEXT, { max_length: 40 })],
  game: ['board', 'resign', 'draw', 'undo', 'hint', 'history', 'forget'].map((name) => subcommand(name)),
  'game-admin': [
    subcommand('settings'),
    subcommand('marks', optional('x', TEXT, { max_length: 60 }), optional('o', TEXT, { max_length: 60 })),
    subcommand('end', { name: 'player', type: USER, required: true }, optional('channel', CHANNEL)),
    subcommand('reset-leaderboard'),
  ],
};

/** Today's entries without their wording, and without additions that an old caller can ignore. */
function asReleased(entries, released) {
  return entries.flatMap(({ description, description_localizations, name_localizations, ...entry }) => {
    const known = released.find(({ name, value }) => (value ? value === entry.value : name === entry.name));
    if (!known) return entry.required ? [entry] : [];
    if (known.value) return [{ value: entry.value }];
    for (const list of ['options', 'choices']) {
      if (entry[list]) entry[list] = asReleased(entry[list], known[list] ?? []);
    }
    return [entry];
  });
}

describe.each([
  ['server', {}, {}],
  ['global', { integration_types: [0], contexts: [0, 1] }, { integration_types: [0], contexts: [0] }],
  ['user-install', { integration_types: [0, 1], contexts: [0, 1, 2] }, { integration_types: [0], contexts: [0] }],
])('registered as %s', (reach, forMembers, forAdmins) => {
  const commands = commandDefinitions(reach);

  test("there is no new top-level command, which could collide with an embedder's", () => {
    expect(commands.map(({ name }) => name)).toEqual(['tictactoe', 'gomoku', 'move', 'game', 'game-admin']);
  });

  test.each(Object.entries(RELEASED))('/%s is as it was released', (name, options) => {
    const access = name === 'game-admin' ? { ...forAdmins, default_member_permissions: '32' } : forMembers;
    const released = [{ name, type: 1, options, ...access }];
    expect(asReleased(commands, released)).toEqual(released);
  });
});
