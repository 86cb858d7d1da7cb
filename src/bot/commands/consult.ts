import type { Context } from '../context.js';
import type { Exchange } from '../discord/exchange.js';

const MOST_AT_ONCE = 20;

/** Runs a hint or an analysis: one at a time per member, and a bounded number in all. */
export async function consult(
  { consultations }: Context,
  exchange: Exchange,
  work: () => Promise<void>,
): Promise<void> {
  const { userId } = exchange.caller;
  if (consultations.has(userId) || consultations.size >= MOST_AT_ONCE) return exchange.say('refusal.engine-busy');
  consultations.add(userId);
  try {
    await work();
  } finally {
    consultations.delete(userId);
  }
}
