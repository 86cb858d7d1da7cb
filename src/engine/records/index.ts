// Game records, read from and written for other programs.

export * from './files.js';
export { type Irregularity, overlook } from './overlook.js';
export { toPlayOk } from './playok.js';
export { toPositionString } from './position-string.js';
export { toPsq } from './psq.js';
export { readRecord } from './read.js';
export { type GameRecord, RECORD_SIZES, type ReadRecord } from './record.js';
export { toSgf } from './sgf.js';
