// Discord's Components V2 as plain JSON. The builders check less than our tests do and cost time on every click.
import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIMessageTopLevelComponent,
  type APISelectMenuOption,
  type APITextDisplayComponent,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import { batchesOf } from '../batches.js';

export type Part = APIMessageTopLevelComponent;
export type Button = APIButtonComponentWithCustomId;
export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Message {
  readonly components: Part[];
  readonly files?: { name: string; type: string; data: Buffer }[];
}

/** Text that notifies members. It is plain text, since a notification shows nothing of a message's components. */
export interface Ping {
  readonly userIds: readonly string[];
  readonly content: string;
  readonly rows?: Row[];
}

export const BUTTONS_A_ROW = 5;
export const SEPARATOR: Part = { type: ComponentType.Separator };

/** One that is not a string is left out. */
export type Line = string | false | null;

export function text(...lines: Line[]): APITextDisplayComponent {
  return { type: ComponentType.TextDisplay, content: lines.filter((line) => typeof line === 'string').join('\n') };
}

export function button(id: string, label: string, style: Button['style'] = ButtonStyle.Secondary): Button {
  return { type: ComponentType.Button, custom_id: id, label, style };
}

export function emojiButton(
  id: string,
  emoji: Button['emoji'],
  style: Button['style'] = ButtonStyle.Secondary,
): Button {
  return { type: ComponentType.Button, custom_id: id, emoji, style };
}

export function disabledIf(disabled: boolean, enabled: Button): Button {
  return disabled ? { ...enabled, disabled } : enabled;
}

export function row(...components: (APIComponentInMessageActionRow | false)[]): Row {
  return { type: ComponentType.ActionRow, components: components.filter((component) => component !== false) };
}

export function rows(buttons: Button[], perRow: number = BUTTONS_A_ROW): Row[] {
  return batchesOf(buttons, perRow).map((batch) => row(...batch));
}

export function select(id: string, placeholder: string, options: APISelectMenuOption[], disabled?: boolean): Row {
  return row({ type: ComponentType.StringSelect, custom_id: id, placeholder, options, disabled });
}

/** Text with a button beside it. */
export function section(content: APITextDisplayComponent, accessory: Button): Part {
  return { type: ComponentType.Section, components: [content], accessory };
}

export function withFiles(heading: Part, files: NonNullable<Message['files']>, ...after: Part[]): Message {
  const shown = files.map(({ name }) => ({ type: ComponentType.File, file: { url: `attachment://${name}` } }) as const);
  return { files, components: [heading, ...shown, ...after] };
}

/** A sentence or two, with any buttons that go with it. */
export function notice(content: string, ...buttons: Button[]): Message {
  return { components: [text(content), ...rows(buttons)] };
}
