// A record as a list of moves and as files for other programs.
import { type Message, text, withFiles } from '../../discord/components.js';
import type { Exchange } from '../../discord/exchange.js';
import { sendWithFallback } from '../../discord/fallback.js';
import { codeBlock } from '../../discord/formatting.js';
import { formatMove, type GameRecord, type Notation, PASS, sideOfMove, toPsq, toSgf } from '../../engine/index.js';
import type { Translate } from '../../i18n/index.js';

/** Every stone of the largest board fits. Only a record padded with passes does not. */
const LONGEST_LIST = 1800;

interface Export {
  /** Of the files, without an ending. */
  readonly name: string;
  readonly heading: readonly string[];
  readonly notation: Notation;
  readonly record: GameRecord;
}

/** Any set-up stones by colour, and then the moves. */
export function movesText(t: Translate, notation: Notation, { rules, moves, setupStones = 0 }: GameRecord): string[] {
  const name = (move: number): string => formatMove(notation, rules.size, move);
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

function exportMessage(t: Translate, { name, heading, notation, record }: Export, mayAttach: boolean): Message {
  const moves = text(...heading, ...movesText(t, notation, record));
  if (!mayAttach) return { components: [moves, text(`-# ${t('export.no-files')}`)] };
  // Piskvork reads every file as five in a row, and has no set-up stones.
  const hasPsq = record.rules.line === 5 && !record.moves.slice(0, record.setupStones ?? 0).includes(PASS);
  const files = [
    { name: `${name}.sgf`, type: 'application/x-go-sgf', data: Buffer.from(toSgf(record)) },
    ...(hasPsq ? [{ name: `${name}.psq`, type: 'application/octet-stream', data: Buffer.from(toPsq(record)) }] : []),
  ];
  return withFiles(
    moves,
    files,
    ...(hasPsq && record.moves.includes(PASS) ? [text(`-# ${t('export.psq-pass')}`)] : []),
  );
}
