// A position as a picture or a code block.
import { ComponentType } from 'discord.js';
import type { Message } from '../discord/components.js';
import { codeBlock } from '../discord/formatting.js';
import type { Point } from '../engine/index.js';
import { PASS, type Position, type Side, winningLine } from '../engine/index.js';
import type { Translate } from '../i18n/index.js';
import { drawBoard } from './picture/index.js';
import type { Overlay } from './picture/scene.js';
import { type Look, moveName } from './pieces.js';
import { marksBoard, stonesBoard } from './text-board.js';

export interface Diagram {
  readonly position: Position;
  readonly look: Look;
  readonly overlay: Overlay;
}

const ALT_TEXT_LIMIT = 1024;
const PICTURE_NAME = 'board.png';

/** A lesson may mark Black's bans on White's move too. */
export function bansToMind({ position, overlay: { bans = [] } }: Diagram): readonly Point[] {
  return position.toMove === 'x' ? bans : [];
}

export function textDiagram(t: Translate, { position, look, overlay }: Diagram): string[] {
  if (look.marks) return [codeBlock(marksBoard(position, look.marks, overlay))];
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

export async function picture(t: Translate, diagram: Diagram, title: string): Promise<Message> {
  const { position, overlay } = diagram;
  const scene = { ...overlay, size: position.rules.size, moves: position.moves, winningLine: winningLine(position) };
  const items = [{ media: { url: `attachment://${PICTURE_NAME}` }, description: altText(t, diagram, title) }];
  return {
    components: [{ type: ComponentType.MediaGallery, items }],
    files: [{ name: PICTURE_NAME, type: 'image/png', data: await drawBoard(scene) }],
  };
}

/** What matters most comes first, because a crowded board's list of stones is cut short. */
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
  const whole = [`${title}.`, ...sentences].join(' ');
  return whole.length > ALT_TEXT_LIMIT ? `${whole.slice(0, whole.lastIndexOf(' ', ALT_TEXT_LIMIT - 1))}…` : whole;
}
