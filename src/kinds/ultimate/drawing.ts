// Ultimate's look: a picture or a text board, above nine buttons. Those are the small board to play in, or else the choice of one.
import {
  confirmRows,
  type Diagram,
  drawPicture,
  gridScene,
  type Keypad,
  LETTERS,
  type Look,
  markButton,
  marksOrLetters,
  pictureMessage,
  pointKey,
  pointLook,
  sideSymbol,
} from '../../diagram/index.js';
import {
  type Button,
  button,
  disabledIf,
  emojiButton,
  type Message,
  type Row,
  row,
  rows,
} from '../../discord/components.js';
import { codeBlock } from '../../discord/formatting.js';
import { type Point, type Rules, type Side, spotOf } from '../../engine/index.js';
import type { Translate } from '../../i18n/index.js';
import { boardOf, forcedBoard, NINE, POINTS_OF, playableBoards, SIZE, winnerOf } from './rules.js';
import { narrowed, type Scene, sceneOf } from './scene.js';
import { textGrid } from './text-board.js';

const RENDERER = new URL('./picture/render', import.meta.url);
/** Only a shared diagram is numbered. No board is lit as playable, which would flash in an animation. */
const SCENERY: Look['scenery'] = {
  renderer: RENDERER,
  sceneOf: (diagram): Scene => ({ ...sceneOf(diagram), playable: [], numbers: gridScene(diagram).numbers }),
};
const ARROWS = ['↖️', '⬆️', '↗️', '⬅️', '⏺️', '➡️', '↙️', '⬇️', '↘️'];
const SIDES: readonly Side[] = ['x', 'o'];

export function ultimateLook(_: Rules, own: Look['marks'] = null, asText = false): Look {
  const look = pointLook('grid', SIZE, { marks: marksOrLetters(own, asText), textBoard, picture, scenery: SCENERY });
  return {
    ...look,
    lineResult: 'result.three-boards',
    refusalText(t, refusal, position) {
      const forced = position ? forcedBoard(position) : null;
      if (forced === null || (refusal !== 'wrong-board' && refusal !== 'taken')) return look.refusalText(t, refusal);
      const [top, left] = spotOf(SIZE, POINTS_OF[forced][0]);
      const [rowRange, columnRange] = [top, left].map((first) => `${first + 1}–${first + 3}`);
      const where = t('ultimate.must-play', { board: boardLabel(t, forced), rows: rowRange, columns: columnRange });
      return `${look.refusalText(t, refusal)}\n${where}`;
    },
    notes,
    keys,
  };
}

const boardName = (t: Translate, board: number): string => t('ultimate.board', { board });
const boardLabel = (t: Translate, board: number): string => `${ARROWS[board]} **${boardName(t, board)}**`;

function whereToPlay(t: Translate, { playable, isPicked }: Scene, nameOf: typeof boardName): string[] {
  if (playable.length !== 1) return playable.length > 1 ? [t('ultimate.any-board')] : [];
  return [t(isPicked ? 'ultimate.picked' : 'ultimate.one-board', { board: nameOf(t, playable[0]) })];
}

function notes(t: Translate, diagram: Diagram, keypad?: Keypad): string[] {
  const [{ look }, scene] = [diagram, sceneOf(diagram)];
  const isPicking = scene.playable.length > 1 && keypad && !keypad.isFrozen;
  const lines = isPicking ? [t('ultimate.pick')] : keypad ? whereToPlay(t, scene, boardLabel) : [];
  if (isPicking && scene.last !== undefined) lines.push(`-# ${t('ultimate.why-free')}`);
  // A server's marks may fit the buttons but not the grid. A line then says which is which.
  if (SIDES.some((side) => look.marks?.[side] !== scene.marks[side])) {
    lines.push(`-# ${SIDES.map((side) => `${sideSymbol(look, side)} = ${scene.marks[side]}`).join(' · ')}`);
  }
  return lines;
}

function textBoard(t: Translate, diagram: Diagram): string[] {
  const scene = sceneOf(diagram);
  const { last, winners, playable, variation, suggestion } = scene;
  const legend = [
    playable.length > 0 && t('legend.playable'),
    last !== undefined && !winners[boardOf(last)] && t('legend.last'),
    scene.winningBoards.length > 0 && t('legend.line'),
    variation.length > 0 && t('legend.variation'),
    suggestion !== undefined && !variation.some(({ point }) => point === suggestion) && t('legend.suggestion'),
  ].filter(Boolean);
  return [codeBlock(textGrid(scene)), ...(legend.length > 0 ? [`-# ${legend.join(' · ')}`] : [])];
}

async function picture(t: Translate, diagram: Diagram, title: string): Promise<Message> {
  const scene = sceneOf(diagram);
  const { cells, marks, winners, last, suggestion } = scene;
  const named = (points: readonly Point[]): string => points.map(diagram.look.nameOf).join(' ');
  const holdings = SIDES.flatMap((side) => {
    const won = NINE.filter((board) => winners[board] === side).map((board) => boardName(t, board));
    const points = [...cells.keys()].filter((point) => cells[point] === side && !winners[boardOf(point)]);
    return [
      won.length > 0 && t('alt.boards-won', { mark: marks[side], boards: won.join(', ') }),
      points.length > 0 && `${marks[side]}: ${named(points)}.`,
    ];
  });
  const sentences = [
    `${title}.`,
    ...whereToPlay(t, scene, boardName).map((sentence) => `${sentence}.`),
    last !== undefined && t('alt.last', { points: named([last]) }),
    suggestion !== undefined && t('alt.suggestion', { points: named([suggestion]) }),
    ...holdings,
  ];
  return pictureMessage(await drawPicture(RENDERER, scene), sentences.filter(Boolean).join(' '));
}

function keys(t: Translate, diagram: Diagram, keypad: Keypad): Row[] {
  const { position, look } = diagram;
  const { ids, isFrozen, pickedColumn, aim } = keypad;
  const playable = playableBoards(position);
  const shown = narrowed(playable, aim ? boardOf(aim.point) : pickedColumn);
  if (shown.length !== 1) {
    return rows(
      NINE.map((board) => disabledIf(isFrozen || !playable.includes(board), boardKey(diagram, board, ids.pick(board)))),
      3,
    );
  }
  const [top, middle, bottom] = rows(
    POINTS_OF[shown[0]].map((point) => pointKey(t, diagram, keypad, point)),
    3,
  );
  // Back goes beside the cells. In a row of its own it would move them on screen between a player's two taps.
  const back = playable.length > 1 && button(ids.back(), t('button.back'));
  return [top, middle, row(...bottom.components, back), ...confirmRows(t, look, aim)];
}

function boardKey({ position, look }: Diagram, board: number, id: string): Button {
  const winner = winnerOf(position.cells, board);
  return winner ? markButton(id, (look.marks ?? LETTERS)[winner], winner) : emojiButton(id, { name: ARROWS[board] });
}
