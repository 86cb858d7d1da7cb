// The text above a board: who is which, the last move, and whose turn it is or how the game ended.
import { moveName, sideName, sideSymbol } from '../../../diagram/index.js';
import { type Part, text } from '../../../discord/components.js';
import { relativeTime } from '../../../discord/formatting.js';
import { type Position, RULE_SETS, type Side, sideOfMove, winningLine } from '../../../engine/index.js';
import type { BegunGame, Over, Playing } from '../../../game/game.js';
import { levelOf, otherSeat } from '../../../game/players.js';
import { isComputersTurn, openingOf, seatOfSide, seatToAct } from '../../../game/state.js';
import { isTimed } from '../../../game/timeouts.js';
import type { Translate } from '../../../i18n/index.js';
import { ladderOf, ratingText, scoreOf } from '../../ratings/index.js';
import { gameTitle, lookOf, playerName } from './names.js';

type Line = string | false | null;

export function statusText(t: Translate, game: BegunGame, position: Position): Part {
  const look = lookOf(game);
  const last = game.moves.length - 1;
  return text(
    `**${gameTitle(t, game)}**${game.setup.rated ? ` · ${t('board.rated')}` : ''}`,
    playersLine(t, game),
    last >= 0 &&
      t('board.last', { mark: sideSymbol(look, sideOfMove(last)), move: moveName(t, look, game.moves[last]) }),
    ...(game.phase === 'over' ? [`### ${resultLine(t, game, position)}`, ratingLine(t, game)] : turnLines(t, game)),
  );
}

export function playersLine(t: Translate, game: BegunGame): string {
  if (openingOf(game).type !== 'settled') {
    const opening = t(`opening.${game.setup.opening}`);
    return t('step.no-colours', { opening, first: playerName(t, game, 0), second: playerName(t, game, 1) });
  }
  const entry = (side: Side): string => {
    const seat = seatOfSide(game, side);
    const name = `${sideSymbol(lookOf(game), side)} ${playerName(t, game, seat)}`;
    const level = levelOf(game.players[seat]);
    return level ? `${name} (${t(`level.${level}`)})` : name;
  };
  return `${entry('x')} · ${entry('o')}`;
}

function turnLines(t: Translate, game: Playing): Line[] {
  const { offer, clock } = game;
  return [
    whoActs(t, game),
    offer && t(`offer.${offer.kind}`, { player: playerName(t, game, offer.by) }),
    isTimed(game) && `-# ${t('board.deadline', { time: relativeTime(clock.deadline) })}`,
  ];
}

function whoActs(t: Translate, game: Playing): string {
  const played = game.moves.length;
  const values = { player: playerName(t, game, seatToAct(game)), mark: sideName(t, lookOf(game), sideOfMove(played)) };
  const step = openingOf(game);
  if (step.type === 'place') return t('step.place', { ...values, number: played + 1, total: step.total });
  if (step.type === 'choose') return t(step.choices.includes('add') ? 'step.choose-or-add' : 'step.choose', values);
  if (isComputersTurn(game)) return t('board.thinking', values);
  const mustTakeCentre = played === 0 && RULE_SETS[game.setup.rules.ruleSet].centreOpening;
  return t(mustTakeCentre ? 'board.turn-centre' : 'board.turn', values);
}

/** `position` is the game's last. */
export function resultLine(t: Translate, game: Over, position: Position): string {
  const { outcome } = game;
  if (outcome.type !== 'win') {
    return t(`result.${outcome.reason}`, { host: playerName(t, game, 0), guest: playerName(t, game, 1) });
  }
  const [winner, loser] = [outcome.winner, otherSeat(outcome.winner)].map((seat) => playerName(t, game, seat));
  return t(`result.${outcome.reason}`, { winner, loser, line: winningLine(position).length });
}

function ratingLine(t: Translate, game: Over): Line {
  const changes = game.ratingChanges;
  if (!changes) return game.setup.rated && scoreOf(game, 0) !== null && !ladderOf(game) && `-# ${t('board.too-short')}`;
  const entry = (side: Side): string => {
    const seat = seatOfSide(game, side);
    const { before, after, provisional } = changes[seat];
    const gain = Math.round(after) - Math.round(before);
    return `${playerName(t, game, seat)} ${ratingText(after, provisional)} (${gain < 0 ? '−' : '+'}${Math.abs(gain)})`;
  };
  return t('board.ratings', { changes: `${entry('x')} · ${entry('o')}` });
}
