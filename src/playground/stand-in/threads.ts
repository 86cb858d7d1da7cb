import { ChannelType, PermissionFlagsBits as Permission, type RESTPostAPIChannelThreadsJSONBody } from 'discord.js';
import { DiscordError, lengthProblems, rejectProblems } from './errors.js';
import type { Channel } from './model.js';
import { allows, type World } from './world.js';

const ARCHIVE_MINUTES = [60, 1440, 4320, 10080];

export type ThreadBody = Partial<RESTPostAPIChannelThreadsJSONBody>;

export function startThread(world: World, parent: Channel, body: ThreadBody): Channel {
  if (parent.kind !== 'text') throw new DiscordError('wrongChannelType');
  const { name, type } = body;
  const autoArchiveMinutes = body.auto_archive_duration ?? parent.autoArchiveMinutes;
  rejectProblems([
    ...lengthProblems('name', name?.trim(), 1, 100),
    // Discord would accept it, and nobody but moderators would see the thread.
    ...(type === ChannelType.PublicThread ? [] : ['without type 11 the thread would be private']),
    ...(ARCHIVE_MINUTES.includes(autoArchiveMinutes)
      ? []
      : [`auto_archive_duration must be one of ${ARCHIVE_MINUTES.join(', ')}`]),
  ]);
  if (!allows(parent.appPermissions, Permission.CreatePublicThreads)) throw new DiscordError('missingPermissions');
  const thread = world.addChannel({ kind: 'thread', parentId: parent.id, name: name?.trim(), autoArchiveMinutes });
  for (const field of ['appPermissions', 'closed', 'deleted'] as const) follow(thread, parent, field);
  world.emit('change');
  return thread;
}

/** Tests assign to a channel's fields at any time, so a thread's field gives its parent's value until it is assigned itself. */
function follow<Field extends keyof Channel>(thread: Channel, parent: Channel, field: Field): void {
  let own: Channel[Field] | undefined;
  Object.defineProperty(thread, field, {
    // `||`, so that setting `closed` back to false does not shield a thread from its parent.
    get: () => (typeof own === 'bigint' ? own : own || parent[field]),
    set: (value: Channel[Field]) => {
      own = value;
    },
  });
}
