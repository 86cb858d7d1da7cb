import { randomUUID } from 'node:crypto';
import {
  InteractionResponseType as Callback,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits as Permission,
} from 'discord.js';
import { DiscordError, rejectProblems } from './errors.js';
import type { Gateway } from './gateway.js';
import { contextOf } from './interaction-data.js';
import { ATTACHMENT_SIZE_LIMIT, editMessage, postMessage, postPlaceholder } from './messages.js';
import type { Channel, Draft, Interaction, Member, Message } from './model.js';
import { channelJson, guildMemberJson, messageJson, userJson } from './wire.js';
import { allows, grantedIn, type World } from './world.js';

const ANSWER_WITHIN_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60_000;
const USER_INSTALL_FOLLOW_UPS = 5;
const PRUNE_EVERY = 10_000;

export interface Trigger {
  member: Member;
  channel: Channel;
  command: string | null;
  clicked: Message | null;
}

/** One interaction, from its dispatch until its token expires. */
export class SentInteraction {
  readonly interaction: Interaction;
  /** How many repeated acknowledgements are not the bot's fault: one for each extra connection that got the event, and one for each injected fault. */
  excusedRepeats = 0;
  private readonly createdAt: number;
  private readonly startedAt = performance.now();
  private original: Message | null = null;
  private followUps = 0;
  private markAnswered?: () => void;

  constructor(
    private readonly world: World,
    private readonly trigger: Trigger,
  ) {
    this.createdAt = world.now();
    const answered = new Promise<void>((resolve, reject) => {
      const what = trigger.command ? `/${trigger.command}` : 'A click';
      const timer = setTimeout(() => reject(new Error(`${what} was not answered in 3 seconds`)), ANSWER_WITHIN_MS);
      timer.unref();
      this.markAnswered = () => {
        clearTimeout(timer);
        resolve();
      };
    });
    // A caller who does not wait for the answer should not get an unhandled rejection.
    answered.catch(() => {});
    const id = world.newId();
    this.interaction = { id, answered, acknowledgements: 0, ackMs: null, callbackType: null, messages: [] };
  }

  get isExpired(): boolean {
    return this.world.now() - this.createdAt > TOKEN_LIFE_MS;
  }

  /** Returns the body that `with_response` asks for. */
  acknowledge(type: number, draft: Draft): () => object {
    const { interaction } = this;
    if (interaction.callbackType !== null) throw new DiscordError('alreadyAcknowledged');
    if (this.world.now() - this.createdAt >= ANSWER_WITHIN_MS) throw new DiscordError('unknownInteraction');
    const message = this.respond(type, draft);
    this.original = message;
    interaction.callbackType = type;
    interaction.ackMs = performance.now() - this.startedAt;
    this.markAnswered?.();
    this.markAnswered = undefined;
    const carriesMessage = type === Callback.ChannelMessageWithSource || type === Callback.UpdateMessage;
    return () => ({
      interaction: {
        id: interaction.id,
        type: typeOf(this.trigger),
        response_message_id: message.id,
        response_message_loading: message.loading,
        response_message_ephemeral: message.ephemeralFor !== null,
      },
      resource: { type, message: carriesMessage ? messageJson(this.world, message) : undefined },
    });
  }

  followUp(draft: Draft): Message {
    const { channel } = this.trigger;
    // The first follow-up to a deferred reply fills its placeholder, and so keeps its visibility and pings nobody.
    if (this.original?.loading && !this.original.deleted) return this.edit('@original', draft);
    if (channel.userInstallOnly && this.followUps >= USER_INSTALL_FOLLOW_UPS) {
      throw new DiscordError('tooManyFollowUps');
    }
    const message = this.keep(postMessage(this.world, channel, draft, this.authorship(draft)));
    this.followUps++;
    return message;
  }

  message(id: string): Message {
    if (this.trigger.channel.deleted) throw new DiscordError('unknownChannel');
    const isOriginal = id === '@original' || id === this.original?.id;
    const message = isOriginal ? this.original : this.interaction.messages.find((own) => own.id === id);
    if (!message || message.deleted) throw new DiscordError('unknownMessage');
    return message;
  }

