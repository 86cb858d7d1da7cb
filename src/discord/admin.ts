import type { Exchange } from './exchange.js';

/**
 * Runs `work` with the server's id if the caller may manage that server. Discord's own command permissions do not
 * cover buttons, and servers can override them.
 */
export function asAdmin(exchange: Exchange, work: (guildId: string) => Promise<unknown>): Promise<unknown> {
  const { guildId, isAdmin } = exchange.caller;
  if (!guildId) return exchange.say('refusal.servers-only');
  return isAdmin ? work(guildId) : exchange.say('refusal.not-admin');
}
