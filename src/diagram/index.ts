export { cursorControls, type Keypad, windowControls, windowOf } from './controls.js';
export { drawDiagram, type Overlay } from './diagram.js';
export { LETTERS, type Look, markText, moveName, sideName, sideSymbol } from './pieces.js';
