// Tic-tac-toe's board, on which each side's next mark to vanish is shown with an hourglass.
import { confirmRows, type Diagram, type Keypad, type Look, pointKey, sideSymbol } from '../../diagram/index.js';
import { type Row, rows } from '../../discord/components.js';
import { other, type Point, type Position, type Rules, type Side } from '../../engine/index.js';
import type { Translate } from '../../i18n/index.js';
import { marksBoard, marksLook } from '../tictactoe/drawing.js';
import { nextToVanish, SIZE, timesSeenBefore } from './rules.js';

const FADING = '⏳';

export function vanishingLook(rules: Rules, own?: Look['marks'], asText?: boolean): Look {
  const look = marksLook(rules, own, asText);
  return {
    ...look,
    refusalText: (t, refusal, position) =>
      refusal === 'taken' && position && fadingIn(position).length > 0
        ? t('refusal.taken-until-vanished')
        : look.refusalText(t, refusal),
    textBoard: (_, diagram) => [
      marksBoard(
        withPlainVariation(diagram),
        fadingIn(diagram.position).map(({ point }) => point),
      ),
    ],
    notes,
    keys,
  };
}

/** The mover's comes first, as it goes first. */
function fadingIn(position: Position): { side: Side; point: Point }[] {
  if (position.result.status !== 'playing') return [];
  return [position.toMove, other(position.toMove)].flatMap((side) => {
    const point = nextToVanish(position, side);
    return point === null ? [] : { side, point };
  });
}

/** A line can come back to a cell, where a second number has no room. It is drawn only until then. */
function withPlainVariation(diagram: Diagram): Diagram {
  const { position, overlay } = diagram;
  const { variation = [] } = overlay;
  const end = variation.findIndex((point, index) => position.cells[point] || variation.indexOf(point) < index);
  return end < 0 ? diagram : { ...diagram, overlay: { ...overlay, variation: variation.slice(0, end) } };
}

function notes(t: Translate, { position, look }: Diagram): string[] {
  const marks = fadingIn(position).map(({ side, point }) => `${sideSymbol(look, side)} ${look.nameOf(point)}`);
  if (marks.length === 0) return [];
  const warning = timesSeenBefore(position.moves) > 0 ? [`-# ${t('vanishing.repeated')}`] : [];
  return [...warning, `${FADING} ${t('vanishing.next', { marks: marks.join(' · ') })}`];
}

function keys(t: Translate, diagram: Diagram, keypad: Keypad): Row[] {
  const { position, look } = diagram;
  const [fading, drawn] = [fadingIn(position), withPlainVariation(diagram)];
  const buttons = position.cells.map((_, point) => {
    const key = pointKey(t, drawn, keypad, point);
    return fading.some((mark) => mark.point === point) ? { ...key, label: `${key.label ?? ''}${FADING}` } : key;
  });
  return [...rows(buttons, SIZE), ...confirmRows(t, look, keypad.aim)];
}
