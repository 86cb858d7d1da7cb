// What the bot needs in order to post unasked. A game that a member starts needs none of it.
import { ChannelType, PermissionFlagsBits } from 'discord.js';
import type { Translate } from '../i18n/index.js';
import { holds, type Interaction } from './caller.js';
import { type Message, notice } from './components.js';
import type { Exchange } from './exchange.js';

const PERMISSIONS = {
  view: PermissionFlagsBits.ViewChannel,
  send: PermissionFlagsBits.SendMessages,
  history: PermissionFlagsBits.ReadMessageHistory,
  'send-in-threads': PermissionFlagsBits.SendMessagesInThreads,
};
type PermissionName = keyof typeof PERMISSIONS;

/** What the invite link asks for: all that tournaments and the daily puzzle can use. */
export const INVITE_PERMISSIONS: bigint = Object.values(PERMISSIONS).reduce(
  (all, flag) => all | flag,
  PermissionFlagsBits.CreatePublicThreads | PermissionFlagsBits.AttachFiles,
);

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${INVITE_PERMISSIONS}`;
}

/** For a server that has the commands but not the bot, where no admin could grant it a permission. */
export function notInvited({ t, interaction }: Exchange): Message {
  return notice(
    t('refusal.not-invited', { link: `[${t('notice.invite')}](${inviteLink(interaction.application_id)})` }),
  );
}

/** The names of those that are not granted, as a list. Empty if all are. */
export function missingOf(t: Translate, granted: string | undefined, needed: readonly PermissionName[]): string {
  const missing = needed.filter((name) => !holds(granted, PERMISSIONS[name]));
  return missing.map((name) => t(`permission.${name}`)).join(', ');
}

export function missingToPost(t: Translate, { app_permissions: granted, channel }: Interaction): string {
  return missingOf(t, granted, ['view', 'thread_metadata' in channel ? 'send-in-threads' : 'send']);
}

export function mayStartThreads({ app_permissions: granted, channel }: Interaction): boolean {
  const needed = [PermissionFlagsBits.CreatePublicThreads, PermissionFlagsBits.SendMessagesInThreads];
  return channel.type === ChannelType.GuildText && needed.every((flag) => holds(granted, flag));
}
