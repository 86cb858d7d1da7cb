import { ButtonStyle } from 'discord.js';
import { button, type Message, type Row, row, rows, text } from '../../discord/components.js';
import { relativeTime } from '../../discord/formatting.js';
import type { Challenge, Unplayed } from '../../game/game.js';
import { kindOf } from '../../game/state.js';
import type { Translate } from '../../i18n/index.js';
import { commandText, DEFAULT_OPENING } from '../../kinds/index.js';
import { BOARD_IDS } from '../ids.js';
import { inEach, leadingLanguage, sharedLabel } from './languages.js';
import { gameTitle, introLines, playerName, seriesLine } from './names.js';

export function invitation(t: Translate, game: Challenge): string {
  const direct = game.series ? 'challenge.rematch' : 'challenge.direct';
  return t(game.players[1] ? direct : 'challenge.open', {
    host: playerName(t, game, 0),
    guest: playerName(t, game, 1),
  });
}

export function challengeMessage(game: Challenge | Unplayed): Message {
  const [t, label] = [leadingLanguage(game), sharedLabel(game)];
  const { id: gameId, setup } = game;
  const title = `**${gameTitle(t, game)}**`;
  const [host, guest] = [playerName(t, game, 0), playerName(t, game, 1)];
  if (game.phase === 'unplayed') {
    const another = `-# ${t('notice.another', { command: commandText(setup.kind, 'start') })}`;
    return {
      components: [text(title, ...inEach(game, (own) => own(`result.${game.reason}`, { host, guest })), another)],
    };
  }
  const isForAnyone = game.players[1] === null;
  const terms = (own: Translate): string =>
    [
      setup.first === 'random'
        ? own('challenge.random')
        : own('challenge.first', { player: game.opener === 0 ? host : guest }),
      own(`pace.${setup.pace}`),
      setup.opening !== DEFAULT_OPENING && own(`opening.${setup.opening}`),
      kindOf(game).ranksBy === 'ratings' && own(setup.rated ? 'board.rated' : 'board.unrated'),
    ]
      .filter(Boolean)
      .join(' · ');
  return {
    components: [
      text(
        title,
        ...inEach(game, (own) => `${invitation(own, game)}\n${terms(own)}`),
        ...introLines(game),
        seriesLine(t, game),
        `-# ${t('challenge.expires', { time: relativeTime(game.clock.deadline) })}`,
      ),
      row(
        button(BOARD_IDS.accept.write({ gameId }), label('button.accept'), ButtonStyle.Success),
        !isForAnyone && button(BOARD_IDS.decline.write({ gameId }), label('button.decline'), ButtonStyle.Danger),
        button(BOARD_IDS.cancel.write({ gameId }), t('button.cancel')),
      ),
      ...(isForAnyone ? waitingRows(t, game) : []),
    ],
  };
}

/** For the host while they wait, and for those who would like to hear of the next challenge. */
function waitingRows(t: Translate, { id: gameId, destination }: Challenge): Row[] {
  const computer = button(BOARD_IDS.ownGame.write({ gameId, open: false }), t('button.meanwhile'));
  const pings = button(BOARD_IDS.pings.write({ isOn: true }), t('button.pings-on'));
  return rows(destination.guildId ? [computer, pings] : [computer], 1);
}
