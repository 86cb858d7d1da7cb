// `/move` goes to the board that the member used last in the channel. If it might be meant for another, they are asked.

import { meansPass, typedInput } from '../../../boards/input.js';
import { lookOf, roundName } from '../../../boards/screens/names.js';
import { resultLine } from '../../../boards/screens/status.js';
import { keyIdsOf } from '../../../boards/turn-ids.js';
import { type MoveTarget, moveName, TYPING_LAPSES } from '../../../diagram/index.js';
import { BUTTONS_A_ROW, type Button, button, row, text } from '../../../discord/components.js';
import type { Exchange } from '../../../discord/exchange.js';
import { PASS } from '../../../engine/index.js';
import { type Game, isOpen } from '../../../game/game.js';
import { isAgainstComputer, positionOf, seatOf, seatToAct } from '../../../game/state.js';
import type { SavedGame } from '../../../store/saved-game.js';
import type { PlayParts } from '../parts.js';
import { inOwnGame, perform } from './actions.js';

interface Candidate extends MoveTarget {
  /** In a game, it is not the member's turn. */
  readonly isWaiting?: boolean;
  /** When a game's turn began, or it ended. A private board changes only when it is used. */
  readonly changedAt?: number;
  readonly game?: Game;
}

const moveInGame = perform<{ gameId: string; typed: string }>(({ typed }) => typedInput(typed));

export async function typeMove(
  parts: PlayParts,
  exchange: Exchange,
  { row: first = '', col = '' }: { row?: string; col?: string },
): Promise<unknown> {
  const typed = `${first} ${col}`;
  const [last, ...others] = await parts.referee.holdingClocks(exchange, boardsOf(parts, exchange));
  if (!last) return inOwnGame<{ typed: string }>(moveInGame)(parts, exchange, { typed });
  const [own, obstacle] = [choiceOf(exchange, last, typed), last.obstacle ?? misreading(exchange, last, typed)];
  const changedSince = others.filter(({ changedAt = 0 }) => changedAt > last.usedAt);
  // If the last board cannot take the move, any other may be meant. Out of turn, only another game is offered.
  const rivals = obstacle ? others : last.isWaiting ? others.filter(({ game }) => game) : changedSince;
  const choices = rivals.flatMap((board) => choiceOf(exchange, board, typed));
  // The move may be for a game that has ended unnoticed.
  const ending = own.length > 0 ? changedSince.find((board) => board.obstacle)?.obstacle : null;
  if (choices.length === 0 && !ending) return last.type(typed);
  const question = text(obstacle ?? ending ?? null, exchange.t('move.which-board'));
  return exchange.tell({ components: [question, row(...[...own, ...choices].slice(0, BUTTONS_A_ROW))] });
}

/** The last used comes first. A game that has ended counts for an hour, or until another game there moves on. */
async function boardsOf(parts: PlayParts, exchange: Exchange): Promise<Candidate[]> {
  const { userId, channelId } = exchange.caller;
  const [open, lastEnded, otherBoards] = await Promise.all([
    parts.games.openGamesIn(userId, channelId),
    parts.games.lastEndedIn(userId, channelId),
    parts.otherBoards(exchange),
  ]);
  const since = Math.max(parts.now() - TYPING_LAPSES, ...open.map(({ game }) => lastChangeOf(game)));
  const ended = lastEnded?.game.phase === 'over' && lastEnded.game.endedAt > since ? [lastEnded] : [];
  const gameBoards = [...open, ...ended].map((saved) => gameBoard(parts, exchange, saved));
  // A challenge takes no move, so it answers only if nothing else does.
  const rank = ({ game, usedAt }: Candidate): number => (game?.phase === 'challenge' ? -1 : usedAt);
  return [...gameBoards, ...otherBoards].sort((a, b) => rank(b) - rank(a));
}

function gameBoard(parts: PlayParts, exchange: Exchange, { game, view }: SavedGame): Candidate {
  const [{ t }, seat] = [exchange, seatOf(game, exchange.caller.userId)];
  return {
    game,
    name: game.event ? roundName(t, game.event) : t(isAgainstComputer(game) ? 'move.to-computer' : 'move.to-game'),
    look: lookOf(game),
    usedAt: view.usedAt[seat ?? 0],
    changedAt: lastChangeOf(game),
    isWaiting: game.phase !== 'playing' || seatToAct(game) !== seat,
    obstacle: game.phase === 'over' ? `${t('refusal.game-over')} ${resultLine(t, game, positionOf(game))}` : null,
    keyId: keyIdsOf(game).move,
    type: (typed) => moveInGame(parts, exchange, { gameId: game.id, typed }),
  };
}

function lastChangeOf(game: Game): number {
  return isOpen(game) ? game.clock.startedAt : game.endedAt;
}

/** Why the text names no point of this board. Null if it does. */
function misreading({ t }: Exchange, { look }: Candidate, typed: string): string | null {
  const parsed = look.parse(typed);
  return parsed.ok || meansPass(typed) ? null : look.refusalText(t, parsed.refusal);
}

/** None if the board cannot take the move. */
function choiceOf(
  { t }: Exchange,
  { name, look, obstacle, isWaiting, keyId, game }: Candidate,
  typed: string,
): Button[] {
  const parsed = look.parse(typed);
  const move = meansPass(typed) ? PASS : parsed.ok ? parsed.move : null;
  if (obstacle || isWaiting || move === null || (move === PASS && !game)) return [];
  return [button(keyId(move), `${name} · ${moveName(t, look, move)}`)];
}
