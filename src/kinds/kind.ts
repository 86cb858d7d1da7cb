// A kind is a game as players name it, such as tic-tac-toe. Other code asks the kind, and never tests its name.

import type { Motif } from '../computer/coach/drills.js';
import type { Level } from '../computer/levels/levels.js';
import type { Strategy } from '../computer/strategy.js';
import type { Look, Style } from '../diagram/index.js';
import type { Options } from '../discord/options.js';
import type { GameRecord, Move, Opening, RecordFile, RuleSetName, Rules, Sequence } from '../engine/index.js';
import type { MessageKey, NamesWithWords, Translate } from '../i18n/index.js';
import type { Lesson, ReadMoves } from './answers.js';

/** A kind that has a command of its own, which has the same name. */
export type KindCommand = NamesWithWords<'command.', '.start'>;
/** A kind that is played through another's command. `intro.NAME` states its rule on a game's first board. */
export type VariantName = NamesWithWords<'intro.'>;
export type KindName = KindCommand | VariantName;
/** Each server has a leaderboard for each ladder. Its name is also the game's name on a board. */
export type Ladder = NamesWithWords<'name.'>;
export type OpeningName = NamesWithWords<'opening.'>;
export type Theme = NamesWithWords<'theme.'>;
export type LessonName = NamesWithWords<'lesson.', '-text'>;

/** What a kind lacks, it leaves out. */
export interface Kind<Name extends KindName = KindName> {
  readonly name: Name;
  /** Other games behind its command, where the option `rules` names them. Each has its own stats, levels and ratings. */
  readonly variants?: readonly Kind<VariantName>[];
  /** The variant that a drawn game's board offers to its players, and the button's label. */
  afterDraw?(rules: Rules): { readonly variant: VariantName; readonly label: MessageKey } | null;

  /** The rules for a game, with a default for whatever was not asked for. */
  rulesFor(asked: Partial<Rules>): Rules;
  readonly sizes: { readonly min: number; readonly max: number };
  readonly openings?: Partial<Record<OpeningName, Opening>>;
  /** For a tournament, unless the organiser asks for another. */
  fairOpening?(ruleSet?: RuleSetName): OpeningName;
  /** The name that players know these first moves by. */
  openingName?(t: Translate, sequence: Sequence): string | null;
  /** Options of `start` that name the first moves of a game against the computer, and the rule set that those belong to. */
  readonly namedStarts?: {
    readonly options: Options;
    readonly ruleSet: RuleSetName;
    movesOf(name: string, rules: Rules): Move[];
  };

  /** Its own options, by command. `start` lists `board` before its `first` and `pace`, and `terms` after them. */
  readonly options: Partial<
    Record<'board' | 'terms' | 'help' | 'practice' | 'tournament' | 'stats' | 'leaderboard', Options>
  >;
  readonly helpNote?: MessageKey;

  /** `marks` are the server's own X and O, if it `takesMarks`. With `asText` they must fit a text board. */
  lookOf(rules: Rules, marks?: Look['marks'], asText?: boolean): Look;
  readonly takesMarks?: boolean;
  defaultStyle(rules: Rules): Style;
  titleShowsLineLength?(rules: Rules): boolean;
  /** Called at the start, so that the first board is not late. */
  warmUp?(): void;

  /** Without this the computer moves at random, and there are no levels, hints or reviews. */
  readonly computer?: {
    strategyFor(rules: Rules): Strategy;
    /** Those that a member may ask for, weakest first. `COMMON_LEVELS`, unless given. */
    readonly levels?: readonly Level[];
    /** `matched` picks one from the member's results. */
    readonly defaultLevel: Level | 'matched';
  };

  readonly ladders: readonly Ladder[];
  /** The first, unless given. */
  ladderFor?(rules: Rules): Ladder;
  /** `points` are for different members beaten at the usual size, and `ratings` for games that were agreed to be rated. */
  readonly ranksBy: 'points' | 'ratings';
  /** A shorter game is ranked only if its loser was lost on the board. Any other would only farm points. */
  readonly fewestRankedMoves: number;

  /** A game as files for other programs. `recordFiles` writes SGF, for moves that are points. */
  filesOf?(record: GameRecord): RecordFile[];
  /** The sizes and options of its `position` command, which reads records from elsewhere. */
  readonly imports?: { readonly largest: number; readonly options: Options };
  readonly puzzles?: Puzzles;
  /** Needs a `computer`. */
  readonly practice?: Practice;
  /** In order. */
  readonly lessons?: Partial<Record<LessonName, Lesson>>;
}

export interface Practice {
  /** The move on a board that is turned or mirrored in a way that the rules do not notice. `turn` is a place in `TURNS`. */
  turned(rules: Rules, move: Move, turn: number): Move;
  /** The puzzles that train a kind of mistake. */
  themeFor?(motif: Motif): Theme;
}

export interface Puzzles {
  /** A list of lines as `readPuzzle` takes them. */
  readonly bank: URL;
  /** Club notation, such as `h8i9`, unless given. */
  readonly readMoves?: ReadMoves;
  /** What each theme asks for. */
  readonly themes: Partial<Record<Theme, 'win' | 'proved-defence' | 'unrefuted-defence'>>;
  /**
   * The ids of the daily puzzles: a list of weeks, each from Monday to Sunday. It is a file of its own so that a change to
   * the bank moves no day's puzzle. A change to its length would move them all.
   */
  readonly calendar?: URL;
  /** For one kind only, and for good: its daily attempts and posts are stored with no kind's name. */
  readonly isUsualDaily?: boolean;
  /** What to say of a puzzle's rules, in place of the board's title. */
  describeRules?(t: Translate, rules: Rules): string;
}
