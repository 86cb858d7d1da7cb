// Who may begin a game, and where.
import { roleMention } from 'discord.js';
import type { Db } from '../../database/index.js';
import type { Caller } from '../../discord/caller.js';
import type { Exchange } from '../../discord/exchange.js';
import { channelMention, mention } from '../../discord/formatting.js';
import type { Settings } from './settings.js';
import { loadSettings } from './storage.js';

function allows(allowed: readonly string[], held: readonly string[]): boolean {
  return allowed.length === 0 || held.some((id) => allowed.includes(id));
}

function rolesText({ roleIds }: Settings): string {
  return roleIds.map(roleMention).join(' ');
}

export function isAllowedChannel(settings: Settings, { channelIds }: Pick<Caller, 'channelIds'>): boolean {
  return allows(settings.channelIds, channelIds);
}

export function hasAllowedRole(settings: Settings, roleIds: readonly string[]): boolean {
  return allows(settings.roleIds, roleIds);
}

/** Whether games may begin in the caller's channel; otherwise tells the caller where they may. */
export async function admitChannel(settings: Settings, exchange: Exchange): Promise<boolean> {
  if (isAllowedChannel(settings, exchange.caller)) return true;
  await exchange.say('refusal.wrong-channel', { channels: settings.channelIds.map(channelMention).join(' ') });
  return false;
}

/** The server's settings if they let the caller begin a game here; otherwise tells the caller why not. */
export async function admit(db: Db, exchange: Exchange): Promise<Settings | null> {
  const { caller } = exchange;
  const settings = await loadSettings(db, caller.guildId);
  if (!(await admitChannel(settings, exchange))) return null;
  if (!hasAllowedRole(settings, caller.roleIds)) {
    await exchange.say('refusal.wrong-role', { roles: rolesText(settings) });
    return null;
  }
  return settings;
}

/** Whether a member with these roles could accept the caller's challenge; otherwise tells the caller why not. */
export async function admitGuest(
  settings: Settings,
  exchange: Exchange,
  guestId: string,
  roleIds: readonly string[],
): Promise<boolean> {
  if (hasAllowedRole(settings, roleIds)) return true;
  await exchange.say('refusal.guest-role', { player: mention(guestId), roles: rolesText(settings) });
  return false;
}
