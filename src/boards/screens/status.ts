// A board's text: who is which, the last move, and whose turn it is or how the game ended.
import { moveName, sideName, sideSymbol, winMessage } from '../../diagram/index.js';
import type { Line } from '../../discord/components.js';
import { minutesAndSeconds, relativeTime } from '../../discord/formatting.js';
import { type Point, type Position, refusalOf, type Side, sideOfMove, winningLine } from '../../engine/index.js';
import { crowdOf } from '../../game/crowd.js';
import type { BegunGame, Over, Playing } from '../../game/game.js';
import { isPaused } from '../../game/pause.js';
import { otherSeat, type Seat } from '../../game/players.js';
import { isComputersTurn, localeOf, openingOf, positionOf, scoreOf, seatOfSide, seatToAct } from '../../game/state.js';
import { isTimed } from '../../game/timeouts.js';
import { type Translate, translator } from '../../i18n/index.js';
import { gainText, ratingText } from '../../scoring/standing.js';
import { inEach } from './languages.js';
import { gameTitle, introLines, lookOf, nameWithLevel, playerName, roundTitle, seriesLine } from './names.js';
import { openingTitle, stepAdvice, stepSentence, swapLine } from './opening.js';

export function headingText(t: Translate, game: BegunGame): string {
  const { rated } = game.setup;
  const played = openingOf(game).x && openingTitle(t, game.setup, game.moves);
  const title = `**${gameTitle(t, game)}**${rated ? ` · ${t('board.rated')}` : ''}`;
  return [title, roundTitle(t, game), played, playersLine(t, game), seriesLine(t, game), ...introLines(game)]
    .filter(Boolean)
    .join('\n');
}

export function stateText(t: Translate, game: BegunGame, position: Position, suggested: Point | null): string {
  const look = lookOf(game);
  const last = game.moves.length - 1;
  const lines: Line[] = [
    last >= (game.setup.rules.given ?? 0) &&
      t('board.last', { mark: sideSymbol(look, sideOfMove(last)), move: moveName(t, look, game.moves[last]) }),
    ...(game.phase === 'over'
      ? [...inEach(game, (own) => `### ${resultLine(own, game, position)}`), ratingLine(t, game)]
      : turnLines(t, game)),
    computerNote(t, game, suggested),
  ];
  return lines.filter(Boolean).join('\n');
}

export function playersLine(t: Translate, game: BegunGame): string {
  if (!openingOf(game).x) {
    const opening = t(`opening.${game.setup.opening}`);
    return t('step.no-colours', { opening, first: playerName(t, game, 0), second: playerName(t, game, 1) });
  }
  const entry = (side: Side): string =>
    `${sideSymbol(lookOf(game), side)} ${nameWithLevel(t, game, seatOfSide(game, side))}`;
  return `${entry('x')} · ${entry('o')}`;
}

/** An offer is put in the language of the player who must answer it, unless the lines are for one `reader`. */
export function turnLines(t: Translate, game: Playing, reader?: Translate): Line[] {
  return [
    swapLine(t, game),
    whoActs(t, game),
    ...(isComputersTurn(game) ? [] : stepAdvice(t, game).map((line) => `-# ${line}`)),
    game.offer && offerLine(reader ?? translator(localeOf(game, otherSeat(game.offer.by))), game),
    clocksLine(t, game),
    game.setup.keepsColours === true && game.turn.number === 1 && `-# ${t('board.kept-colours')}`,
    deadlineLine(t, game),
  ];
}

export function deadlineLine(t: Translate, game: Playing): Line {
  const time = relativeTime(game.clock.deadline);
  return isPaused(game) ? t('board.paused', { time }) : isTimed(game) && `-# ${t('board.deadline', { time })}`;
}

export function offerLine(t: Translate, game: Playing): Line {
  return game.offer && t(`offer.${game.offer.kind}`, { player: playerName(t, game, game.offer.by) });
}

/** Both times as the turn began, Black's first. The deadline below them is what ticks. */
function clocksLine(t: Translate, game: Playing): Line {
  const { allowance, reserve } = game.clock;
  if (!reserve) return null;
  const entry = (side: Side): string => {
    const seat = seatOfSide(game, side);
    const time = seat === seatToAct(game) ? `**${minutesAndSeconds(allowance)}**` : minutesAndSeconds(reserve.waiting);
    return `${openingOf(game).x ? sideSymbol(lookOf(game), side) : playerName(t, game, seat)} ${time}`;
  };
  return `⏱️ ${entry('x')} · ${entry('o')}`;
}

function computerNote(t: Translate, game: BegunGame, suggested: Point | null): Line {
  const [, guest] = game.players;
  if (guest.type !== 'computer') return null;
  if (game.phase === 'over')
    return game.assistance && scoreOf(game, 0) === 1 && `-# ${t(`board.assisted-${game.assistance}`)}`;
  if (suggested !== null) return `💡 ${t('board.suggested', { move: moveName(t, lookOf(game), suggested) })}`;
  return (
    guest.isMatched === true &&
    game.assistance !== 'retry' &&
    game.moves.length < 2 &&
    `-# ${t(crowdOf(game) ? 'crowd.matched' : 'board.matched', { level: t(`level.${guest.level}`) })}`
  );
}

function whoActs(t: Translate, game: Playing): Line {
  const played = game.moves.length;
  const values = { player: playerName(t, game, seatToAct(game)), mark: sideName(t, lookOf(game), sideOfMove(played)) };
  const step = openingOf(game);
  if (isComputersTurn(game)) return t('board.thinking', values);
  if (step.type !== 'settled') return stepSentence(t, game, step, values);
  const mustTakeCentre = played === 0 && refusalOf(positionOf(game), 0) === 'centre-first';
  if (mustTakeCentre) return t('board.turn-centre', values);
  // A crowd's board has its votes in this place.
  return !crowdOf(game) && t('board.turn', values);
}

/** `position` is the game's last. */
export function resultLine(t: Translate, game: Over, position: Position): string {
  const { outcome } = game;
  if (outcome.type !== 'win') {
    return t(`result.${outcome.reason}`, { host: playerName(t, game, 0), guest: playerName(t, game, 1) });
  }
  const [winner, loser] = [outcome.winner, otherSeat(outcome.winner)].map((seat) => playerName(t, game, seat));
  return t(winMessage(lookOf(game), outcome.reason), { winner, loser, line: winningLine(position).length });
}

function ratingLine(t: Translate, game: Over): Line {
  const changes = game.ratingChanges;
  if (!changes)
    return (
      game.setup.rated && scoreOf(game, 0) !== null && `-# ${inEach(game, (own) => own('board.too-short')).join(' ')}`
    );
  const entry = (seat: Seat): string => {
    const { before, after, provisional } = changes[seat];
    const gain = Math.round(after) - Math.round(before);
    return `${playerName(t, game, seat)} ${ratingText(after, provisional)} (${gainText(gain)})`;
  };
  const seats = [seatOfSide(game, 'x'), seatOfSide(game, 'o')].filter((seat) => game.players[seat].type !== 'erased');
  return seats.length > 0 && t('board.ratings', { changes: seats.map(entry).join(' · ') });
}
