// An option is declared once, and both its definition for Discord and its value's type follow from that.
import { type APIInteractionDataResolved, ApplicationCommandOptionType } from 'discord.js';
import type { MessageKey } from '../i18n/index.js';

export interface NamedUser {
  readonly id: string;
  readonly isBot: boolean;
  /** Their roles in this server, if the interaction says. */
  readonly roleIds?: readonly string[];
}

/** A member's file, as the interaction describes it. The link is signed: never store or log it. */
export interface Upload {
  readonly url: string;
  readonly size: number;
}

export interface Option<Value> {
  readonly type: ApplicationCommandOptionType;
  readonly description: MessageKey;
  readonly required?: boolean;
  readonly limits?: { min_value: number; max_value: number } | { max_length: number };
  readonly choices?: readonly { value: string; name: MessageKey }[];
  /** Whether Discord would let a member send this value. */
  accepts(value: unknown): boolean;
  /** Undefined for a value that this release does not know. */
  read(value: unknown, resolved: APIInteractionDataResolved | undefined): Value | undefined;
}

export type Options = Record<string, Option<unknown>>;
export type ValuesOf<Declared extends Options> = {
  [Name in keyof Declared]?: Declared[Name] extends Option<infer Value> ? Value : never;
};

export function isId(value: unknown): boolean {
  return typeof value === 'string' && /^\d{17,20}$/.test(value);
}

export function required<Value>(option: Option<Value>): Option<Value> {
  return { ...option, required: true };
}

export function textOption(description: MessageKey, maxLength: number): Option<string> {
  return {
    type: ApplicationCommandOptionType.String,
    description,
    limits: { max_length: maxLength },
    accepts: (value) => typeof value === 'string' && value.length <= maxLength,
    read: String,
  };
}

export function integerOption(description: MessageKey, { min, max }: { min: number; max: number }): Option<number> {
  return {
    type: ApplicationCommandOptionType.Integer,
    description,
    limits: { min_value: min, max_value: max },
    accepts: (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
    read: Number,
  };
}

export function flagOption(description: MessageKey): Option<boolean> {
  return {
    type: ApplicationCommandOptionType.Boolean,
    description,
    accepts: (value) => typeof value === 'boolean',
    read: Boolean,
  };
}

export function channelOption(description: MessageKey): Option<string> {
  return { type: ApplicationCommandOptionType.Channel, description, accepts: isId, read: String };
}

export function memberOption(description: MessageKey): Option<NamedUser> {
  return { type: ApplicationCommandOptionType.User, description, accepts: isId, read: namedUser };
}

export function namedUser(value: unknown, resolved: APIInteractionDataResolved | undefined): NamedUser {
  const id = String(value);
  return { id, isBot: resolved?.users?.[id]?.bot ?? false, roleIds: resolved?.members?.[id]?.roles };
}

export function attachmentOption(description: MessageKey): Option<Upload> {
  return {
    type: ApplicationCommandOptionType.Attachment,
    description,
    accepts: isId,
    read: (id, resolved) => {
      const attachment = resolved?.attachments?.[String(id)];
      return attachment && { url: attachment.url, size: attachment.size };
    },
  };
}

export function choiceOption<const Value extends string>(
  description: MessageKey,
  values: readonly Value[],
  nameOf: (value: Value) => MessageKey,
): Option<Value> {
  return {
    type: ApplicationCommandOptionType.String,
    description,
    choices: values.map((value) => ({ value, name: nameOf(value) })),
    accepts: (given) => values.some((value) => value === given),
    read: (given) => values.find((value) => value === given),
  };
}
