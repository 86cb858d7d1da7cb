// A tournament's games as files, each with the result that the table gives it.
import { moveList } from '../../../diagram/index.js';
import type { Names } from '../../../discord/member-names.js';
import type { GameRecord, RecordFile } from '../../../engine/index.js';
import type { Over } from '../../../game/game.js';
import { sideOfSeat } from '../../../game/state.js';
import { KINDS, type Kind } from '../../../kinds/index.js';
import { recordOf, timesFile } from '../../review/index.js';
import { allLegs, type PlacedLeg } from '../legs.js';
import type { Tournament } from '../tournament.js';

/** Every game in which a move was made: as one SGF collection, or else as a line of text each, with a file of their times. */
export function gameFiles(tournament: Tournament, finished: readonly Over[], names: Names): RecordFile[] {
  const byId = new Map(finished.map((game) => [game.id, game]));
  const records = allLegs(tournament).flatMap((placed) => {
    const game = byId.get(placed.leg.gameId ?? '');
    return game && game.moves.length > 0 ? asCounted(recordOf(game, names), game, placed) : [];
  });
  const kind = KINDS[tournament.terms.setup.kind];
  if (records.length === 0) return [];
  const sgf = records.flatMap((record) => kind.filesOf?.(record) ?? []).filter(({ ending }) => ending === 'sgf');
  if (sgf.length > 0) return [{ ...sgf[0], text: sgf.map(({ text }) => text).join('') }];
  const lines = records.map((record) => gameLine(kind, record)).join('');
  return [{ ending: 'txt', type: 'text/plain', text: lines }, ...timesFile(kind, records)];
}

/** The host of a pairing's second game is its second player. */
function asCounted(record: GameRecord, game: Over, { leg: { result }, game: hostsSide }: PlacedLeg): GameRecord {
  if (!result || result.by === 'play') return record;
  const [host, guest] = [result.points[hostsSide], result.points[1 - hostsSide]];
  const winner = host === guest ? null : sideOfSeat(game, host > guest ? 0 : 1);
  const isSet = result.by === 'correction';
  const comment = [record.comment, isSet && 'The result was set by the organiser or a moderator.']
    .filter(Boolean)
    .join('\n');
  return {
    ...record,
    winner,
    by: host + guest === 0 ? 'void' : isSet ? 'play' : 'forfeit',
    comment: comment || undefined,
  };
}

/** Such as `4455332 1-0 Alice - Bob`. A game with no result has a star. */
function gameLine(kind: Kind, { rules, moves, names, winner, by }: GameRecord): string {
  const result = by === 'void' ? '*' : winner ? { x: '1-0', o: '0-1' }[winner] : '1/2-1/2';
  return `${moveList(kind.lookOf(rules), moves)} ${result} ${names?.x} - ${names?.o}\n`;
}
