// Game records, read from and written for other programs.
export { type RecordFile, recordFiles } from './files.js';
export { recordInChat } from './in-chat.js';
export { type Irregularity, overlook } from './overlook.js';
export { readRecord } from './read.js';
export { type GameRecord, RECORD_SIZES, type ReadRecord } from './record.js';
