import {
  type APIAllowedMentions,
  AllowedMentionsTypes as Mention,
  MessageFlags,
  PermissionFlagsBits as Permission,
} from 'discord.js';
import { componentProblems, flattenComponents, mediaOf, textsOf } from './components.js';
import { countProblems, DiscordError, duplicateProblems, lengthProblems, rejectProblems } from './errors.js';
import type { Attachment, Channel, Draft, Member, MemberFile, Message, MessageBody } from './model.js';
import { allows, type World } from './world.js';

export const ATTACHMENT_SIZE_LIMIT: number = 10 * 1024 * 1024;
const LONGEST_CONTENT = 2000;

type Authorship = Pick<Message, 'ephemeralFor' | 'origin'>;

export function postMessage(world: World, channel: Channel, draft: Draft, authorship: Authorship): Message {
  const message = blankMessage(world, channel, authorship);
  applyDraft(world, channel, message, draft);
  message.pinged = whoIsPinged(world, message, draft.body);
  message.notification = message.pinged.length > 0 ? message.content : '';
  return publish(world, channel, message);
}

/** A member's chat message. */
export function postChat(
  world: World,
  channel: Channel,
  author: Member,
  content: string,
  files: MemberFile[],
): Message {
  const { length } = [...content];
  if (length > LONGEST_CONTENT) throw new Error(`A message can have at most ${LONGEST_CONTENT} characters`);
  const message = {
    ...blankMessage(world, channel, { ephemeralFor: null, origin: null }),
    authorId: author.id,
    content,
  };
  message.attachments = files.map(({ name, data }) =>
    attach(world, message, {
      filename: name,
      data,
      contentType: /\.png$/i.test(name) ? 'image/png' : 'application/octet-stream',
    }),
  );
  return publish(world, channel, message);
}

/** The "thinking" message of a deferred reply. */
export function postPlaceholder(world: World, channel: Channel, authorship: Authorship): Message {
  const message = blankMessage(world, channel, authorship);
  message.flags |= MessageFlags.Loading;
  message.loading = true;
  return publish(world, channel, message);
}

/** Edits never notify anyone, so `pinged` stays as it was. */
export function editMessage(world: World, channel: Channel, message: Message, draft: Draft): Message {
  if (message.deleted) throw new DiscordError('unknownMessage');
  applyDraft(world, channel, message, draft);
  world.emit('change');
  return message;
}

export function attachmentAt(world: World, path: string): Attachment | undefined {
  const [, messageId = '', id] = /^\/attachments\/(\d+)\/(\d+)\//.exec(path) ?? [];
  return world.messages.get(messageId)?.attachments.find((attachment) => attachment.id === id);
}

function blankMessage(world: World, channel: Channel, authorship: Authorship): Message {
  if (channel.deleted) throw new DiscordError('unknownChannel');
  return {
    ...authorship,
    id: world.newId(),
    channelId: channel.id,
    createdAt: world.now(),
    flags: authorship.ephemeralFor ? MessageFlags.Ephemeral : 0,
    content: '',
    components: [],
    attachments: [],
    pinged: [],
    notification: '',
    unresolved: [],
    loading: false,
    deleted: false,
  };
}

function publish(world: World, channel: Channel, message: Message): Message {
  if (!message.ephemeralFor) channel.archived = false;
  if (!message.ephemeralFor || world.record) world.messages.set(message.id, message);
  world.emit('change');
  return message;
}

/** Changes the message only if Discord would accept the whole result. */
function applyDraft(world: World, channel: Channel, message: Message, draft: Draft): void {
  const { body } = draft;
  const wasV2 = (message.flags & MessageFlags.IsComponentsV2) !== 0;
  const isV2 = typeof body.flags === 'number' ? (body.flags & MessageFlags.IsComponentsV2) !== 0 : wasV2;
  const content = body.content === undefined ? message.content : (body.content ?? '');
  // Copied because resolving changes it, and the request log must show what was sent.
  const sent = world.record ? structuredClone(body.components) : body.components;
  const attachments = attachmentsAfter(world, channel, message, draft);
  const components = sent === undefined ? message.components : (sent ?? []);
  const mentions = body.allowed_mentions;
  rejectProblems([
    ...(wasV2 && !isV2 ? ['the V2 flag cannot be taken off a message'] : []),
    ...(isV2 && (content || body.embeds?.length) ? ['a V2 message cannot have content or embeds'] : []),
    ...lengthProblems('content', content, 0, LONGEST_CONTENT),
    ...(sent ? componentProblems(sent, isV2) : []),
    ...([Mention.User, Mention.Role] as const)
      .filter((kind) => mentions?.parse?.includes(kind) && mentions[kind]?.length)
      .map((kind) => `allowed_mentions cannot both parse and list ${kind}`),
  ]);
  if (components.length === 0 && (isV2 || (!content.trim() && attachments.length === 0 && !body.embeds?.length))) {
    throw new DiscordError('emptyMessage');
  }
  if (sent) resolveComponents(sent, attachments);
  const flags = (message.flags & MessageFlags.Ephemeral) | (isV2 ? MessageFlags.IsComponentsV2 : 0);
  Object.assign(message, { flags, content, components, attachments, loading: false });
  message.unresolved = world.record ? mentionsIn(message, body, Mention.User).suppressed : [];
}

