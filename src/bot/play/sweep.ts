// The one timer. It expires challenges, ends games on time, repaints boards, resumes the computer, and retires old data.
import { DAY, MINUTE, SECOND } from '../../game/clock.js';
import type { Shards } from '../../store/schedule.js';
import type { Context } from '../context.js';
import { loggable } from '../discord/errors.js';
import { LEASE } from './due.js';
import type { Tasks } from './tasks.js';
import type { Uptime } from './uptime.js';

const INTERVAL = SECOND;
/** Discord allows a bot 50 requests a second, and a game takes one. */
const GAMES_AT_ONCE = 40;
const RETENTION_INTERVAL = 60 * MINUTE;

export interface SweepParts extends Pick<Context, 'store' | 'referee' | 'log' | 'now'> {
  readonly tasks: Tasks;
  readonly uptime: Uptime;
  readonly connectedShards: () => Shards;
  readonly retentionDays: number;
}

export class Sweep {
  private timer: NodeJS.Timeout | undefined;
  private current: Promise<void> | null = null;
  private readonly inHand = new Set<string>();
  private retentionDueAt = 0;
  private isFailing = false;

  constructor(private readonly parts: SweepParts) {}

  start(): void {
    this.timer = setInterval(() => this.run(), INTERVAL).unref();
  }

  stop(): void {
    clearInterval(this.timer);
  }

  /** One pass, or the one under way. It does not wait for the games that it hands to the referee. */
  run(): Promise<void> {
    if (!this.current) {
      this.current = this.pass().finally(() => {
        this.current = null;
      });
      this.parts.tasks.start('The sweep failed', this.current);
    }
    return this.current;
  }

  private async pass(): Promise<void> {
    const { uptime, log, connectedShards } = this.parts;
    const shards = connectedShards();
    if (shards.ids.length === 0) return;
    try {
      for (const id of shards.ids) await uptime.keepAlive(id);
      await this.settleDueGames(shards);
      await this.retireOldData();
      this.isFailing = false;
    } catch (error) {
      uptime.interrupt();
      if (!this.isFailing) log.error(loggable(error), 'The database is not answering; clocks are held until it does');
      this.isFailing = true;
    }
  }

  private async settleDueGames(shards: Shards): Promise<void> {
    const { store, referee, tasks, now } = this.parts;
    const room = GAMES_AT_ONCE - this.inHand.size;
    for (const id of await store.schedule.claimDue(shards, now(), now() + LEASE, room)) {
      if (this.inHand.has(id)) continue;
      this.inHand.add(id);
      tasks.start(
        'A due game was not settled',
        referee.act(id, null, null).finally(() => this.inHand.delete(id)),
      );
    }
  }

  /** One batch a pass while there is work, so that play goes on meanwhile. */
  private async retireOldData(): Promise<void> {
    const { store, now, retentionDays } = this.parts;
    if (now() < this.retentionDueAt) return;
    this.retentionDueAt = now() + RETENTION_INTERVAL;
    if (await store.erasure.retireIdlePlace(now() - retentionDays * DAY, now())) this.retentionDueAt = 0;
  }
}
