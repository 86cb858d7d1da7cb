// The components that enter a move: a window of points with a select, or a cursor.
import { ButtonStyle } from 'discord.js';
import {
  BUTTONS_A_ROW,
  type Button,
  button,
  disabledIf,
  emojiButton,
  type Row,
  row,
  rows,
  select,
} from '../discord/components.js';
import { readCustomEmoji } from '../discord/formatting.js';
import {
  ARROWS,
  type Arrow,
  isInZone,
  type Move,
  PASS,
  type Point,
  refusalOf,
  type Side,
  sideOfMove,
  winningLine,
} from '../engine/index.js';
import type { Translate } from '../i18n/index.js';
import { bansToMind, type Diagram, type Keypad, type Look } from './diagram.js';
import { columnValue } from './keys.js';
import { moveName, STONES } from './pieces.js';
import { type KeyWindow, pointsIn } from './window.js';

export const CONTROLS = ['window', 'cursor'] as const;

const ARROW_EMOJI: Record<Arrow, string> = { left: '⬅️', up: '⬆️', down: '⬇️', right: '➡️' };
const MARK_STYLES: Record<Side, Button['style']> = { x: ButtonStyle.Primary, o: ButtonStyle.Danger };

export interface CursorIds {
  step(arrow: Arrow): string;
  place(point: Point): string;
}

/** Each button's id names its point, so a tap on an outdated window still plays the point that it showed. */
export function keyRows(t: Translate, diagram: Diagram, keypad: Keypad, window: KeyWindow): Row[] {
  const { size } = diagram.look;
  const buttons = pointsIn(window.area, size).map((point) => pointKey(t, diagram, keypad, point));
  return size <= BUTTONS_A_ROW ? rows(buttons, size) : [...rows(buttons), ...rowsBelow(t, diagram, keypad, window)];
}

/** The button for one point. */
export function pointKey(t: Translate, diagram: Diagram, { ids, isFrozen, aim }: Keypad, point: Point): Button {
  const key = disabledIf(isFrozen, pointButton(t, diagram, point, ids.move(point)));
  return point === aim?.point ? { ...key, style: ButtonStyle.Success } : key;
}

/** A window always has one row below it, and a picked column two, so that confirming a move shifts no key on screen. */
function rowsBelow(
  t: Translate,
  { position, look, overlay: { zone } }: Diagram,
  { ids, isFrozen, pickedColumn = null, aim }: Keypad,
  { area, likely }: KeyWindow,
): Row[] {
  const back = button(ids.back(), t('button.back'));
  if (aim) {
    const place = placeButton(t, look, aim.point, aim.id, ButtonStyle.Success);
    return pickedColumn === null ? [row(place, back)] : [row(place), row(back)];
  }
  if (pickedColumn !== null) {
    const columns = Array.from({ length: look.size }, (_, column) => ({
      label: t('select.column', { column: look.columnLabel(column) }),
      value: columnValue(column),
      default: column === pickedColumn,
    }));
    return [select(ids.select(), t('select.elsewhere'), columns, isFrozen), row(back)];
  }
  // It shows the window's middle column, with a select of the others.
  const elsewhere = { label: t('select.elsewhere'), value: columnValue(area.left + (area.columns >> 1)) };
  const points = likely
    .filter((point) => !refusalOf(position, point) && isInZone(look.size, point, zone))
    .map((point) => ({ label: moveName(t, look, point), value: String(point) }));
  return [select(ids.select(), t('select.point'), [elsewhere, ...points], isFrozen)];
}

function pointButton(t: Translate, diagram: Diagram, point: Point, id: string): Button {
  const { position, look, overlay } = diagram;
  const side = position.cells[point];
  const order = overlay.variation?.indexOf(point) ?? -1;
  if (order >= 0) return button(id, String(order + 1), MARK_STYLES[sideOfMove(position.moves.length + order)]);
  if (!side) {
    const usual = overlay.offers?.includes(point) ? ButtonStyle.Success : ButtonStyle.Secondary;
    const style = bansToMind(diagram).includes(point) ? ButtonStyle.Danger : usual;
    const isClosed = refusalOf(position, point) !== null || !isInZone(look.size, point, overlay.zone);
    return disabledIf(isClosed, button(id, moveName(t, look, point), style));
  }
  // A black stone is all but invisible on a grey button in the dark theme.
  if (!look.marks) return emojiButton(id, { name: STONES[side] }, ButtonStyle.Primary);
  const key = markButton(id, look.marks[side], side);
  return winningLine(position).includes(point) ? { ...key, style: ButtonStyle.Success } : key;
}

export function markButton(id: string, mark: string, side: Side): Button {
  // Discord checks the emoji field against a list of its own, but a label takes any character.
  const emoji = readCustomEmoji(mark);
  return emoji ? emojiButton(id, emoji, MARK_STYLES[side]) : button(id, mark, MARK_STYLES[side]);
}

/** Plays a move that was suggested, or is to be confirmed. */
export function placeButton(t: Translate, look: Look, move: Move, id: string, style: Button['style']): Button {
  return button(id, move === PASS ? t('button.pass') : t('button.place', { point: moveName(t, look, move) }), style);
}

/** The row whose button plays the move that awaits confirmation, if one does. */
export function confirmRows(t: Translate, look: Look, aim: Keypad['aim']): Row[] {
  return aim ? [row(placeButton(t, look, aim.point, aim.id, ButtonStyle.Success))] : [];
}

/** Place has a row of its own. Beside the arrows, it would wrap on a phone for some points and not for others. */
export function cursorRows(t: Translate, diagram: Diagram, cursor: Point, isFrozen: boolean, ids: CursorIds): Row[] {
  const arrows = ARROWS.map((arrow) => emojiButton(ids.step(arrow), { name: ARROW_EMOJI[arrow] }));
  const usual = diagram.position.cells[cursor] ? ButtonStyle.Secondary : ButtonStyle.Primary;
  const style = bansToMind(diagram).includes(cursor) ? ButtonStyle.Danger : usual;
  const place = placeButton(t, diagram.look, cursor, ids.place(cursor), style);
  return [arrows, [place]].map((controls) => row(...controls.map((control) => disabledIf(isFrozen, control))));
}
