// When each move was made, for the kinds that have no file format of their own. Its headings are English, for other programs.
import { toCsv } from '../../csv.js';
import { type GameRecord, type RecordFile, sideOfMove } from '../../engine/index.js';
import type { Kind } from '../../kinds/index.js';
import { SECOND } from '../../time.js';

/** Games count from 1, in the order given. There is no file if no move has a time. */
export function timesFile(kind: Kind, records: readonly GameRecord[]): RecordFile[] {
  if (!records.some(({ times = [] }) => times.some(Boolean))) return [];
  const lines = records.flatMap(({ rules, moves, names, times }, game) =>
    moves.map((move, index) => {
      const time = times?.[index];
      const when = time ? [new Date(time.at).toISOString(), time.took / SECOND] : ['', ''];
      return [game + 1, index + 1, names?.[sideOfMove(index)] ?? '', kind.lookOf(rules).nameOf(move), ...when];
    }),
  );
  const text = toCsv([['Game', 'Number', 'Player', 'Move', 'Time', 'Seconds taken'], ...lines]);
  return [{ ending: 'moves.csv', type: 'text/csv', text }];
}
