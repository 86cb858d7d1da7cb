import type {
  APIMessageTopLevelComponent,
  RESTPatchAPIChannelMessageJSONBody,
  RESTPostAPIChannelMessageJSONBody,
} from 'discord.js';
import type { RegisteredCommand } from './command-limits.js';

export interface StandInOptions {
  /** How many shards `GET /gateway/bot` recommends. */
  shards?: number;
  /** Whether User Install is enabled in the Developer Portal. It is off for a new application. */
  userInstall?: boolean;
  /** While one is set, no interaction reaches the gateway. */
  interactionsEndpointUrl?: string;
  /** Whether Activities are enabled, which gives the application an Entry Point command. */
  entryPoint?: boolean;
  /** The global commands that an earlier start has registered, as another stand-in gave them. */
  commands?: RegisteredCommand[];
  /** The portal's Default Install Settings for servers. A new application has only the commands' scope. */
  install?: { scopes: string[]; permissions: string };
  privacyPolicyUrl?: string;
  /** Adds latency and rate limits. Without it every request is answered at once. */
  network?: Network;
  /** A further check of each request body. What it returns is recorded as violations. */
  validate?: (method: string, path: string, body: unknown) => string[];
  /** False keeps no request log, private replies or expired tokens, for long load runs. */
  record?: boolean;
}

export interface Network {
  /** Each request takes a time between these, all of it before the request has any effect. */
  readonly latencyMs: readonly [least: number, most: number];
}

export interface Member {
  readonly id: string;
  /** Discord's `global_name`. */
  name: string;
  /** The same as `name` if null. */
  username: string | null;
  nick: string | null;
  locale: string;
  bot: boolean;
  permissions: bigint;
  roles: string[];
}

export interface Role {
  readonly id: string;
  name: string;
  color: number;
}

export interface Channel {
  readonly id: string;
  name: string;
  kind: 'text' | 'thread' | 'bot-dm' | 'group-dm';
  guildId: string | null;
  parentId: string | null;
  /** The bot is not a member here, and is reached only through someone's user install. */
  userInstallOnly: boolean;
  /** The bot is not in this channel's server: Add App installed only its commands, or it has been removed. */
  botAbsent: boolean;
  /** A private thread. Until the bot has been added to it, it is `closed` too. */
  private: boolean;
  appPermissions: bigint;
  /** The channel route answers 50001. */
  closed: boolean;
  archived: boolean;
  /** Only reported: the bot is taken to be one that may post there all the same. */
  locked: boolean;
  /** Only reported: nothing is archived by itself. */
  autoArchiveMinutes: number;
  deleted: boolean;
}

export interface Attachment {
  id: string;
  filename: string;
  contentType: string;
  url: string;
  data: Buffer;
  description?: string;
}

/** A live view. Edits replace its fields and never change their contents, so `{ ...message }` is a snapshot. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly ephemeralFor: string | null;
  /** Set for a member's chat message. All others are the bot's. */
  readonly authorId?: string;
  /** Who caused it, and by which command if not by a click. Null when it came by the channel route. */
  readonly origin: { memberId: string; command: string | null } | null;
  readonly createdAt: number;
  flags: number;
  content: string;
  components: APIMessageTopLevelComponent[];
  attachments: Attachment[];
  /** The members who were really notified. */
  pinged: string[];
  /** What their lock screens showed. Components give a notification no text. */
  notification: string;
  /** Members whose mentions were not allowed, and so may show as raw ids. */
  unresolved: string[];
  loading: boolean;
  deleted: boolean;
}

export interface Interaction {
  readonly id: string;
  /** Resolves at the first accepted acknowledgement, and rejects when there is none in 3 seconds. */
  readonly answered: Promise<void>;
  /** Attempts, accepted or not. */
  acknowledgements: number;
  ackMs: number | null;
  callbackType: number | null;
  /** The messages created through its token. */
  readonly messages: Message[];
}

/** The value of an attachment option. */
export interface MemberFile {
  name: string;
  data: Buffer;
  /** What the interaction claims, in place of the real size. */
  size?: number;
  /** What the interaction claims, in place of the stand-in's own link. */
  url?: string;
}

export type PlainValue = string | number | boolean;
export type OptionValues = Record<string, PlainValue | MemberFile | undefined>;

export interface RecordedRequest {
  method: string;
  /** Decoded, with no `/api/v10` and no query. */
  path: string;
  /** 0 until it is answered, and for a connection that was reset or left hanging. */
  status: number;
  body: unknown;
}

export interface Fault {
  method?: string;
  path: RegExp;
  when?: (request: RecordedRequest) => boolean;
  /** Default 1. */
  times?: number;
  /** Defaults to the status that Discord sends with `code`. */
  status?: number;
  code?: number;
  /** Answers 429 and asks for a wait of this many seconds. */
  retryAfter?: number;
  /** Answers 429 as a ban on the bot's address does: with no scope, no JSON, and no wait unless `retryAfter` gives one. */
  ban?: boolean;
  /** Answers 429 as a route's undocumented limit does: with no scope, and the wait in the body alone. */
  unscoped?: boolean;
  delayMs?: number;
  /** Do the work first, then delay or fail the response. */
  afterEffect?: boolean;
  /** Reset the connection instead of answering. */
  reset?: boolean;
  /** Keep the connection open and never answer. */
  hang?: boolean;
  /** Answers 302 with this Location. */
  redirect?: string;
}

/** A message as the bot sends it. */
export type MessageBody = RESTPatchAPIChannelMessageJSONBody &
  Pick<RESTPostAPIChannelMessageJSONBody, 'nonce' | 'enforce_nonce'>;

export interface Upload {
  /** The `n` of the form field `files[n]`. */
  index: string;
  filename: string;
  contentType: string;
  data: Buffer;
}

export interface Draft {
  body: MessageBody;
  uploads: Upload[];
}
