import type { Exchange } from '../../../discord/exchange.js';
import { type Action, apply } from '../../../game/apply.js';
import type { Game } from '../../../game/game.js';
import { userIdOf } from '../../../game/players.js';
import { isRefusal } from '../../../game/refusal.js';
import { applyTime } from '../../../game/timeouts.js';
import type { Games } from '../../../store/games.js';
import { admit, boardLocale } from '../../settings/index.js';
import { PLAY_IDS } from '../ids.js';
import type { PlayParts } from '../parts.js';
import { enterOrOfferStartOver, type GameToLeave, giveUp } from './start-over.js';

export async function accept(
  parts: PlayParts,
  exchange: Exchange,
  challengeId: string,
  { toLeave, fromElsewhere }: { toLeave?: GameToLeave; fromElsewhere?: boolean } = {},
): Promise<void> {
  const { database, games, referee, now } = parts;
  const settings = await admit(database.db, exchange);
  if (!settings) return;
  const challenge = (await games.load(challengeId))?.game;
  if (!challenge) return exchange.say('refusal.unknown-game');
  const action = await acceptanceOf(games, challenge, exchange.caller.userId, boardLocale(settings, exchange));
  if (toLeave) {
    // If the challenge cannot be accepted, the referee says why, and the caller keeps the game that they have.
    const mayAccept = !isRefusal(apply(applyTime(challenge, now(), true), action, now()));
    if (mayAccept && !(await giveUp(parts, exchange, toLeave))) return;
  }
  await enterOrOfferStartOver(
    parts,
    exchange,
    (silentAbout) => referee.act(challengeId, action, exchange, { fromElsewhere, silentAbout }),
    (current) => PLAY_IDS.leaveAndAccept.write({ ...current, challengeId }),
  );
}

export async function acceptanceOf(games: Games, challenge: Game, by: string, locale: string): Promise<Action> {
  const hostsGames = await games.openGamesIn(userIdOf(challenge.players[0]) ?? '', challenge.destination.channelId);
  return { type: 'challenge', answer: 'accept', locale, by, isHostBusy: hostsGames.length > 1 };
}
