import { drawAnimation, drawPicture, type Look } from '../../diagram/index.js';
import { type Position, positionsFrom } from '../../engine/index.js';

export const FORMS = ['gif', 'diagram'] as const;
export type Form = (typeof FORMS)[number];

/** As many as fill the largest board. Vanishing marks allow longer games, whose GIF leaves out the first moves. */
const MOST_ANIMATED = 400;

/** A GIF of the moves that lead to `end`, or a PNG on which they are numbered. The look must have its `scenery`. */
export function drawGame(look: Look, end: Position, setupStones: number, form: Form): Promise<Buffer> {
  if (!look.scenery) throw new Error('This kind of game cannot be drawn');
  const { renderer, sceneOf } = look.scenery;
  const sceneAt = (position: Position): unknown =>
    sceneOf({ position, look, overlay: { numbered: form === 'diagram', setupStones } });
  return form === 'gif'
    ? drawAnimation(renderer, positionsFrom(end, Math.max(setupStones, end.moves.length - MOST_ANIMATED)).map(sceneAt))
    : drawPicture(renderer, sceneAt(end));
}
