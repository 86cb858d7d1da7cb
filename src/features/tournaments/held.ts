import type { SavedGame } from '../play/index.js';
import type { TournamentParts } from './parts.js';
import type { Hold } from './storage/schedule.js';
import { changeTournament, notePosted, type Posted, type SavedTournament } from './storage/tournaments.js';
import { ended, openPairings, type Tournament } from './tournament.js';

export function liveGames({ games }: TournamentParts, tournament: Tournament): Promise<SavedGame[]> {
  return games.loadAll(openPairings(tournament).flatMap(({ slot }) => slot.gameId ?? []));
}

/** A tournament that this process has in hand, as it last stood. Members may still change it meanwhile. */
export class Held {
  /** Those of the open slots that exist. */
  games: SavedGame[] = [];
  /** When this process pinged the players of the games in the channel. */
  announcedAt: number | null = null;

  constructor(
    readonly parts: TournamentParts,
    readonly hold: Hold,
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

  async notePosted(change: Partial<Posted>): Promise<void> {
    this.saved = { ...this.saved, posted: { ...this.saved.posted, ...change } };
    await notePosted(this.parts.database.db, this.tournament.id, this.saved.posted);
  }
}
