// Manage: the private menu of the organiser and the moderators.
import { ButtonStyle } from 'discord.js';
import { eventTitle } from '../../../boards/screens/names.js';
import { button, type Line, type Message, rows, select, text } from '../../../discord/components.js';
import { localTime, mention } from '../../../discord/formatting.js';
import type { Names } from '../../../discord/member-names.js';
import { pager } from '../../../discord/pager.js';
import type { Translate } from '../../../i18n/index.js';
import { EXTENSIONS, IDS } from '../ids.js';
import { mayHurry, movableTime, removableIds } from '../manage.js';
import type { Tournament } from '../tournament.js';
import { backRow, spanText } from './names.js';
import { pagesOfGames } from './results.js';
import { statusLines } from './table.js';

/** It offers only what can be done now. `note` is about the last choice. */
export function manageMessage(t: Translate, tournament: Tournament, note: Line = null): Message {
  const { id, terms, ending, hasStarted, window } = tournament;
  const [open, decided] = [true, false].map((areOpen) => pagesOfGames(tournament, areOpen).length);
  const isWaiting = movableTime(tournament) !== null;
  const extension = window ? 'button.extend' : hasStarted ? 'button.postpone-round' : 'button.postpone-start';
  const choices = [
    !ending && open > 0 && button(IDS.results.write({ id, page: 0, areOpen: true }), t('button.decide')),
    decided > 0 && button(IDS.results.write({ id, page: decided - 1, areOpen: false }), t('button.correct')),
    isWaiting && button(IDS.askToExtend.write({ id }), t(extension)),
    isWaiting && mayHurry(tournament) && button(IDS.askToHurry.write({ id }), t('button.next-round')),
    !ending &&
      removableIds(tournament).length > 0 &&
      button(IDS.players.write({ id, page: 0 }), t('button.remove-player')),
    !ending && button(IDS.cancel.write({ id }), t('button.call-off'), ButtonStyle.Danger),
  ].filter((choice) => choice !== false);
  // Two of these labels would wrap on a phone.
  return {
    components: [text(`**${eventTitle(t, terms.name)}**`, ...statusLines(t, tournament), note), ...rows(choices, 1)],
  };
}

/** One page of those who can be removed. A select cannot show a mention, so it needs their names. */
export function playersMessage(
  t: Translate,
  id: string,
  { pages, page }: { pages: readonly string[][]; page: number },
  names: Names,
): Message {
  const options = pages[page].map((userId, index) => ({
    label: `${index + 1}. ${names.get(userId)?.shown ?? '?'}`,
    value: userId,
  }));
  return {
    components: [
      text(...pages[page].map((userId, index) => `\`${index + 1}.\` ${mention(userId)}`)),
      select(IDS.pickPlayer.write({ id }), t('select.player'), options),
      ...pager(t, page, page + 1 < pages.length, (target) => IDS.players.write({ id, page: target })),
      backRow(t, id),
    ],
  };
}

export function extensionPrompt(t: Translate, id: string, deadline: number): Message {
  const choices = EXTENSIONS.map((span) =>
    button(IDS.extend.write({ id, from: String(deadline), span }), `+ ${spanText(t, span)}`),
  );
  return {
    components: [
      text(t('tournament.ask-extension', { time: localTime(deadline) })),
      ...rows(choices, 2),
      backRow(t, id),
    ],
  };
}
