// A context menu's entry, which Discord shows under Apps on a member or a message.
import { type APIContextMenuInteractionData, type APIMessage, ApplicationCommandType, ComponentType } from 'discord.js';
import type { MessageKey } from '../i18n/index.js';
import type { Exchange } from './exchange.js';
import { type NamedUser, namedUser, type Upload } from './options.js';

export interface Menu<Parts> {
  /** In English. It is what `omit` takes, and what an interaction carries. */
  readonly name: string;
  readonly label: MessageKey;
  readonly type: ApplicationCommandType.User | ApplicationCommandType.Message;
  readonly run: (parts: Parts, exchange: Exchange, data: APIContextMenuInteractionData) => Promise<unknown>;
}

export function memberMenu<Parts>(
  name: string,
  label: MessageKey,
  run: (parts: Parts, exchange: Exchange, member: NamedUser) => Promise<unknown>,
): Menu<Parts> {
  return {
    name,
    label,
    type: ApplicationCommandType.User,
    run: (parts, exchange, { target_id: id, resolved }) =>
      run(parts, exchange, namedUser(id, 'users' in resolved ? resolved : undefined)),
  };
}

/** What a message holds, with whatever it forwards. Pictures and other media are left out. */
export interface MessageContents {
  readonly text: string;
  readonly files: readonly Upload[];
  /** Empty unless this bot wrote it. */
  readonly buttonIds: readonly string[];
}

export function messageMenu<Parts>(
  name: string,
  label: MessageKey,
  run: (parts: Parts, exchange: Exchange, contents: MessageContents) => Promise<unknown>,
): Menu<Parts> {
  return {
    name,
    label,
    type: ApplicationCommandType.Message,
    run: (parts, exchange, { target_id: id, resolved }) =>
      run(
        parts,
        exchange,
        contentsOf('messages' in resolved ? resolved.messages[id] : undefined, exchange.interaction.application_id),
      ),
  };
}

/** A bot's message may have its text and files in components, as this one's exports do. */
function contentsOf(message: APIMessage | undefined, botId: string): MessageContents {
  const messages = message ? [message, ...(message.message_snapshots ?? []).map((forward) => forward.message)] : [];
  const components = messages.flatMap((each) => each.components ?? []);
  const texts = components.flatMap((part) => (part.type === ComponentType.TextDisplay ? part.content : []));
  const attached = messages.flatMap(({ attachments }) => attachments);
  const controls = components.flatMap((part) => (part.type === ComponentType.ActionRow ? part.components : []));
  return {
    buttonIds:
      message?.author.id === botId ? controls.flatMap((each) => ('custom_id' in each ? each.custom_id : [])) : [],
    text: [...messages.map(({ content }) => content), ...texts].join('\n'),
    files: [
      ...attached.filter(({ content_type: type = '' }) => !/^(image|video|audio)\//.test(type)),
      ...components.flatMap((part) =>
        part.type === ComponentType.File ? { url: part.file.url, size: part.size ?? 0 } : [],
      ),
    ],
  };
}
