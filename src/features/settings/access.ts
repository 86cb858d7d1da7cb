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

export function isAllowedChannel(settings: Settings, caller: Caller): boolean {
  return allows(settings.channelIds, caller.channelIds);
}

export function hasAllowedRole(settings: Settings, roleIds: readonly string[]): boolean {
  return allows(settings.roleIds, roleIds);
}

/** The server's settings if they let the caller begin a game here; otherwise tells the caller why not. */
export async function admit(db: Db, exchange: Exchange): Promise<Settings | null> {
  const { caller } = exchange;
  const settings = await loadSettings(db, caller.guildId);
  if (!isAllowedChannel(settings, caller)) {
    await exchange.say('refusal.wrong-channel', { channels: settings.channelIds.map(channelMention).join(' ') });
    return null;
  }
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
