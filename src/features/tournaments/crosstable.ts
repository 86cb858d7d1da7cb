// The final table as CSV. Its headings are English, since other programs read them.
import { stringify } from 'csv-stringify/sync';
import { type CardEntry, cardsOf, standingsOf, TIE_BREAKS } from './standings.js';
import type { Tournament } from './tournament.js';

const HEADINGS = { buchholz: 'Buchholz', 'sonneborn-berger': 'Sonneborn-Berger' };

/**
 * Where a formula could begin inside a name. A spreadsheet that splits on semicolons or tabs does not see the quotes
 * round a name, so each of those starts a cell.
 */
const FORMULA_START = /(?<=^|[;,\t\r\n])(?=[\s"]*[-=+@＝＋－＠])/g;

/** `names` are by user id. A spreadsheet would round a bare id, and read "1-0" as a date, so neither is written. */
export function crosstableCsv(tournament: Tournament, names: ReadonlyMap<string, string>): string {
  const { entrants, terms, rounds } = tournament;
  const cards = cardsOf(tournament);
  const idOf = (player: number): string => (entrants[player].userId ? `Discord ${entrants[player].userId}` : 'Unknown');
  const nameOf = (player: number): string => names.get(entrants[player].userId ?? '') ?? idOf(player);
  const cellsOf = ({ type, opponent, points }: CardEntry): (string | number)[] => {
    if (opponent !== null) return [nameOf(opponent), points];
    return type === 'absent' ? ['', ''] : ['(bye)', points];
  };
  const headings = [
    ...['Rank', 'Player', 'Id', 'Points'],
    ...TIE_BREAKS[terms.format].map((name) => HEADINGS[name]),
    ...rounds.flatMap((_, round) => [`Round ${round + 1} opponent`, `Round ${round + 1} points`]),
  ];
  const lines = standingsOf(tournament).map(({ player, rank, points, tieBreaks }) => [
    ...[rank, nameOf(player), idOf(player), points],
    ...tieBreaks,
    ...cards[player].flatMap(cellsOf),
  ]);
  // Excel needs the byte order mark to read UTF-8.
  return stringify([headings, ...lines], {
    bom: true,
    cast: { string: (text) => text.replace(FORMULA_START, "'") },
    quoted_string: true,
    record_delimiter: 'windows',
  });
}
