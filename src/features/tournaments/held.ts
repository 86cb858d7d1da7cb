import type { SavedGame } from '../../store/saved-game.js';
import { openLegs } from './legs.js';
import type { TournamentParts } from './parts.js';
import { type Changed, changeTournament, type SavedTournament } from './storage/tournaments.js';
import { ended, type Tournament } from './tournament.js';

export function liveGames({ games }: TournamentParts, tournament: Tournament): Promise<SavedGame[]> {
  return games.loadAll(openLegs(tournament).flatMap(({ leg }) => leg.gameId ?? []));
}

/** Every change to a stored tournament goes through here. Null if there is no such tournament. */
export async function commitChange<Refusal extends string = never>(
  { database, now, onTournamentEnd }: TournamentParts,
  id: string,
  change: (tournament: Tournament) => Tournament | Refusal,
): Promise<Changed<Refusal> | null> {
  const changed = await changeTournament(database.db, id, now(), change);
  if (changed?.tournament.hasStarted && changed.tournament.ending && !changed.before.ending)
    onTournamentEnd(changed.tournament);
  return changed;
}

/** A tournament that this process has in hand, as it last stood. Members may still change it meanwhile. */
export class Held {
  /** Those of the open legs that exist. */
  games: SavedGame[] = [];
  /** When this process pinged the players of the games in the channel. */
  announcedAt: number | null = null;

  constructor(
    readonly parts: TournamentParts,
    public saved: SavedTournament,
  ) {}

  get tournament(): Tournament {
    return this.saved.tournament;
  }

  /** With no change, it only reloads. */
  async change(next: (tournament: Tournament) => Tournament = (same) => same): Promise<void> {
    const saved = await commitChange(this.parts, this.tournament.id, next);
    if (saved) {
      this.saved = saved;
      return;
    }
    // It was erased, or cannot be read. No step can be stored any more, so a pending one would be repeated without end.
    const over = this.tournament.ending ? this.tournament : ended(this.tournament, 'cancelled', this.parts.now());
    this.saved = { ...this.saved, tournament: { ...over, news: [] } };
  }
}
