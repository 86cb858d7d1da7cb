// Comments and variations in a list of moves, which are no part of the game.
const POINT = /[a-z]\d/i;
const COMMENT = /\{[^{}]*\}/g;
const BRACKET = /[([<【)\]】]|(?<!-)>/g;
const OPENING = '([<【';
/** Stands for an unclosed bracket. No list of moves holds this character, so reading stops there. */
const STOP = '{';

/**
 * Brackets hold variations only if the first move is outside them, since a list may be wrapped in them, whole or in
 * parts. `hadMoves` says that a move was left out.
 */
export function withoutAsides(original: string): { text: string; hadMoves: boolean } {
  const text = original.replace(COMMENT, ' ');
  const firstMove = text.search(POINT);
  let [outside, inside, depth, at] = ['', '', 0, 0];
  for (const { 0: bracket, index } of text.matchAll(BRACKET)) {
    const opens = OPENING.includes(bracket);
    // As in "1) h8".
    if (!opens && depth === 0) continue;
    if (depth > 0 && at <= firstMove && firstMove < index) return { text, hadMoves: false };
    if (depth === 0) outside += `${text.slice(at, index)} `;
    else inside += `${text.slice(at, index)} `;
    depth += opens ? 1 : -1;
    at = index + 1;
  }
  outside += depth === 0 ? text.slice(at) : STOP;
  return POINT.test(outside) ? { text: outside, hadMoves: POINT.test(inside) } : { text, hadMoves: false };
}
