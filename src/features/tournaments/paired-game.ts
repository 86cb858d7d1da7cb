// The ordinary game that a leg stands for.
import { randomInt } from 'node:crypto';
import { idAt } from '../../discord/clock.js';
import { createGame } from '../../game/challenge.js';
import type { OpenGame } from '../../game/game.js';
import { member } from '../../game/players.js';
import type { Policy } from '../../game/policy.js';
import { TIME_TO_ARRIVE } from '../../game/timeouts.js';
import { HOUR } from '../../time.js';
import type { PlacedLeg } from './legs.js';
import type { Tournament } from './tournament.js';

/** The bits of a Discord id that follow its time. */
const SPARE_IDS = 2 ** 22;

/** The pause is short, since the rest of the players are waiting for this game. */
const POLICY: Policy = {
  allowsHelp: false,
  allowsAbort: false,
  allowsLossOnTime: true,
  isAssigned: true,
  pauseLimit: HOUR,
};

/** Shaped like an interaction's, since games are put in order by their ids. */
export function newGameId(now: number): string {
  return String(BigInt(idAt(now)) + BigInt(randomInt(SPARE_IDS)));
}

/** Null unless it has an id, a place, and both its players. Its host opens. */
export function pairedGame(tournament: Tournament, { pairing, round, game }: PlacedLeg, now: number): OpenGame | null {
  const { terms, entrants, guildId } = tournament;
  const { channelId, players, legs } = pairing;
  const [host, guest] = [entrants[players[game]], entrants[players[1 - game]]];
  const { gameId } = legs[game];
  if (!gameId || !channelId || !host.userId || !guest.userId || !host.isActive || !guest.isActive) return null;
  const locale = terms.isLocaleFixed ? terms.locale : host.locale;
  return createGame(
    {
      id: gameId,
      destination: { guildId, channelId },
      event: {
        id: tournament.id,
        name: terms.name,
        round: round + 1,
        game: terms.isAllAtOnce && legs.length > 1 ? game + 1 : undefined,
      },
      policy: POLICY,
      players: [member(host.userId), member(guest.userId)],
      setup: terms.setup,
      locale,
      guestLocale: terms.isLocaleFixed || guest.locale === locale ? null : guest.locale,
      marks: terms.marks,
      seed: 0,
      isAgreed: true,
    },
    now + TIME_TO_ARRIVE,
  );
}
