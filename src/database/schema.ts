// The tables of the present storage format. Each is queried by the feature that owns it.
import type { Kysely } from 'kysely';

// Discord's ids are text and times are milliseconds. There are no booleans, which libsql cannot bind.
export interface Schema {
  schema_version: { version: number };
  games: {
    id: string;
    /** The server's id, or the channel's outside a server. */
    place_id: string;
    guild_id: string | null;
    channel_id: string;
    /** Members' ids are never inside the JSON columns, so that they can be found and erased. */
    host_id: string;
    guest_id: string;
    rematch_of: string | null;
    version: number;
    ended_at: number | null;
    state: string;
    review: string | null;
    /** Why the row could not be read, once it has been set aside. */
    fault: string | null;
  };
  /** One row for each message that the bot keeps up to date. `live/message.ts` describes it. */
  messages: {
    topic: string;
    subject_id: string;
    channel_id: string;
    /** Usually the server's id shifted right by 22. */
    shard_key: number;
    revision: number;
    message_id: string | null;
    delivery: string;
    view: string | null;
    /** When the work loop next looks at it, and until when one process has it in hand. */
    due_at: number | null;
    held_until: number;
  };
  /** Who is in an open game. The key allows one game per member per channel; store/seats.ts has the exceptions. */
  seats: { user_id: string; channel_id: string; game_id: string };
  /** Who has chosen to confirm each move in a server's rated games. */
  confirmers: { place_id: string; user_id: string };
  /** One row for each member of each game that counts. A crowd's is under the server's id. */
  results: {
    game_id: string;
    user_id: string;
    place_id: string;
    kind: string;
    opponent_id: string;
    level: string | null;
    /** The help that the member had against the computer. Null also for a game of an earlier format. */
    assistance: 'aids' | 'retry' | null;
    score: number;
    /** For a win that counts on a ladder that ranks by points, the ladder's name, until its leaderboard is reset. */
    won_on: string | null;
    ended_at: number;
    /** When the member's moves were searched for drills. */
    analysed_at: number | null;
  };
  standings: {
    place_id: string;
    ladder: string;
    user_id: string;
    /** Where the ladder ranks by points, how many different members they have beaten. The rating is then unused. */
    points: number;
    rating: number;
    deviation: number;
    volatility: number;
    wins: number;
    losses: number;
    draws: number;
    played_at: number;
  };
  /** `active_at` may lag behind the latest game; retention brings it up to date before deleting anything. */
  places: { id: string; active_at: number; settings: string | null };
  /** `process` is a random name for the one that wrote last. */
  heartbeats: { shard_count: number; shard_id: number; beat_at: number; process: string | null };
  /** The spans in which no process served a shard. */
  outages: { shard_count: number; shard_id: number; began_at: number; ended_at: number };
  /** Each member who has opened a puzzle or a lesson, with the last one that they touched, and where. */
  solvers: { user_id: string; slot: string; channel_id: string; active_at: number };
  attempts: {
    user_id: string;
    /** Names a puzzle, a day, a lesson or a drill. */
    slot: string;
    puzzle_id: string;
    /** For a daily puzzle, the server among whose solvers it counts. */
    guild_id: string | null;
    step: number;
    state: string;
    touched_at: number;
    solved_at: number | null;
    /** When the member shared a daily result in that server, whose post then names them. */
    listed_at: number | null;
  };
  /** A member's mistake in a game, as a position to practise. `move` counts from 0. */
  drills: {
    user_id: string;
    game_id: string;
    move: number;
    place_id: string;
    kind: string;
    /** A hash, by which the same mistake in another game is counted without being set again. */
    position: string;
    motif: string;
    length: number;
    state: string;
    /** How many times running it has been solved. */
    run: number;
    /** Null once it is learnt, or if the same mistake is being learnt from another game. */
    due_at: number | null;
    graded_at: number | null;
    shown_at: number;
    /** The schedule's model of the member's memory. */
    stability: number;
    difficulty: number;
  };
  puzzle_ratings: {
    user_id: string;
    kind: string;
    rating: number;
    deviation: number;
    volatility: number;
    tried: number;
    solved: number;
    streak: number;
    best_streak: number;
  };
  /** Each channel that was ever picked for the daily puzzle, so that picking it again replaces that day's post. */
  daily_posts: {
    channel_id: string;
    guild_id: string;
    /** That of the admin who picked it. */
    locale: string;
    /** 1 while the channel is the server's choice. */
    is_on: 0 | 1;
    style: 'picture' | 'text';
    /** Whose daily puzzle it is. Null for the usual one. */
    kind: string | null;
  };
  /** A position that a member has posted, or one that they are exploring in private. */
  studies: {
    id: string;
    user_id: string;
    /** Where it is being explored. Null for one that was posted. */
    channel_id: string | null;
    step: number;
    state: string;
    review: string | null;
    touched_at: number;
  };
  tournaments: {
    id: string;
    guild_id: string;
    channel_id: string;
    organiser_id: string;
    version: number;
    ended_at: number | null;
    state: string;
  };
  /**
   * A tournament's state names members by `number` alone: its players from 0 up, and others from -1 down. `rank` is set once
   * it has been played to its end.
   */
  entrants: { tournament_id: string; number: number; user_id: string; kind: string; rank: number | null };
  /** For a game that a channel plays together. Votes for turns up to `counted_turn` are no longer taken. */
  crowds: { game_id: string; starter_id: string; counted_turn: number };
  /** Each voter's latest vote in a game. */
  votes: {
    user_id: string;
    game_id: string;
    turn: number;
    choice: string;
    /** The ids of the interactions that cast it, and that first named this choice. Every process orders them alike. */
    cast_in: string;
    named_in: string;
  };
  /** Who has asked to be pinged for a server's open challenges, and when they last were. */
  subscribers: { place_id: string; user_id: string; pinged_at: number };
}

/** In any column that holds a member's id, for a member who asked to be forgotten. */
export const ERASED_ID = 'erased';

export type Db = Kysely<Schema>;

export type Table = Exclude<keyof Schema, 'schema_version'>;

/** Every table with its primary key, by which a copy reads it a batch at a time. */
export const KEYS: { [Name in Table]: (keyof Schema[Name] & string)[] } = {
  games: ['id'],
  messages: ['topic', 'subject_id'],
  seats: ['user_id', 'channel_id'],
  confirmers: ['user_id', 'place_id'],
  results: ['game_id', 'user_id'],
  standings: ['user_id', 'place_id', 'ladder'],
  places: ['id'],
  heartbeats: ['shard_count', 'shard_id'],
  outages: ['ended_at', 'shard_count', 'shard_id'],
  solvers: ['user_id'],
  attempts: ['user_id', 'slot'],
  drills: ['user_id', 'game_id', 'move'],
  puzzle_ratings: ['user_id', 'kind'],
  daily_posts: ['channel_id'],
  studies: ['id'],
  tournaments: ['id'],
  entrants: ['tournament_id', 'number'],
  crowds: ['game_id'],
  votes: ['user_id', 'game_id'],
  subscribers: ['user_id', 'place_id'],
};
