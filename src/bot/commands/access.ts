// Who may do what, and where. Discord's own command permissions do not cover buttons, and servers can override them.
import type { Settings } from '../../game/settings.js';
import type { Context } from '../context.js';
import type { Caller } from '../discord/caller.js';
import type { Exchange } from '../discord/exchange.js';

function allows(allowed: readonly string[], held: readonly string[]): boolean {
  return allowed.length === 0 || held.some((id) => allowed.includes(id));
}

export function isAllowedChannel(settings: Settings, caller: Caller): boolean {
  return allows(settings.channelIds, caller.channelIds);
}

/** The server's settings if they let the caller begin a game here; otherwise tells the caller why not. */
export async function admit({ store }: Context, exchange: Exchange): Promise<Settings | null> {
  const { caller } = exchange;
  const settings = await store.servers.settings(caller.guildId);
  if (!isAllowedChannel(settings, caller)) {
    await exchange.say('refusal.wrong-channel', { channels: settings.channelIds.map((id) => `<#${id}>`).join(' ') });
    return null;
  }
  if (!allows(settings.roleIds, caller.roleIds)) {
    await exchange.say('refusal.wrong-role', { roles: settings.roleIds.map((id) => `<@&${id}>`).join(' ') });
    return null;
  }
  return settings;
}

/** Runs `work` with the server's id if the caller may manage that server. */
export function asAdmin(exchange: Exchange, work: (guildId: string) => Promise<void>): Promise<void> {
  const { guildId, isAdmin } = exchange.caller;
  if (!guildId) return exchange.say('refusal.servers-only');
  return isAdmin ? work(guildId) : exchange.say('refusal.not-admin');
}
