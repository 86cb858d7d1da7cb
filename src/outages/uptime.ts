// Keeps downtime off the players' clocks. Time counts only while clicks can arrive and be saved.
import { randomUUID } from 'node:crypto';
import type { Db } from '../database/index.js';
import type { GatewayWatch } from '../discord/gateway-watch.js';
import type { Outage } from '../game/clock.js';
import { MINUTE, SECOND } from '../time.js';
import type { ApiWatch } from './api-watch.js';
import {
  type Beat,
  LONGEST_SILENCE,
  loadOutages,
  resumeHeartbeat,
  type ShardOutage,
  writeHeartbeat,
} from './heartbeats.js';

const BEAT_INTERVAL = 3 * SECOND;
/** How long a failed save counts against the bot's health, unless another succeeds. */
const FAILURE_MEMORY = MINUTE;
/** The sweep sees a heartbeat's acknowledgement up to a second late. */
const HEARING_SLACK = SECOND;
const MOST_FAILED_GAMES = 10_000;

export class Uptime {
  /** When this process last knew that it was listening. A shard is missing from an interruption until it has resumed. */
  private readonly listenedAt = new Map<number, number>();
  /** When each interruption began, where that is known to be before the last heartbeat. */
  private readonly awaySince = new Map<number, number>();
  private readonly beatAt = new Map<number, number>();
  private readonly writing = new Map<number, Promise<void>>();
  private outages: ShardOutage[] = [];
  /** Games in which a click could not be saved or shown. Each has had an outage of its own. */
  private readonly failedGames = new Map<string, number>();
  private saveFailedAt: number | null = null;
  private beatsAreFailing = false;
  private readonly process = randomUUID();
  private otherBeatAt = 0;

  constructor(
    private readonly db: Db,
    private readonly gateway: GatewayWatch,
    private readonly api: ApiWatch,
    private readonly now: () => number,
  ) {}

  get canSave(): boolean {
    return !this.beatsAreFailing && (this.saveFailedAt === null || this.now() - this.saveFailedAt > FAILURE_MEMORY);
  }

  /** When another process was last known to serve one of this one's shards. */
  get otherSeenAt(): number {
    return this.otherBeatAt;
  }

  /** The stored one that ended last, of any shard. */
  get latestOutage(): Outage | undefined {
    return this.outages.at(-1);
  }

  interrupt(shardId: number, since: number = this.now()): void {
    this.listenedAt.delete(shardId);
    this.awaySince.set(shardId, Math.min(since, this.awaySince.get(shardId) ?? since));
  }

  /** A connection may have been dead for a while before discord.js noticed. */
  noteDisconnection(shardId: number): void {
    const silence = this.gateway.silenceOf(shardId);
    this.interrupt(shardId, this.now() - (Number.isFinite(silence) ? Math.round(silence) : 0));
  }

  noteSave(): void {
    this.saveFailedAt = null;
  }

  noteFailedClick(gameId: string): void {
    this.saveFailedAt = this.now();
    this.giveGrace(gameId);
  }

  giveGrace(gameId: string): void {
    if (this.failedGames.size >= MOST_FAILED_GAMES) this.failedGames.clear();
    this.failedGames.set(gameId, this.now());
  }

  /** Whether every click that was made on a game's shard up to `time` must have arrived. */
  hasHeardUpTo(shardKey: number, time: number): boolean {
    return this.now() - this.gateway.silenceOf(shardKey % this.gateway.shardCount) + HEARING_SLACK >= time;
  }

  /** Call this every second, even while earlier calls wait for a slow database: it is the proof of being awake. */
  async keepAlive(shardId: number): Promise<void> {
    if (this.api.downSince !== null) return this.interrupt(shardId, this.api.downSince);
    if (this.hasBeenAway(shardId)) return this.resume(shardId);
    const now = this.now();
    this.listenedAt.set(shardId, now);
    if (this.writing.has(shardId) || now - (this.beatAt.get(shardId) ?? 0) < BEAT_INTERVAL) return;
    await this.write(shardId, (beat) => writeHeartbeat(this.db, beat));
  }

  /** The outages that ended after `since`, oldest first. If the game's shard has only just come back, that is stored first. */
  outagesOf(gameId: string, shardKey: number, since: number): Outage[] | Promise<Outage[]> {
    const shardId = shardKey % this.gateway.shardCount;
    const { downSince } = this.api;
    if (downSince !== null) {
      return [
        ...this.knownOutages(gameId, shardKey, since),
        { beganAt: downSince, endedAt: Math.max(this.now(), since) },
      ];
    }
    if (!(this.gateway.serves(shardId) && this.hasBeenAway(shardId))) return this.knownOutages(gameId, shardKey, since);
    return this.resume(shardId).then(() => this.knownOutages(gameId, shardKey, since));
  }

  private knownOutages(gameId: string, shardKey: number, since: number): Outage[] {
    const recent = this.outages.slice(this.outages.findLastIndex(({ endedAt }) => endedAt <= since) + 1);
    const outages: Outage[] = recent.filter(({ count, id }) => shardKey % count === id);
    const failedAt = this.failedGames.get(gameId) ?? since;
    const isCovered = outages.some(({ beganAt, endedAt }) => beganAt <= failedAt && failedAt <= endedAt);
    if (failedAt > since && !isCovered) outages.push({ beganAt: failedAt, endedAt: failedAt });
    return outages.sort((a, b) => a.endedAt - b.endedAt);
  }

  private hasBeenAway(shardId: number): boolean {
    return Math.abs(this.now() - (this.listenedAt.get(shardId) ?? Number.NEGATIVE_INFINITY)) > LONGEST_SILENCE;
  }

  private async resume(shardId: number): Promise<void> {
    // Whoever is writing may be resuming the shard already.
    while (this.writing.has(shardId)) await this.writing.get(shardId);
    if (!this.hasBeenAway(shardId)) return;
    const awaySince = this.listenedAt.has(shardId) ? null : (this.awaySince.get(shardId) ?? this.now());
    await this.write(
      shardId,
      (beat) => resumeHeartbeat(this.db, beat, awaySince),
      () => {
        this.listenedAt.set(shardId, this.now());
        this.awaySince.delete(shardId);
      },
    );
  }

  /** Each heartbeat also picks up the outages that other processes have stored. */
  private write(shardId: number, heartbeat: (beat: Beat) => Promise<number>, onWritten?: () => void): Promise<void> {
    const written = (async (): Promise<void> => {
      try {
        const beat = { count: this.gateway.shardCount, id: shardId, process: this.process, now: this.now() };
        const otherBeatAt = await heartbeat(beat);
        this.otherBeatAt = Math.max(this.otherBeatAt, otherBeatAt);
        // Another process may commit an outage a while after its end.
        const since = (this.outages.at(-1)?.endedAt ?? 0) - MINUTE;
        const recent = await loadOutages(this.db, since);
        this.outages = [...this.outages.filter(({ endedAt }) => endedAt <= since), ...recent];
        this.beatAt.set(shardId, this.now());
        this.beatsAreFailing = false;
        onWritten?.();
      } catch (error) {
        this.beatsAreFailing = true;
        this.interrupt(shardId);
        throw error;
      } finally {
        this.writing.delete(shardId);
      }
    })();
    this.writing.set(shardId, written);
    return written;
  }
}
