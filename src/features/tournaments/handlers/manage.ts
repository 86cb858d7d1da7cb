// What the organiser or a moderator can do.
import { batchesOf } from '../../../batches.js';
import { eventTitle } from '../../../boards/screens/names.js';
import type { Line } from '../../../discord/components.js';
import { confirmation } from '../../../discord/confirm.js';
import type { Exchange } from '../../../discord/exchange.js';
import { mention } from '../../../discord/formatting.js';
import { pageWithin } from '../../../discord/pager.js';
import { admitChannel, loadSettings } from '../../settings/index.js';
import type { Acted } from '../actions.js';
import { IDS, VERDICTS, type Verdict } from '../ids.js';
import { legAt } from '../legs.js';
import { cancel, extend, hurry, movableTime, removableIds, remove, rule } from '../manage.js';
import { extensionPrompt, manageMessage, playersMessage } from '../messages/manage.js';
import { PAGE_SIZE } from '../messages/names.js';
import { gamesMessage, verdictPrompt } from '../messages/results.js';
import type { TournamentParts } from '../parts.js';
import { start, survey } from '../starting.js';
import type { SavedTournament } from '../storage/tournaments.js';
import type { GamePlace, Tournament } from '../tournament.js';
import { act, asOrganiser, refuse } from './act.js';
import { rightsHere } from './create.js';

export const startTournament = asOrganiser(async (parts, exchange, saved) => {
  const settings = await loadSettings(parts.database.db, saved.tournament.guildId);
  const rights = (await admitChannel(settings, exchange)) && (await rightsHere(parts, exchange));
  if (!rights) return;
  const [known, seed] = [await survey(parts, saved.tournament, settings), parts.newSeed()];
  const begin = (tournament: Tournament): Acted => start({ ...tournament, rights }, known, seed, parts.now());
  if (known.lackingRole.length > 0 && begin(saved.tournament) === 'too-few') {
    return exchange.say('tournament.too-few-with-role', { players: known.lackingRole.map(mention).join(' ') });
  }
  await act(parts, exchange, saved, begin);
});

export const showManage = asOrganiser((_, exchange, { tournament }) =>
  exchange.respond(manageMessage(exchange.t, tournament)),
);

/** Carries a choice out, and goes back to the menu. */
async function manage(
  parts: TournamentParts,
  exchange: Exchange,
  saved: SavedTournament,
  action: (tournament: Tournament) => Acted,
  noteOn?: (tournament: Tournament) => Line,
): Promise<void> {
  const changed = await act(parts, exchange, saved, action);
  if (changed) await exchange.respond(manageMessage(exchange.t, changed.tournament, noteOn?.(changed.tournament)));
}

/** Asks only if it could be done, so that nobody confirms what is then refused. */
function askFirst(exchange: Exchange, tried: Acted, question: string, yes: string, yesId: string): Promise<void> {
  const { t } = exchange;
  if (typeof tried === 'string') return refuse(exchange, tried);
  return exchange.respond(
    confirmation(
      question,
      { no: t('button.back'), yes },
      yesId,
      eventTitle(t, tried.terms.name),
      IDS.manage.write(tried),
    ),
  );
}

export const showPlayers = asOrganiser<{ page: number }>(async ({ memberNames }, exchange, { tournament }, wanted) => {
  const { id, guildId } = tournament;
  const pages = batchesOf(removableIds(tournament), PAGE_SIZE);
  if (pages.length === 0) return refuse(exchange, 'no-such-player');
  const page = pageWithin(wanted.page, pages.length);
  await exchange.respond(playersMessage(exchange.t, id, { pages, page }, await memberNames.of(guildId, pages[page])));
});

export const askToRemove = asOrganiser((_, exchange, { tournament }) => {
  const [{ t, caller }, [userId = '']] = [exchange, exchange.picked];
  const question = t(tournament.hasStarted ? 'tournament.ask-remove-started' : 'tournament.ask-remove', {
    player: mention(userId),
  });
  return askFirst(
    exchange,
    remove(tournament, caller, userId),
    question,
    t('button.remove'),
    IDS.remove.write({ id: tournament.id, userId }),
  );
});

export const removePlayer = asOrganiser<{ userId: string }>((parts, exchange, saved, { userId }) =>
  manage(parts, exchange, saved, (tournament) => remove(tournament, exchange.caller, userId)),
);

/** With no page, it is the one that was picked. */
export const showGames = asOrganiser<{ page?: number; areOpen: boolean | null }>(
  (_, exchange, { tournament }, { page, areOpen }) => {
    const games = gamesMessage(exchange.t, tournament, areOpen === true, page ?? (Number(exchange.picked[0]) || 0));
    return exchange.respond(games ?? manageMessage(exchange.t, tournament));
  },
);

export const askForVerdict = asOrganiser((_, exchange, { tournament }) => {
  const [round, board, game] = (exchange.picked[0] ?? '').split(' ').map(Number);
  const found = legAt(tournament, { round, board, game });
  return found ? exchange.respond(verdictPrompt(exchange.t, tournament, found)) : refuse(exchange, 'no-result');
});

export const ruleOnGame = asOrganiser<GamePlace & { verdict: Verdict }>(
  (parts, exchange, saved, { verdict, round, board, game }) => {
    const place = { round, board, game };
    const noteOn = (tournament: Tournament): Line =>
      Boolean(legAt(tournament, place)?.leg.proposal) && exchange.t('tournament.asked-opponent');
    return manage(
      parts,
      exchange,
      saved,
      (tournament) => rule(tournament, exchange.caller, place, VERDICTS[verdict]),
      noteOn,
    );
  },
);

export const askToExtend = asOrganiser((_, exchange, { tournament }) => {
  const deadline = movableTime(tournament);
  return deadline === null
    ? refuse(exchange, 'no-deadline')
    : exchange.respond(extensionPrompt(exchange.t, tournament.id, deadline));
});

export const giveMoreTime = asOrganiser<{ from: string; span: number }>((parts, exchange, saved, { from, span }) =>
  manage(parts, exchange, saved, (tournament) =>
    extend(tournament, exchange.caller, Number(from) || 0, span, parts.now()),
  ),
);

export const askToHurry = asOrganiser(({ now }, exchange, { tournament }) => {
  const [{ t, caller }, { id, window, rounds }] = [exchange, tournament];
  const question = t(window ? 'tournament.ask-close' : 'tournament.ask-hurry');
  return askFirst(
    exchange,
    hurry(tournament, caller, rounds.length, now()),
    question,
    t('button.next-round'),
    IDS.hurry.write({ id, played: rounds.length }),
  );
});

export const startNextRound = asOrganiser<{ played: number }>((parts, exchange, saved, { played }) =>
  manage(parts, exchange, saved, (tournament) => hurry(tournament, exchange.caller, played, parts.now())),
);

export const askToCancel = asOrganiser(({ now }, exchange, { tournament }) => {
  const { t, caller } = exchange;
  return askFirst(
    exchange,
    cancel(tournament, caller, now()),
    t('tournament.ask-cancel'),
    t('button.call-off'),
    IDS.callOff.write(tournament),
  );
});

export const callOff = asOrganiser(async (parts, exchange, saved) => {
  const cancelled = await act(parts, exchange, saved, (tournament) => cancel(tournament, exchange.caller, parts.now()));
  if (cancelled) await exchange.closePrompt();
});
