// Who scored what against whom, as CSV and as scenes for pictures. The headings are English, since other programs read them.
import { batchesOf } from '../../../batches.js';
import { toCsv } from '../../../csv.js';
import type { Names } from '../../../discord/member-names.js';
import { scoreText } from '../messages/names.js';
import { type CardEntry, cardsOf, standingsOf, TIE_BREAKS } from '../standings.js';
import { gamesARound, type Tournament } from '../tournament.js';

const HEADINGS = { buchholz: 'Buchholz', 'sonneborn-berger': 'Sonneborn-Berger' };
const SHORT_HEADINGS = { buchholz: 'BH', 'sonneborn-berger': 'SB' };
const ROWS_A_PICTURE = 32;
/** What the pictures' font has. */
const DRAWABLE = /^[\x20-\x7e\xa0-\xff]+$/;

export interface Cell {
  readonly score: string;
  /** In small print: the opponent's line, and a star if the round was not played. */
  readonly note: string;
  readonly tone: 'won' | 'even' | 'lost' | 'open' | 'none';
}

export interface CrosstableScene {
  /** Of the cells, and then of the totals. */
  readonly headings: readonly string[];
  readonly rows: readonly { number: string; name: string; cells: readonly Cell[]; totals: readonly string[] }[];
}

/** A spreadsheet would round a bare id, and read "1-0" as a date, so neither is written. */
export function crosstableCsv(tournament: Tournament, names: Names): string {
  const { entrants, terms, rounds } = tournament;
  const cards = cardsOf(tournament);
  const idOf = (player: number): string => (entrants[player].userId ? `Discord ${entrants[player].userId}` : 'Unknown');
  const nameOf = (player: number): string => names.get(entrants[player].userId ?? '')?.shown ?? idOf(player);
  const cellsOf = ({ type, opponent, points }: CardEntry): (string | number)[] => {
    if (opponent !== null) return [nameOf(opponent), type === 'pending' ? '' : points];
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
  return toCsv([headings, ...lines]);
}

/** A Swiss has a column for each round, and a round robin for each opponent. Lines are numbered even where a rank is shared. */
export function crosstableScenes(tournament: Tournament, names: Names): CrosstableScene[] {
  const { entrants, terms, rounds } = tournament;
  const [cards, standings, isSwiss] = [cardsOf(tournament), standingsOf(tournament), terms.format === 'swiss'];
  const lineOf = (player: number): string => String(1 + standings.findIndex((each) => each.player === player));
  const cellOf = (entry: CardEntry | undefined, isOwn: boolean): Cell => {
    if (!entry || entry.type === 'absent') return { score: '', note: '', tone: isOwn || isSwiss ? 'none' : 'open' };
    const { type, opponent, points } = entry;
    const note = (isSwiss && opponent !== null ? lineOf(opponent) : '') + (type === 'unplayed' ? '*' : '');
    const lead = 2 * points - gamesARound(terms);
    return type === 'pending'
      ? { score: '·', note, tone: 'open' }
      : { score: scoreText(points), note, tone: lead > 0 ? 'won' : lead < 0 ? 'lost' : 'even' };
  };
  const rows = standings.map(({ player, points, tieBreaks }) => {
    const name = names.get(entrants[player].userId ?? '');
    return {
      number: lineOf(player),
      name: [name?.shown, name?.username].find((each) => each && DRAWABLE.test(each)) ?? '?',
      cells: isSwiss
        ? cards[player].map((entry) => cellOf(entry, false))
        : standings.map((other) =>
            cellOf(
              cards[player].find(({ opponent }) => opponent === other.player),
              other.player === player,
            ),
          ),
      totals: [points, ...tieBreaks].map(scoreText),
    };
  });
  const headings = [
    ...(isSwiss ? rounds.map((_, round) => `R${round + 1}`) : rows.map(({ number }) => number)),
    'Pts',
    ...TIE_BREAKS[terms.format].map((name) => SHORT_HEADINGS[name]),
  ];
  return batchesOf(rows, ROWS_A_PICTURE).map((batch) => ({ headings, rows: batch }));
}
