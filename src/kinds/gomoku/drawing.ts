// Black and white stones, as a picture or as a code block. That holds only ASCII, since other glyphs differ in width.

import {
  analysisMark,
  type Diagram,
  LETTERS,
  type Look,
  moveName,
  type Overlay,
  pictureMessage,
  pointLook,
} from '../../diagram/index.js';
import type { Message } from '../../discord/components.js';
import { codeBlock } from '../../discord/formatting.js';
import {
  columnLabel,
  isInZone,
  PASS,
  type Point,
  type Position,
  type Rules,
  rowLabel,
  type Side,
  winningLine,
} from '../../engine/index.js';
import type { Translate } from '../../i18n/index.js';
import { drawBoard, RENDERER } from './picture/index.js';
import type { Scene } from './picture/scene.js';

export function stonesLook({ size }: Rules): Look {
  return pointLook('club', size, { marks: null, textBoard, picture, scenery: { renderer: RENDERER, sceneOf } });
}

function textBoard(t: Translate, { position, overlay }: Diagram): string[] {
  const legend = [
    t('legend.stones'),
    position.moves.length > (overlay.setupStones ?? 0) &&
      t(overlay.cursor === undefined ? 'legend.last' : 'legend.last-letter'),
    overlay.cursor !== undefined && t('legend.cursor'),
    Boolean(overlay.bans?.length) && t('legend.ban'),
    overlay.zone !== undefined && t('legend.zone'),
    Boolean(overlay.offers?.length) && t('legend.offer'),
    winningLine(position).length > 0 && t('legend.line'),
    Boolean(overlay.variation?.length) && t('legend.variation'),
    overlay.suggestion !== undefined && !overlay.variation?.includes(overlay.suggestion) && t('legend.suggestion'),
  ];
  return [codeBlock(stonesBoard(position, overlay)), `-# ${legend.filter(Boolean).join(' · ')}`];
}

function sceneOf({ position, overlay }: Diagram): Scene {
  return { ...overlay, size: position.rules.size, moves: position.moves, winningLine: winningLine(position) };
}

async function picture(t: Translate, diagram: Diagram, title: string): Promise<Message> {
  return pictureMessage(await drawBoard(sceneOf(diagram)), altText(t, diagram, title));
}

function altText(t: Translate, { position, look, overlay }: Diagram, title: string): string {
  const { bans = [], offers = [], cursor, suggestion } = overlay;
  const stonesOf = (side: Side): number[] => position.moves.filter((move) => position.cells[move] === side);
  const lists = {
    line: winningLine(position),
    last: position.moves
      .slice(overlay.setupStones)
      .filter((move) => move !== PASS)
      .slice(-1),
    cursor: cursor === undefined ? [] : [cursor],
    suggestion: suggestion === undefined ? [] : [suggestion],
    offers,
    bans,
    x: stonesOf('x'),
    o: stonesOf('o'),
  };
  const sentences = (Object.keys(lists) as (keyof typeof lists)[])
    .filter((name) => lists[name].length > 0)
    .map((name) => t(`alt.${name}`, { points: lists[name].map((point) => moveName(t, look, point)).join(', ') }));
  return [`${title}.`, ...sentences].join(' ');
}

/**
 * Two characters a point, so that 19×19 fits a phone. Brackets take the place of the gaps beside a point. Neighbours share
 * a gap, so where there is a cursor, the last stone is marked by a small letter instead.
 */
function stonesBoard(position: Position, overlay: Overlay): string {
  const { bans = [], offers = [], zone, cursor } = overlay;
  const { size } = position.rules;
  const line = winningLine(position);
  const last = position.moves.slice(overlay.setupStones).findLast((move) => move !== PASS);
  const [enclosed, open, close] = cursor === undefined ? ([last, '(', ')'] as const) : ([cursor, '[', ']'] as const);
  const symbol = (point: Point): string => {
    const side = position.cells[point];
    if (line.includes(point)) return '*';
    if (side && point === last && cursor !== undefined) return side;
    if (side) return LETTERS[side];
    if (offers.includes(point)) return '?';
    return analysisMark(overlay, point) ?? (bans.includes(point) ? '#' : isInZone(size, point, zone) ? '.' : '-');
  };
  const indices = [...Array(size).keys()];
  const rows = indices.map((row) => {
    const characters = [...indices.flatMap((column) => [' ', symbol(row * size + column)]), ' '];
    if (enclosed !== undefined && Math.floor(enclosed / size) === row) {
      characters[(enclosed % size) * 2] = open;
      characters[(enclosed % size) * 2 + 2] = close;
    }
    return rowLabel('club', size, row).padStart(2) + characters.join('').trimEnd();
  });
  const letters = `   ${indices.map((column) => columnLabel('club', column)).join(' ')}`;
  return [...rows, letters].join('\n');
}
