import { MessageFlags, type RawFile } from 'discord.js';
import type { Message } from './components.js';

export interface Payload {
  readonly body: object;
  readonly files: RawFile[] | undefined;
}

/** Every request repeats the V2 flag, the allowed mentions and the list of attachments, since edits forget them. */
export function toPayload({ components, files = [], ping }: Message, flags: number = 0): Payload {
  return {
    body: {
      flags: flags | MessageFlags.IsComponentsV2,
      components,
      allowed_mentions: ping ? { parse: [], users: [ping] } : { parse: [] },
      attachments: files.map(({ name }, index) => ({ id: String(index), filename: name })),
    },
    files: files.length > 0 ? files : undefined,
  };
}

export function isPrivate({ flags = 0 }: { flags?: number }): boolean {
  return (flags & MessageFlags.Ephemeral) !== 0;
}