function attachmentsAfter(world: World, channel: Channel, message: Message, { body, uploads }: Draft): Attachment[] {
  if (uploads.length > 0 && !allows(channel.appPermissions, Permission.AttachFiles)) {
    throw new DiscordError('missingPermissions');
  }
  if (uploads.some((upload) => upload.data.length > ATTACHMENT_SIZE_LIMIT)) throw new DiscordError('tooLarge');
  const listed: NonNullable<MessageBody['attachments']> = body.attachments ?? [
    ...message.attachments,
    ...uploads.map((upload) => ({ id: upload.index })),
  ];
  const ids = listed.map((entry) => String(entry.id));
  rejectProblems([
    ...countProblems('attachments', listed.length, 0, 10),
    ...duplicateProblems('attachment id', ids),
    ...listed.flatMap((entry) => lengthProblems('alt text', entry.description, 0, 1024)),
  ]);
  return listed.map((entry) => {
    const kept = message.attachments.find((attachment) => attachment.id === String(entry.id));
    if (kept) return kept;
    const upload = uploads.find(({ index }) => index === String(entry.id));
    if (!upload) throw new DiscordError('invalidBody', [`attachment ${entry.id} was not uploaded`]);
    const { contentType, data } = upload;
    return attach(world, message, {
      filename: entry.filename ?? upload.filename,
      contentType,
      data,
      description: entry.description,
    });
  });
}

function attach(world: World, message: Message, file: Omit<Attachment, 'id' | 'url'>): Attachment {
  const id = world.newId();
  return { ...file, id, url: `${world.origin}/attachments/${message.id}/${id}/${encodeURIComponent(file.filename)}` };
}

/** Numbers the components and turns `attachment://` into real URLs, as Discord does. */
function resolveComponents(components: Message['components'], attachments: Attachment[]): void {
  const nodes = flattenComponents(components);
  let lastId = Math.max(0, ...nodes.map((node) => node.id ?? 0));
  for (const node of nodes) {
    node.id ||= ++lastId;
    for (const media of mediaOf(node)) {
      if (!media.url.startsWith('attachment://')) continue;
      const file = attachments.find(({ filename }) => media.url === `attachment://${filename}`);
      if (!file) throw new DiscordError('invalidBody', [`${media.url} is not among the attachments`]);
      Object.assign(media, { url: file.url, attachment_id: file.id, content_type: file.contentType });
      if ('file' in node) Object.assign(node, { name: file.filename, size: file.data.length });
    }
  }
}

const MENTIONS = { users: /<@!?(\d+)>/g, roles: /<@&(\d+)>/g, everyone: /@(everyone|here)/g };

function mentionsIn(message: Message, body: MessageBody, kind: Mention): Record<'allowed' | 'suppressed', string[]> {
  const usual = message.origin ? [Mention.User] : Object.values(Mention);
  const rules: APIAllowedMentions = body.allowed_mentions ?? { parse: usual };
  const text = [message.content, ...textsOf(flattenComponents(message.components))]
    .join('\n')
    // A space, so that what stood on either side does not join into a mention.
    .replace(/\\.|```.*?```|`[^`]+`/gs, ' ');
  const ids = [...new Set([...text.matchAll(MENTIONS[kind])].map((match) => match[1]))];
  const allowed = ids.filter(
    (id) => rules.parse?.includes(kind) || (kind !== Mention.Everyone && rules[kind]?.includes(id)),
  );
  return { allowed, suppressed: ids.filter((id) => !allowed.includes(id)) };
}

function whoIsPinged(world: World, message: Message, body: MessageBody): string[] {
  const pinged = new Set(mentionsIn(message, body, Mention.User).allowed);
  const roles = mentionsIn(message, body, Mention.Role).allowed;
  const everyone = mentionsIn(message, body, Mention.Everyone).allowed.length > 0;
  if (everyone || roles.length > 0) {
    for (const member of world.members.values()) {
      if (!member.bot && (everyone || member.roles.some((role) => roles.includes(role)))) pinged.add(member.id);
    }
  }
  return [...pinged].filter((id) => !message.ephemeralFor || id === message.ephemeralFor);
}
