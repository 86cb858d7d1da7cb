const MOST_A_MEMBER = 8;
const MOST_ONLOOKERS = 100;

interface Line {
  tail: Promise<unknown>;
  /** Whose each waiting or running task is; null for the bot's own. */
  readonly askers: (string | null)[];
  players: readonly (string | null)[];
}

/** Runs each game's tasks one at a time. It holds nothing for a game whose tasks are done. */
export class GameQueues {
  private readonly lines = new Map<string, Line>();

  /** Nobody can fill a queue, and no crowd can keep a player out of it. */
  hasRoom(gameId: string, userId: string): boolean {
    const line = this.lines.get(gameId);
    if (!line) return true;
    const own = line.askers.filter((asker) => asker === userId).length;
    return own < MOST_A_MEMBER && (line.askers.length < MOST_ONLOOKERS || line.players.includes(userId));
  }

  /** For a running task to call once it has loaded the game. */
  notePlayers(gameId: string, userIds: readonly (string | null)[]): void {
    const line = this.lines.get(gameId);
    if (line) line.players = userIds;
  }

  async run<T>(gameId: string, userId: string | null, task: () => Promise<T>): Promise<T> {
    const line = this.lines.get(gameId) ?? { tail: Promise.resolve(), askers: [], players: [] };
    this.lines.set(gameId, line);
    line.askers.push(userId);
    const result = line.askers.length > 1 ? line.tail.then(task, task) : task();
    line.tail = result;
    try {
      return await result;
    } finally {
      line.askers.shift();
      if (line.askers.length === 0) this.lines.delete(gameId);
    }
  }
}
