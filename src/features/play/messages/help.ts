import { ButtonStyle } from 'discord.js';
import { button, type Message, type Row, row, rows, text } from '../../../discord/components.js';
import type { Translate } from '../../../i18n/index.js';
import { ALL_KINDS, commandText, KINDS, type KindName } from '../../../kinds/index.js';
import { LINKS } from '../../links.js';
import { PLAY_IDS } from '../ids.js';

/** A button for each game. The names are too long to share a row on a phone. */
export function gameRows(t: Translate, idOf: (kind: KindName) => string): Row[] {
  return rows(
    ALL_KINDS.map(({ name }) => button(idOf(name), t(`name.${name}`))),
    1,
  );
}

export function gamesMenu(t: Translate): Message {
  return {
    components: [
      text(t('help.pick')),
      ...gameRows(t, (kind) => PLAY_IDS.help.write({ kind })),
      text(`-# ${t('help.common')}`),
    ],
  };
}

export function helpMessage(t: Translate, kind: KindName): Message {
  const { helpNote, lessons, puzzles } = KINDS[kind];
  return {
    components: [
      text(
        t(`help.${kind}`),
        t('help.together', { command: commandText(kind, 'together') }),
        helpNote !== undefined && `-# ${t(helpNote)}`,
      ),
      row(
        button(LINKS.newGame.write({ kind }), t('button.play-computer'), ButtonStyle.Primary),
        lessons !== undefined && button(LINKS.learn.write({}), t('button.lessons')),
      ),
      row(
        puzzles !== undefined && button(LINKS.puzzle.write({ kind }), t('button.puzzle')),
        button(PLAY_IDS.allGames.write({}), t('button.all-games')),
      ),
    ],
  };
}
