// Keeping a row of buttons on one line of a phone's screen, in any language.
import { ComponentType } from 'discord.js';
import type { Part, Row } from './components.js';

/** In pixels, on a screen that is 360 wide. */
const ROOM = 296;
const GAP = 4;
const PADDING = 22;
const NARROWEST = 48;

/** Letters' widths in a broad font, so that the estimate errs on the safe side. Any other letter takes `USUAL_LETTER`. */
const LETTERS: readonly (readonly [RegExp, number])[] = [
  [/[fijlrtI .,:/’]/, 5],
  [/\p{Extended_Pictographic}/u, 20],
  [/[mwMWжфшщыюЖМФШЩЮ\u2e80-\uffff]/, 14],
  [/[\p{Lu}м+]/u, 12],
];
const USUAL_LETTER = 9;
/** Five keys always fit, and their labels have one letter at most: a point such as `m10`, or a server's mark. */
const WORD = /\p{L}.*\p{L}/u;

type Control = Row['components'][number];

const labelOf = (control: Control): string => ('label' in control && control.label) || '';

export function buttonWidth(label: string): number {
  const letters = [...label].map((letter) => LETTERS.find(([pattern]) => pattern.test(letter))?.[1] ?? USUAL_LETTER);
  return Math.max(
    letters.reduce((sum, width) => sum + width, PADDING),
    NARROWEST,
  );
}

export function fitsOneRow(labels: readonly string[]): boolean {
  return labels.reduce((sum, label) => sum + GAP + buttonWidth(label), -GAP) <= ROOM;
}

/** Splits each row that is too wide into several, in order. */
export function withFittingRows(parts: readonly Part[]): Part[] {
  return parts.flatMap((part): Part[] => {
    const mayBeWide = part.type === ComponentType.ActionRow && part.components.some((each) => WORD.test(labelOf(each)));
    if (!mayBeWide) return [part];
    const lines: Control[][] = [];
    for (const control of part.components) {
      const last = lines.at(-1);
      if (last && fitsOneRow([...last, control].map(labelOf))) last.push(control);
      else lines.push([control]);
    }
    return lines.map((components) => ({ ...part, components }));
  });
}
