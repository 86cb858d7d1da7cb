// What a host bot is told, and what it can read. The package exports these, so a field may be added but none may go.
import type { Level } from '../computer/levels/levels.js';
import type { Move, Rules, Side } from '../engine/index.js';
import type { KindCommand } from '../kinds/index.js';

export interface GameEnd {
  id: string;
  game: KindCommand;
  guildId: string | null;
  channelId: string;
  rules: Rules;
  /** User ids. The computer plays under the bot's own. */
  players: Record<Side, string>;
  moves: readonly Move[];
  result: 'win' | 'draw' | 'abort';
  winnerId: string | null;
  reason: string;
}

export interface TournamentEnd {
  id: string;
  game: KindCommand;
  guildId: string;
  channelId: string;
  name: string | null;
  result: 'finished' | 'abandoned';
  /** Best first, without erased members. Empty if it was abandoned, or if no game was played. */
  standings: { userId: string; place: number; points: number }[];
}

export interface DailySolved {
  userId: string;
  game: KindCommand;
  guildId: string | null;
  channelId: string;
  /** The puzzle's own day in UTC, such as `2027-01-31`. An older one can still be solved from its post. */
  date: string;
  /** Wrong moves made on the way. */
  misses: number;
  hadHint: boolean;
}

export interface HostEvents {
  gameEnd: [GameEnd];
  tournamentEnd: [TournamentEnd];
  dailySolved: [DailySolved];
}

/** One game on one server. */
export interface Scope {
  guildId: string;
  /** `tictactoe` unless given. */
  game?: KindCommand;
  /** As in `start`, such as `renju` or `ultimate`. */
  rules?: Rules['ruleSet'] | 'classic';
}

export interface MemberStats {
  /** These three count games against members, rated or not. In Gomoku they cover all its rule sets. */
  wins: number;
  losses: number;
  draws: number;
  /** Null until a rated game has been played under these rules. */
  rating: number | null;
  /** The strongest level that was beaten with no hint or undo. */
  bestLevel: Level | null;
}

export interface Leaderboard {
  pages: number;
  /** Up to ten. `score` is a rating, or points in classic tic-tac-toe. Members who are equal share a place. */
  rows: { place: number; userId: string; score: number; wins: number; losses: number; draws: number }[];
}
