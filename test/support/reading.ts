// Reads a message as a member would: by its words and labels.
import { type APIMessageComponent, ComponentType as Type } from 'discord.js';
import type { Button } from '../../src/discord/components.js';
import { type Channel, flattenComponents, type Message, type StandIn } from '../../src/playground/stand-in/index.js';

/** A message in the stand-in, or one that is drawn and not yet sent. */
type Drawn = Pick<Message, 'components'>;
type Component<Wanted extends Type> = Extract<APIMessageComponent, { type: Wanted }>;

const ofType = <Wanted extends Type>(message: Drawn, ...types: Wanted[]): Component<Wanted>[] =>
  flattenComponents(message.components).filter((node): node is Component<Wanted> =>
    types.some((type) => type === node.type),
  );

export const textOf = (message: Drawn): string =>
  ofType(message, Type.TextDisplay)
    .map(({ content }) => content)
    .join('\n');
/** Those that send the bot a click, which a link does not. */
export const buttonsOf = (message: Drawn): Button[] =>
  ofType(message, Type.Button).filter((button) => 'custom_id' in button);
export const selectsOf = (message: Drawn): Component<Type.StringSelect | Type.RoleSelect | Type.ChannelSelect>[] =>
  ofType(message, Type.StringSelect, Type.RoleSelect, Type.ChannelSelect);
export const altOf = (message: Drawn): string | null | undefined =>
  ofType(message, Type.MediaGallery)[0]?.items[0].description;
export const labelOf = (button: Button): string => button.label ?? button.emoji?.name ?? '';
export const labelsOf = (message: Drawn): string[] => buttonsOf(message).map(labelOf);

export function buttonOn(message: Drawn, label: string | RegExp): Button {
  const matches = (text: string): boolean => (label instanceof RegExp ? label.test(text) : text === label);
  const button = buttonsOf(message).find((candidate) => matches(labelOf(candidate)));
  if (!button) throw new Error(`No button ${label} among ${labelsOf(message).join(' ')} under:\n${textOf(message)}`);
  return button;
}

/** The public messages that have a title: boards and challenges, but not pings. */
export const boardsIn = (discord: StandIn, channel: Channel): Message[] =>
  discord.messages(channel).filter((message) => textOf(message).startsWith('**'));
export const boardIn = (discord: StandIn, channel: Channel): Message | undefined => boardsIn(discord, channel).at(-1);
