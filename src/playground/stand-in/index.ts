import { once } from 'node:events';
import { createServer } from 'node:http';
import { closeServer, listenOnLoopback, sendJson } from '../loopback.js';
import { isMenu } from './command-limits.js';
import { CommandRegistry } from './commands.js';
import { Gateway } from './gateway.js';
import { clickData, commandData, menuData } from './interaction-data.js';
import { Interactions } from './interactions.js';
import { MemberFiles } from './member-files.js';
import { attachmentAt, postChat } from './messages.js';
import type {
  Channel,
  Fault,
  Interaction,
  Member,
  MemberFile,
  Message,
  Network,
  OptionValues,
  StandInOptions,
} from './model.js';
import { RestApi } from './rest.js';
import { applicationRoutes, channelRoutes, interactionRoutes } from './routes.js';
import { existing } from './wire.js';
import { World } from './world.js';

export type { RegisteredCommand } from './command-limits.js';
export { flattenComponents } from './components.js';
export { ATTACHMENT_SIZE_LIMIT } from './messages.js';
export type * from './model.js';
export { APP_PERMISSIONS, MEMBER_PERMISSIONS } from './world.js';

export const REALISTIC_NETWORK: Network = { latencyMs: [100, 400] };

export type StandIn = Readonly<Awaited<ReturnType<typeof startStandIn>>>;

/** A local Discord: the bot connects to `apiUrl`, and the caller acts as its members. */
export async function startStandIn(options: StandInOptions = {}) {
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
    /** The application's id too. */
    botId: world.bot.id,
    bot: world.bot,
    /** The guild that channels are in unless they name another. */
    guildId: world.guildId,
    requests: rest.requests,
    /** What the bot did that Discord would reject as a bug. Injected faults are not among them. */
    violations: rest.violations,
    get requestCount() {
      return rest.requestCount;
    },
    get heartbeatCount() {
      return gateway.heartbeats;
    },

    newId: world.newId.bind(world),
    addMember: world.addMember.bind(world),
    addRole: world.addRole.bind(world),
    addChannel: world.addChannel.bind(world),
    deleteMessage: world.deleteMessage.bind(world),
    /** Its threads go with it. */
    deleteChannel: world.deleteChannel.bind(world),

    /** Throws if Discord's client would not send it, going by the registered commands. */
    command(member: Member, channel: Channel, name: string, values: OptionValues = {}): Interaction {
      const data = commandData(world, commands, files, channel, name, values);
      return interactions.send({ member, channel, command: name, clicked: null }, data);
    },
    /** Uses an entry of the Apps menu of a member or a message. */
    menu(member: Member, channel: Channel, name: string, target: Member | Message): Interaction {
      const data = menuData(world, commands, channel, name, target);
      return interactions.send({ member, channel, command: name, clicked: null }, data);
    },
    /** Posts a chat message, of which the bot hears nothing. */
    say: (member: Member, channel: Channel, content: string, files: MemberFile[] = []) =>
      postChat(world, channel, member, content, files),
    /** `message` may be an old snapshot, and `customId` need not be on it any longer. */
    click(member: Member, message: Message, customId: string, values?: string[]): Interaction {
      if (message.ephemeralFor && message.ephemeralFor !== member.id) {
        throw new Error(`${member.name} cannot see another member's private message`);
      }
      const channel = existing(world.channels, message.channelId, 'channel');
      const isKept = world.record || !message.ephemeralFor;
      const clicked = world.messages.get(message.id) ?? (isKept ? { ...message, deleted: true } : message);
      const data = clickData(world, channel, message, customId, values);
      return interactions.send({ member, channel, command: null, clicked }, data);
    },

    /** The public messages and the viewer's private ones, oldest first. */
    messages: (channel: Channel, viewer?: Member) =>
      [...world.messages.values()].filter(
        ({ channelId, ephemeralFor }) => channelId === channel.id && (!ephemeralFor || ephemeralFor === viewer?.id),
      ),
    /** Those that are not deleted, archived or not, oldest first. */
    threads: world.threadsOf.bind(world),
    commands: (channel: Channel) => commands.availableIn(channel.guildId).filter((command) => !isMenu(command)),
    menus: (channel: Channel) => commands.availableIn(channel.guildId).filter(isMenu),
    /** The file at the path of an attachment's URL. */
    attachmentAt: (path: string) => attachmentAt(world, path),
    /** Returns a function that stops listening. */
    onChange: world.onChange.bind(world),
    /** Resolves once every shard is connected and commands are registered. */
    async ready(): Promise<void> {
      while (!gateway.hasEveryShard || commands.isEmpty) await once(world, 'change');
    },

    /** Returns a function that cancels the fault. */
    inject: (fault: Fault) => rest.faults.add(fault),
    /** Moves Discord's own time on, which ages every interaction token and every link to a member's file. */
    advanceClock(ms: number): void {
      world.clockOffset += ms;
    },
    /** With no code the connections just break, and the bot resumes. */
    dropGateway: gateway.drop.bind(gateway),
    /** The open connections stop carrying anything, without closing. `dropGateway` ends that. */
    silenceGateway: gateway.silence.bind(gateway),
    /** Asks for a heartbeat now, as Discord may, so that a test need not wait for the regular one. */
    requestHeartbeat: gateway.requestHeartbeat.bind(gateway),
    async close(): Promise<void> {
      gateway.drop();
      await closeServer(server);
    },
  };
}
