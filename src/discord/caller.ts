// Who sent an interaction and from where, read from the raw event so that nothing depends on discord.js's caches.
import {
  type APIChatInputApplicationCommandInteraction,
  type APIContextMenuInteraction,
  type APIMessageComponentInteraction,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord.js';

export type Interaction =
  APIChatInputApplicationCommandInteraction | APIContextMenuInteraction | APIMessageComponentInteraction;

/** All that Discord grants an app in a server that does not have its bot. */
const GRANTED_TO_ANY_APP =
  PermissionFlagsBits.AttachFiles |
  PermissionFlagsBits.EmbedLinks |
  PermissionFlagsBits.MentionEveryone |
  PermissionFlagsBits.UseExternalEmojis;

export function holds(permissions: string | undefined, flag: bigint): boolean {
  return (BigInt(permissions ?? 0) & (flag | PermissionFlagsBits.Administrator)) !== 0n;
}

export class Caller {
  readonly userId: string;
  readonly guildId: string | null;
  readonly channelId: string;

  constructor(private readonly interaction: Interaction) {
    this.userId = (interaction.member?.user ?? interaction.user)?.id ?? '';
    this.guildId = interaction.guild_id ?? null;
    this.channelId = interaction.channel.id;
  }

  /** The channel, and for a thread its parent too. */
  get channelIds(): string[] {
    const { channel } = this.interaction;
    return 'parent_id' in channel && channel.parent_id ? [channel.id, channel.parent_id] : [channel.id];
  }

  /** The server's id is also the id of its everyone role. */
  get roleIds(): string[] {
    return [...(this.interaction.member?.roles ?? []), ...(this.guildId ? [this.guildId] : [])];
  }

  get isAdmin(): boolean {
    return holds(this.interaction.member?.permissions, PermissionFlagsBits.ManageGuild);
  }

  get isModerator(): boolean {
    return this.isAdmin || holds(this.interaction.member?.permissions, PermissionFlagsBits.ManageMessages);
  }

  get mayAttach(): boolean {
    return holds(this.interaction.app_permissions, PermissionFlagsBits.AttachFiles);
  }

  get isAloneWithBot(): boolean {
    return this.interaction.context === InteractionContextType.BotDM;
  }

  /** False where the commands were installed without the bot: there it can act through interaction tokens alone. */
  get botIsPresent(): boolean {
    if (!this.guildId) return this.interaction.context !== InteractionContextType.PrivateChannel;
    const granted = BigInt(this.interaction.app_permissions ?? 0);
    return !this.isUserInstall && (granted === 0n || (granted & ~GRANTED_TO_ANY_APP) !== 0n);
  }

  private get isUserInstall(): boolean {
    const owners = this.interaction.authorizing_integration_owners;
    return ApplicationIntegrationType.UserInstall in owners && !(ApplicationIntegrationType.GuildInstall in owners);
  }

  /** Discord then turns every answer private, so no opponent would see a board. */
  get isForcedPrivate(): boolean {
    const { member, channel } = this.interaction;
    if (!member || !this.isUserInstall) return false;
    const { UseExternalApps, SendMessages, SendMessagesInThreads } = PermissionFlagsBits;
    const needed = [UseExternalApps, 'thread_metadata' in channel ? SendMessagesInThreads : SendMessages];
    return !needed.every((flag) => holds(member.permissions, flag));
  }
}
