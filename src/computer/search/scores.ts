// AssemblyScript reads this file too, so it holds only numbers.

/** A win on the nth move from now, counting both sides' moves, scores `WIN - n`. */
export const WIN = 30_000;
/** Scores beyond this, either way, are forced results rather than estimates. */
export const DECIDED = 29_000;
