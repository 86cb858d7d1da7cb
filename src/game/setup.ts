// What the players agree to before the first move: its defaults, and the combinations that are refused.

import type { CONTROLS, Style } from '../diagram/index.js';
import {
  type Move,
  type OpeningRefusal,
  openingRefusal,
  type Rules,
  type RulesFault,
  rulesFault,
} from '../engine/index.js';
import { DEFAULT_OPENING, KINDS, type KindName, OPENINGS, type OpeningName } from '../kinds/index.js';
import { DEFAULT_PACE, isGameClock, type Pace } from './clock.js';

export const FIRSTS = ['me', 'opponent', 'random'] as const;
const SHORTEST_LINE = 3;
/** Discord fits five buttons in a row. */
const LARGEST_BUTTON_BOARD = 5;

export interface Setup {
  readonly kind: KindName;
  readonly rules: Rules;
  readonly opening: OpeningName;
  /** Who moves first, as the host sees it. */
  readonly first: (typeof FIRSTS)[number];
  readonly pace: Pace;
  readonly rated: boolean;
  readonly style: Style;
  readonly controls: (typeof CONTROLS)[number];
  /** In a game from a problem, how many first moves stand for the stones that were set up. */
  readonly setupStones?: number;
  /** For Play again: the moves from which the game was started, and its opening rule. A retry keeps those of its game. */
  readonly again?: { readonly moves?: readonly Move[]; readonly opening?: OpeningName };
  /** The colours were not drawn, but kept from a rated game that did not count. */
  readonly keepsColours?: true;
}

/** What was asked for; whatever is missing gets its default. */
export type SetupOptions = Partial<Omit<Setup, 'kind' | 'rules' | 'setupStones' | 'again' | 'keepsColours'> & Rules>;

export interface Match {
  readonly againstComputer: boolean;
  readonly inServer: boolean;
}

export interface ServerDefaults {
  readonly pace: Pace;
  readonly textByDefault: boolean;
}

export type SetupRefusal =
  | RulesFault
  | OpeningRefusal
  | 'fixed-board'
  | 'buttons-too-big'
  | 'no-picture'
  | 'level-needs-computer'
  | 'clock-needs-member'
  | 'never-rated'
  | 'cannot-rate'
  | 'cannot-rate-opening';

export function chooseSetup(kind: KindName, options: SetupOptions, match: Match, defaults: ServerDefaults): Setup {
  const { opening = DEFAULT_OPENING } = options;
  const rules = KINDS[kind].rulesFor({ ...options, ruleSet: options.ruleSet ?? OPENINGS[opening].needs?.ruleSets[0] });
  const terms = {
    kind,
    rules,
    opening,
    first: options.first ?? (match.againstComputer ? 'me' : 'random'),
    pace: options.pace ?? (match.againstComputer && isGameClock(defaults.pace) ? DEFAULT_PACE : defaults.pace),
    style: options.style ?? (defaults.textByDefault ? 'text' : KINDS[kind].defaultStyle(rules)),
    controls: options.controls ?? 'window',
  } as const;
  return { ...terms, rated: options.rated ?? canBeRated(terms, match) };
}

/** Moving first is a large advantage, so nobody may choose it in a rated game. */
function isFair({ first, opening }: Omit<Setup, 'rated'>): boolean {
  return first === 'random' || OPENINGS[opening].isBalanced;
}

function canBeRated(terms: Omit<Setup, 'rated'>, { againstComputer, inServer }: Match): boolean {
  return KINDS[terms.kind].ranksBy === 'ratings' && inServer && !againstComputer && isFair(terms);
}

/** `hasLevel` says that a level for the computer was asked for. */
export function setupRefusal(setup: Setup, match: Match, hasLevel: boolean): SetupRefusal | null {
  const { size, line } = setup.rules;
  const kind = KINDS[setup.kind];
  const { min, max } = kind.sizes;
  if (min === max && rulesFault(setup.rules)) return 'fixed-board';
  if (size < min || size > max) return 'bad-size';
  if (line < SHORTEST_LINE) return 'bad-line';
  if (setup.style === 'buttons' && size > LARGEST_BUTTON_BOARD) return 'buttons-too-big';
  if (setup.style === 'picture' && !kind.lookOf(setup.rules).picture) return 'no-picture';
  if (hasLevel && !match.againstComputer) return 'level-needs-computer';
  if (isGameClock(setup.pace) && match.againstComputer) return 'clock-needs-member';
  const misfit = openingRefusal(OPENINGS[setup.opening], setup.rules);
  if (misfit) return misfit;
  if (setup.rated && kind.ranksBy !== 'ratings') return 'never-rated';
  if (setup.rated && !canBeRated(setup, match)) return kind.openings ? 'cannot-rate-opening' : 'cannot-rate';
  return rulesFault(setup.rules);
}

/**
 * The same terms with the sides swapped. That evens out a rated game only once, and only one that counted for ratings: `isOwed`.
 * Otherwise a member could keep asking for the better colour, so it is left to the draw.
 */
export function rematchSetup(setup: Setup, hostMovesFirst: boolean, isOwed: boolean): Setup {
  const swapped = { ...setup, first: hostMovesFirst ? 'me' : 'opponent', keepsColours: undefined } as const;
  return !setup.rated || isOwed || isFair(swapped) ? swapped : { ...swapped, first: 'random' };
}
