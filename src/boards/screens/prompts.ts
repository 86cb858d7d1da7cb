// Private replies about a game in progress: refusals, confirmations and hints.
import { ButtonStyle } from 'discord.js';
import { moveName } from '../../diagram/index.js';
import { button, type Message, notice, type Row, row, text } from '../../discord/components.js';
import { confirmation } from '../../discord/confirm.js';
import { PASS, passWouldDraw } from '../../engine/index.js';
import { leavingLoses } from '../../game/apply.js';
import { type Game, hasBegun, type Playing, turnNumber } from '../../game/game.js';
import type { Seat } from '../../game/players.js';
import type { Refusal } from '../../game/refusal.js';
import { openingOf, positionOf, seatOf, seatToAct } from '../../game/state.js';
import { offeredIn, offeredTwin } from '../../game/steps.js';
import type { MessageKey, Translate } from '../../i18n/index.js';
import { BOARD_IDS } from '../ids.js';
import { type Input, moveIn } from '../input.js';
import { keyIdsOf, turnIdsOf } from '../turn-ids.js';
import { gameLine, gameTitle, lookOf, playerName } from './names.js';
import { zoneSentence } from './opening.js';

const WORDED_BY_LOOK = ['out-of-range', 'unreadable', 'centre-first', 'taken', 'wrong-board', 'closed-board'] as const;

function isWordedByLook(refusal: Refusal): refusal is (typeof WORDED_BY_LOOK)[number] {
  return WORDED_BY_LOOK.some((worded) => worded === refusal);
}

/** What was typed is never quoted back, so it can neither ping nor break the layout. */
export function refusalMessage(t: Translate, game: Game, refusal: Refusal, input: Input): Message {
  const prompt =
    game.phase === 'playing' && (promptFor(t, game, refusal, input) ?? misstepNotice(t, game, refusal, input));
  if (prompt) return prompt;
  if (refusal === 'not-your-game' || refusal === 'not-your-challenge') return ownGameOffer(t, game, refusal);
  if (isWordedByLook(refusal)) {
    return notice(lookOf(game).refusalText(t, refusal, hasBegun(game) ? positionOf(game) : undefined));
  }
  const player = playerName(t, game, game.phase === 'playing' ? seatToAct(game) : game.opener);
  return notice(t(`refusal.${refusal}`, { player }));
}

/** For a bystander, who has just shown that they would like to play. */
export function ownGameOffer(t: Translate, game: Game, refusal: 'not-your-game' | 'not-your-challenge'): Message {
  const offer = (open: boolean): Row => {
    const id = BOARD_IDS.ownGame.write({ gameId: game.id, open });
    return row(
      open ? button(id, t('button.find-opponent')) : button(id, t('button.play-computer'), ButtonStyle.Primary),
    );
  };
  const words = text(t(`refusal.${refusal}`), t('prompt.own-game', { game: gameTitle(t, game) }));
  return { components: [words, offer(false), offer(true)] };
}

/** For a point that the opening rule does not allow. */
function misstepNotice(t: Translate, game: Playing, refusal: Refusal, input: Input): Message | null {
  const [move, step, look] = [moveIn(game, input), openingOf(game), lookOf(game)];
  if (typeof move !== 'number') return null;
  const name = (point: number): string => moveName(t, look, point);
  const point = name(move);
  if (refusal === 'outside-zone' && step.type === 'place' && step.zone) {
    return notice(`${t('refusal.outside-zone', { point })} ${zoneSentence(t, look, step.zone)}`);
  }
  if (refusal === 'symmetric-offer') {
    return notice(t('refusal.symmetric-offer', { point, twin: name(offeredTwin(game, move) ?? move) }));
  }
  if (refusal !== 'not-offered') return null;
  return notice(t('refusal.not-offered', { point, points: offeredIn(game).map(name).join(', ') }));
}

/** For a refusal that is a question. */
function promptFor(t: Translate, game: Playing, refusal: Refusal, input: Input): Message | null {
  const { id: gameId, offer } = game;
  const turn = game.turn.number;
  const ask = (question: string, yes: MessageKey, yesId: string, no: MessageKey): Message =>
    confirmation(question, { no: t(no), yes: t(yes) }, yesId, gameLine(t, game, 'by' in input ? input.by : undefined));
  if (refusal === 'confirm-pass') {
    const id = keyIdsOf(game).move(PASS);
    return passWouldDraw(positionOf(game))
      ? ask(t('prompt.pass-draws'), 'button.pass-and-draw', id, 'button.play-on')
      : ask(t('refusal.confirm-pass'), 'button.pass', id, 'button.cancel');
  }
  if (offer && refusal === 'confirm-draw') {
    return ask(
      t('refusal.confirm-draw'),
      'button.accept-draw',
      BOARD_IDS.answer.write({ gameId, offerId: offer.id, accepted: true }),
      'button.play-on',
    );
  }
  if (offer && refusal === 'own-offer') {
    return ask(
      t('refusal.own-offer'),
      'button.withdraw',
      BOARD_IDS.answer.write({ gameId, offerId: offer.id, accepted: false }),
      'button.keep-waiting',
    );
  }
  const isBan = refusal === 'double-three' || refusal === 'double-four' || refusal === 'overline';
  const move = isBan ? moveIn(game, input) : null;
  if (!isBan || typeof move !== 'number') return null;
  const question = `${t(`refusal.${refusal}`)}\n${t('prompt.ban', { point: moveName(t, lookOf(game), move) })}`;
  return ask(question, 'button.anyway', turnIdsOf(game).anyway.write({ gameId, turn, move }), 'button.other-point');
}

function stakesOf(game: Game, startingOver: boolean): 'challenge' | 'free' | 'loss' {
  if (game.phase !== 'playing') return 'challenge';
  return leavingLoses(game, startingOver) ? 'loss' : 'free';
}

export function leaveLabel(t: Translate, game: Game, seat: Seat | null): string {
  if (game.phase !== 'playing') return t(seat === 0 ? 'button.withdraw-challenge' : 'button.decline');
  return t(leavingLoses(game, false) ? 'button.resign' : 'button.leave');
}

export function resignPrompt(t: Translate, game: Game, userId: string): Message {
  const [stakes, seat] = [stakesOf(game, false), seatOf(game, userId)];
  const question = t(stakes === 'challenge' && seat === 1 ? 'prompt.decline' : `prompt.resign-${stakes}`);
  return confirmation(
    question,
    {
      no: t(stakes !== 'challenge' ? 'button.play-on' : seat === 0 ? 'button.keep-waiting' : 'button.back'),
      yes: leaveLabel(t, game, seat),
    },
    BOARD_IDS.leave.write({ gameId: game.id, onlyIfFree: stakes !== 'loss', turn: turnNumber(game) }),
    gameLine(t, game, userId),
  );
}

/** For a member who already has `current` in this channel. `startOverId` names what they wanted instead. */
export function busyPrompt(t: Translate, current: Game, startOverId: (onlyIfFree: boolean) => string): Message {
  const stakes = stakesOf(current, true);
  return notice(
    t(`prompt.busy-${stakes}`, { game: gameTitle(t, current) }),
    button(BOARD_IDS.board.write({ gameId: current.id }), t('button.continue'), ButtonStyle.Primary),
    button(startOverId(stakes !== 'loss'), t('button.start-over'), ButtonStyle.Danger),
  );
}
