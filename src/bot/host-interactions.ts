// A host bot's own interactions, any of which it may hand over to start a game.
import {
  type APIInteraction,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  InteractionType,
  type RepliableInteraction,
} from 'discord.js';
import type { Interaction } from '../discord/caller.js';
import type { Handover } from '../discord/exchange.js';
import { KIND_COMMANDS } from '../kinds/index.js';
import { MINUTE } from '../time.js';
import { COMMANDS } from './router.js';

const KEPT_FOR = MINUTE;

export interface Arrival {
  readonly interaction: Interaction;
  readonly shardId: number;
  readonly arrivedAt: number;
}

/** discord.js's objects leave out what a game needs, such as an uncached thread's parent, so the raw events are kept. */
export class HostInteractions {
  private readonly recent = new Map<string, Arrival>();

  keep(raw: APIInteraction, shardId: number, arrivedAt: number): void {
    for (const [id, arrival] of this.recent) {
      if (arrivedAt - arrival.arrivedAt <= KEPT_FOR) break;
      this.recent.delete(id);
    }
    const { data, message, ...envelope } = raw;
    if (raw.type === InteractionType.ApplicationCommandAutocomplete) return;
    this.recent.set(raw.id, { interaction: envelope as Interaction, shardId, arrivedAt });
  }

  /** The interaction as it would have come for `/game start` with these options. Throws for ones that Discord would refuse. */
  asStartCommand(id: string, game: string, values: Record<string, unknown>): Arrival {
    const declared = COMMANDS.get(`${game} start`)?.options;
    if (!declared) throw new RangeError(`game must be ${KIND_COMMANDS.join(' or ')}, not ${game}`);
    const users: Record<string, { bot?: boolean }> = {};
    const options = Object.entries(values).flatMap(([name, given]) => {
      if (given === undefined || given === null) return [];
      if (!Object.hasOwn(declared, name)) throw new RangeError(`/${game} start has no option ${name}`);
      const { type, accepts } = declared[name];
      const user = typeof given === 'object' && 'id' in given ? (given as { id: string; bot?: boolean }) : null;
      const value = user?.id ?? given;
      if (!accepts(value)) throw new RangeError(`/${game} start does not take ${name}: ${String(value)}`);
      if (user) users[user.id] = { bot: user.bot };
      return { type, name, value };
    });

    const arrival = this.recent.get(id);
    if (!arrival) throw new Error('start takes each interaction once, within a minute of its arrival');
    this.recent.delete(id);
    const start = { type: ApplicationCommandOptionType.Subcommand, name: 'start', options };
    const data = { type: ApplicationCommandType.ChatInput, name: game, options: [start], resolved: { users } };
    const command = { ...arrival.interaction, type: InteractionType.ApplicationCommand, data };
    return { ...arrival, interaction: command as unknown as Interaction };
  }
}

/** What the host has done with an interaction so far. Only a deferred reply, and not a deferred update, has a placeholder. */
export function answerSoFar({ replied, deferred, ephemeral }: RepliableInteraction): Handover['answered'] {
  if (replied || (deferred && ephemeral === null)) return 'replied';
  return !deferred ? 'fresh' : ephemeral ? 'placeholder' : 'public-placeholder';
}
