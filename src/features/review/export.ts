// Export: a record as a list of moves and as files for other programs.

import { BOARD_IDS } from '../../boards/ids.js';
import { mayShare } from '../../boards/screens/controls.js';
import { gameTitle } from '../../boards/screens/names.js';
import { courseLines, openingTitle } from '../../boards/screens/opening.js';
import { type Look, moveList } from '../../diagram/index.js';
import { button, type Message, type Row, row, text, withFiles } from '../../discord/components.js';
import type { Exchange } from '../../discord/exchange.js';
import { sendWithFallback } from '../../discord/fallback.js';
import { codeBlock } from '../../discord/formatting.js';
import { type GameRecord, PASS, type RecordFile, sideOfMove } from '../../engine/index.js';
import { kindOf } from '../../game/state.js';
import type { Translate } from '../../i18n/index.js';
import type { Kind } from '../../kinds/index.js';
import { finishedGame } from '../play/index.js';
import { recordOf } from './game-record.js';
import { timesFile } from './moves-csv.js';
import type { ReviewParts } from './parts.js';

/** In characters. A full board of the largest size fits, so only a record padded with passes is cut short. */
const LONGEST_LIST = 1800;

interface Export {
  /** The files' name, without an ending. */
  readonly name: string;
  readonly heading: readonly string[];
  readonly kind: Kind;
  readonly record: GameRecord;
  /** Buttons that go below the files. */
  readonly rows?: Row[];
}

/** Any set-up stones by colour, and then the moves. */
export function movesText(t: Translate, look: Look, { moves, setupStones = 0 }: GameRecord): string[] {
  const setUp = (['x', 'o'] as const).flatMap((side) => {
    const stones = moves.filter((move, index) => index < setupStones && move !== PASS && sideOfMove(index) === side);
    return stones.length > 0 ? t(`alt.${side}`, { points: stones.map(look.nameOf).join(' ') }) : [];
  });
  const list = moveList(look, moves.slice(setupStones));
  const room = LONGEST_LIST - setUp.join('').length;
  const shown = list.length > room ? `${list.slice(0, Math.max(list.lastIndexOf(' ', room), 0))} …` : list;
  return list ? [...setUp, codeBlock(shown)] : setupStones > 0 ? setUp : [t('review.start')];
}

export async function exportGame(parts: ReviewParts, exchange: Exchange, values: { gameId: string }): Promise<void> {
  const game = await finishedGame(parts, exchange, values.gameId);
  if (!game) return;
  const { t } = exchange;
  const opening = openingTitle(t, game.setup, game.moves);
  const heading = [`**${gameTitle(t, game)}**${opening && ` · ${opening}`}`, ...courseLines(t, game)];
  const names = await parts.memberNames.of(
    game.destination.guildId,
    game.players.flatMap((player) => (player.type === 'member' ? player.id : [])),
  );
  const share = button(BOARD_IDS.share.write({ gameId: game.id }), t('button.share-game'));
  await sendExport(exchange, {
    name: `game-${game.id}`,
    heading,
    kind: kindOf(game),
    record: recordOf(game, names),
    rows: mayShare(game) ? [row(share)] : [],
  });
}

export function sendExport(exchange: Exchange, exported: Export): Promise<void> {
  const view = (mayAttach: boolean): Message => exportMessage(exchange.t, exported, mayAttach);
  return sendWithFallback(exchange.caller.mayAttach, view, (message) => exchange.tell(message));
}

/** `name` is theirs without an ending. */
export function attachmentsOf(name: string, written: readonly RecordFile[]): NonNullable<Message['files']> {
  return written.map((file) => ({ name: `${name}.${file.ending}`, type: file.type, data: Buffer.from(file.text) }));
}

function exportMessage(t: Translate, { name, heading, kind, record, rows = [] }: Export, mayAttach: boolean): Message {
  const moves = text(...heading, ...movesText(t, kind.lookOf(record.rules), record));
  const written = kind.filesOf?.(record) ?? timesFile(kind, [record]);
  if (!mayAttach && written.length > 0) return { components: [moves, text(`-# ${t('export.no-files')}`)] };
  const files = attachmentsOf(name, written);
  const losesPass = written.some(({ ending }) => ending === 'psq') && record.moves.includes(PASS);
  return withFiles(moves, files, ...(losesPass ? [text(`-# ${t('export.psq-pass')}`)] : []), ...rows);
}
