// Taking a vote. It does not wait in the game's queue, so that a crowd of any size is answered in time.
import { SnowflakeUtil } from 'discord.js';
import { FEW_VOTERS } from '../../boards/crowd-report.js';
import { applyInput, moveIn, type PlayerInput, typedInput, withView } from '../../boards/input.js';
import { gameScreen } from '../../boards/screens/board.js';
import { voteName } from '../../boards/screens/crowd.js';
import { lookOf } from '../../boards/screens/names.js';
import { goToBoard } from '../../boards/screens/notices.js';
import { refusalMessage } from '../../boards/screens/prompts.js';
import { keyIdsOf, type TurnClick } from '../../boards/turn-ids.js';
import { type BoardScreen, type MoveTarget, showScreen } from '../../diagram/index.js';
import { type Message, notice } from '../../discord/components.js';
import type { Exchange } from '../../discord/exchange.js';
import { isPrivate } from '../../discord/payload.js';
import { crowdOf, type Vote } from '../../game/crowd.js';
import type { Playing } from '../../game/game.js';
import { isRefusal } from '../../game/refusal.js';
import type { BoardView, SavedGame } from '../../store/saved-game.js';
import { countVoters, readVote, voteIn } from '../../store/votes.js';
import type { PlayParts } from '../play/index.js';
import { admit } from '../settings/index.js';
import { castVote, latestVote } from './storage.js';

export async function voteByClick(parts: PlayParts, exchange: Exchange, clicked: TurnClick): Promise<unknown> {
  const saved = await parts.games.load(clicked.gameId);
  if (!saved) return exchange.say('refusal.unknown-game');
  return takeInput(parts, exchange, saved, { ...clicked.input, turn: clicked.turn });
}

/** The channel's game, as a board that a `/move` may be meant for. */
export async function crowdBoard(parts: PlayParts, exchange: Exchange): Promise<MoveTarget | null> {
  const saved = await parts.games.crowdGameIn(exchange.caller);
  if (!saved) return null;
  const { game } = saved;
  const latest = await latestVote(parts.database.db, game.id, exchange.caller.userId);
  return {
    name: exchange.t('move.to-crowd'),
    look: lookOf(game),
    usedAt: latest ? SnowflakeUtil.timestampFrom(latest.cast_in) : 0,
    obstacle: null,
    keyId: keyIdsOf(game).move,
    type: (typed) => takeInput(parts, exchange, saved, typedInput(typed)),
  };
}

/** The input is tried as if the crowd had made it, so a voter meets the same rules and warnings as a player. */
async function takeInput(parts: PlayParts, exchange: Exchange, saved: SavedGame, own: PlayerInput): Promise<unknown> {
  const [{ t }, { game }, crowd] = [exchange, saved, crowdOf(saved.game)];
  if (!crowd) return exchange.say('refusal.unknown-control');
  if (!(await admit(parts.database.db, exchange))) return;
  if (game.phase !== 'playing') return answer(parts, exchange, saved, notice(t('refusal.game-over')));
  const input = { ...own, by: crowd.id };
  const cursor = input.type === 'step' ? (input.from ?? null) : input.type === 'place' ? input.point : null;
  const tried = applyInput(withView(saved, { cursor }), input, parts.now());
  if (tried === 'stale') return answer(parts, exchange, saved, tooLate(exchange, saved));
  if (isRefusal(tried)) return exchange.respond(refusalMessage(t, game, tried, input));

  const move = moveIn(game, input);
  const vote = voteIn(move === null ? input : { type: 'move', move });
  // Picking a column or moving the cursor would get in other voters' way, so it happens on a private copy of the board.
  return vote
    ? takeVote(parts, exchange, saved, game, vote)
    : showScreen(exchange, 'respond', copyOf(game, tried.view));
}

/** It shows no votes, since it is never brought up to date. */
function copyOf(game: Playing, view: BoardView): BoardScreen {
  const withPlainMarks = game.marks ? () => copyOf({ ...game, marks: null }, view) : undefined;
  return { ...gameScreen(game, view, { tally: [] }), withPlainMarks };
}

function tooLate({ t }: Exchange, saved: SavedGame): Message {
  return notice(`${t('crowd.too-late')} ${goToBoard(t, saved)}`);
}

async function takeVote(
  parts: PlayParts,
  exchange: Exchange,
  saved: SavedGame,
  game: Playing,
  vote: Vote,
): Promise<unknown> {
  const [{ database, referee, now }, { t, id, caller }] = [parts, exchange];
  const outcome = await castVote(database, game, { userId: caller.userId, interactionId: id, vote }, now());
  if (outcome === 'closed') return answer(parts, exchange, saved, tooLate(exchange, saved));
  const stored = outcome === 'unchanged' ? await latestVote(database.db, game.id, caller.userId) : undefined;
  if (stored?.cast_in === id) return exchange.leaveToOtherProcess();
  const standing = (stored && readVote(stored.choice)) ?? vote;
  const receipt = notice(`🗳️ ${t('crowd.voted', { move: voteName(t, game, standing) })} ${goToBoard(t, saved)}`);
  const isNamed = async (): Promise<boolean> =>
    (await countVoters(database.db, game.id, game.turn.number, FEW_VOTERS + 1)) <= FEW_VOTERS;
  if (!(await isNamed())) return answer(parts, exchange, saved, receipt);
  // While the board names each voter, it is their receipt. A private one for every turn would push the board out of view.
  const isOnBoard = exchange.clicked?.id === saved.board.delivery.messageId && !referee.isBusyWith(game.id);
  if (!isOnBoard) await answer(parts, exchange, saved, receipt);
  // This also starts the turn's clock now, and not when the work loop next comes by.
  await referee.act(game.id, null, isOnBoard ? exchange : null, { redraw: true });
  if (isOnBoard && !(await isNamed())) await exchange.tell(receipt);
}

/** The work loop keeps the board up to date. A click redraws it only if the bot has failed to, or does not know that message. */
async function answer(
  { referee }: PlayParts,
  exchange: Exchange,
  { game, board: { delivery } }: SavedGame,
  message: Message,
): Promise<unknown> {
  const { clicked } = exchange;
  const needsClick = clicked && !isPrivate(clicked) && (delivery.failures > 0 || clicked.id !== delivery.messageId);
  if (!needsClick || referee.isBusyWith(game.id)) return exchange.respond(message);
  return referee.act(game.id, null, exchange, { redraw: true, reply: () => message });
}
