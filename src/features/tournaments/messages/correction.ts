// The organiser's way to a result, and the public note of its change.

import { eventTitle } from '../../../boards/screens/names.js';
import { button, type Message, notice, select, text } from '../../../discord/components.js';
import { mention } from '../../../discord/formatting.js';
import { pager } from '../../../discord/pager.js';
import type { Translate } from '../../../i18n/index.js';
import type { GamePlace } from '../actions.js';
import { type Correction, IDS, VERDICTS } from '../ids.js';
import { gamesARound, type Leg, type Points, type Tournament } from '../tournament.js';
import { playersText, pointsText } from './names.js';

export const POINTS: Record<Correction, Points> = { first: [1, 0], draw: [0.5, 0.5], second: [0, 1], neither: [0, 0] };

function resultText({ result }: Leg): string {
  return result ? pointsText(result.points) : '…';
}

/** Null before any game has a result. */
export function resultsMessage(t: Translate, tournament: Tournament, wanted: number): Message | null {
  const { id, rounds, terms } = tournament;
  const latest = rounds.findLastIndex(({ pairings }) => pairings.some(({ legs }) => legs[0].result));
  if (latest < 0) return null;
  const round = Math.min(Math.max(wanted, 0), latest);
  const { pairings } = rounds[round];
  const games = gamesARound(terms);
  const selects = Array.from({ length: games }, (_, game) => {
    const options = pairings.flatMap(({ legs }, board) => {
      const label = `${t('tournament.board', { board: board + 1 })}: ${resultText(legs[game])}`;
      return legs[game].result ? { label, value: String(board) } : [];
    });
    const placeholder = games === 1 ? t('select.result') : t('select.result-of-game', { game: game + 1 });
    return options.length > 0 ? [select(IDS.pickBoard.write({ id, round, game }), placeholder, options)] : [];
  });
  const lines = pairings.map(
    ({ players, legs }, board) =>
      `\`${board + 1}.\` ${playersText(t, tournament, players)}: ${legs.map(resultText).join(', ')}`,
  );
  return {
    components: [
      text(`**${t('event.round', { round: round + 1 })}**`, ...lines),
      ...selects.flat(),
      ...pager(t, round, round < latest, (target) => IDS.results.write({ id, round: target })),
    ],
  };
}

function gameLine(t: Translate, tournament: Tournament, { round, board, game }: GamePlace): string {
  return [
    t('event.round', { round: round + 1 }),
    ...(gamesARound(tournament.terms) > 1 ? [t('tournament.game', { game: game + 1 })] : []),
    playersText(t, tournament, tournament.rounds[round].pairings[board].players),
  ].join(' · ');
}

function legAt({ rounds }: Tournament, { round, board, game }: GamePlace): Leg | undefined {
  return rounds[round]?.pairings[board]?.legs[game];
}

/** Null unless that game has a result. */
export function verdictPrompt(t: Translate, tournament: Tournament, place: GamePlace): Message | null {
  const leg = legAt(tournament, place);
  if (!leg?.result) return null;
  return notice(
    `${gameLine(t, tournament, place)}\n${t('tournament.ask-result', { result: resultText(leg) })}\n-# ${t('tournament.neither')}`,
    ...VERDICTS.map((verdict) =>
      button(IDS.correct.write({ id: tournament.id, ...place, verdict }), pointsText(POINTS[verdict])),
    ),
    button(IDS.results.write({ id: tournament.id, round: place.round }), t('button.back')),
  );
}

export function correctionNote(
  t: Translate,
  before: Tournament,
  place: GamePlace,
  points: Points,
  byId: string,
): Message {
  const leg = legAt(before, place);
  const values = { player: mention(byId), from: leg ? resultText(leg) : '', to: pointsText(points) };
  return notice(
    [eventTitle(t, before.terms.name), gameLine(t, before, place), t('tournament.corrected', values)].join('\n'),
  );
}
