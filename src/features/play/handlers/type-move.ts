// `/move` goes to the board that the member used last in the channel. If it might be meant for another, they are asked.
import { type MoveTarget, moveName, moveRefusalText, TYPING_LAPSES } from '../../../diagram/index.js';
import { type Button, button, row, text } from '../../../discord/components.js';
import type { Exchange } from '../../../discord/exchange.js';
import { PASS, parseMove, tidyTyping } from '../../../engine/index.js';
import { type Game, isOpen, turnNumber } from '../../../game/game.js';
import { inTournament, positionOf, seatOf, seatToAct } from '../../../game/state.js';
import { LOCALES, translator } from '../../../i18n/index.js';
import { KEYS } from '../ids.js';
import { lookOf } from '../messages/names.js';
import { resultLine } from '../messages/status.js';
import type { PlayParts } from '../parts.js';
import { inOwnGame, perform } from './actions.js';

interface Board extends MoveTarget {
  readonly game?: Game;
}

const moveInGame = perform<{ gameId: string; typed: string }>(({ typed }) =>
  meansPass(typed) ? { type: 'move', move: PASS } : { type: 'type-move', text: typed },
);

/** In any language, since the board's may not be the member's. */
function meansPass(typed: string): boolean {
  const word = tidyTyping(typed);
  return !/\d/.test(word) && LOCALES.some((locale) => translator(locale)('move.pass-words').split(', ').includes(word));
}

export async function typeMove(
  parts: PlayParts,
  exchange: Exchange,
  { row: first = '', col = '' }: { row?: string; col?: string },
): Promise<unknown> {
  const typed = `${first} ${col}`;
  const [last, ...others] = await parts.referee.holdingClocks(exchange, boardsOf(parts, exchange));
  if (!last) return inOwnGame<{ typed: string }>(moveInGame)(parts, exchange, { typed });
  const obstacle = obstacleOn(exchange, last, typed);
  // A move that is typed too early is the game's to refuse, unless another game is waiting for one.
  const isWaiting = !last.takesMove && !obstacle;
  const rivals = others.filter(({ game }) => obstacle || (game && (isWaiting || changedAt(game) > last.usedAt)));
  const choices = rivals.flatMap((board) => choiceOf(exchange, board, typed));
  if (choices.length === 0) return last.type(typed);
  const question = text(obstacle, exchange.t('move.which-board'));
  return exchange.tell({ components: [question, row(...choiceOf(exchange, last, typed), ...choices)] });
}

/** The last used comes first. A puzzle that is solved is left out, but a game that has just ended is not. */
async function boardsOf(parts: PlayParts, exchange: Exchange): Promise<Board[]> {
  const { userId, channelId } = exchange.caller;
  const [open, ended, alone] = await Promise.all([
    parts.games.openGamesIn(userId, channelId),
    parts.games.lastEndedIn(userId, channelId),
    parts.privateBoards(exchange),
  ]);
  const endedAt = ended ? changedAt(ended.game) : 0;
  const isNews = endedAt > parts.now() - TYPING_LAPSES && open.every((game) => changedAt(game) < endedAt);
  const games = [...open, ...(ended?.game.phase === 'over' && isNews ? [ended.game] : [])];
  const byUse = (a: Board, b: Board): number => b.usedAt - a.usedAt;
  const lastAlone = alone
    .toSorted(byUse)
    .slice(0, 1)
    .filter(({ takesMove }) => takesMove);
  return [...games.map((game) => gameBoard(parts, exchange, game)), ...lastAlone].sort(byUse);
}

function gameBoard(parts: PlayParts, exchange: Exchange, game: Game): Board {
  const seat = seatOf(game, exchange.caller.userId);
  return {
    game,
    name: exchange.t(inTournament(game) ? 'tournament.unnamed' : 'move.to-game'),
    look: lookOf(game),
    usedAt: game.usedAt[seat ?? 0],
    takesMove: game.phase === 'playing' && seatToAct(game) === seat,
    keyId: KEYS.on({ gameId: game.id, turn: turnNumber(game) }).move,
    type: (typed) => moveInGame(parts, exchange, { gameId: game.id, typed }),
  };
}

/** When its turn began, or it ended. */
function changedAt(game: Game): number {
  return isOpen(game) ? game.clock.startedAt : game.endedAt;
}

/** Why the move cannot be for this board: its game is over, or it has no such point. */
function obstacleOn({ t }: Exchange, { game, look }: Board, typed: string): string | null {
  if (game?.phase === 'over') return `${t('refusal.game-over')} ${resultLine(t, game, positionOf(game))}`;
  const parsed = parseMove(look.notation, look.size, typed);
  return parsed.ok || meansPass(typed) ? null : moveRefusalText(t, look, parsed.refusal);
}

/** None if the board cannot take the move. */
function choiceOf({ t }: Exchange, { name, look, takesMove, keyId, game }: Board, typed: string): Button[] {
  const parsed = parseMove(look.notation, look.size, typed);
  const move = meansPass(typed) ? PASS : parsed.ok ? parsed.move : null;
  if (!takesMove || move === null || (move === PASS && !game)) return [];
  return [button(keyId(move), `${name} · ${moveName(t, look, move)}`)];
}
