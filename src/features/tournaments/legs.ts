// Finding and changing a tournament's pairings, and the games that they consist of.
import type { GamePlace, Leg, LegResult, Pairing, PairingPlace, Points, Tournament } from './tournament.js';

export interface PlacedLeg extends GamePlace {
  readonly pairing: Pairing;
  readonly leg: Leg;
}

export function allLegs({ rounds }: Tournament): PlacedLeg[] {
  return rounds.flatMap(({ pairings }, round) =>
    pairings.flatMap((pairing, board) => pairing.legs.map((leg, game) => ({ round, board, game, pairing, leg }))),
  );
}

export function undecidedLegs(tournament: Tournament): PlacedLeg[] {
  return allLegs(tournament).filter(({ leg }) => !leg.result);
}

/** Those that are being played, or are due to be. */
export function openLegs(tournament: Tournament): PlacedLeg[] {
  return undecidedLegs(tournament).filter(
    ({ pairing, game }) => !pairing.readyAt && (tournament.terms.isAllAtOnce || game === 0 || pairing.legs[0].result),
  );
}

/** The next leg of each pairing that waits for its players to be ready. */
export function waitingLegs(tournament: Tournament): PlacedLeg[] {
  return undecidedLegs(tournament).filter(
    ({ pairing, leg }) => pairing.readyAt && leg === pairing.legs.find(({ result, ruling }) => !result && !ruling),
  );
}

export function legAt({ rounds }: Tournament, { round, board, game }: GamePlace): PlacedLeg | undefined {
  const pairing = rounds[round]?.pairings[board];
  return pairing?.legs[game] && { round, board, game, pairing, leg: pairing.legs[game] };
}

/** Its result, or the one that it is about to get. */
export function resultOf({ result, ruling }: Leg): LegResult | undefined {
  return result ?? ruling;
}

export function isSameScore(one: Points | undefined, other: Points): boolean {
  return one?.[0] === other[0] && one[1] === other[1];
}

export function opponentIn({ players }: Pairing, player: number): number {
  return players[0] === player ? players[1] : players[0];
}

export function withPairing(
  tournament: Tournament,
  { round, board }: PairingPlace,
  change: Partial<Pairing>,
): Tournament {
  const { pairings, bye } = tournament.rounds[round];
  const changed = { bye, pairings: pairings.with(board, { ...pairings[board], ...change }) };
  return { ...tournament, rounds: tournament.rounds.with(round, changed) };
}

/** A result ends any proposal, which was made for the game as it stood before. */
export function withLeg(tournament: Tournament, place: GamePlace, change: Partial<Leg>): Tournament {
  const { legs } = tournament.rounds[place.round].pairings[place.board];
  return withPairing(tournament, place, {
    legs: legs.with(place.game, { ...legs[place.game], ...(change.result && { proposal: undefined }), ...change }),
  });
}

/** Gives the result to each of the pairing's legs that has none. */
export function withRest(tournament: Tournament, place: PairingPlace, result: LegResult): Tournament {
  const { legs } = tournament.rounds[place.round].pairings[place.board];
  return withPairing(tournament, place, {
    legs: legs.map((leg) => (leg.result ? leg : { ...leg, proposal: undefined, result: leg.ruling ?? result })),
  });
}
