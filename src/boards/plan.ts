// Step 2 of a click: from what changed and where the click came from, what must be shown and said. Pure.
import { type Message, notice } from '../discord/components.js';
import { LIMITS } from '../game/challenge.js';
import { crowdOf } from '../game/crowd.js';
import { type Game, isOpen } from '../game/game.js';
import type { Refusal } from '../game/refusal.js';
import { isAgainstComputer, isSlow, withoutMember } from '../game/state.js';
import { type Translate, translator } from '../i18n/index.js';
import { type Delivery, isBehind, withDelivery } from '../live/message.js';
import type { Route } from '../live/show.js';
import { type SavedGame, withGame } from '../store/saved-game.js';
import type { Commit, Failure } from './committed.js';
import { tallyDueAt } from './crowd-report.js';
import { type DuePing, duePing } from './pings.js';
import { goToBoard, movedNotice } from './screens/notices.js';
import { refusalMessage } from './screens/prompts.js';

/** What a handler wants of the answer, beyond the board and any refusal. */
export interface AnswerOptions {
  /** Post the board again even if nothing changed. */
  readonly repost?: boolean;
  /** Draw the board again even if nothing changed. */
  readonly redraw?: boolean;
  /** The click is not about this board, so the board stays where it is and the clicked message is left alone. */
  readonly fromElsewhere?: boolean;
  /** A private answer for when the action is carried out. */
  readonly reply?: (t: Translate, game: Game, userId: string) => Message | null;
  /** Outcomes that the handler deals with itself, so nothing is said of them. */
  readonly silentAbout?: readonly (Refusal | Failure | 'not-shown')[];
}

/** A click or a command, as far as planning needs it. */
export interface Click extends AnswerOptions {
  readonly userId: string;
  readonly channelId: string;
  /** The member's own language. */
  readonly t: Translate;
  /** Null for a command. */
  readonly clicked: { readonly id: string; readonly isPrivate: boolean } | null;
  readonly isForcedPrivate: boolean;
}

export interface BoardPlan {
  readonly saved: SavedGame;
  /** To try in order, until one works. */
  readonly routes: readonly Route[];
  /** An earlier board to delete, because the clicked one is adopted in its place. */
  readonly obsolete?: Delivery;
}

export interface PingPlan {
  readonly saved: SavedGame;
  readonly due: DuePing;
}

export interface Plan {
  /** Replaces the clicked message when that is not the board, or deletes it. A former board may be deleted at any moment. */
  readonly clicked?: { readonly message: Message; readonly mayBeGone: boolean } | 'delete';
  readonly board?: BoardPlan;
  readonly ping?: PingPlan;
  /** Private, if no route shows the board. */
  readonly apology?: Message;
  /** Private. With `inPlace`, it replaces the private message that it was asked from. */
  readonly reply?: { readonly message: Message; readonly inPlace: boolean };
  readonly isLeftToOtherProcess?: boolean;
}

/** An `unrecorded-board` was posted by a process that died before it could store the id. */
type Origin = 'command' | 'board' | 'dialog' | 'former-board' | 'unrecorded-board' | 'elsewhere';

/** A click that is refused for one of these came from an out-of-date view, which is redrawn. */
const OUT_OF_DATE: readonly Refusal[] = [
  'stale',
  'already-done',
  'cursor-moved',
  'game-over',
  'offer-gone',
  'challenge-gone',
  'challenge-expired',
];

/** With no click, it was the passing of time, the computer or another feature that made the change. */
export function plan(commit: Commit, click: Click | null, now: number): Plan {
  switch (commit.type) {
    case 'repeated':
      return { isLeftToOtherProcess: true };
    case 'failed':
      if (!click || click.silentAbout?.includes(commit.refusal)) return {};
      return { reply: { message: notice(click.t(`refusal.${commit.refusal}`, LIMITS)), inPlace: false } };
    case 'created':
      // The stored token is for use after a crash. Here it would edit whatever else the interaction has answered with.
      return {
        board: { saved: commit.saved, routes: newBoardRoutes(commit.saved, click) },
        ping: pingPlan(commit.saved, click, now),
        apology: click ? notice(click.t('refusal.unsent')) : undefined,
      };
    default:
      return planChange(commit, click, now);
  }
}

type DoneOrRefused = Extract<Commit, { type: 'done' | 'refused' }>;

