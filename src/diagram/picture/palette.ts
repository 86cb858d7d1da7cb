export type Colour = readonly [red: number, green: number, blue: number];

export const INK: Colour = [58, 36, 16];
export const BLACK: Colour = [0, 0, 0];
export const WHITE: Colour = [255, 255, 255];
export const RED: Colour = [220, 32, 32];
export const GREEN: Colour = [0, 160, 72];
export const BLUE: Colour = [16, 88, 224];
export const VIOLET: Colour = [136, 48, 208];
export const YELLOW: Colour = [255, 208, 0];
export const SLATE = mix(BLACK, WHITE, 0.17);

const DARK_WOOD: Colour = [216, 166, 94];
export const LIGHT_WOOD: Colour = [236, 194, 126];
const WOOD = mix(DARK_WOOD, LIGHT_WOOD, 0.5);
export const GRID = mix(WOOD, INK, 5 / 8);

/** The palette begins with this many tones of wood, from dark to light. */
export const WOOD_TONES = 9;

/** Fades between colours that meet in a picture. Short ramps cost smoothness, long ones cost bytes. */
export const PALETTE: readonly Colour[] = [
  ...ramp(DARK_WOOD, LIGHT_WOOD, WOOD_TONES),
  ...ramp(BLACK, WHITE, 43),
  ...ramp(WOOD, INK, 9),
  ...ramp(WOOD, BLACK, 7),
  ...ramp(WOOD, WHITE, 7),
  ...[RED, GREEN, BLUE, VIOLET].flatMap((accent) => [WOOD, BLACK, WHITE].flatMap((end) => ramp(accent, end, 7))),
  ...[BLACK, WHITE, mix(BLUE, BLACK, 3 / 6)].flatMap((end) => ramp(YELLOW, end, 7)),
  ...[RED, WHITE].flatMap((end) => ramp(mix(BLUE, BLACK, 3 / 6), end, 7)),
];

export function nearestIndex(colour: Colour): number {
  let nearest = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let index = 0; index < PALETTE.length; index++) {
    const other = PALETTE[index];
    const distance = (colour[0] - other[0]) ** 2 + (colour[1] - other[1]) ** 2 + (colour[2] - other[2]) ** 2;
    if (distance < least) {
      nearest = index;
      least = distance;
    }
  }
  return nearest;
}

export function css([red, green, blue]: Colour, opacity = 1): string {
  return `rgba(${red}, ${green}, ${blue}, ${opacity})`;
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (index: number): number => Math.round(from[index] + (to[index] - from[index]) * share);
  return [channel(0), channel(1), channel(2)];
}

function ramp(from: Colour, to: Colour, length: number): Colour[] {
  return Array.from({ length }, (_, step) => mix(from, to, step / (length - 1)));
}
