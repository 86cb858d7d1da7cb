// Turning the pings on and off.
import { BOARD_IDS } from '../../boards/ids.js';
import { type Button, button, type Message, notice } from '../../discord/components.js';
import type { Exchange } from '../../discord/exchange.js';
import type { Translate } from '../../i18n/index.js';
import type { Needs } from '../../services.js';
import { admit } from '../settings/index.js';
import { isSubscribed, LIMITS, subscribe, unsubscribe } from './storage.js';

export type SubscriptionParts = Needs<'database' | 'now'>;

export function switchButton(t: Translate, isOn: boolean): Button {
  return button(BOARD_IDS.pings.write({ isOn }), t(isOn ? 'button.pings-on' : 'button.pings-off'));
}

function choiceMessage(t: Translate, isOn: boolean): Message {
  return notice(t(isOn ? 'pings.on' : 'pings.off', LIMITS), switchButton(t, !isOn));
}

export async function showChoice({ database }: SubscriptionParts, exchange: Exchange): Promise<void> {
  const { guildId, userId } = exchange.caller;
  if (!guildId) return exchange.say('refusal.servers-only');
  await exchange.tell(choiceMessage(exchange.t, await isSubscribed(database.db, guildId, userId)));
}

/** Only a member who may play can turn them on. Anyone can turn them off, anywhere. */
export async function choose(
  { database: { db }, now }: SubscriptionParts,
  exchange: Exchange,
  { isOn }: { isOn: boolean },
): Promise<void> {
  const { guildId, userId } = exchange.caller;
  if (!guildId) return exchange.say('refusal.servers-only');
  if (isOn && !(await admit(db, exchange))) return;
  await (isOn ? subscribe(db, guildId, userId, now()) : unsubscribe(db, guildId, userId));
  await exchange.respond(choiceMessage(exchange.t, isOn));
}
