import { MessageFlags } from 'discord.js';
import type { Message, Ping } from './components.js';
import { withFittingRows } from './row-width.js';

export interface Payload {
  readonly body: object;
  readonly files?: Message['files'];
}

/** How a message reaches Discord: new for everyone, new for one member, or in place of an older one. */
type Audience = 'public' | 'private' | 'edit';

/** Every request repeats the V2 flag, the allowed mentions and the list of attachments, since edits forget them. */
export function toPayload(message: Message | Ping, audience: Audience): Payload {
  if ('content' in message) {
    const { content, rows, userIds } = message;
    return { body: { content, components: rows, allowed_mentions: { parse: [], users: userIds } } };
  }
  const { components, files = [] } = message;
  return {
    body: {
      flags: MessageFlags.IsComponentsV2 | (audience === 'private' ? MessageFlags.Ephemeral : 0),
      components: withFittingRows(components),
      // A suppressed mention can show as a raw id, and only a new public message would notify the member.
      allowed_mentions: { parse: audience === 'public' ? [] : ['users'] },
      attachments: files.map(({ name }, index) => ({ id: String(index), filename: name })),
    },
    files: files.length > 0 ? files : undefined,
  };
}

export function isPrivate({ flags = 0 }: { flags?: number }): boolean {
  return (flags & MessageFlags.Ephemeral) !== 0;
}
