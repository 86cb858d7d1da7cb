// A live message is one that the bot keeps up to date: a game's board, a tournament's table or the daily post.
import { z } from 'zod';
import { type Schema, shardKeyOf } from '../database/index.js';
import { readJson } from '../stored-json.js';

/** What a message is about. The topic says which feature owns it, and the id is that feature's own. */
export interface Subject {
  readonly topic: string;
  readonly id: string;
}

const TOKEN = z.object({ token: z.string(), target: z.string(), expiresAt: z.number() }).nullable();

/** The JSON in `messages.delivery`. */
const delivery = z.object({
  /** The latest click's token, which can edit the message for a while. */
  token: TOKEN,
  /** False once Discord has refused the bot's own access to the channel. */
  channelOpen: z.boolean(),
  /** At the last click. Unlike `channelOpen`, a refused edit does not change it. */
  botWasPresent: z.boolean(),
  mayAttach: z.boolean(),
  /** Discord has rejected the picture or emoji so many times running, and they are left out until that revision. */
  rejected: z.object({ times: z.int(), untilRevision: z.int() }).nullable(),
  /** The revision that was last shown, and the stamp of its drawing. */
  shownRevision: z.int(),
  stamp: z.union([z.string(), z.number()]).nullable(),
  /** When it was last sent, how many tries have failed since one worked, and when to try again. */
  triedAt: z.number(),
  failures: z.int(),
  retryAt: z.number().nullable(),
  /** How many times the bot has posted it unasked, and when it began a post whose outcome is not known. */
  posts: z.int(),
  postingAt: z.number().nullable(),
  /** A separate message that points someone to this one. `id` is null if it is not to be removed later. */
  ping: z.object({ reason: z.string(), stamp: z.number(), id: z.string().nullable(), token: TOKEN }).nullable(),
});
const STORED_DELIVERY = z.compile(delivery);

/** Where a message is posted, how it can be edited, and how far it has caught up. */
export type Delivery = Readonly<z.infer<typeof STORED_DELIVERY> & { messageId: string | null }>;

export interface LiveMessage {
  readonly subject: Subject;
  readonly channelId: string;
  /** Modulo the shard count, this is the shard whose process looks after it. */
  readonly shardKey: number;
  /** Rises whenever its subject changes. */
  readonly revision: number;
  readonly delivery: Delivery;
}

export const UNPOSTED: Delivery = {
  messageId: null,
  token: null,
  channelOpen: true,
  botWasPresent: true,
  mayAttach: true,
  rejected: null,
  shownRevision: 0,
  stamp: null,
  triedAt: 0,
  failures: 0,
  retryAt: null,
  posts: 0,
  postingAt: null,
  ping: null,
};

export function newMessage(
  subject: Subject,
  { guildId, channelId }: { readonly guildId: string | null; readonly channelId: string },
  known: Partial<Delivery> = {},
): LiveMessage {
  return { subject, channelId, shardKey: shardKeyOf(guildId), revision: 1, delivery: { ...UNPOSTED, ...known } };
}

export function withDelivery(message: LiveMessage, change: Partial<Delivery>): LiveMessage {
  return { ...message, delivery: { ...message.delivery, ...change } };
}

export function isBehind({ revision, delivery }: LiveMessage): boolean {
  return delivery.shownRevision < revision;
}

export const MESSAGE_COLUMNS = [
  'topic',
  'subject_id',
  'messages.channel_id',
  'shard_key',
  'revision',
  'message_id',
  'delivery',
] as const;
export type MessageRow = Omit<Schema['messages'], 'view' | 'due_at' | 'held_until'>;

/** A delivery that cannot be read costs its subject nothing: the bot waits for a click to bring a new way to show it. */
export function messageIn(row: MessageRow): LiveMessage {
  const stored = readJson(STORED_DELIVERY, row.delivery) ?? { ...UNPOSTED, channelOpen: false, botWasPresent: false };
  return {
    subject: { topic: row.topic, id: row.subject_id },
    channelId: row.channel_id,
    shardKey: row.shard_key,
    revision: row.revision,
    delivery: Object.assign(stored, { messageId: row.message_id }),
  };
}

export function deliveryColumns(delivery: Delivery): Pick<MessageRow, 'message_id' | 'delivery'> {
  return { message_id: delivery.messageId, delivery: JSON.stringify({ ...delivery, messageId: undefined }) };
}
