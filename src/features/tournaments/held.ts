import type { SavedGame } from '../../store/saved-game.js';
import { openLegs } from './legs.js';
import type { TournamentParts } from './parts.js';
import { changeTournament, type SavedTournament } from './storage/tournaments.js';
import { ended, type Tournament } from './tournament.js';

export function liveGames({ games }: TournamentParts, tournament: Tournament): Promise<SavedGame[]> {
  return games.loadAll(openLegs(tournament).flatMap(({ leg }) => leg.gameId ?? []));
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
    const { database, now } = this.parts;
    const saved = await changeTournament(database.db, this.tournament.id, now(), next);
    if (saved) {
      this.saved = saved;
      return;
    }
    // It was erased, or cannot be read. No step can be stored any more, so a pending one would be repeated without end.
    const over = this.tournament.ending ? this.tournament : ended(this.tournament, 'cancelled', now());
    this.saved = { ...this.saved, tournament: { ...over, news: [] } };
  }
}
