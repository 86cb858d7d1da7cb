import type { Level } from '../computer/levels.js';
import { type Rules, type RulesFault, rulesFault } from '../engine/index.js';

// Buttons carry these values by position, so each list only ever grows at its end.
export const KINDS = ['tictactoe', 'gomoku'] as const;
export const FIRSTS = ['me', 'opponent', 'random'] as const;
export const PACES = ['30s', '5m', '1d'] as const;
export const STYLES = ['buttons', 'text', 'picture'] as const;
export const CONTROLS = ['window', 'cursor'] as const;
export const OPENINGS = ['free', 'swap2'] as const;

export type Kind = (typeof KINDS)[number];
export type Pace = (typeof PACES)[number];

export const SIZES: Record<Kind, { min: number; max: number }> = {
  tictactoe: { min: 3, max: 9 },
  gomoku: { min: 9, max: 19 },
};
const SHORTEST_LINE = 3;
/** Discord fits five buttons in a row. */
export const WINDOW_SIZE = 5;

/** What the players agree to before the first move. */
export interface Setup {
  readonly kind: Kind;
  readonly rules: Rules;
  readonly opening: (typeof OPENINGS)[number];
  /** Who moves first, as the host sees it. */
  readonly first: (typeof FIRSTS)[number];
  readonly pace: Pace;
  /** Null between members. */
  readonly level: Level | null;
  readonly rated: boolean;
  readonly style: (typeof STYLES)[number];
  readonly controls: (typeof CONTROLS)[number];
}

/** The options of a start command; whatever is missing gets its default. */
export type Wishes = Partial<Omit<Setup, 'kind' | 'rules'> & Rules>;

export interface Circumstances {
  readonly againstComputer: boolean;
  readonly inServer: boolean;
  readonly defaultPace: Pace;
  readonly textByDefault: boolean;
}

export type SetupRefusal =
  RulesFault | 'buttons-too-big' | 'level-needs-computer' | 'swap2-needs-member' | 'swap2-not-renju' | 'cannot-rate';

export function chooseSetup(kind: Kind, wishes: Wishes, circumstances: Circumstances): Setup {
  const { againstComputer, inServer, defaultPace, textByDefault } = circumstances;
  const rules = chooseRules(kind, wishes);
  const richStyle = kind === 'gomoku' ? 'picture' : rules.size <= WINDOW_SIZE ? 'buttons' : 'text';
  const terms = {
    kind,
    rules,
    opening: wishes.opening ?? 'free',
    first: wishes.first ?? (againstComputer ? 'me' : 'random'),
    pace: wishes.pace ?? defaultPace,
    level: wishes.level ?? (againstComputer ? (kind === 'gomoku' ? 'medium' : 'random') : null),
    style: wishes.style ?? (textByDefault ? 'text' : richStyle),
    controls: wishes.controls ?? 'window',
  } as const;
  return { ...terms, rated: wishes.rated ?? (inServer && canBeRated(terms)) };
}

function chooseRules(kind: Kind, { size, line, ruleSet = 'freestyle' }: Wishes): Rules {
  if (kind === 'gomoku') return { size: size ?? 15, line: 5, ruleSet };
  const side = size ?? Math.max(line ?? 0, SIZES.tictactoe.min);
  return { size: side, line: line ?? (side > 6 ? 5 : Math.min(side, 4)), ruleSet };
}

/** Moving first is a large advantage, so nobody may choose it in a rated game. */
function canBeRated({ kind, level, first, opening }: Omit<Setup, 'rated'>): boolean {
  return kind === 'gomoku' && level === null && (first === 'random' || opening === 'swap2');
}

export function setupRefusal(
  setup: Setup,
  { againstComputer, inServer }: Pick<Circumstances, 'againstComputer' | 'inServer'>,
): SetupRefusal | null {
  const { size, line, ruleSet } = setup.rules;
  if (size < SIZES[setup.kind].min || size > SIZES[setup.kind].max) return 'bad-size';
  if (line < SHORTEST_LINE) return 'bad-line';
  if (setup.style === 'buttons' && size > WINDOW_SIZE) return 'buttons-too-big';
  if (setup.level !== null && !againstComputer) return 'level-needs-computer';
  if (setup.opening === 'swap2' && ruleSet === 'renju') return 'swap2-not-renju';
  if (setup.opening === 'swap2' && againstComputer) return 'swap2-needs-member';
  if (setup.rated && !(inServer && canBeRated(setup))) return 'cannot-rate';
  return rulesFault(setup.rules);
}

/** The same terms for a game whose first mover is already known. */
export function rematchSetup(setup: Setup, hostMovesFirst: boolean): Setup {
  const terms = { ...setup, first: hostMovesFirst ? 'me' : 'opponent' } as const;
  return { ...terms, rated: setup.rated && canBeRated(terms) };
}