  edit(id: string, draft: Draft): Message {
    const message = this.message(id);
    if (this.trigger.channel.archived && !message.ephemeralFor) throw new DiscordError('archivedThread');
    return editMessage(this.world, this.trigger.channel, message, draft);
  }

  private respond(type: number, draft: Draft): Message {
    const { channel, clicked } = this.trigger;
    if (type === Callback.ChannelMessageWithSource) {
      return this.keep(postMessage(this.world, channel, draft, this.authorship(draft)));
    }
    if (type === Callback.DeferredChannelMessageWithSource) {
      const otherFlags = (draft.body.flags ?? 0) & ~MessageFlags.Ephemeral;
      rejectProblems(otherFlags ? ['a deferred reply takes only the Ephemeral flag'] : []);
      return this.keep(postPlaceholder(this.world, channel, this.authorship(draft)));
    }
    if (clicked && type === Callback.DeferredMessageUpdate) return clicked;
    if (clicked && type === Callback.UpdateMessage) return editMessage(this.world, channel, clicked, draft);
    throw new DiscordError('invalidBody', [`callback type ${type} cannot answer this interaction`]);
  }

  private authorship(draft: Draft): Pick<Message, 'ephemeralFor' | 'origin'> {
    const { member, channel, command } = this.trigger;
    const mayPostHere = allows(member.permissions, Permission.UseExternalApps | Permission.SendMessages);
    const isForced = channel.userInstallOnly && channel.guildId !== null && !mayPostHere;
    const isPrivate = isForced || ((draft.body.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
    return { ephemeralFor: isPrivate ? member.id : null, origin: { memberId: member.id, command } };
  }

  private keep(message: Message): Message {
    this.interaction.messages.push(message);
    return message;
  }
}

/** Sends interactions to the bot and finds them again by token. */
export class Interactions {
  private readonly byToken = new Map<string, SentInteraction>();
  private count = 0;

  constructor(
    private readonly world: World,
    private readonly gateway: Gateway,
  ) {}

  send(trigger: Trigger, data: object): Interaction {
    const { world } = this;
    if (!world.record && ++this.count % PRUNE_EVERY === 0) this.forgetExpired();
    const sent = new SentInteraction(world, trigger);
    const token = `interaction-${randomUUID()}`;
    this.byToken.set(token, sent);
    if (!world.options.interactionsEndpointUrl) {
      const event = { id: sent.interaction.id, token, data, ...triggerJson(world, trigger) };
      sent.excusedRepeats = Math.max(0, this.gateway.sendInteraction(trigger.channel.guildId, event) - 1);
    }
    return sent.interaction;
  }

  find(token: string): SentInteraction | undefined {
    return this.byToken.get(token);
  }

  /** The interaction behind a webhook route, which works from its acknowledgement until it expires. */
  webhook(token: string): SentInteraction {
    const sent = this.find(token);
    if (!sent || sent.interaction.callbackType === null) throw new DiscordError('unknownWebhook');
    if (sent.isExpired) throw new DiscordError('expiredToken');
    return sent;
  }

  private forgetExpired(): void {
    for (const [token, sent] of this.byToken) {
      if (!sent.isExpired) return;
      this.byToken.delete(token);
    }
  }
}

function typeOf(trigger: Trigger): InteractionType {
  return trigger.clicked ? InteractionType.MessageComponent : InteractionType.ApplicationCommand;
}

function triggerJson(world: World, trigger: Trigger): object {
  const { member, channel, clicked } = trigger;
  const installer = clicked?.origin?.memberId ?? member.id;
  return {
    type: typeOf(trigger),
    version: 1,
    application_id: world.bot.id,
    channel: channelJson(channel),
    channel_id: channel.id,
    context: contextOf(channel),
    locale: member.locale,
    app_permissions: grantedIn(channel),
    authorizing_integration_owners: channel.userInstallOnly ? { 1: installer } : { 0: channel.guildId ?? '0' },
    attachment_size_limit: ATTACHMENT_SIZE_LIMIT,
    entitlements: [],
    message: clicked ? messageJson(world, clicked) : undefined,
    ...(channel.guildId
      ? { guild_id: channel.guildId, guild_locale: 'en-US', member: guildMemberJson(member) }
      : { user: userJson(member) }),
  };
}
