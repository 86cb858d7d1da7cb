import { eventTitle } from '../../../boards/screens/names.js';
import { drawPicture, gallery } from '../../../diagram/index.js';
import { type Message, notice, text, withFiles } from '../../../discord/components.js';
import { sendWithFallback } from '../../../discord/fallback.js';
import type { Translate } from '../../../i18n/index.js';
import { attachmentsOf } from '../../review/index.js';
import { liveGames } from '../held.js';
import { allLegs } from '../legs.js';
import type { TournamentParts } from '../parts.js';
import { crosstableCsv, crosstableScenes } from '../records/crosstable.js';
import { gameFiles } from '../records/games.js';
import { withResults } from '../results.js';
import type { Tournament } from '../tournament.js';
import { withTournament } from './act.js';

const RENDERER = new URL('../records/render', import.meta.url);
/** All crosstables share one queue, so that a board never waits behind more than one of them. */
const PICTURES = 'pictures';

export const exportTournament = withTournament(async (parts, exchange, { tournament }) => {
  const { t, caller } = exchange;
  const view = (mayAttach: boolean): Promise<Message> | Message =>
    mayAttach ? exportMessage(parts, t, tournament) : notice(t('tournament.no-files'));
  const refusal = await parts.exportQuota.run(caller.userId, () =>
    sendWithFallback(caller.mayAttach, view, (message) => exchange.tell(message)),
  );
  if (refusal) await exchange.say(refusal === 'still-working' ? 'refusal.still-working' : 'notice.try-again');
});

/** The crosstable as it stands, as pictures and as CSV, and the games that have ended. */
async function exportMessage(parts: TournamentParts, t: Translate, stored: Tournament): Promise<Message> {
  const tournament = withResults(stored, await liveGames(parts, stored), parts.now());
  const { id, guildId, entrants, terms } = tournament;
  const names = await parts.memberNames.of(
    guildId,
    entrants.flatMap(({ userId }) => userId ?? []),
  );
  const finished = await parts.games.loadFinished(
    allLegs(tournament).flatMap(({ leg }) => (leg.result && leg.gameId) || []),
  );
  const written = [
    { ending: 'csv', type: 'text/csv', text: crosstableCsv(tournament, names) },
    ...gameFiles(tournament, finished, names),
  ];
  const files = attachmentsOf(`tournament-${id}`, written);
  const pictures = [];
  for (const [index, scene] of crosstableScenes(tournament, names).entries()) {
    pictures.push({
      name: `crosstable-${index + 1}.png`,
      type: 'image/png',
      data: await parts.tournamentQueues.run(PICTURES, null, () => drawPicture(RENDERER, scene)),
    });
  }
  const [heading, ...shown] = withFiles(text(eventTitle(t, terms.name)), files).components;
  const key = text(`-# ${t(`tournament.key-${terms.format}`)}`);
  return {
    files: [...files, ...pictures],
    components: [heading, gallery(pictures, t('tournament.crosstable')), key, ...shown],
  };
}
