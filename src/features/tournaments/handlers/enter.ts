// What any member can do.
import { eventTitle } from '../../../boards/screens/names.js';
import { notice } from '../../../discord/components.js';
import { confirmation } from '../../../discord/confirm.js';
import type { Exchange } from '../../../discord/exchange.js';
import { localTime, relativeTime } from '../../../discord/formatting.js';
import { nearestLocale } from '../../../i18n/index.js';
import { admit } from '../../settings/index.js';
import { join, withdraw } from '../actions.js';
import { liveGames } from '../held.js';
import { IDS, VERDICTS, type Verdict } from '../ids.js';
import { opponentIn } from '../legs.js';
import { agree } from '../manage.js';
import { PAGE_SIZE, playersText } from '../messages/names.js';
import { privateTable } from '../messages/table.js';
import { hasRoundInSight } from '../pairing/index.js';
import { withResults } from '../results.js';
import { standingsOf } from '../standings.js';
import { type GamePlace, playerOf, type Tournament } from '../tournament.js';
import { READY_FOR, ready, waitingLegOf } from '../windows.js';
import { act, withTournament } from './act.js';

export const joinTournament = withTournament(async (parts, exchange, saved) => {
  const { t, caller, interaction } = exchange;
  if (!(await admit(parts.database.db, exchange))) return;
  const joined = await act(parts, exchange, saved, (tournament) =>
    join(tournament, caller.userId, nearestLocale(interaction.locale)),
  );
  if (!joined) return;
  const { hasStarted, nextRoundAt } = joined.tournament;
  if (hasStarted) return exchange.say('tournament.you-joined-late');
  const starts = nextRoundAt === null ? '' : `\n${t('tournament.starts', { time: localTime(nextRoundAt) })}`;
  await exchange.tell(notice(t('tournament.you-joined') + starts));
});

/** Before the start it costs nothing, so it does not ask. */
export const leaveTournament = withTournament(async (parts, exchange, saved) => {
  const left = await act(parts, exchange, saved, (tournament) => {
    const next = withdraw(tournament, exchange.caller.userId);
    return tournament.hasStarted && typeof next !== 'string' ? tournament : next;
  });
  if (left)
    await (left.tournament.hasStarted ? askToWithdraw(exchange, left.tournament) : exchange.say('tournament.you-left'));
});

function askToWithdraw(exchange: Exchange, { id, terms }: Tournament): Promise<void> {
  const { t } = exchange;
  const labels = { no: t('button.play-on'), yes: t('button.leave-tournament') };
  return exchange.tell(
    confirmation(t('tournament.ask-withdraw'), labels, IDS.quit.write({ id }), eventTitle(t, terms.name)),
  );
}

export const quit = withTournament(async (parts, exchange, saved) => {
  const { t, caller } = exchange;
  const left = await act(parts, exchange, saved, (tournament) => withdraw(tournament, caller.userId));
  if (!left) return;
  const wayBack = hasRoundInSight(left.tournament) ? ` ${t('tournament.way-back')}` : '';
  await exchange.respond(notice(t('tournament.you-withdrew') + wayBack));
});

export const getReady = withTournament(async (parts, exchange, saved) => {
  const [{ t, caller }, now] = [exchange, parts.now()];
  const changed = await act(parts, exchange, saved, (tournament) => ready(tournament, caller.userId, now));
  if (!changed) return;
  const { tournament } = changed;
  const player = playerOf(tournament, caller.userId);
  const pairing = waitingLegOf(tournament, player)?.pairing;
  if (!pairing) return exchange.say('tournament.both-ready');
  const opponent = playersText(t, tournament, [opponentIn(pairing, player)]);
  await exchange.say('tournament.you-are-ready', { opponent, time: relativeTime(now + READY_FOR) });
});

export const agreeToResult = withTournament<GamePlace & { verdict: Verdict }>((parts, exchange, saved, values) =>
  act(parts, exchange, saved, (tournament) => agree(tournament, exchange.caller, values, VERDICTS[values.verdict])),
);

/** It opens on the caller's own line. It is pressed as a game ends, so it takes in results that the director has yet to store. */
export const showStandings = withTournament<{ page?: number }>(async (parts, exchange, saved, { page }) => {
  const games = await liveGames(parts, saved.tournament);
  const tournament = withResults(saved.tournament, games, parts.now());
  const own = playerOf(tournament, exchange.caller.userId);
  const ownPage = Math.floor(standingsOf(tournament).findIndex(({ player }) => player === own) / PAGE_SIZE);
  await exchange.respond(privateTable(exchange.t, { ...saved, tournament }, games, page ?? ownPage));
});
