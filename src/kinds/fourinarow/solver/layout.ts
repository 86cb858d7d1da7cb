// The shape of the network that orders the solver's moves. The solver and its trainer both import this.

/** A row of weights has one for each hidden unit. */
export const HIDDEN = 64;
/** A cell's number is its column times this, plus its height. Each column has a spare bit on top. */
export const COLUMN_BITS = 7;
export const CELL_BITS = 7 * COLUMN_BITS;

// The first row of each group. These are added up to make the hidden layer:
export const MY_DISCS = 0;
export const THEIR_DISCS = MY_DISCS + CELL_BITS;
export const MY_THREATS = THEIR_DISCS + CELL_BITS;
export const THEIR_THREATS = MY_THREATS + CELL_BITS;
export const PLAYABLE = THEIR_THREATS + CELL_BITS;
/** One row for each score that the search may be asked to reach, from -21. */
export const GOALS = PLAYABLE + CELL_BITS;
// And these are multiplied by the hidden layer to make a move's rank:
export const MOVES = GOALS + 44;
export const NEW_THREATS = MOVES + CELL_BITS;
export const FORCING = NEW_THREATS + CELL_BITS;
export const STACKING = FORCING + 1;

/** Each player has rows of their own, because odd and even rows of the board mean different things to them. */
export const ROWS_A_PLAYER = STACKING + 1;
