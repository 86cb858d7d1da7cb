import { ButtonStyle } from 'discord.js';
import { ANYONE, type Game } from '../game/game.js';
import type { Translate } from '../i18n/index.js';
import { button, type Message, relativeTime, row, text } from './components.js';
import { componentId } from './ids.js';
import { resultLine } from './status.js';
import { gameTitle, playerName } from './words.js';

export function challengeMessage(t: Translate, game: Game): Message {
  const { id, setup, outcome } = game;
  const title = `**${gameTitle(t, game)}**`;
  if (outcome) return { components: [text(title, resultLine(t, game, outcome))] };

  const isOpen = game.players[1] === ANYONE;
  const host = playerName(t, game, 0);
  const guest = isOpen ? t('challenge.taker') : playerName(t, game, 1);
  const terms = [
    setup.first === 'random'
      ? t('challenge.random')
      : t('challenge.first', { player: game.opener === 0 ? host : guest }),
    t(`pace.${setup.pace}`),
    setup.opening === 'swap2' && t('opening.swap2'),
    setup.kind === 'gomoku' && t(setup.rated ? 'board.rated' : 'board.unrated'),
  ];
  const invitation = isOpen ? 'challenge.open' : game.rematchOf ? 'challenge.rematch' : 'challenge.direct';
  return {
    components: [
      text(
        title,
        t(invitation, { host, guest }),
        terms.filter(Boolean).join(' · '),
        game.deadline !== null && `-# ${t('challenge.expires', { time: relativeTime(game.deadline) })}`,
      ),
      row(
        button(componentId('accept', id), t('button.accept'), ButtonStyle.Success),
        !isOpen && button(componentId('decline', id), t('button.decline'), ButtonStyle.Danger),
        button(componentId('cancel', id), t('button.cancel')),
      ),
    ],
  };
}