function planChange(commit: DoneOrRefused, click: Click | null, now: number): Plan {
  const saved = asShown(commit);
  const origin = originOf(click, saved.board.delivery);
  const isDone = commit.type === 'done';
  const isOutOfDate = !isDone && OUT_OF_DATE.includes(commit.refusal);
  // Hints would otherwise pile up below the board, and push it out of view.
  const isFromBelow = origin === 'command' || (origin === 'dialog' && isMoveAgainstComputer(commit));
  const isReposted = isDone && (click?.repost === true || (isFromBelow && commit.hasActed));
  const mustShow =
    isReposted ||
    click?.redraw ||
    (isBehind(saved.board) && now >= (tallyDueAt(saved) ?? now)) ||
    origin === 'unrecorded-board' ||
    (origin === 'board' && isOutOfDate);
  const board = mustShow ? boardPlan(saved, click, origin, isReposted, now) : undefined;
  const ping = pingPlan(saved, click, now);
  if (!click) return { board, ping };

  const { t, silentAbout } = click;
  const clicked = replacement(commit, saved, click, origin, isReposted);
  if (isDone) {
    // The apology's advice is of no use in another channel.
    const owesApology = !silentAbout?.includes('not-shown') && click.channelId === saved.game.destination.channelId;
    const message = click.reply?.(t, saved.game, click.userId);
    const reply = message ? { message, inPlace: origin !== 'elsewhere' } : undefined;
    return { clicked, board, ping, apology: owesApology ? notice(t('notice.not-shown')) : undefined, reply };
  }
  const { refusal, input } = commit;
  // The board says all that there is to say of a double tap.
  if (silentAbout?.includes(refusal) || (['board', 'dialog'].includes(origin) && refusal === 'already-done'))
    return { clicked, board, ping };
  const message =
    origin === 'former-board' && isOutOfDate
      ? movedNotice(t, saved)
      : origin === 'dialog' && refusal === 'stale'
        ? notice(t('notice.lapsed'))
        : refusalMessage(t, saved.game, refusal, input);
  // A prompt that is out of date loses its buttons.
  const inPlace = origin === 'dialog' && (isOutOfDate || refusal === 'confirm-pass');
  return { clicked, board, ping, reply: { message, inPlace } };
}

function isMoveAgainstComputer({ saved, input }: DoneOrRefused): boolean {
  return isAgainstComputer(saved.game) && (input?.type === 'move' || input?.type === 'rewind');
}

/** No board may name a member who is about to be erased. */
function asShown({ saved, input }: DoneOrRefused): SavedGame {
  return input?.type === 'leave' && input.toBeErased ? withGame(saved, withoutMember(saved.game, input.by)) : saved;
}

function originOf(click: Click | null, { messageId }: Delivery): Origin {
  if (!click || click.fromElsewhere) return 'elsewhere';
  const { clicked } = click;
  if (!clicked) return 'command';
  if (clicked.id === messageId) return 'board';
  if (clicked.isPrivate) return 'dialog';
  return messageId === null || BigInt(clicked.id) > BigInt(messageId) ? 'unrecorded-board' : 'former-board';
}

/** A former board's click still counts if its turn is right, or reposting would be a way to void an opponent's moves. */
function replacement(
  commit: DoneOrRefused,
  saved: SavedGame,
  { t, channelId }: Click,
  origin: Origin,
  isReposted: boolean,
): Plan['clicked'] {
  if (origin === 'former-board') return { message: movedNotice(translator(saved.game.locale), saved), mayBeGone: true };
  if (origin !== 'dialog') return undefined;
  if (commit.type === 'refused') return commit.refusal === 'already-done' ? 'delete' : undefined;
  if (!commit.hasActed && !isReposted) return undefined;
  const hasBoardBelow = isReposted || (commit.input?.type === 'leave' && commit.input.startingOver);
  // The board shows what was done. If it may be far from here, a link to it takes the prompt's place.
  const isFar = channelId !== saved.game.destination.channelId || isSlow(saved.game);
  return isFar && !hasBoardBelow ? { message: notice(`✅ ${goToBoard(t, saved)}`), mayBeGone: false } : 'delete';
}

function boardPlan(
  loaded: SavedGame,
  click: Click | null,
  origin: Origin,
  isReposted: boolean,
  now: number,
): BoardPlan {
  const { delivery } = loaded.board;
  const adoptedId = origin === 'unrecorded-board' && click?.clicked?.id;
  const saved = adoptedId
    ? { ...loaded, board: withDelivery(loaded.board, { messageId: adoptedId, token: null }) }
    : loaded;
  const [edits, posts] = [editRoutes(saved.board.delivery, click, now), newBoardRoutes(saved, click)];
  const obsolete = adoptedId && delivery.messageId ? delivery : undefined;
  return { saved, routes: isReposted ? [...posts, ...edits] : [...edits, ...posts], obsolete };
}

function editRoutes({ messageId, token, channelOpen }: Delivery, click: Click | null, now: number): Route[] {
  const routes: Route[] = [];
  if (click?.clicked && click.clicked.id === messageId) routes.push('click');
  if (token && now < token.expiresAt) routes.push('token');
  if (messageId && channelOpen) routes.push('channel');
  return routes;
}

function newBoardRoutes({ game, board: { delivery } }: SavedGame, click: Click | null): Route[] {
  // No player of a crowd has a command that is sure to bring a deleted board back.
  if (!click && crowdOf(game) && delivery.messageId && delivery.botWasPresent) return ['repost'];
  // Otherwise the bot posts unasked only for a game with no known board and no token that might still find one.
  if (!click) return isOpen(game) && !delivery.messageId && !delivery.token && delivery.channelOpen ? ['post'] : [];
  const wouldBeSeen = isAgainstComputer(game) || !click.isForcedPrivate;
  return wouldBeSeen && click.channelId === game.destination.channelId ? ['reply'] : [];
}

function pingPlan(saved: SavedGame, click: Click | null, now: number): PingPlan | undefined {
  const due = duePing(saved, click?.userId ?? null, now);
  return due ? { saved, due } : undefined;
}
