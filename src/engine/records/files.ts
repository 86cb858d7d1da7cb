import { PASS } from '../board.js';
import { toPsq } from './psq.js';
import type { GameRecord } from './record.js';
import { toSgf } from './sgf.js';

export interface RecordFile {
  readonly ending: string;
  readonly type: string;
  readonly text: string;
}

/** SGF, and Piskvork's format too where it fits: that reads every file as five in a row, and has no set-up stones. */
export function recordFiles(record: GameRecord): RecordFile[] {
  const hasPsq = record.rules.line === 5 && !record.moves.slice(0, record.setupStones ?? 0).includes(PASS);
  return [
    { ending: 'sgf', type: 'application/x-go-sgf', text: toSgf(record) },
    ...(hasPsq ? [{ ending: 'psq', type: 'application/octet-stream', text: toPsq(record) }] : []),
  ];
}
