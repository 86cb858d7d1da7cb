// Joins the games to a discord.js client, whether that is our own or a host bot's.
import { type APIInteraction, type Client, Events, GatewayDispatchEvents, type RepliableInteraction } from 'discord.js';
import { Exchange, type Handover } from '../discord/exchange.js';
import { GatewayWatch } from '../discord/gateway-watch.js';
import { Transport } from '../discord/transport.js';
import { forgetMember, readMemberId } from '../features/privacy/index.js';
import { atMost } from '../tasks.js';
import { answer } from './answer.js';
import type { Parts } from './features.js';
import { type Arrival, answerSoFar, HostInteractions } from './host-interactions.js';
import { assemble, type BotOptions } from './parts.js';
import { isCommandOrClick, isOurs } from './router.js';
import { jobsOf, Sweep } from './sweep.js';

/** Together they leave room to close the connections inside the ten seconds that a supervisor may give. */
const LISTENING_DRAIN_MS = 5000;
const LAST_DRAIN_MS = 1500;
const RECORDING_MS = 1000;

export interface Bot {
  readonly parts: Parts;
  /** Whether clicks can arrive on every shard. */
  isHearing(): boolean;
  /** Answers a host bot's interaction as a start command. Resolves to the game's id, or null if the member was refused. */
  startFor(interaction: RepliableInteraction, game: string, options: Record<string, unknown>): Promise<string | null>;
  /** Erases a member, as `/game forget` does. */
  forget(userId: string): Promise<void>;
  /** Runs the sweep now instead of at its next tick. */
  sweep(): Promise<void>;
  /** Resolves when nothing is in flight. */
  idle(): Promise<void>;
  /** Finishes what is in flight, then lets go of the client. The database and the computer's threads stay open. */
  close(): Promise<void>;
}

export function startBot(client: Client, options: BotOptions): Bot {
  const { log, commandNames, observer = {} } = options;
  const transport = new Transport(client, log);
  const { now = transport.clock.now } = options;
  const gateway = new GatewayWatch(client);
  const parts = assemble(client, options, transport, gateway, now);
  const { tasks } = parts;
  const sweep = new Sweep({ tasks, log, gateway, transport }, jobsOf(parts));
  const hostInteractions = new HostInteractions();

  function open({ interaction, shardId, arrivedAt }: Arrival, handover?: Handover): Promise<void> {
    const onAcknowledged = (): void => observer.acknowledged?.(now() - arrivedAt);
    const exchange = new Exchange(transport, interaction, shardId, arrivedAt, onAcknowledged, handover);
    const answering = answer(parts, exchange, observer.failed).then(() =>
      exchange.deleteUsedPrompt(options.promptStaysMs),
    );
    tasks.start('An interaction was left unanswered', answering);
    return answering;
  }

  // The raw event, since discord.js holds its own back until every shard is ready, by when a click has expired.
  function onInteraction(interaction: APIInteraction, shardId: number): void {
    if (isCommandOrClick(interaction) && (!commandNames || isOurs(interaction, commandNames))) {
      void open({ interaction, shardId, arrivedAt: now() });
    } else if (commandNames) {
      hostInteractions.keep(interaction, shardId, now());
    }
  }
  const onInterruption = (shardId: number): void => parts.uptime.noteDisconnection(shardId);

  client.ws.on(GatewayDispatchEvents.InteractionCreate, onInteraction);
  client.on(Events.ShardReconnecting, onInterruption);
  sweep.start();

  return {
    parts,
    isHearing: () => gateway.isHearing,
    async startFor(interaction, game, values) {
      const arrival = hostInteractions.asStartCommand(interaction.id, game, values);
      await open(arrival, { answered: answerSoFar(interaction), heldMs: now() - arrival.arrivedAt });
      // So that discord.js lets the host follow up.
      interaction.replied = true;
      const started = await parts.games.load(interaction.id);
      return started?.board.delivery.messageId ? started.game.id : null;
    },
    forget: async (userId) => forgetMember(parts, await readMemberId(parts.database, userId)),
    sweep: () => sweep.run(),
    idle: () => tasks.drained(),
    async close() {
      sweep.stop();
      options.computer.hurry();
      // Clicks are still answered for as long as earlier work keeps the process alive.
      await atMost(LISTENING_DRAIN_MS, tasks.presentOnesDone());
      client.ws.off(GatewayDispatchEvents.InteractionCreate, onInteraction);
      client.off(Events.ShardReconnecting, onInterruption);
      await atMost(LAST_DRAIN_MS, tasks.drained());
      // An edit that left after the database had closed could cover another process's later board, and nobody would know.
      transport.close();
      await atMost(RECORDING_MS, tasks.drained());
      gateway.close();
    },
  };
}
