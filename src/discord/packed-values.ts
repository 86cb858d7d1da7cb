// A command's options inside a button's id, which holds only 100 characters: `.2.f.1` has one value for each option in turn.

import { ApplicationCommandOptionType } from 'discord.js';
import type { Options } from './options.js';

const BASE = 36;

/** It takes choices, integers, flags and members. A choice is written as its place in the list. */
export function packValues(declared: Options, values: object): string {
  const given = new Map(Object.entries(values));
  const texts = Object.entries(declared).map(([name, { type, choices }]) => {
    const value = given.get(name);
    if (value === undefined) return '';
    if (type === ApplicationCommandOptionType.User) return value.id;
    return (choices ? choices.findIndex((choice) => choice.value === value) : Number(value)).toString(BASE);
  });
  return texts.join('.');
}

/** Null if the command would not take them. */
export function unpackValues(declared: Options, packed: string): Record<string, unknown> | null {
  const [options, texts] = [Object.entries(declared), packed.split('.')];
  if (texts.length !== options.length) return null;
  const values: Record<string, unknown> = {};
  for (const [index, [name, { type, choices, accepts, read }]] of options.entries()) {
    if (texts[index] === '') continue;
    const number = Number.parseInt(texts[index], BASE);
    const plain =
      type === ApplicationCommandOptionType.Boolean ? number === 1 : choices ? choices[number]?.value : number;
    const value = type === ApplicationCommandOptionType.User ? texts[index] : plain;
    if (!accepts(value)) return null;
    values[name] = read(value, undefined);
  }
  return values;
}
