import { ButtonStyle } from 'discord.js';
import { button, type Message, row, text } from '../../../discord/components.js';
import { relativeTime } from '../../../discord/formatting.js';
import type { Challenge, Unplayed } from '../../../game/game.js';
import { DEFAULT_OPENING } from '../../../game/openings.js';
import { kindOf } from '../../../game/state.js';
import type { Translate } from '../../../i18n/index.js';
import { IDS } from '../ids.js';
import { gameTitle, playerName } from './names.js';

export function invitation(t: Translate, game: Challenge): string {
  const direct = game.source.type === 'rematch' ? 'challenge.rematch' : 'challenge.direct';
  return t(game.players[1] ? direct : 'challenge.open', {
    host: playerName(t, game, 0),
    guest: playerName(t, game, 1),
  });
}

export function challengeMessage(t: Translate, game: Challenge | Unplayed): Message {
  const { id: gameId, setup } = game;
  const title = `**${gameTitle(t, game)}**`;
  const [host, guest] = [playerName(t, game, 0), playerName(t, game, 1)];
  if (game.phase === 'unplayed') return { components: [text(title, t(`result.${game.reason}`, { host, guest }))] };

  const isForAnyone = game.players[1] === null;
  const terms = [
    setup.first === 'random'
      ? t('challenge.random')
      : t('challenge.first', { player: game.opener === 0 ? host : guest }),
    t(`pace.${setup.pace}`),
    setup.opening !== DEFAULT_OPENING && t(`opening.${setup.opening}`),
    kindOf(game).ladder === 'ratings' && t(setup.rated ? 'board.rated' : 'board.unrated'),
  ];
  return {
    components: [
      text(
        title,
        invitation(t, game),
        terms.filter(Boolean).join(' · '),
        `-# ${t('challenge.expires', { time: relativeTime(game.clock.deadline) })}`,
      ),
      row(
        button(IDS.accept.write({ gameId }), t('button.accept'), ButtonStyle.Success),
        !isForAnyone && button(IDS.decline.write({ gameId }), t('button.decline'), ButtonStyle.Danger),
        button(IDS.cancel.write({ gameId }), t('button.cancel')),
      ),
    ],
  };
}
