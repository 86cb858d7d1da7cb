// The numbers that the search in assembly/five and its host must agree on. Both compilers read this file.

/**
 * What a stone would make along one line. An open shape can grow into a four that cannot be blocked; a closed one
 * cannot. The wider a shape, the more ways it has to grow.
 */
export enum Shape {
  DEAD,
  CLOSED_ONE,
  OPEN_ONE,
  CLOSED_TWO,
  WIDE_CLOSED_TWO,
  NARROW_TWO,
  OPEN_TWO,
  WIDE_TWO,
  CLOSED_THREE,
  WIDE_CLOSED_THREE,
  OPEN_THREE,
  WIDE_THREE,
  CLOSED_FOUR,
  OPEN_FOUR,
  FIVE,
  /** An overline or two fours in one line, for Black in Renju. */
  BAN,
}
export const SHAPES = 16;

/**
 * What a stone would make along all four lines, in rising order of force. A three is open unless it is called closed.
 * Anything less is left to the network.
 */
export enum Threat {
  NONE,
  BANNED,
  DOUBLE_THREE,
  FOUR,
  FOUR_CLOSED_THREE,
  FOUR_THREE,
  /** An open four or two fours: either way, two points that make five. */
  OPEN_FOUR,
  FIVE,
}
/** Added to a threat where the stone may be banned, which only a closer look can tell. */
export const SUSPECT = 1 << 4;

export enum Danger {
  NONE,
  /** The opponent could next make two threats at once. */
  FORK,
  /** The opponent could next make an open four. */
  THREE,
}

/** A cell is a point on a 32×32 board. Its margin is this wide, and counts as both sides' stones. */
export const MARGIN = 5;
export const CELLS = 1024;
/** A cell in the margin, which stands for a pass. */
export const PASSED = 1;
/** A "cross" packs the shapes along a cell's four lines into 16 bits. */
export const CROSSES = 1 << 16;
/** One entry for each arrangement of both sides' stones on ten neighbours. */
export const SHAPE_TABLE_LENGTH = 1 << 20;
