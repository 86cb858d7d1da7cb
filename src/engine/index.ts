export * from './board.js';
export * from './cursor.js';
export * from './lines.js';
export * from './notation.js';
export * from './position.js';
export * from './records.js';
export type { Ban } from './renju.js';
export * from './rules.js';
