import { eventTitle } from '../../../boards/screens/names.js';
import { moveList } from '../../../diagram/index.js';
import { type Message, notice, text, withFiles } from '../../../discord/components.js';
import { sendWithFallback } from '../../../discord/fallback.js';
import type { GameRecord } from '../../../engine/index.js';
import { KINDS, type Kind } from '../../../kinds/index.js';
import { recordOf } from '../../review/index.js';
import { crosstableCsv } from '../crosstable.js';
import { withTournament } from './act.js';

/** Such as `4455332 1-0 Alice - Bob`. A game with no result has a star. */
function gameLine(kind: Kind, { rules, moves, names, winner, by }: GameRecord): string {
  const result = by === 'void' ? '*' : winner ? { x: '1-0', o: '0-1' }[winner] : '1/2-1/2';
  return `${moveList(kind.lookOf(rules), moves)} ${result} ${names?.x} - ${names?.o}\n`;
}

/** The table as CSV, and every game in which a move was made: as one SGF collection, or else as a line of text each. */
export const exportTournament = withTournament(async ({ games, memberNames }, exchange, { tournament }) => {
  const { id, guildId, entrants, rounds, terms } = tournament;
  const { t } = exchange;

  async function view(mayAttach: boolean): Promise<Message> {
    if (!mayAttach) return notice(t('tournament.no-files'));
    const names = await memberNames.of(
      guildId,
      entrants.flatMap(({ userId }) => userId ?? []),
    );
    const legs = rounds.flatMap(({ pairings }) => pairings).flatMap((pairing) => pairing.legs);
    const finished = await games.loadFinished(legs.flatMap(({ gameId }) => gameId ?? []));
    const records = finished.filter(({ moves }) => moves.length > 0).map((game) => recordOf(game, names));
    const kind = KINDS[terms.setup.kind];
    const written = records.flatMap((record) => kind.filesOf?.(record) ?? []);
    const sgf = written.flatMap((file) => (file.ending === 'sgf' ? file.text : [])).join('');
    const lines = sgf ? '' : records.map((record) => gameLine(kind, record)).join('');
    const files = [
      { name: `tournament-${id}.csv`, type: 'text/csv', data: Buffer.from(crosstableCsv(tournament, names)) },
      ...(sgf ? [{ name: `tournament-${id}.sgf`, type: 'application/x-go-sgf', data: Buffer.from(sgf) }] : []),
      ...(lines ? [{ name: `tournament-${id}.txt`, type: 'text/plain', data: Buffer.from(lines) }] : []),
    ];
    return withFiles(text(eventTitle(t, terms.name)), files);
  }

  await sendWithFallback(exchange.caller.mayAttach, view, (message) => exchange.tell(message));
});
