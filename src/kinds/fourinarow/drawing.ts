// A board of emoji, above a button for each column.
import { ButtonStyle } from 'discord.js';
import { confirmRows, type Diagram, gridScene, type Keypad, type Look } from '../../diagram/index.js';
import { button, disabledIf, type Row, rows } from '../../discord/components.js';
import {
  type Move,
  type Parsed,
  type Point,
  type Position,
  refusalOf,
  type Side,
  sideOfMove,
  tidyTyping,
  winningLine,
} from '../../engine/index.js';
import type { Translate } from '../../i18n/index.js';
import { COLUMNS, HEIGHT, landingOf, WIDTH } from './rules.js';

// No two of these have the same shape, so none depends on colour alone.
const DISCS: Record<Side, string> = { x: '🔴', o: '🟨' };
/** The last disc, or the winning line. */
const HIGHLIGHTED: Record<Side, string> = { x: '🎯', o: '⭐' };
/** The discs of a line that has not been played. */
const TO_COME: Record<Side, string> = { x: '🔻', o: '🔶' };
const EMPTY = '🔹';
const SUGGESTED = '💡';
const AIMED = '⬆️';

/** Enough for the longest puzzle's solution. More would hide the position. */
const MOST_TO_COME = 13;
/** Discord fits five buttons in a row, and four and three look more even than five and two. */
const KEYS_A_ROW = 4;

const nameOf = (column: Move): string => String(column + 1);
const legendOf = (side: Side): string => `${TO_COME[side]}=${DISCS[side]}`;

function highlighted(position: Position): readonly Point[] {
  const last = position.moves.at(-1);
  if (position.result.status === 'win' || last === undefined) return winningLine(position);
  return [position.cells.findIndex((cell, point) => cell && point % WIDTH === last)];
}

function textBoard(t: Translate, { position, overlay: { variation = [], suggestion, cursor } }: Diagram): string[] {
  const marked = highlighted(position);
  const drawn = position.cells.map((side, point) =>
    side ? (marked.includes(point) ? HIGHLIGHTED : DISCS)[side] : EMPTY,
  );
  const cells = [...position.cells];
  variation.slice(0, MOST_TO_COME).forEach((column, index) => {
    const [point, side] = [landingOf({ cells }, column), sideOfMove(position.moves.length + index)];
    cells[point] = side;
    drawn[point] = TO_COME[side];
  });
  const numberOf = (column: Move): string =>
    column === cursor ? AIMED : column === suggestion ? SUGGESTED : `${nameOf(column)}\ufe0f\u20e3`;
  return [
    ...Array.from({ length: HEIGHT }, (_, line) => drawn.slice(line * WIDTH, (line + 1) * WIDTH).join('')),
    COLUMNS.map(numberOf).join(''),
    ...(variation.length > 0 ? [`-# ${t('legend.discs-to-come', { x: legendOf('x'), o: legendOf('o') })}`] : []),
  ];
}

function keys(t: Translate, { position }: Diagram, { ids, isFrozen, aim }: Keypad): Row[] {
  const columns = COLUMNS.map((column) =>
    disabledIf(
      isFrozen || refusalOf(position, column) !== null,
      button(ids.move(column), nameOf(column), ButtonStyle.Primary),
    ),
  );
  return [...rows(columns, KEYS_A_ROW), ...confirmRows(t, DISCS_LOOK, aim)];
}

/** A keycap emoji, as the board shows it, counts as its digit. */
function parse(typed: string): Parsed {
  const text = tidyTyping(typed.replace(/[\ufe0f\u20e3]/g, ''));
  if (!/^-?\d+$/.test(text)) return { ok: false, refusal: 'unreadable' };
  const move = Number(text) - 1;
  return COLUMNS.includes(move) ? { ok: true, move } : { ok: false, refusal: 'out-of-range' };
}

export const DISCS_LOOK: Look = {
  size: WIDTH,
  marks: DISCS,
  nameOf,
  betweenMoves: '',
  columnLabel: nameOf,
  parse,
  refusalText(t, refusal) {
    if (refusal === 'game-over' || refusal === 'no-passing') return t(`refusal.${refusal}`);
    return t(refusal === 'taken' ? 'refusal.full-column' : 'refusal.no-such-column');
  },
  textBoard,
  scenery: { renderer: new URL('./render', import.meta.url), sceneOf: gridScene },
  keys,
};
