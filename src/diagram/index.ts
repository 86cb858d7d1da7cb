export { cursorControls, type Keypad, windowControls, windowOf } from './controls.js';
export { drawDiagram, type Overlay } from './diagram.js';
export { warmUpPictures } from './picture/index.js';
export { LETTERS, type Look, markText, moveName, sideName, sideSymbol } from './pieces.js';
