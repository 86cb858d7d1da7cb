// The buttons of an opening's step. They speak the language of the player to act.
import { ButtonStyle } from 'discord.js';
import { moveName, placeButton } from '../../diagram/index.js';
import { type Button, button, disabledIf, type Row, row, rows } from '../../discord/components.js';
import type { Point } from '../../engine/index.js';
import { type Playing, turnNumber } from '../../game/game.js';
import { isComputersTurn, openingOf } from '../../game/state.js';
import type { Translate } from '../../i18n/index.js';
import { keyIdsOf, turnIdsOf } from '../turn-ids.js';
import { lookOf } from './names.js';

const COUNTS_A_ROW = 4;

/** For a step at which there is a handful of things to choose from. They take the place of the window. */
export function choiceRows(t: Translate, game: Playing, isFrozen: boolean, cursor: Point | null): Row[] | null {
  const [gameId, turn, step] = [game.id, turnNumber(game), openingOf(game)];
  const choice = (id: string, label: string): Button => disabledIf(isFrozen, button(id, label, ButtonStyle.Primary));
  if (step.type === 'choose') {
    return rows(
      step.choices.map((each) =>
        choice(turnIdsOf(game).colour.write({ gameId, turn, choice: each }), t(`button.colour-${each}`)),
      ),
    );
  }
  if (step.type === 'declare') {
    const counts = Array.from({ length: step.most }, (_, index) => index + 1);
    return rows(
      counts.map((count) => choice(turnIdsOf(game).declare.write({ gameId, turn, count }), String(count))),
      COUNTS_A_ROW,
    );
  }
  if (step.type !== 'pick') return null;
  const name = (point: number): string => moveName(t, lookOf(game), point);
  const aim = step.offered.find((point) => point === cursor);
  const confirm = (point: number): Row =>
    row(
      disabledIf(
        isFrozen,
        placeButton(t, lookOf(game), point, turnIdsOf(game).place.write({ gameId, turn, point }), ButtonStyle.Success),
      ),
    );
  return [
    ...(aim !== undefined ? [confirm(aim)] : []),
    ...rows(step.offered.map((move) => choice(keyIdsOf(game).move(move), name(move)))),
  ];
}

/** What the player may do instead of naming a point. Swap is always first, so that no other button's second tap meets it. */
export function stepButtons(t: Translate, game: Playing): Button[] {
  const [gameId, turn, step] = [game.id, game.turn.number, openingOf(game)];
  const offered = (isAllowed: boolean | undefined, id: string, label: string): Button =>
    disabledIf(!isAllowed || isComputersTurn(game), button(id, label, ButtonStyle.Primary));
  const swap = (isAllowed?: boolean): Button =>
    offered(isAllowed, turnIdsOf(game).swap.write({ gameId, turn }), t('button.swap'));
  if (step.type === 'offer') {
    return [
      swap(step.maySwap),
      offered(step.mayTakeBack, turnIdsOf(game).takeBack.write({ gameId, turn }), t('button.take-back')),
    ];
  }
  if (step.type !== 'place' || !step.maySwap) return [];
  const count = step.mayOffer;
  return [
    swap(true),
    ...(count ? [offered(true, turnIdsOf(game).declare.write({ gameId, turn, count }), t('button.offer-ten'))] : []),
  ];
}
