export { cursorRow, placeButton } from './controls.js';
export { declareKeys, keyIndexOf } from './keys.js';
export { type Overlay, warmUpPictures } from './picture/index.js';
export { LETTERS, type Look, lookFor, markText, moveName, moveRefusalText, sideName, sideSymbol } from './pieces.js';
export { type MoveTarget, ON_STEP, PrivateBoard, TYPING_LAPSES, type View } from './private-board.js';
export { type BoardScreen, drawOrFallBack, drawScreen, showScreen } from './screen.js';
