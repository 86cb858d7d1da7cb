// Reads a message as a member would: by its words and labels.
import { flattenComponents } from '../../src/playground/stand-in/index.js';

const ofType = (message, ...types) => flattenComponents(message.components).filter(({ type }) => types.includes(type));

export const textOf = (message) =>
  ofType(message, 10)
    .map(({ content }) => content)
    .join('\n');
export const buttonsOf = (message) => ofType(message, 2);
export const selectsOf = (message) => ofType(message, 3, 6, 8);
export const altOf = (message) => ofType(message, 12)[0]?.items[0].description;
export const labelOf = (button) => button.label ?? button.emoji.name;
export const labelsOf = (message) => buttonsOf(message).map(labelOf);

export function buttonOn(message, label) {
  const matches = (text) => (label instanceof RegExp ? label.test(text) : text === label);
  const button = buttonsOf(message).find((candidate) => matches(labelOf(candidate)));
  if (!button) throw new Error(`No button ${label} among ${labelsOf(message).join(' ')} under:\n${textOf(message)}`);
  return button;
}

/** The public messages that have a title: boards and challenges, but not pings. */
export const boardsIn = (discord, channel) =>
  discord.messages(channel).filter((message) => textOf(message).startsWith('**'));
export const boardIn = (discord, channel) => boardsIn(discord, channel).at(-1);
