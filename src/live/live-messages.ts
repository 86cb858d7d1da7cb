// Shows live messages and stores what came of it. It knows no game: a feature gives it a subject and a way to draw it.
import { RESTJSONErrorCodes } from 'discord.js';
import { sql } from 'kysely';
import { precompile, type Schema } from '../database/index.js';
import { codeOf, loggable } from '../discord/errors.js';
import type { Exchange } from '../discord/exchange.js';
import type { Needs } from '../services.js';
import { SECOND } from '../time.js';
import { type Delivery, deliveryColumns, type LiveMessage, type Subject } from './message.js';
import { type Drawing, type Route, Sending, type SendResult } from './show.js';
import { loadMessage, outdate, outdatingBy, rowOf } from './storage.js';
import { LEASE } from './work-loop.js';

/** What it takes to delete a message. */
export type Removable = Pick<Delivery, 'messageId' | 'token' | 'channelOpen'>;

type Recorded = Pick<Schema['messages'], 'message_id' | 'delivery' | 'due_at' | 'revision'> &
  Subject & { knownId: string };

/** By then a request that another process had sent has arrived, or has timed out. */
const SETTLING = 15 * SECOND;

export class LiveMessages {
  private readonly writeRecord;
  /** When each message that may need a second look was last shown, oldest first. */
  private readonly shownLately = new Map<string, { subject: Subject; at: number }>();

  constructor(private readonly parts: Needs<'database' | 'messenger' | 'tasks' | 'log' | 'now'>) {
    this.writeRecord = precompile(({ topic, id, revision, knownId, message_id, delivery, due_at }: Recorded) =>
      rowOf(parts.database.db, { topic, id })
        .where('revision', '=', revision)
        .where(sql`coalesce(message_id, '')`, '=', knownId)
        .set({ message_id, delivery, due_at }),
    );
  }

  /** It stores nothing but the start of a post, and never rejects for Discord's sake. */
  show(
    message: LiveMessage,
    drawing: Drawing,
    routes: readonly Route[],
    exchange?: Exchange | null,
  ): Promise<SendResult> {
    return new Sending(this.parts, message, drawing, exchange ?? null).run(routes);
  }

  /**
   * Stores the delivery that follows `loaded`'s, and when the subject is next due. Then deletes the `obsolete` messages.
   * If the subject has changed since it was loaded, it falls due at once instead.
   */
  async record(
    loaded: LiveMessage,
    delivery: Delivery,
    dueAt: number | null,
    obsolete: readonly (Removable | null | undefined)[] = [],
  ): Promise<void> {
    const { subject, revision, channelId } = loaded;
    const [{ topic, id }, columns] = [subject, deliveryColumns(delivery)];
    const knownId = loaded.delivery.messageId ?? '';
    const write = this.writeRecord({ topic, id, revision, knownId, due_at: dueAt, ...columns });
    const spare = (await this.parts.database.write(write)).numAffectedRows ? null : await this.merge(loaded, delivery);
    for (const message of [...obsolete, spare]) if (message) this.remove(channelId, message);
  }

  /** In the background, and best effort. */
  remove(channelId: string, message: Removable): void {
    this.parts.tasks.start('An old message was not removed', this.delete(channelId, message));
  }

  /**
   * An edit by another process can land after a later one of ours. That process reports it, unless it dies first. So while
   * another is running, a message that is noted here is drawn once more when it has gone quiet. `otherSeenAt` is when another
   * process last served one of our shards. Never rejects.
   */
  async noteForSecondLook(subject: Subject, otherSeenAt: number): Promise<void> {
    const { database, log, now } = this.parts;
    const [key, at] = [`${subject.topic}:${subject.id}`, now()];
    this.shownLately.delete(key);
    this.shownLately.set(key, { subject, at });
    if (otherSeenAt <= at - SETTLING) return;
    // This process may die too, and its note with it.
    await outdatingBy(database.db, subject, at + SETTLING + LEASE)
      .execute()
      .catch((error: unknown) => log.warn(loggable(error), 'A second look was not stored'));
  }

  async takeSecondLooks(otherSeenAt: number): Promise<void> {
    const { database, now } = this.parts;
    for (const [key, noted] of [...this.shownLately]) {
      const { subject, at } = noted;
      if (now() - at < SETTLING) break;
      if (otherSeenAt > at - SETTLING) await outdate(database.db, subject.topic, [subject.id], now());
      if (this.shownLately.get(key) === noted) this.shownLately.delete(key);
    }
  }

  /**
   * Someone else changed the row while we were showing it, so our edit may have landed after theirs. A new revision has it
   * drawn again. If both posted a new message, the later one stays, and the other is returned.
   */
  private async merge({ subject, delivery: loaded }: LiveMessage, ours: Delivery): Promise<Delivery | null> {
    const { database, now } = this.parts;
    for (;;) {
      const stored = await loadMessage(database.db, subject);
      if (!stored) return null;
      const { revision, delivery: theirs } = stored;
      const hasMoved =
        theirs.messageId !== loaded.messageId && BigInt(theirs.messageId ?? 0) > BigInt(ours.messageId ?? 0);
      const [kept, other] = hasMoved ? [theirs, ours] : [ours, theirs];
      const { numUpdatedRows } = await rowOf(database.db, subject)
        .set({ ...deliveryColumns(kept), revision: revision + 1, due_at: now() })
        .where('revision', '=', revision)
        .where(sql`coalesce(message_id, '')`, '=', theirs.messageId ?? '')
        .executeTakeFirst();
      if (numUpdatedRows > 0) return [null, loaded.messageId, kept.messageId].includes(other.messageId) ? null : other;
    }
  }

  private async delete(channelId: string, { messageId, token, channelOpen }: Removable): Promise<void> {
    const { messenger, now, log } = this.parts;
    try {
      if (token && now() < token.expiresAt) return await messenger.deleteByToken(token);
    } catch (error) {
      if (codeOf(error) === RESTJSONErrorCodes.UnknownMessage) return;
    }
    if (!messageId || !channelOpen) return;
    await messenger
      .delete(channelId, messageId)
      .catch((error: unknown) => log.debug(loggable(error), 'An old message could not be deleted'));
  }
}
