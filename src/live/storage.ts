// The queries on `messages` that a feature runs in the transaction that changes its own rows.
import type { Expression, UpdateQueryBuilder, UpdateResult } from 'kysely';
import type { Db, Schema } from '../database/index.js';
import { deliveryColumns, type LiveMessage, MESSAGE_COLUMNS, messageIn, type Subject } from './message.js';

export function rowOf(
  db: Db,
  { topic, id }: Subject,
): UpdateQueryBuilder<Schema, 'messages', 'messages', UpdateResult> {
  return db.updateTable('messages').where('topic', '=', topic).where('subject_id', '=', id);
}

export async function loadMessage(db: Db, { topic, id }: Subject): Promise<LiveMessage | null> {
  const rows = db.selectFrom('messages').select(MESSAGE_COLUMNS).where('topic', '=', topic);
  const row = await rows.where('subject_id', '=', id).executeTakeFirst();
  return row ? messageIn(row) : null;
}

/** Takes the place of any that the subject had. `view` is for the feature's own JSON about what the message shows. */
export async function putMessage(
  db: Db,
  message: LiveMessage,
  dueAt: number,
  view: string | null = null,
): Promise<void> {
  const { subject, channelId, shardKey, revision, delivery } = message;
  const columns = {
    channel_id: channelId,
    shard_key: shardKey,
    revision,
    view,
    due_at: dueAt,
    ...deliveryColumns(delivery),
  };
  await db
    .insertInto('messages')
    .values({ topic: subject.topic, subject_id: subject.id, held_until: 0, ...columns })
    .onConflict((conflict) => conflict.columns(['topic', 'subject_id']).doUpdateSet(columns))
    .execute();
}

type Ids = readonly string[] | Expression<string>;

/**
 * Says that these subjects have changed. The work loop then draws each as it stands by then, so any number of changes
 * in the meantime take one edit.
 */
export async function outdate(db: Db, topic: string, ids: Ids, now: number): Promise<void> {
  await db
    .updateTable('messages')
    .set((row) => ({ revision: row('revision', '+', 1), due_at: now }))
    .where('topic', '=', topic)
    .where('subject_id', 'in', ids)
    .execute();
}

/** The update that has the subject drawn again by `latest`, or sooner if it is due sooner anyway. */
export function outdatingBy(db: Db, subject: Subject, latest: number): ReturnType<typeof rowOf> {
  return rowOf(db, subject).set((row) => ({
    revision: row('revision', '+', 1),
    due_at: row.case().when('due_at', '<', latest).then(row.ref('due_at')).else(latest).end(),
  }));
}

/** Deletes the rows. What is in the channel stays there. */
export async function forgetMessages(db: Db, topic: string, ids: Ids): Promise<void> {
  await db.deleteFrom('messages').where('topic', '=', topic).where('subject_id', 'in', ids).execute();
}
