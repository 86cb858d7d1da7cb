import type { BoardScreen, Look } from '../../../diagram/index.js';
import { cursorRow, drawScreen } from '../../../diagram/index.js';
import type { Message, Row } from '../../../discord/components.js';
import type { Arrow, Point, Position } from '../../../engine/index.js';
import { bannedPoints } from '../../../engine/index.js';
import type { Over, Playing } from '../../../game/game.js';
import { type BegunGame, type Game, hasBegun, turnNumber } from '../../../game/game.js';
import { cursorOf, isCompetitive, isComputersTurn, openingOf, positionOf } from '../../../game/state.js';
import { offeredIn } from '../../../game/steps.js';
import type { Translate } from '../../../i18n/index.js';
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
  const [position, look] = [positionOf(game), lookOf(game)];
  const { overlay, keypad, rows = [] } = game.phase === 'over' ? finished(game) : moveEntry(t, game, position, look);
  return {
    t,
    position,
    look,
    overlay,
    style: game.setup.style,
    title: gameTitle(t, game),
    heading: headingText(t, game),
    isHeadingBelow: true,
    state: [stateText(t, game, position)],
    keypad,
    controls: game.phase === 'over' && game.closedBy === 'both' ? rows : [...rows, controlRow(game)],
  };
}

type Inputs = Pick<BoardScreen, 'overlay' | 'keypad'> & { readonly rows?: Row[] };

function finished(game: Over): Inputs {
  const { style, setUp } = game.setup;
  const ids = KEYS.on({ gameId: game.id, turn: turnNumber(game) });
  return {
    overlay: { numbered: true, setup: setUp },
    keypad: style === 'buttons' ? { ids, isFrozen: true } : undefined,
  };
}

/** An opening's choices, the cursor or the keys. */
function moveEntry(t: Translate, game: Playing, position: Position, look: Look): Inputs {
  const [on, step, isFrozen] = [{ gameId: game.id, turn: game.turn.number }, openingOf(game), isComputersTurn(game)];
  const choices = choiceRows(t, game, isFrozen);
  const cursor = game.setup.controls === 'cursor' ? cursorOf(game) : game.turn.cursor;
  const overlay = {
    bans: bannedPoints(position),
    zone: step.type === 'place' ? step.zone : undefined,
    offers: offeredIn(game),
    suggestion: game.turn.suggested ?? undefined,
    cursor: choices || isFrozen ? undefined : (cursor ?? undefined),
  };
  if (choices) return { overlay, rows: choices };

  const place = (point: Point): string => IDS.place.write({ ...on, point });
  if (game.setup.controls === 'cursor') {
    const ids = { step: (arrow: Arrow) => IDS.step.write({ ...on, arrow }), place };
    return { overlay, rows: [cursorRow(t, { position, look, overlay }, cursorOf(game), isFrozen, ids)] };
  }
  const { pickedColumn, tappedSlot, suggested } = game.turn;
  const aim = cursor === null ? undefined : { point: cursor, id: place(cursor) };
  // A frozen board cannot be tapped, and is drawn while clicks wait to be acknowledged.
  const byTactics = !isCompetitive(game) && !isFrozen && suggested === null;
  const shown = suggested === null ? undefined : [suggested];
  return { overlay, keypad: { ids: KEYS.on(on), isFrozen, pickedColumn, tappedSlot, aim, byTactics, shown } };
}
