// The components that enter a move: the window of points, a picked column, the cursor, or Swap2's choices.
import { ButtonStyle } from 'discord.js';
import { columnLabel, type Point, type Position, refusalOf, type Side } from '../engine/index.js';
import { focusOf, type Game, isChoosingColour, isComputersTurn, notationOf } from '../game/game.js';
import { ARROWS, type Arrow, COLOUR_CHOICES } from '../game/moves.js';
import { readCustomEmoji } from '../game/settings.js';
import { WINDOW_SIZE } from '../game/setup.js';
import type { Translate } from '../i18n/index.js';
import { type Button, button, disabledIf, emojiButton, type Row, row, rows, select } from './components.js';
import { componentId } from './ids.js';
import type { Area } from './picture/index.js';
import { winningLine } from './text-board.js';
import { LETTERS, moveName, STONES } from './words.js';

const ARROW_EMOJI: Record<Arrow, string> = { left: '⬅️', up: '⬆️', down: '⬇️', right: '➡️' };
const MARK_STYLES: Record<Side, Button['style']> = { x: ButtonStyle.Primary, o: ButtonStyle.Danger };

/** The points that have buttons: the picked column, or else a square round the last move, kept on the board. */
export function windowOf(game: Game): Area {
  const { size } = game.setup.rules;
  if (game.pickedColumn !== null) return { top: 0, left: game.pickedColumn, rows: size, columns: 1 };
  const side = Math.min(size, WINDOW_SIZE);
  const edge = (centre: number): number => Math.min(Math.max(centre - (side >> 1), 0), size - side);
  const focus = focusOf(game);
  return { top: edge(Math.floor(focus / size)), left: edge(focus % size), rows: side, columns: side };
}

export function moveControls(t: Translate, game: Game, position: Position, bans: readonly Point[]): Row[] {
  if (isChoosingColour(game)) return [colourChoices(t, game)];
  if (game.setup.controls === 'cursor') return [cursorControls(t, game, position, bans)];
  const { size } = game.setup.rules;
  const area = windowOf(game);
  const buttons = Array.from({ length: area.rows * area.columns }, (_, index) => {
    const point = (area.top + Math.floor(index / area.columns)) * size + area.left + (index % area.columns);
    return pointButton(t, game, position, bans, point);
  });
  if (size <= WINDOW_SIZE) return rows(buttons, size);
  const back = game.pickedColumn === null ? [] : [button(componentId('back', game.id, game.turn), t('button.back'))];
  return [...rows([...buttons, ...back]), columnSelect(t, game)];
}

/** Every button names its own point, so one from an earlier view can never land elsewhere. */
function pointButton(t: Translate, game: Game, position: Position, bans: readonly Point[], point: Point): Button {
  const id = componentId('move', game.id, game.turn, point);
  const side = position.cells[point];
  const isFrozen = game.outcome !== null || isComputersTurn(game);
  if (!side) {
    const style = bans.includes(point) ? ButtonStyle.Danger : ButtonStyle.Secondary;
    return disabledIf(isFrozen || refusalOf(position, point) !== null, button(id, moveName(t, game, point), style));
  }
  if (game.setup.kind === 'gomoku') {
    // A black stone is all but invisible on a grey button in the dark theme.
    return disabledIf(isFrozen, emojiButton(id, { name: STONES[side] }, ButtonStyle.Primary));
  }
  const mark = (game.marks ?? LETTERS)[side];
  const style = winningLine(position).includes(point) ? ButtonStyle.Success : MARK_STYLES[side];
  // Discord checks the emoji field against a list of its own, but a label takes any character.
  const emoji = readCustomEmoji(mark);
  return disabledIf(isFrozen, emoji ? emojiButton(id, emoji, style) : button(id, mark, style));
}

function columnSelect(t: Translate, game: Game): Row {
  const options = Array.from({ length: game.setup.rules.size }, (_, column) => ({
    label: t('select.column', { column: columnLabel(notationOf(game), column) }),
    value: String(column),
    default: column === game.pickedColumn,
  }));
  return select(componentId('column', game.id, game.turn), t('select.elsewhere'), options);
}

function cursorControls(t: Translate, game: Game, position: Position, bans: readonly Point[]): Row {
  const cursor = focusOf(game);
  const arrows = (Object.keys(ARROWS) as Arrow[]).map((arrow) =>
    emojiButton(componentId('step', game.id, game.turn, arrow), { name: ARROW_EMOJI[arrow] }),
  );
  const usual = position.cells[cursor] ? ButtonStyle.Secondary : ButtonStyle.Primary;
  const place = button(
    componentId('place', game.id, game.turn, cursor),
    t('button.place', { point: moveName(t, game, cursor) }),
    bans.includes(cursor) ? ButtonStyle.Danger : usual,
  );
  return row(...[...arrows, place].map((control) => disabledIf(isComputersTurn(game), control)));
}

function colourChoices(t: Translate, game: Game): Row {
  const choices = COLOUR_CHOICES.filter((choice) => choice !== 'add' || game.swap2 === 'choose');
  return row(
    ...choices.map((choice) =>
      button(componentId('colour', game.id, game.turn, choice), t(`button.colour-${choice}`), ButtonStyle.Primary),
    ),
  );
}
