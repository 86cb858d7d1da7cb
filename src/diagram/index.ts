export { CONTROLS, confirmRows, cursorRows, markButton, placeButton, pointKey } from './controls.js';
export type { Area, Diagram, Keypad, Look, Overlay } from './diagram.js';
export { type GridScene, gridScene } from './grid-scene.js';
export { declareKeys, type KeyIds, keyIndexOf } from './keys.js';
export { drawAnimation, drawPicture, gallery, pictureMessage } from './picture/thread.js';
export * from './pieces.js';
export {
  type BoardHandler,
  type MoveTarget,
  ON_STEP,
  PrivateBoard,
  TYPING_LAPSES,
  type View,
} from './private-board.js';
export { type BoardScreen, drawOrFallBack, drawScreen, STYLES, type Style, showScreen } from './screen.js';
