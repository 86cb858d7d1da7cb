// The text above a board: who is which, the last move, and whose turn it is or how the game ended.
import { RULE_SETS, type Side, sideOfMove } from '../engine/index.js';
import { hasClock } from '../game/clock.js';
import {
  type Game,
  isComputersTurn,
  type Outcome,
  otherSeat,
  positionOf,
  type RatingChange,
  type Seat,
  seatOfSide,
  seatToAct,
} from '../game/game.js';
import { ladderOf, scoreOf } from '../game/standing.js';
import type { Translate } from '../i18n/index.js';
import { type Part, relativeTime, text } from './components.js';
import { winningLine } from './text-board.js';
import { gameTitle, moveName, playerName, ratingText, sideName, sideSymbol } from './words.js';

export function statusText(t: Translate, game: Game): Part {
  const { outcome, offer, moves } = game;
  const last = moves.length - 1;
  return text(
    `**${gameTitle(t, game)}**${game.setup.rated ? ` · ${t('board.rated')}` : ''}`,
    playersLine(t, game),
    last >= 0 && t('board.last', { mark: sideSymbol(game, sideOfMove(last)), move: moveName(t, game, moves[last]) }),
    outcome ? `### ${resultLine(t, game, outcome)}` : turnLine(t, game),
    offer && t(`offer.${offer.kind}`, { player: playerName(t, game, offer.by) }),
    hasClock(game) && game.deadline !== null && `-# ${t('board.deadline', { time: relativeTime(game.deadline) })}`,
    ratingLine(t, game),
  );
}

export function playersLine(t: Translate, game: Game): string {
  if (game.swap2) return t('swap2.players', { first: playerName(t, game, 0), second: playerName(t, game, 1) });
  const { level } = game.setup;
  const entry = (side: Side): string => {
    const seat = seatOfSide(game, side);
    const name = `${sideSymbol(game, side)} ${playerName(t, game, seat)}`;
    return level && seat === 1 ? `${name} (${t(`level.${level}`)})` : name;
  };
  return `${entry('x')} · ${entry('o')}`;
}

function turnLine(t: Translate, game: Game): string {
  const seat = seatToAct(game);
  const values = { player: playerName(t, game, seat), mark: sideName(t, game, sideOfMove(game.moves.length)) };
  if (game.swap2) return t(`swap2.${game.swap2}`, { ...values, number: game.moves.length + 1 });
  if (isComputersTurn(game)) return t('board.thinking', values);
  const mustTakeCentre = game.moves.length === 0 && RULE_SETS[game.setup.rules.ruleSet].centreOpening;
  return t(mustTakeCentre ? 'board.turn-centre' : 'board.turn', values);
}

export function resultLine(t: Translate, game: Game, outcome: Outcome): string {
  if (outcome.type !== 'win') {
    return t(`result.${outcome.reason}`, { host: playerName(t, game, 0), guest: playerName(t, game, 1) });
  }
  const [winner, loser] = [outcome.winner, otherSeat(outcome.winner)].map((seat) => playerName(t, game, seat));
  if (outcome.reason !== 'line') return t(`result.${outcome.reason}`, { winner, loser });
  return t('result.line', { winner, loser, line: winningLine(positionOf(game)).length });
}

function ratingLine(t: Translate, game: Game): string | false {
  const changes = game.ratingChanges;
  if (!changes) return game.setup.rated && scoreOf(game, 0) !== null && !ladderOf(game) && `-# ${t('board.too-short')}`;
  const entry = (seat: Seat, { before, after, provisional }: RatingChange): string => {
    const gain = Math.round(after) - Math.round(before);
    return `${playerName(t, game, seat)} ${ratingText(after, provisional)} (${gain < 0 ? '−' : '+'}${Math.abs(gain)})`;
  };
  const seats = [game.xSeat, otherSeat(game.xSeat)];
  return t('board.ratings', { changes: seats.map((seat) => entry(seat, changes[seat])).join(' · ') });
}
