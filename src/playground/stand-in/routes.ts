import { PermissionFlagsBits as Permission } from 'discord.js';
import type { CommandDefinition } from './command-limits.js';
import type { CommandRegistry } from './commands.js';
import { DiscordError, lengthProblems, rejectProblems } from './errors.js';
import type { Gateway } from './gateway.js';
import type { Interactions } from './interactions.js';
import { editMessage, postMessage } from './messages.js';
import type { Channel, Draft, Message, MessageBody, Upload } from './model.js';
import { startThread, type ThreadBody } from './threads.js';
import { applicationJson, channelJson, guildMemberJson, messageJson, userJson } from './wire.js';
import { allows, type World } from './world.js';

export const CALLBACK_PATH: RegExp = /^\/interactions\/\d+\/([^/]+)\/callback$/;
const COMMANDS_PATH = /^\/applications\/\d+(?:\/guilds\/(\d+))?\/commands$/;
const WEBHOOK_MESSAGE_PATH = /^\/webhooks\/\d+\/([^/]+)\/messages\/(@original|\d+)$/;
const CHANNEL_MESSAGE_PATH = /^\/channels\/(\d+)\/messages\/(\d+)$/;
const NONCES_KEPT = 1000;
/** Discord says "a few minutes". */
const NONCE_LIFE_MS = 3 * 60_000;

export interface Call {
  query: URLSearchParams;
  body: unknown;
  uploads: Upload[];
}

/** The handler gets the path's captures, and returns the response's body, or nothing for 204. */
export type Route = [method: string, path: RegExp, handle: (call: Call, ...captures: string[]) => unknown];

function draftOf({ body, uploads }: Call): Draft {
  return { body: (body ?? {}) as MessageBody, uploads };
}

export function applicationRoutes(world: World, gateway: Gateway, commands: CommandRegistry): Route[] {
  const limit = { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 };
  const listCommands = ({ query }: Call, guildId?: string): unknown =>
    query.get('with_localizations') === 'true'
      ? commands.list(guildId ?? null)
      : commands.listWithoutLocalizations(guildId ?? null);
  const getMember = (_: Call, guildId: string, id: string): object => {
    const channels = [...world.channels.values()].filter((channel) => channel.guildId === guildId);
    if (channels.some(({ botAbsent }) => botAbsent)) throw new DiscordError('unknownGuild');
    const member = world.members.get(id);
    if (!member) throw new DiscordError('unknownMember');
    return guildMemberJson(member);
  };
  const getUser = (_: Call, id: string): object => {
    const user = world.members.get(id);
    if (!user) throw new DiscordError('unknownUser');
    return userJson(user);
  };
  return [
    [
      'GET',
      /^\/gateway\/bot$/,
      () => ({ url: gateway.url, shards: world.options.shards ?? 1, session_start_limit: limit }),
    ],
    ['GET', /^\/gateway$/, () => ({ url: gateway.url })],
    ['GET', /^\/users\/@me$/, () => userJson(world.bot)],
    ['GET', /^\/users\/(\d+)$/, getUser],
    ['GET', /^\/applications\/@me$/, () => applicationJson(world)],
    ['GET', /^\/guilds\/(\d+)\/members\/(\d+)$/, getMember],
    ['GET', COMMANDS_PATH, listCommands],
    ['PUT', COMMANDS_PATH, ({ body }, guildId) => commands.overwrite(guildId ?? null, body as CommandDefinition[])],
  ];
}

export function interactionRoutes(world: World, interactions: Interactions): Route[] {
  const callback = ({ body, uploads, query }: Call, token: string): unknown => {
    const sent = interactions.find(token);
    if (!sent) throw new DiscordError('unknownInteraction');
    const { type, data } = body as { type: number; data?: MessageBody };
    const response = sent.acknowledge(type, { body: data ?? {}, uploads });
    return query.get('with_response') === 'true' ? response() : undefined;
  };
  const json = (message: Message): object => messageJson(world, message);
  return [
    ['POST', CALLBACK_PATH, callback],
    ['POST', /^\/webhooks\/\d+\/([^/]+)$/, (call, token) => json(interactions.webhook(token).followUp(draftOf(call)))],
    ['GET', WEBHOOK_MESSAGE_PATH, (_, token, id) => json(interactions.webhook(token).message(id))],
    ['PATCH', WEBHOOK_MESSAGE_PATH, (call, token, id) => json(interactions.webhook(token).edit(id, draftOf(call)))],
    ['DELETE', WEBHOOK_MESSAGE_PATH, (_, token, id) => world.deleteMessage(interactions.webhook(token).message(id))],
  ];
}

