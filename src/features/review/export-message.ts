// A record as a list of moves and as files for other programs.

import type { Look } from '../../diagram/index.js';
import { type Message, text, withFiles } from '../../discord/components.js';
import type { Exchange } from '../../discord/exchange.js';
import { sendWithFallback } from '../../discord/fallback.js';
import { codeBlock } from '../../discord/formatting.js';
import { type GameRecord, PASS, sideOfMove } from '../../engine/index.js';
import type { Translate } from '../../i18n/index.js';
import type { Kind } from '../../kinds/index.js';

/** Every stone of the largest board fits. Only a record padded with passes does not. */
const LONGEST_LIST = 1800;

interface Export {
  /** Of the files, without an ending. */
  readonly name: string;
  readonly heading: readonly string[];
  readonly kind: Kind;
  readonly record: GameRecord;
}

/** Any set-up stones by colour, and then the moves. */
export function movesText(t: Translate, { nameOf: name }: Look, { moves, setupStones = 0 }: GameRecord): string[] {
  const setUp = (['x', 'o'] as const).flatMap((side) => {
    const stones = moves.filter((move, index) => index < setupStones && move !== PASS && sideOfMove(index) === side);
    return stones.length > 0 ? t(`alt.${side}`, { points: stones.map(name).join(' ') }) : [];
  });
  const list = moves.slice(setupStones).map(name).join(' ');
  const room = LONGEST_LIST - setUp.join('').length;
  const shown = list.length > room ? `${list.slice(0, Math.max(list.lastIndexOf(' ', room), 0))} …` : list;
  return list ? [...setUp, codeBlock(shown)] : setupStones > 0 ? setUp : [t('review.start')];
}

export function sendExport(exchange: Exchange, exported: Export): Promise<void> {
  const view = (mayAttach: boolean): Message => exportMessage(exchange.t, exported, mayAttach);
  return sendWithFallback(exchange.caller.mayAttach, view, (message) => exchange.tell(message));
}

function exportMessage(t: Translate, { name, heading, kind, record }: Export, mayAttach: boolean): Message {
  const moves = text(...heading, ...movesText(t, kind.lookOf(record.rules), record));
  const written = kind.filesOf?.(record) ?? [];
  if (!mayAttach && written.length > 0) return { components: [moves, text(`-# ${t('export.no-files')}`)] };
  const files = written.map((file) => ({
    name: `${name}.${file.ending}`,
    type: file.type,
    data: Buffer.from(file.text),
  }));
  const losesPass = written.some(({ ending }) => ending === 'psq') && record.moves.includes(PASS);
  return withFiles(moves, files, ...(losesPass ? [text(`-# ${t('export.psq-pass')}`)] : []));
}
