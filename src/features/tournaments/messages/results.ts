// The organiser's way to one game, to decide it or to correct its result.
import { batchesOf } from '../../../batches.js';
import { button, type Message, notice, select, text } from '../../../discord/components.js';
import { pager, pageWithin } from '../../../discord/pager.js';
import type { Translate } from '../../../i18n/index.js';
import { IDS, VERDICT_NAMES, VERDICTS } from '../ids.js';
import { allLegs, type PlacedLeg, resultOf } from '../legs.js';
import type { Tournament } from '../tournament.js';
import { backRow, boardName, gameLine, PAGE_SIZE, playersText, pointsText } from './names.js';

/** Discord's limit for a select. */
const MOST_OPTIONS = 25;

/** No page mixes rounds. */
export function pagesOfGames(tournament: Tournament, areOpen: boolean): PlacedLeg[][] {
  const legs = allLegs(tournament).filter(({ leg }) => !resultOf(leg) === areOpen);
  return tournament.rounds.flatMap((_, round) =>
    batchesOf(
      legs.filter((leg) => leg.round === round),
      PAGE_SIZE,
    ),
  );
}

/** Null if there is no such game. */
export function gamesMessage(t: Translate, tournament: Tournament, areOpen: boolean, wanted: number): Message | null {
  const [{ id }, pages] = [tournament, pagesOfGames(tournament, areOpen)];
  if (pages.length === 0) return null;
  const page = pageWithin(wanted, pages.length);
  const roundText = ([{ round }]: PlacedLeg[]): string => t('event.round', { round: round + 1 });
  const score = ({ leg }: PlacedLeg): string => {
    const result = resultOf(leg);
    return result ? `: ${pointsText(result.points)}` : '';
  };
  const lines = pages[page].map(
    (each) => `${boardName(t, each)} · ${playersText(t, tournament, each.pairing.players)}${score(each)}`,
  );
  const games = pages[page].map((each) => ({
    label: boardName(t, each) + score(each),
    value: [each.round, each.board, each.game].join(' '),
  }));
  const rounds = pages.flatMap((each, index) =>
    each[0].round === pages[index - 1]?.[0].round ? [] : { label: roundText(each), value: String(index) },
  );
  return {
    components: [
      text(`**${roundText(pages[page])}**`, ...lines),
      select(IDS.pickGame.write({ id }), t('select.result'), games),
      ...(rounds.length > 2
        ? [select(IDS.pickRound.write({ id, areOpen }), t('select.round'), rounds.slice(-MOST_OPTIONS))]
        : []),
      ...pager(t, page, page + 1 < pages.length, (target) => IDS.results.write({ id, page: target, areOpen })),
      backRow(t, id),
    ],
  };
}

export function verdictPrompt(t: Translate, tournament: Tournament, found: PlacedLeg): Message {
  const [{ id }, { round, board, game }, result] = [tournament, found, resultOf(found.leg)];
  const question = result
    ? t('tournament.ask-result', { result: pointsText(result.points) })
    : t('tournament.ask-decision');
  const { components } = notice(
    `${gameLine(t, tournament, found)}\n${question}\n-# ${t('tournament.neither')}`,
    ...VERDICT_NAMES.map((verdict) =>
      button(IDS.rule.write({ id, round, board, game, verdict }), pointsText(VERDICTS[verdict])),
    ),
  );
  return { components: [...components, backRow(t, id)] };
}
