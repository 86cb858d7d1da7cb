// Component ids outlive the process and the release that drew them: add names and trailing arguments, change none.
import { LEVELS } from '../computer/levels.js';
import { RULE_SET_NAMES } from '../engine/index.js';
import { CONTROLS, FIRSTS, KINDS, OPENINGS, PACES, type Setup, STYLES } from '../game/setup.js';

const PREFIX = 'inarow';

export const SETTING_NAMES = ['channels', 'roles', 'language', 'pace', 'style'] as const;
export type SettingName = (typeof SETTING_NAMES)[number];

type Flag = 0 | 1;
type OnGame = [gameId: string];
type OnTurn = [gameId: string, turn: number];

export interface ComponentArguments {
  accept: OnGame;
  decline: OnGame;
  cancel: OnGame;
  move: [...OnTurn, move: number];
  anyway: [...OnTurn, point: number];
  column: OnTurn;
  back: OnTurn;
  step: [...OnTurn, arrow: string];
  place: [...OnTurn, point: number];
  colour: [...OnTurn, choice: string];
  draw: OnTurn;
  undo: OnTurn;
  answer: [gameId: string, offerId: number, accepted: Flag];
  hint: OnGame;
  more: OnGame;
  board: OnGame;
  resign: OnGame;
  leave: [gameId: string, onlyIfFree: Flag];
  'leave-start': [gameId: string, onlyIfFree: Flag, guest: string, setup: string];
  'leave-accept': [gameId: string, onlyIfFree: Flag, challengeId: string];
  'leave-rematch': [gameId: string, onlyIfFree: Flag, finishedId: string];
  rematch: OnGame;
  close: OnGame;
  review: OnGame;
  /** `button` only keeps two buttons that lead to the same move apart. */
  replay: [gameId: string, movesPlayed: number, button: string];
  export: OnGame;
  history: [page: number];
  'history-pick': [];
  leaderboard: [ladder: string, page: number, owner: string];
  help: [kind: string];
  setting: [name: SettingName];
  reset: [];
  forget: [];
  dismiss: [];
}

export type ComponentName = keyof ComponentArguments;

export function componentId<Name extends ComponentName>(name: Name, ...args: ComponentArguments[Name]): string {
  return `${PREFIX}:${name}:${args.join(':')}`;
}

/** Null for a component of some other feature of the host bot. */
export function readComponentId(id: string): { name: string; args: string[] } | null {
  const [prefix, name = '', ...args] = id.split(':');
  return prefix === PREFIX ? { name, args } : null;
}

const MAYBE_LEVELS = [null, ...LEVELS];

/** One base-36 digit an option, since an id holds only 100 characters. */
export function packSetup({ kind, rules, opening, first, pace, level, rated, style, controls }: Setup): string {
  const digits = [
    KINDS.indexOf(kind),
    rules.size,
    rules.line,
    RULE_SET_NAMES.indexOf(rules.ruleSet),
    OPENINGS.indexOf(opening),
    FIRSTS.indexOf(first),
    PACES.indexOf(pace),
    MAYBE_LEVELS.indexOf(level),
    Number(rated),
    STYLES.indexOf(style),
    CONTROLS.indexOf(controls),
  ];
  return digits.map((digit) => digit.toString(36)).join('');
}

/** Null if a later release packed a value that this one does not know. */
export function unpackSetup(packed: string): Setup | null {
  const digits = [...packed].map((digit) => Number.parseInt(digit, 36));
  const [kind, size, line, ruleSet, opening, first, pace, level, rated, style, controls] = digits;
  const setup: Setup = {
    kind: KINDS[kind],
    rules: { size, line, ruleSet: RULE_SET_NAMES[ruleSet] },
    opening: OPENINGS[opening],
    first: FIRSTS[first],
    pace: PACES[pace],
    level: MAYBE_LEVELS[level],
    rated: rated === 1,
    style: STYLES[style],
    controls: CONTROLS[controls],
  };
  return [...Object.values(setup), ...Object.values(setup.rules)].includes(undefined) ? null : setup;
}
