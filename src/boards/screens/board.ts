import { type BoardScreen, cursorRows, drawScreen, type Look } from '../../diagram/index.js';
import type { Message, Row } from '../../discord/components.js';
import { type Arrow, bannedPoints, type Point, type Position } from '../../engine/index.js';
import { crowdOf } from '../../game/crowd.js';
import { type BegunGame, hasBegun, type Over, type Playing } from '../../game/game.js';
import { isComputersTurn, openingOf, positionOf } from '../../game/state.js';
import { offeredIn } from '../../game/steps.js';
import type { Translate } from '../../i18n/index.js';
import type { DrawOptions } from '../../live/show.js';
import type { BoardView, SavedGame } from '../../store/saved-game.js';
import type { CrowdReport } from '../crowd-report.js';
import { cursorOf } from '../input.js';
import { keyIdsOf, turnIdsOf } from '../turn-ids.js';
import { challengeMessage } from './challenge.js';
import { controlRows } from './controls.js';
import { crowdLines } from './crowd.js';
import { leadingLanguage } from './languages.js';
import { gameTitle, lookOf } from './names.js';
import { choiceRows } from './opening-controls.js';
import { headingText, stateText } from './status.js';

/** A game's public message, from the challenge to the result. */
export async function boardMessage(
  { game: original, view }: SavedGame,
  { mayAttach, plain }: DrawOptions,
  report?: CrowdReport,
): Promise<Message> {
  const game = plain ? { ...original, marks: null } : original;
  return hasBegun(game) ? drawScreen(gameScreen(game, view, report), mayAttach && !plain) : challengeMessage(game);
}

export function gameScreen(game: BegunGame, view: BoardView, report?: CrowdReport): BoardScreen {
  const t = leadingLanguage(game);
  const [position, look] = [positionOf(game), lookOf(game)];
  const {
    overlay,
    keypad,
    rows = [],
  } = game.phase === 'over' ? finished(game) : moveEntry(t, game, view, position, look);
  return {
    t,
    position,
    look,
    overlay,
    style: game.setup.style,
    title: gameTitle(t, game),
    heading: headingText(t, game),
    state: [stateText(t, game, position, view.suggested) || null, ...(report ? crowdLines(t, game, report) : [])],
    keypad,
    controls: [...rows, ...controlRows(game)],
  };
}

type Inputs = Pick<BoardScreen, 'overlay' | 'keypad'> & { readonly rows?: Row[] };

function finished(game: Over): Inputs {
  const { style, setupStones } = game.setup;
  const ids = keyIdsOf(game);
  return {
    overlay: { numbered: true, setupStones },
    keypad: style === 'buttons' ? { ids, isFrozen: true } : undefined,
  };
}

/** An opening's choices, the cursor or the keys. */
function moveEntry(t: Translate, game: Playing, view: BoardView, position: Position, look: Look): Inputs {
  const [on, step, isFrozen] = [{ gameId: game.id, turn: game.turn.number }, openingOf(game), isComputersTurn(game)];
  const choices = choiceRows(t, game, isFrozen, view.cursor);
  const cursor = game.setup.controls === 'cursor' ? cursorOf(game, view) : view.cursor;
  const overlay = {
    bans: bannedPoints(position),
    zone: step.type === 'place' ? step.zone : undefined,
    offers: offeredIn(game),
    suggestion: view.suggested ?? undefined,
    cursor: choices || isFrozen ? undefined : (cursor ?? undefined),
  };
  if (choices) return { overlay, rows: choices };

  const place = (point: Point): string => turnIdsOf(game).place.write({ ...on, point });
  if (game.setup.controls === 'cursor') {
    const from = crowdOf(game) && cursor;
    const ids = { step: (arrow: Arrow) => turnIdsOf(game).step.write({ ...on, arrow, from }), place };
    return { overlay, rows: cursorRows(t, { position, look, overlay }, cursorOf(game, view), isFrozen, ids) };
  }
  const { pickedColumn, tappedKey, suggested } = view;
  const aim = cursor === null ? undefined : { point: cursor, id: place(cursor) };
  // A frozen board cannot be tapped, and is drawn while clicks wait to be acknowledged.
  const byTactics = game.policy.allowsHelp && !isFrozen && suggested === null;
  const shown = suggested === null ? undefined : [suggested];
  return { overlay, keypad: { ids: keyIdsOf(game), isFrozen, pickedColumn, tappedKey, aim, byTactics, shown } };
}
