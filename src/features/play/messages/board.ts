import {
  cursorControls,
  drawDiagram,
  type Keypad,
  type Overlay,
  windowControls,
  windowOf,
} from '../../../diagram/index.js';
import type { Message, Row } from '../../../discord/components.js';
import { bannedPoints } from '../../../engine/index.js';
import { type BegunGame, type Game, hasBegun, turnNumber } from '../../../game/game.js';
import { cursorOf, isComputersTurn, openingOf, positionOf } from '../../../game/state.js';
import { type Translate, translator } from '../../../i18n/index.js';
import { IDS } from '../ids.js';
import { challengeMessage } from './challenge.js';
import { choiceRow, controlRow } from './controls.js';
import { gameTitle, lookOf } from './names.js';
import { statusText } from './status.js';

export interface Trimmings {
  readonly mayAttach: boolean;
  /** Leave out what Discord may reject: the picture, and the server's own marks. */
  readonly plain: boolean;
}

/** A game's public message, in the game's language, from the challenge to the result. */
export async function boardMessage(original: Game, { mayAttach, plain }: Trimmings): Promise<Message> {
  const game = plain ? { ...original, marks: null } : original;
  const t = translator(game.locale);
  if (!hasBegun(game)) return challengeMessage(t, game);

  const { style } = game.setup;
  const isOver = game.phase === 'over';
  const [position, look] = [positionOf(game), lookOf(game)];
  const keypad = {
    position,
    look,
    bans: isOver ? [] : bannedPoints(position),
    isFrozen: isOver || isComputersTurn(game),
  };
  const asPicture = style === 'picture' && mayAttach && !plain;
  const drawn =
    style === 'buttons'
      ? null
      : await drawDiagram(t, {
          position,
          look,
          overlay: overlayOf(game, keypad),
          title: gameTitle(t, game),
          asPicture,
        });
  return {
    files: drawn?.files,
    components: [
      statusText(t, game, position),
      ...(drawn?.components ?? []),
      ...(drawn && isOver ? [] : moveControls(t, game, keypad)),
      ...(isOver && game.closed ? [] : [controlRow(t, game)]),
    ],
  };
}

function overlayOf(game: BegunGame, { position, bans, isFrozen }: Keypad): Overlay {
  if (game.phase === 'over') return { numbered: true };
  if (isFrozen || openingOf(game).type === 'choose') return { bans };
  if (game.setup.controls === 'cursor') return { bans, cursor: cursorOf(game) };
  return { bans, window: windowOf(position, game.turn.pickedColumn) };
}

function moveControls(t: Translate, game: BegunGame, keypad: Keypad): Row[] {
  const [gameId, turn] = [game.id, turnNumber(game)];
  const step = openingOf(game);
  if (step.type === 'choose') return [choiceRow(t, game, step.choices)];
  if (game.phase === 'playing' && game.setup.controls === 'cursor') {
    return [
      cursorControls(t, keypad, cursorOf(game), {
        step: (arrow) => IDS.step.write({ gameId, turn, arrow }),
        place: (point) => IDS.place.write({ gameId, turn, point }),
      }),
    ];
  }
  return windowControls(t, keypad, game.phase === 'playing' ? game.turn.pickedColumn : null, {
    point: (move) => IDS.move.write({ gameId, turn, move }),
    column: () => IDS.column.write({ gameId, turn }),
    back: () => IDS.back.write({ gameId, turn }),
  });
}
