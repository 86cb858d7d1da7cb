// The JSON in `games.state` and `games.board`. These types are frozen, and import nothing, so
// that a rename elsewhere fails to compile in rows.ts instead of breaking saved games.

type Seat = 0 | 1;

/** In `games.guest_id`, for an open challenge. */
export const ANYONE_ID = 'anyone';

type StoredLevel =
  'random' | 'easy' | `easy-${2 | 3 | 4}` | 'medium' | `medium-${2 | 3 | 4 | 5}` | 'hard' | 'hard-2' | 'expert';

interface StoredOffer {
  readonly id: number;
  readonly kind: 'draw' | 'undo';
  readonly by: Seat;
}

type StoredOutcome =
  | {
      readonly type: 'win';
      readonly winner: Seat;
      readonly reason: 'line' | 'overline' | 'double-four' | 'double-three' | 'resignation' | 'time' | 'forfeit';
    }
  | { readonly type: 'draw'; readonly reason: 'full-board' | 'passes' | 'agreement' }
  | {
      readonly type: 'abort';
      readonly reason:
        | 'declined'
        | 'cancelled'
        | 'expired'
        | 'left-early'
        | 'no-show'
        | 'abandoned'
        | 'idle'
        | 'moderator'
        | 'unreachable'
        | 'called-off'
        | 'deserted'
        | 'no-computer';
    };

interface StoredRatingChange {
  readonly before: number;
  readonly after: number;
  readonly provisional: boolean;
}

export type StoredChoice =
  | 'x'
  | 'o'
  | 'add'
  | { readonly type: 'swap'; readonly after: number }
  | { readonly type: 'count'; readonly count: number }
  | { readonly type: 'fifth'; readonly point: number };

export interface StoredSetup {
  readonly kind: 'tictactoe' | 'gomoku';
  readonly rules: {
    readonly size: number;
    readonly line: number;
    readonly ruleSet: 'freestyle' | 'standard' | 'renju';
    readonly given?: number;
  };
  readonly opening: 'free' | 'swap2' | 'pro' | 'taraguchi10' | 'soosyrv8' | 'rif';
  readonly first: 'me' | 'opponent' | 'random';
  readonly pace: '30s' | '5m' | '1d' | '3d' | '5+5' | '10+5' | '15+10' | '30+10';
  readonly rated: boolean;
  readonly style: 'buttons' | 'text' | 'picture';
  readonly controls: 'window' | 'cursor';
  readonly setUp?: number;
  readonly again?: { readonly moves: readonly number[] } | { readonly opening: StoredSetup['opening'] };
  readonly keepsColours?: true;
}

export interface StoredState {
  /** `level` is set when the guest is the computer. */
  readonly setup: StoredSetup & { readonly level: StoredLevel | null };
  readonly tournament?: { readonly id: string; readonly name: string | null; readonly round: number };
  readonly isMatched?: true;
  readonly assistance?: 'aids' | 'retry';
  readonly locale: string;
  readonly guestLocale?: string;
  readonly marks: { readonly x: string; readonly o: string } | null;
  readonly seed: number;
  readonly interactions: readonly string[];
  readonly lastTaps?: readonly [string | null, string | null];
  /** Missing before format 7. */
  readonly usedAt?: readonly [number, number];
  readonly opener: Seat;
  /** 0 for a challenge. */
  readonly turn: number;
  readonly turnBeganAt: number;
  /** Missing until the turn's clock has been given time back. */
  readonly creditedUntil?: number;
  /** Missing where the turn began with the pace's own time. */
  readonly allowance?: number;
  readonly reserve?: { readonly waiting: number; readonly earlier: readonly number[] };
  /** Set while the game is paused, to the time that the player to act had left. */
  readonly pausedWith?: number;
  /** Who is pinged. */
  readonly alert: Seat | null;
  readonly moves: readonly number[];
  readonly choices?: readonly StoredChoice[];
  /** Before format 5, these three held Swap2's choices. `swap2` was null once the colours were settled. */
  readonly swap2?: 'place-three' | 'choose' | 'place-two' | 'choose-back' | null;
  readonly openingLength?: number;
  readonly xSeat?: Seat;
  readonly offer: StoredOffer | null;
  readonly declined: readonly StoredOffer[];
  readonly followsUndo?: true;
  readonly offersTakenBack?: number;
  readonly pickedColumn: number | null;
  readonly cursor: number | null;
  readonly tappedSlot?: number;
  readonly suggested?: number;
  readonly outcome: StoredOutcome | null;
  readonly ratingChanges: readonly [StoredRatingChange, StoredRatingChange] | null;
  readonly closed: boolean;
  /** The one player who has closed a game that is not yet `closed`. */
  readonly closedBy?: Seat;
}

interface StoredToken {
  readonly token: string;
  readonly target: string;
  readonly expiresAt: number;
}

export interface StoredDelivery {
  readonly messageId: string | null;
  readonly hook: StoredToken | null;
  readonly channelOpen: boolean;
  /** Missing where it is the same as `channelOpen`. */
  readonly botWasPresent?: boolean;
  readonly mayAttach: boolean;
  /** The last picture or emoji was rejected. In format 1 this stood alone. */
  readonly plain: boolean;
  readonly rejected?: { readonly times: number; readonly untilTurn: number };
  readonly shownVersion: number;
  readonly shownTurn: number;
  readonly failures: number;
  readonly ping?: {
    readonly kind: 'challenge' | 'accepted' | 'turn' | 'reminder' | 'result' | 'paired' | 'paused';
    readonly turn: number;
    readonly id: string | null;
    readonly token: StoredToken | null;
  };
}
