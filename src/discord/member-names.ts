import { inBatches } from '../batches.js';
import { MINUTE } from '../time.js';
import { retryDelay } from './errors.js';
import type { MemberName, Messenger } from './messenger.js';

/** When a tournament ends, all its players may ask for the export at once. */
const KEPT_FOR = MINUTE;

/** By user id. */
export type Names = ReadonlyMap<string, MemberName>;

/** Names for where a mention cannot go, such as a file. None is stored, so they are asked of Discord. */
export class MemberNames {
  private readonly recent = new Map<string, Promise<MemberName>>();

  constructor(private readonly messenger: Messenger) {}

  /** It leaves out those whom Discord does not know, and the rest once it stops answering. */
  async of(guildId: string | null, userIds: readonly string[]): Promise<Names> {
    const names = new Map<string, MemberName>();
    let isAnswering = true;
    await inBatches(userIds, async (userId) => {
      try {
        if (isAnswering) names.set(userId, await this.ask(guildId, userId));
      } catch (error) {
        if (retryDelay(error) !== null) isAnswering = false;
      }
    });
    return names;
  }

  private ask(guildId: string | null, userId: string): Promise<MemberName> {
    const key = `${guildId}:${userId}`;
    const known = this.recent.get(key);
    if (known) return known;
    const name = this.messenger.nameOf(guildId, userId);
    this.recent.set(key, name);
    setTimeout(() => this.recent.delete(key), KEPT_FOR).unref();
    return name;
  }
}
