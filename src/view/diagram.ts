// A position as a picture or a code block, for the live board and for the replay.
import { PASS, type Position, type Side } from '../engine/index.js';
import type { Game } from '../game/game.js';
import type { Translate } from '../i18n/index.js';
import { codeBlock, type Message, picture, text } from './components.js';
import type { Scene } from './picture/index.js';
import { gomokuText, tictactoeText, winningLine } from './text-board.js';
import { gameTitle, moveName } from './words.js';

export type Overlay = Omit<Scene, 'size' | 'moves' | 'winningLine'>;

const ALT_TEXT_LIMIT = 1024;

export function diagram(
  t: Translate,
  game: Game,
  position: Position,
  overlay: Overlay,
  mayAttach: boolean,
): Message | Promise<Message> {
  if (game.setup.kind === 'tictactoe') return { components: [text(codeBlock(tictactoeText(position, game.marks)))] };
  const line = winningLine(position);
  if (game.setup.style === 'picture' && mayAttach) {
    const scene = { ...overlay, size: position.rules.size, moves: position.moves, winningLine: line };
    return picture(scene, altText(t, game, position, overlay));
  }
  const legend = [
    t('legend.stones'),
    position.moves.length > 0 && t('legend.last'),
    overlay.cursor !== undefined && t('legend.cursor'),
    Boolean(overlay.bans?.length) && t('legend.ban'),
    line.length > 0 && t('legend.line'),
  ];
  return { components: [text(codeBlock(gomokuText(position, overlay)), `-# ${legend.filter(Boolean).join(' · ')}`)] };
}

/** What matters most comes first, because a crowded board's list of stones is cut short. */
function altText(t: Translate, game: Game, position: Position, { bans = [], cursor }: Overlay): string {
  const stonesOf = (side: Side): number[] => position.moves.filter((move) => position.cells[move] === side);
  const lists = {
    line: winningLine(position),
    last: position.moves.filter((move) => move !== PASS).slice(-1),
    cursor: cursor === undefined ? [] : [cursor],
    bans,
    x: stonesOf('x'),
    o: stonesOf('o'),
  };
  const sentences = (Object.keys(lists) as (keyof typeof lists)[])
    .filter((name) => lists[name].length > 0)
    .map((name) => t(`alt.${name}`, { points: lists[name].map((point) => moveName(t, game, point)).join(', ') }));
  const whole = [`${gameTitle(t, game)}.`, ...sentences].join(' ');
  return whole.length > ALT_TEXT_LIMIT ? `${whole.slice(0, whole.lastIndexOf(' ', ALT_TEXT_LIMIT - 1))}…` : whole;
}
