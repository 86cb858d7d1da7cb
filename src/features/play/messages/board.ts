import type { BoardScreen } from '../../../diagram/index.js';
import { cursorRow, drawScreen } from '../../../diagram/index.js';
import type { Message } from '../../../discord/components.js';
import type { Point } from '../../../engine/index.js';
import { bannedPoints } from '../../../engine/index.js';
import type { Playing } from '../../../game/game.js';
import { type BegunGame, type Game, hasBegun, turnNumber } from '../../../game/game.js';
import { cursorOf, isCompetitive, isComputersTurn, openingOf, positionOf } from '../../../game/state.js';
import { offeredIn } from '../../../game/steps.js';
import { IDS, KEYS } from '../ids.js';
import { challengeMessage } from './challenge.js';
import { controlRow } from './controls.js';
import { leadingLanguage } from './languages.js';
import { gameTitle, lookOf } from './names.js';
import { choiceRows } from './opening-controls.js';
import { headingText, stateText } from './status.js';

export interface BoardOptions {
  readonly mayAttach: boolean;
  /** Leave out what Discord may reject: the picture, and the server's own marks. */
  readonly plain: boolean;
}

/** A game's public message, from the challenge to the result. */
export async function boardMessage(original: Game, { mayAttach, plain }: BoardOptions): Promise<Message> {
  const game = plain ? { ...original, marks: null } : original;
  return hasBegun(game) ? drawScreen(gameScreen(game), mayAttach && !plain) : challengeMessage(game);
}

export function gameScreen(game: BegunGame): BoardScreen {
  const t = leadingLanguage(game);
  const [position, look, step] = [positionOf(game), lookOf(game), openingOf(game)];
  const { style, setUp } = game.setup;
  const overlay =
    game.phase === 'over'
      ? { numbered: true, setup: setUp }
      : { bans: bannedPoints(position), zone: step.type === 'place' ? step.zone : undefined, offers: offeredIn(game) };
  const screen = {
    t,
    position,
    look,
    overlay,
    style,
    title: gameTitle(t, game),
    heading: headingText(t, game),
    isHeadingBelow: true,
    state: [stateText(t, game, position)],
    controls: game.phase === 'over' && game.closedBy === 'both' ? [] : [controlRow(game)],
  };
  if (game.phase === 'playing') return withMoveEntry(screen, game);
  const ids = KEYS.on({ gameId: game.id, turn: turnNumber(game) });
  return style === 'buttons' ? { ...screen, keypad: { ids, isFrozen: true } } : screen;
}

/** An opening's choices, the cursor or the keys. */
function withMoveEntry(screen: BoardScreen, game: Playing): BoardScreen {
  const { t, overlay, controls } = screen;
  const on = { gameId: game.id, turn: game.turn.number };
  const isFrozen = isComputersTurn(game);
  const choices = choiceRows(t, game, isFrozen);
  if (choices) return { ...screen, controls: [...choices, ...controls] };

  const place = (point: Point): string => IDS.place.write({ ...on, point });
  const marking = (cursor: Point | null): BoardScreen =>
    isFrozen || cursor === null ? screen : { ...screen, overlay: { ...overlay, cursor } };
  if (game.setup.controls === 'cursor') {
    const cursor = cursorOf(game);
    const arrows = cursorRow(t, screen, cursor, isFrozen, { step: (arrow) => IDS.step.write({ ...on, arrow }), place });
    return { ...marking(cursor), controls: [arrows, ...controls] };
  }
  const { pickedColumn, cursor, tappedSlot } = game.turn;
  const aim = cursor === null ? undefined : { point: cursor, id: place(cursor) };
  // A frozen board cannot be tapped, and is drawn while clicks wait to be acknowledged.
  const byTactics = !isCompetitive(game) && !isFrozen;
  return { ...marking(cursor), keypad: { ids: KEYS.on(on), isFrozen, pickedColumn, tappedSlot, aim, byTactics } };
}
