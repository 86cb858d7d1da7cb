import { createServer } from 'node:http';
import { closeServer, listenOnLoopback, sendJson } from '../loopback.js';
import { CommandRegistry, type RegisteredCommand } from './commands.js';
import { Gateway } from './gateway.js';
import { clickData, commandData } from './interaction-data.js';
import { Interactions } from './interactions.js';
import { MemberFiles } from './member-files.js';
import { attachmentAt } from './messages.js';
import type {
  Attachment,
  Channel,
  Fault,
  Interaction,
  Member,
  Message,
  Network,
  OptionValues,
  RecordedRequest,
  Role,
  StandInOptions,
} from './model.js';
import { RestApi } from './rest.js';
import { applicationRoutes, channelRoutes, interactionRoutes } from './routes.js';
import { existing } from './wire.js';
import { World } from './world.js';

export type { RegisteredCommand } from './commands.js';
export { flattenComponents } from './components.js';
export { ATTACHMENT_SIZE_LIMIT } from './messages.js';
export type * from './model.js';
export { APP_PERMISSIONS, MEMBER_PERMISSIONS } from './world.js';

export const REALISTIC_NETWORK: Network = { latencyMs: [100, 400] };

/** A local Discord: the bot connects to `apiUrl`, and the caller acts as its members. */
export interface StandIn {
  readonly apiUrl: string;
  readonly token: string;
  /** The application's id too. */
  readonly botId: string;
  readonly botName: string;
  /** The guild that channels are in unless they name another. */
  readonly guildId: string;
  readonly requests: RecordedRequest[];
  readonly requestCount: number;
  readonly heartbeatCount: number;
  /** What the bot did that Discord would reject as a bug. Injected faults are not among them. */
  readonly violations: string[];

  newId(): string;
  addMember(fields: Pick<Member, 'name'> & Partial<Member>): Member;
  addRole(fields: { name: string; color?: number }): Role;
  addChannel(fields?: Partial<Channel>): Channel;

  /** Throws if Discord's client would not send it, going by the registered commands. */
  command(member: Member, channel: Channel, name: string, options?: OptionValues): Interaction;
  /** `message` may be an old snapshot, and `customId` need not be on it any longer. */
  click(member: Member, message: Message, customId: string, values?: string[]): Interaction;
  deleteMessage(message: Message): void;
  /** Its threads go with it. */
  deleteChannel(channel: Channel): void;

  /** The public messages and the viewer's private ones, oldest first. */
  messages(channel: Channel, viewer?: Member): Message[];
  /** Those that are not deleted, archived or not, oldest first. */
  threads(channel: Channel): Channel[];
  commands(channel: Channel): RegisteredCommand[];
  /** The file at the path of an attachment's URL. */
  attachmentAt(path: string): Attachment | undefined;
  /** Returns a function that stops listening. */
  onChange(listener: () => void): () => void;
  /** Resolves once every shard is connected and commands are registered. */
  ready(): Promise<void>;

  /** Returns a function that cancels the fault. */
  inject(fault: Fault): () => void;
  /** Moves Discord's own time on, which ages every interaction token and every link to a member's file. */
  advanceClock(ms: number): void;
  /** With no code the connections just break, and the bot resumes. */
  dropGateway(closeCode?: number): void;
  /** The open connections stop carrying anything, without closing. `dropGateway` ends that. */
  silenceGateway(): void;
  /** Asks for a heartbeat now, as Discord may, so that a test need not wait for the regular one. */
  requestHeartbeat(): void;
  close(): Promise<void>;
}

export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const world = new World(options);
  const server = createServer({ keepAliveTimeout: 0 });
  const gateway = new Gateway(world, server);
  const commands = new CommandRegistry(world);
  const interactions = new Interactions(world, gateway);
  const files = new MemberFiles(world);
  const rest = new RestApi(world, interactions, files, [
    ...interactionRoutes(world, interactions),
    ...channelRoutes(world),
    ...applicationRoutes(world, gateway, commands),
  ]);
  server.on('request', (request, response) => {
    rest.serve(request, response).catch((error) => sendJson(response, 400, { code: 50109, message: String(error) }));
  });
  world.origin = await listenOnLoopback(server, 0);

  return {
    apiUrl: `${world.origin}/api`,
    token: world.token,
    botId: world.bot.id,
    botName: world.bot.name,
    guildId: world.guildId,
    requests: rest.requests,
    violations: rest.violations,
    get requestCount() {
      return rest.requestCount;
    },
    get heartbeatCount() {
      return gateway.heartbeats;
    },
    newId: () => world.newId(),
    addMember: (fields) => world.addMember(fields),
    addRole: (fields) => world.addRole(fields),
    addChannel: (fields) => world.addChannel(fields),
    command(member, channel, name, values = {}) {
      const data = commandData(world, commands, files, channel, name, values);
      return interactions.send({ member, channel, command: name, clicked: null }, data);
    },
    click(member, message, customId, values) {
      if (message.ephemeralFor && message.ephemeralFor !== member.id) {
        throw new Error(`${member.name} cannot see another member's private message`);
      }
      const channel = existing(world.channels, message.channelId, 'channel');
      const isKept = world.record || !message.ephemeralFor;
      const clicked = world.messages.get(message.id) ?? (isKept ? { ...message, deleted: true } : message);
      const data = clickData(world, channel, message, customId, values);
      return interactions.send({ member, channel, command: null, clicked }, data);
    },
    deleteMessage: (message) => world.deleteMessage(message),
    deleteChannel: (channel) => world.deleteChannel(channel),
    messages: (channel, viewer) =>
      [...world.messages.values()].filter(
        ({ channelId, ephemeralFor }) => channelId === channel.id && (!ephemeralFor || ephemeralFor === viewer?.id),
      ),
    threads: (channel) => world.threadsOf(channel),
    commands: (channel) => commands.availableIn(channel.guildId),
    attachmentAt: (path) => attachmentAt(world, path),
    onChange: (listener) => world.onChange(listener),
    ready: () =>
      new Promise((resolve) => {
        const check = (): void => {
          if (!gateway.hasEveryShard || commands.isEmpty) return;
          stopChecking();
          resolve();
        };
        const stopChecking = world.onChange(check);
        check();
      }),
    inject: (fault) => rest.faults.add(fault),
    advanceClock(ms) {
      world.clockOffset += ms;
    },
    dropGateway: (closeCode) => gateway.drop(closeCode),
    silenceGateway: () => gateway.silence(),
    requestHeartbeat: () => gateway.requestHeartbeat(),
    async close() {
      gateway.drop();
      await closeServer(server);
    },
  };
}
