import { gameTitle } from '../../boards/screens/names.js';
import { courseLines, openingTitle } from '../../boards/screens/opening.js';
import type { Exchange } from '../../discord/exchange.js';
import { kindOf } from '../../game/state.js';
import { pastGameIds } from '../../scoring/records.js';
import { finishedGame } from '../play/index.js';
import { sendExport } from './export-message.js';
import { recordOf } from './game-record.js';
import { historyMessage } from './history-message.js';
import type { ReviewParts } from './parts.js';

const HISTORY_PAGE = 10;

export async function showHistory(
  { database, games, now }: ReviewParts,
  exchange: Exchange,
  asked: { page?: number },
): Promise<void> {
  const { userId } = exchange.caller;
  const page = Math.max(asked.page ?? 0, 0);
  const offset = page * HISTORY_PAGE;
  const ids = await pastGameIds(database.db, userId, offset, HISTORY_PAGE + 1);
  const listed = await games.loadFinished(ids.slice(0, HISTORY_PAGE));
  const shown = { games: listed, page, firstNumber: offset + 1, hasNext: ids.length > HISTORY_PAGE };
  const reader = { userId, locale: exchange.interaction.locale, now: now() };
  await exchange.respond(historyMessage(exchange.t, reader, shown));
}

export async function exportGame(
  parts: ReviewParts,
  exchange: Exchange,
  { gameId }: { gameId: string },
): Promise<void> {
  const game = await finishedGame(parts, exchange, gameId);
  if (!game) return;
  const { t } = exchange;
  const opening = openingTitle(t, game.setup, game.moves);
  const heading = [`**${gameTitle(t, game)}**${opening && ` · ${opening}`}`, ...courseLines(t, game)];
  await sendExport(exchange, {
    name: `game-${game.id}`,
    heading,
    kind: kindOf(game),
    record: recordOf(game),
  });
}
