import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { PermissionFlagsBits as Permission, SnowflakeUtil } from 'discord.js';
import type { Channel, Member, Message, Role, StandInOptions } from './model.js';

const TALK = Permission.ViewChannel | Permission.SendMessages | Permission.SendMessagesInThreads;
export const MEMBER_PERMISSIONS: bigint = TALK | Permission.UseApplicationCommands | Permission.UseExternalApps;
export const APP_PERMISSIONS: bigint =
  TALK |
  Permission.EmbedLinks |
  Permission.AttachFiles |
  Permission.ReadMessageHistory |
  Permission.CreatePublicThreads;

const WITHOUT_BOT =
  Permission.EmbedLinks | Permission.AttachFiles | Permission.MentionEveryone | Permission.UseExternalEmojis;

/** What an interaction reports as `app_permissions`. */
export function grantedIn(channel: Channel): string {
  return String(channel.botAbsent ? WITHOUT_BOT : channel.appPermissions);
}

export function allows(permissions: bigint, needed: bigint): boolean {
  return (permissions & Permission.Administrator) !== 0n || (permissions & needed) === needed;
}

/** Everything that exists on this Discord. It emits `change` whenever any of it changes. */
export class World extends EventEmitter {
  readonly members = new Map<string, Member>();
  readonly roles = new Map<string, Role>();
  readonly channels = new Map<string, Channel>();
  /** Oldest first, without the deleted ones. */
  readonly messages = new Map<string, Message>();
  readonly bot: Member;
  readonly token: string;
  readonly guildId: string;
  readonly record: boolean;
  /** The REST server's origin, once it listens. */
  origin = '';
  clockOffset = 0;
  private lastId = 0n;

  constructor(readonly options: StandInOptions) {
    super();
    this.setMaxListeners(0);
    this.record = options.record ?? true;
    this.guildId = this.newId();
    this.bot = this.addMember({ name: 'In a Row', bot: true });
    this.token = [Buffer.from(this.bot.id), randomBytes(4), randomBytes(28)]
      .map((part) => part.toString('base64url'))
      .join('.');
  }

  /** The time by which tokens age, and which ids and `Date` headers give. */
  now(): number {
    return Date.now() + this.clockOffset;
  }

  newId(): string {
    const fromClock = SnowflakeUtil.generate({ timestamp: this.now(), increment: 0n });
    this.lastId = fromClock > this.lastId ? fromClock : this.lastId + 1n;
    return String(this.lastId);
  }

  addMember(fields: Pick<Member, 'name'> & Partial<Member>): Member {
    const usual = { username: null, nick: null, locale: 'en-US', bot: false, roles: [] };
    const member = { ...usual, id: this.newId(), permissions: MEMBER_PERMISSIONS, ...fields };
    this.members.set(member.id, member);
    return member;
  }

  addRole({ name, color = 0 }: { name: string; color?: number }): Role {
    const role = { id: this.newId(), name, color };
    this.roles.set(role.id, role);
    return role;
  }

  addChannel(fields: Partial<Channel> = {}): Channel {
    const { id = this.newId(), kind = 'text', parentId = null } = fields;
    const inGuild = kind === 'text' || kind === 'thread';
    const channel: Channel = {
      id,
      kind,
      parentId,
      name: fields.name ?? `channel-${this.channels.size + 1}`,
      guildId: inGuild ? (fields.guildId ?? this.channels.get(parentId ?? '')?.guildId ?? this.guildId) : null,
      userInstallOnly: fields.userInstallOnly ?? kind === 'group-dm',
      botAbsent: fields.botAbsent ?? false,
      private: fields.private ?? false,
      appPermissions: fields.appPermissions ?? APP_PERMISSIONS,
      closed: fields.closed ?? false,
      archived: fields.archived ?? false,
      locked: false,
      autoArchiveMinutes: fields.autoArchiveMinutes ?? 1440,
      deleted: false,
    };
    this.channels.set(id, channel);
    return channel;
  }

  threadsOf(parent: Channel): Channel[] {
    return [...this.channels.values()].filter(({ parentId, deleted }) => parentId === parent.id && !deleted);
  }

  deleteMessage(message: Message): void {
    const live = this.messages.get(message.id) ?? message;
    live.deleted = true;
    this.messages.delete(live.id);
    this.emit('change');
  }

  deleteChannel(channel: Channel): void {
    const threads = this.threadsOf(channel);
    channel.deleted = true;
    for (const thread of threads) this.deleteChannel(thread);
    for (const message of this.messages.values()) if (message.channelId === channel.id) this.deleteMessage(message);
  }

  onChange(listener: () => void): () => void {
    this.on('change', listener);
    return () => void this.off('change', listener);
  }
}
