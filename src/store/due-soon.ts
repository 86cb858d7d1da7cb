// The open games whose players could be at the board: those that fall due within the hour.

import { type RawBuilder, sql } from 'kysely';
import { type Db, onShards } from '../database/index.js';
import type { Shards } from '../discord/gateway-watch.js';
import { HOUR } from '../time.js';
import { BOARDS } from './saved-game.js';

function dueSoon(shards: Shards, now: number): RawBuilder<boolean> {
  return sql<boolean>`topic = ${BOARDS} and due_at > ${now} and due_at < ${now + HOUR} and ${onShards(shards)}
    and exists (select 1 from games where id = subject_id and ended_at is null)`;
}

export async function isAnyDueSoon(db: Db, shards: Shards, now: number): Promise<boolean> {
  return (
    (await db.selectFrom('messages').select('subject_id').where(dueSoon(shards, now)).limit(1).execute()).length > 0
  );
}

/** Makes them due now. */
export async function bringForward(db: Db, shards: Shards, now: number): Promise<void> {
  await db.updateTable('messages').set('due_at', now).where(dueSoon(shards, now)).execute();
}
