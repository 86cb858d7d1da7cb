// The stand-in's objects in the form that Discord sends them.
import { type APIAttachment, ApplicationIntegrationType, ChannelType, MessageType } from 'discord.js';
import type { Channel, Member, Message } from './model.js';
import { APP_PERMISSIONS, grantedIn, type World } from './world.js';

const CHANNEL_TYPES = {
  text: ChannelType.GuildText,
  thread: ChannelType.PublicThread,
  'bot-dm': ChannelType.DM,
  'group-dm': ChannelType.GroupDM,
} as const;
const LONG_AGO = '2020-01-01T00:00:00.000Z';

export function userJson({ id, name, username, bot }: Member): object {
  return { id, username: username ?? name, global_name: name, discriminator: '0', avatar: null, bot: bot || undefined };
}

function memberJson({ roles, permissions, nick }: Member): object {
  return { roles, permissions: String(permissions), nick, joined_at: LONG_AGO, flags: 0 };
}

export function channelJson(channel: Channel): object {
  const { id, name, kind, guildId, parentId, archived, locked, autoArchiveMinutes } = channel;
  const type = channel.private ? ChannelType.PrivateThread : CHANNEL_TYPES[kind];
  if (!guildId) return { id, type };
  const thread = { archived, locked, auto_archive_duration: autoArchiveMinutes, archive_timestamp: LONG_AGO };
  const metadata = kind === 'thread' ? thread : undefined;
  return { id, type, name, guild_id: guildId, parent_id: parentId, thread_metadata: metadata };
}

export function guildMemberJson(member: Member): object {
  return { ...memberJson(member), user: userJson(member) };
}

/** The default guild, for a bot that asks for the Guilds intent and relies on discord.js's caches. */
export function guildJson(world: World): object {
  const permissions = String(APP_PERMISSIONS);
  const channels = [...world.channels.values()].filter(
    ({ guildId, kind }) => guildId === world.guildId && kind === 'text',
  );
  return {
    id: world.guildId,
    name: 'Stand-in',
    roles: [{ id: world.guildId, name: '@everyone', permissions }],
    members: [guildMemberJson(world.bot)],
    channels: channels.map(channelJson),
  };
}

export function messageJson(world: World, message: Message): object {
  return {
    id: message.id,
    channel_id: message.channelId,
    type: message.origin?.command ? MessageType.ChatInputCommand : MessageType.Default,
    author: userJson(world.members.get(message.authorId ?? '') ?? world.bot),
    application_id: message.origin ? world.bot.id : undefined,
    webhook_id: message.origin ? world.bot.id : undefined,
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: null,
    flags: message.flags,
    content: message.content,
    components: message.components,
    attachments: message.attachments.map(({ id, filename, description, url, contentType, data }) => {
      return { id, filename, description, url, proxy_url: url, content_type: contentType, size: data.length };
    }),
    embeds: [],
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    pinned: false,
    tts: false,
  };
}

export function integrationTypes(world: World): ApplicationIntegrationType[] {
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  return world.options.userInstall ? [GuildInstall, UserInstall] : [GuildInstall];
}

export function applicationJson(world: World): object {
  return {
    id: world.bot.id,
    name: world.bot.name,
    icon: null,
    description: '',
    flags: 0,
    bot: userJson(world.bot),
    bot_public: true,
    bot_require_code_grant: false,
    interactions_endpoint_url: world.options.interactionsEndpointUrl ?? null,
    privacy_policy_url: world.options.privacyPolicyUrl,
    integration_types_config: Object.fromEntries(
      integrationTypes(world).map((type) => {
        const chosen = type === ApplicationIntegrationType.GuildInstall && world.options.install;
        return [type, { oauth2_install_params: chosen || { scopes: ['applications.commands'], permissions: '0' } }];
      }),
    ),
  };
}

export interface Mentioned {
  users?: string[];
  roles?: string[];
  channels?: string[];
  attachments?: APIAttachment[];
}

/** The `resolved` field for the ids that an interaction's options or values name. */
export function resolvedJson(world: World, channel: Channel, mentioned: Mentioned): object | undefined {
  const byId = (ids: string[] | undefined, toJson: (id: string) => object): object | undefined =>
    ids?.length ? Object.fromEntries(ids.map((id) => [id, toJson(id)])) : undefined;
  const resolved = {
    users: byId(mentioned.users, (id) => userJson(existing(world.members, id, 'member'))),
    members: channel.guildId
      ? byId(mentioned.users, (id) => memberJson(existing(world.members, id, 'member')))
      : undefined,
    channels: byId(mentioned.channels, (id) => {
      const picked = existing(world.channels, id, 'channel');
      return { ...channelJson(picked), app_permissions: grantedIn(picked) };
    }),
    // Any id will do for a role, so that a test need not declare its roles.
    roles: byId(mentioned.roles, (id) => ({ id, name: 'role', color: 0, permissions: '0', ...world.roles.get(id) })),
    attachments: mentioned.attachments?.length
      ? Object.fromEntries(mentioned.attachments.map((attachment) => [attachment.id, attachment]))
      : undefined,
  };
  return Object.values(resolved).some(Boolean) ? resolved : undefined;
}

export function existing<T>(known: Map<string, T>, id: string, what: string): T {
  const found = known.get(id);
  if (!found) throw new Error(`There is no ${what} with the id ${id}`);
  return found;
}
