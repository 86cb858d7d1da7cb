// What the organiser or a moderator can do.

import { eventTitle } from '../../../boards/screens/names.js';
import { notice } from '../../../discord/components.js';
import { confirmation } from '../../../discord/confirm.js';
import { translator } from '../../../i18n/index.js';
import { cancel, correct, type GamePlace, start } from '../actions.js';
import { type Correction, IDS } from '../ids.js';
import { correctionNote, POINTS, resultsMessage, verdictPrompt } from '../messages/correction.js';
import { act, asOrganiser } from './act.js';
import { rightsHere } from './create.js';

export const startTournament = asOrganiser(async (parts, exchange, saved) => {
  const rights = await rightsHere(parts, exchange);
  if (!rights) return;
  const seed = parts.newSeed();
  const started = await act(parts, exchange, saved, (tournament) => start(tournament, rights, seed, parts.now()));
  if (started) await exchange.say('tournament.starting');
});

export const askToCancel = asOrganiser((_, exchange, { tournament: { id, terms, ending } }) => {
  const { t } = exchange;
  if (ending) return exchange.say('tournament.over');
  const labels = { no: t('button.keep-tournament'), yes: t('button.call-off') };
  return exchange.tell(
    confirmation(t('tournament.ask-cancel'), labels, IDS.callOff.write({ id }), eventTitle(t, terms.name)),
  );
});

export const callOff = asOrganiser(async (parts, exchange, saved) => {
  const cancelled = await act(parts, exchange, saved, (tournament) => cancel(tournament, parts.now()));
  if (cancelled) await exchange.respond(notice(exchange.t('tournament.cancelled')));
});

export const showResults = asOrganiser<{ round: number }>((_, exchange, { tournament }, { round }) =>
  exchange.respond(resultsMessage(exchange.t, tournament, round) ?? notice(exchange.t('tournament.no-result'))),
);

export const askForVerdict = asOrganiser<Omit<GamePlace, 'board'>>((_, exchange, { tournament }, { round, game }) => {
  const prompt = verdictPrompt(exchange.t, tournament, { round, game, board: Number(exchange.picked[0]) });
  return exchange.respond(prompt ?? notice(exchange.t('tournament.no-result')));
});

export const correctResult = asOrganiser<GamePlace & { verdict: Correction }>(
  async (parts, exchange, saved, { verdict, ...place }) => {
    const points = POINTS[verdict];
    const changed = await act(parts, exchange, saved, (tournament) => correct(tournament, place, points));
    if (!changed) return;
    const { before, tournament } = changed;
    await exchange.respond(resultsMessage(exchange.t, tournament, place.round) ?? notice(exchange.t('notice.done')));
    if (tournament === before) return;
    await exchange.post(correctionNote(translator(before.terms.locale), before, place, points, exchange.caller.userId));
  },
);
