import { Locale, PermissionFlagsBits as Permission } from 'discord.js';
import { z } from 'zod';
import type { PageFile, PageMember, PageMessage, PageState, Ping } from './page/protocol.js';
import {
  ATTACHMENT_SIZE_LIMIT,
  type Channel,
  type Interaction,
  MEMBER_PERMISSIONS,
  type Member,
  type MemberFile,
  type Message,
  type OptionValues,
  type Role,
  type StandIn,
} from './stand-in/index.js';

const MESSAGES_SHOWN = 100;
const NO_RESPONSE = 'The application did not respond';
/** Each has an initial of their own, which is all that a phone has room for. */
const PLAIN_MEMBERS = ['Carol', 'Dave', 'Erin', 'Frank', 'Grace', 'Heidi'];

const PageFiles = z.array(z.object({ option: z.string(), name: z.string(), base64: z.string() })).optional();

/** What a member can do from the page. */
export const PageAction = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('command'),
    channelId: z.string(),
    name: z.string(),
    options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
    files: PageFiles,
  }),
  z.object({ type: z.literal('say'), channelId: z.string(), content: z.string(), files: PageFiles }),
  z.object({ type: z.literal('menu'), channelId: z.string(), name: z.string(), targetId: z.string() }),
  z.object({
    type: z.literal('click'),
    messageId: z.string(),
    customId: z.string(),
    values: z.array(z.string()).optional(),
  }),
  z.object({ type: z.literal('dismiss'), messageId: z.string() }),
  z.object({ type: z.literal('locale'), locale: z.enum(Locale) }),
]);
export type PageAction = z.infer<typeof PageAction>;

/** The playground's Discord server: its members, what each of them sees, and what they can do. */
export class Guild {
  private readonly members: Member[];
  private readonly roles: Role[];
  private readonly channels: Channel[];
  /** Dismissing only hides a private reply: the bot can still edit it. */
  private readonly dismissed = new WeakSet<Message>();
  private readonly watchers = new Set<() => void>();
  private revision = 0;

  constructor(private readonly discord: StandIn) {
    const moderators = discord.addRole({ name: 'Moderators', color: 0xf0b232 });
    const club = discord.addRole({ name: 'Club', color: 0x3dc98a });
    const permissions = MEMBER_PERMISSIONS | Permission.ManageGuild | Permission.ManageMessages;
    this.roles = [moderators, club];
    this.members = [
      discord.addMember({ name: 'Alice', permissions, roles: [moderators.id, club.id] }),
      discord.addMember({ name: 'Bob', roles: [club.id] }),
      ...PLAIN_MEMBERS.map((name) => discord.addMember({ name })),
    ];
    this.channels = ['games', 'general'].map((name) => discord.addChannel({ name }));
    discord.onChange(() => this.changed());
  }

  /** The first member stands in for an unknown name. */
  member(name: string | null): Member {
    return this.members.find((member) => member.name === name) ?? this.members[0];
  }

  /** Sends what the member sees, as JSON, now and after every change. Returns a function that stops it. */
  watch(member: Member, send: (json: string) => void): () => void {
    const watcher = (): void => send(JSON.stringify(this.stateFor(member)));
    this.watchers.add(watcher);
    watcher();
    return () => void this.watchers.delete(watcher);
  }

  stateFor(viewer: Member): PageState {
    const mayUse = (needed: bigint): boolean => needed !== 0n && (viewer.permissions & needed) === needed;
    return {
      revision: this.revision,
      bot: { id: this.discord.botId, name: this.discord.bot.name },
      viewer: this.describe(viewer),
      members: this.members.map((member) => this.describe(member)),
      roles: this.roles,
      channels: this.channels.map(({ id, name }) => ({ id, name })),
      threads: this.channels.flatMap((parent) =>
        this.discord.threads(parent).map(({ id, name, archived }) => ({ id, name, archived, parentId: parent.id })),
      ),
      commands: this.discord
        .commands(this.channels[0])
        .filter(({ default_member_permissions: needed }) => needed == null || mayUse(BigInt(needed))),
      menus: this.discord.menus(this.channels[0]),
      messages: this.visibleTo(viewer).map(withoutFileData),
      mostFileBytes: ATTACHMENT_SIZE_LIMIT,
    };
  }

  /** Resolves once the bot has answered, and otherwise rejects with what to tell the member. */
  async perform(member: Member, action: PageAction): Promise<void> {
    switch (action.type) {
      case 'command': {
        const values: OptionValues = { ...action.options };
        for (const file of action.files ?? []) values[file.option] = decoded(file);
        return answered(this.discord.command(member, this.place(action.channelId), action.name, values), NO_RESPONSE);
      }
      case 'say':
        return void this.discord.say(member, this.place(action.channelId), action.content, action.files?.map(decoded));
      case 'menu': {
        const { channelId, name, targetId } = action;
        const named = [...this.members, this.discord.bot].find(({ id }) => id === targetId);
        const target = named ?? this.message(member, targetId);
        return answered(this.discord.menu(member, this.place(channelId), name, target), NO_RESPONSE);
      }
      case 'click': {
        const message = this.message(member, action.messageId);
        return answered(this.discord.click(member, message, action.customId, action.values), 'This interaction failed');
      }
      case 'dismiss': {
        const message = this.message(member, action.messageId);
        if (message.ephemeralFor) this.dismissed.add(message);
        return this.changed();
      }
      case 'locale':
        member.locale = action.locale;
        return this.changed();
    }
  }

  private get places(): Channel[] {
    return this.channels.flatMap((channel) => [channel, ...this.discord.threads(channel)]);
  }

  private place(id: string): Channel {
    const channel = this.places.find((place) => place.id === id);
    if (!channel) throw new Error('There is no such channel');
    return channel;
  }

  private visibleTo(member: Member): Message[] {
    return this.places.flatMap((channel) =>
      this.discord
        .messages(channel, member)
        .filter((message) => !this.dismissed.has(message))
        .slice(-MESSAGES_SHOWN),
    );
  }

  private message(member: Member, id: string): Message {
    const message = this.visibleTo(member).find((visible) => visible.id === id);
    if (!message) throw new Error('That message is gone');
    return message;
  }

  private describe(member: Member): PageMember {
    const { id, name, locale } = member;
    return {
      id,
      name,
      locale,
      color: this.roles.find((role) => member.roles.includes(role.id))?.color ?? 0xf2f3f5,
      managesServer: (member.permissions & Permission.ManageGuild) !== 0n,
      pings: this.pingsOf(member),
    };
  }

  private pingsOf(member: Member): Ping[] {
    const pinging = this.visibleTo(member).filter(({ pinged }) => pinged.includes(member.id));
    const lastByPlace = new Map(pinging.map((message) => [message.channelId, message]));
    return [...lastByPlace.values()]
      .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)))
      .map(({ id, channelId }) => ({ channelId, messageId: id }));
  }

  private changed(): void {
    this.revision++;
    for (const watcher of this.watchers) watcher();
  }
}

function decoded({ name, base64 }: PageFile): MemberFile {
  return { name, data: Buffer.from(base64, 'base64') };
}

function answered(interaction: Interaction, failure: string): Promise<void> {
  return interaction.answered.catch(() => Promise.reject(new Error(failure)));
}

function withoutFileData(message: Message): PageMessage {
  const attachments = message.attachments.map(({ data, ...attachment }) => ({ ...attachment, size: data.length }));
  return { ...message, attachments };
}