export function channelRoutes(world: World): Route[] {
  const byNonce = new Map<string, Message>();

  const openChannel = (id: string): Channel => {
    const channel = world.channels.get(id);
    if (!channel || channel.deleted) throw new DiscordError('unknownChannel');
    if (
      channel.closed ||
      channel.userInstallOnly ||
      channel.botAbsent ||
      !allows(channel.appPermissions, Permission.ViewChannel)
    ) {
      throw new DiscordError('missingAccess');
    }
    return channel;
  };

  const publicMessage = (channel: Channel, id: string): Message => {
    const message = world.messages.get(id);
    if (message?.channelId !== channel.id || message.ephemeralFor) throw new DiscordError('unknownMessage');
    return message;
  };

  const post = (call: Call, channelId: string): object => {
    const channel = openChannel(channelId);
    const needed = channel.kind === 'thread' ? Permission.SendMessagesInThreads : Permission.SendMessages;
    if (!allows(channel.appPermissions, needed)) throw new DiscordError('missingPermissions');
    const draft = draftOf(call);
    const nonce = String(draft.body.nonce ?? '');
    rejectProblems(lengthProblems('nonce', nonce, 0, 25));
    const earlier = draft.body.enforce_nonce ? byNonce.get(nonce) : undefined;
    const isRepeat = earlier && world.now() - earlier.createdAt < NONCE_LIFE_MS;
    const message = isRepeat ? earlier : postMessage(world, channel, draft, { ephemeralFor: null, origin: null });
    if (nonce) byNonce.set(nonce, message);
    if (byNonce.size > NONCES_KEPT) byNonce.delete(byNonce.keys().next().value as string);
    return { ...messageJson(world, message), nonce: draft.body.nonce };
  };

  const edit = (call: Call, channelId: string, id: string): object => {
    const channel = openChannel(channelId);
    const message = publicMessage(channel, id);
    if (channel.archived) throw new DiscordError('archivedThread');
    return messageJson(world, editMessage(world, channel, message, draftOf(call)));
  };

  const read = (_: Call, channelId: string, id: string): object => {
    const channel = openChannel(channelId);
    if (!allows(channel.appPermissions, Permission.ReadMessageHistory)) throw new DiscordError('missingAccess');
    return messageJson(world, publicMessage(channel, id));
  };

  /** Only the form with `after`: the messages that follow that id, newest first. */
  const history = ({ query }: Call, channelId: string): object[] => {
    if (!allows(openChannel(channelId).appPermissions, Permission.ReadMessageHistory)) return [];
    const after = BigInt(query.get('after') ?? 0);
    return [...world.messages.values()]
      .filter((message) => message.channelId === channelId && !message.ephemeralFor && BigInt(message.id) > after)
      .slice(0, Number(query.get('limit') ?? 50))
      .reverse()
      .map((message) => messageJson(world, message));
  };

  const postThread = ({ body }: Call, channelId: string): object =>
    channelJson(startThread(world, openChannel(channelId), body as ThreadBody));

  return [
    ['GET', /^\/channels\/(\d+)$/, (_, id) => channelJson(openChannel(id))],
    ['POST', /^\/channels\/(\d+)\/threads$/, postThread],
    ['GET', /^\/channels\/(\d+)\/messages$/, history],
    ['POST', /^\/channels\/(\d+)\/messages$/, post],
    ['GET', CHANNEL_MESSAGE_PATH, read],
    ['PATCH', CHANNEL_MESSAGE_PATH, edit],
    [
      'DELETE',
      CHANNEL_MESSAGE_PATH,
      (_, channelId, id) => world.deleteMessage(publicMessage(openChannel(channelId), id)),
    ],
  ];
}
