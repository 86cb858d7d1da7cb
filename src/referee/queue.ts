const MOST_A_MEMBER = 8;
const MOST_ONLOOKERS = 100;

interface GameQueue {
  tail: Promise<unknown>;
  /** Whose each waiting or running task is; null for the bot's own. */
  readonly askers: (string | null)[];
  players: readonly (string | null)[];
}

/** Runs each game's tasks one at a time. It holds nothing for a game whose tasks are done. */
export class GameQueues {
  private readonly queues = new Map<string, GameQueue>();

  /** Nobody can fill a queue, and no crowd can keep a player out of it. */
  hasRoom(gameId: string, userId: string): boolean {
    const queue = this.queues.get(gameId);
    if (!queue) return true;
    const own = queue.askers.filter((asker) => asker === userId).length;
    return own < MOST_A_MEMBER && (queue.askers.length < MOST_ONLOOKERS || queue.players.includes(userId));
  }

  has(gameId: string): boolean {
    return this.queues.has(gameId);
  }

  /** For a running task to call once it has loaded the game. */
  notePlayers(gameId: string, userIds: readonly (string | null)[]): void {
    const queue = this.queues.get(gameId);
    if (queue) queue.players = userIds;
  }

  async run<T>(gameId: string, userId: string | null, task: () => Promise<T>): Promise<T> {
    const queue = this.queues.get(gameId) ?? { tail: Promise.resolve(), askers: [], players: [] };
    this.queues.set(gameId, queue);
    queue.askers.push(userId);
    const result = queue.askers.length > 1 ? queue.tail.then(task, task) : task();
    queue.tail = result;
    try {
      return await result;
    } finally {
      queue.askers.shift();
      if (queue.askers.length === 0) this.queues.delete(gameId);
    }
  }
}
