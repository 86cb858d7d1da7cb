// The network's dimensions, in rows of `ROW` numbers. AssemblyScript reads this file too, so it holds only numbers.

export const ROW = 32;
/** What lies on the four points to one side of a point: stones and spaces, perhaps cut short by the edge. */
const HALF_LINES = 121;
/** Pairs of those, in either order. */
export const PATTERNS = (HALF_LINES * (HALF_LINES + 1)) >> 1;
/** The ways in which a move can stand to an earlier one. */
export const DISTANCES = 9;

// The first rows are whole numbers, and come in pairs: what Black sees, then what White sees.
/** A channel is full at this value. Summed over the largest board, it still fits in 16 bits. */
export const FULL = 127;
/** Before this row there is a pair for each pattern. An empty point has the sum of its four, and of this pair. */
export const BIAS = 2 * PATTERNS;
/** Added to a point in ranking it: by the side to move, the distance from their last move, and from its own. */
export const NEAR = BIAS + 2;
export const WHOLE_ROWS = NEAR + 2 * 2 * DISTANCES * DISTANCES;

// Then each side to move has a head, of fractions. A layer has a row for each input, and then its bias.
export const FIRST = 0;
export const SECOND = FIRST + 2 * ROW + 1;
/** The weights of the first layer's units in the value, and then of the second's. */
export const VALUE = SECOND + ROW + 1;
/** From the first layer to how much each channel attracts a move: a layer for Black's channels and one for White's. */
export const POLICY = VALUE + 2;
/** How many sorts of link each player has. A row for each shape says how it adds to them; see assembly/network/links.ts. */
export const LINKS = 8;
export const LINK_SHAPES = POLICY + 2 * (ROW + 1);
/** More of the first layer: a row for each of the mover's links, and then for each of the opponent's. */
export const FIRST_LINKS = LINK_SHAPES + 16;
export const HEAD_ROWS = FIRST_LINKS + 2 * LINKS;
export const ROWS = WHOLE_ROWS + 2 * HEAD_ROWS;

// Each of those rows is the sum of a few rows of the stored weights, so that what is rare borrows from what is common.
// Weights are from one colour's view. Row 0 is all zeros, and then come a row for each pattern, and the following.
export const PARTS = 5;
export const BIAS_WEIGHTS = 1 + PATTERNS;
/** A pattern as one colour can use it, cut off at the other's stones. There are rows for its own, then the other's. */
export const REACHES = 496;
export const REACH_WEIGHTS = BIAS_WEIGHTS + 1;
/** A profile that all players share, and then what to add for freestyle, for Renju's Black and for its White. */
export const PROFILE_WEIGHTS = REACH_WEIGHTS + 2 * REACHES;
/** A profile has a row for each pair of shapes, then those for distances from the last two moves, then a head. */
export const PROFILE_NEAR = 16 * 16;
export const PROFILE_HEAD = PROFILE_NEAR + 2 * 2 * DISTANCES;
export const PROFILE_ROWS = PROFILE_HEAD + HEAD_ROWS;
export const WEIGHT_ROWS = PROFILE_WEIGHTS + 4 * PROFILE_ROWS;

/** A score of this many points means that a win is e times as likely as a loss. */
export const SCORE_SCALE = 200;
/** A move that ranks this much higher is e times as likely to be the best. */
export const RANK_SCALE = 64;
/** A list of moves has the cell in these low bits, and its rank above them. */
export const CELL_BITS = 10;
