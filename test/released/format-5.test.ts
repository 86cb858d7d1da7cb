import { expect, test } from 'vitest';
import { loadStudy } from '../../src/features/analysis/storage.js';
import { exerciseOf } from '../../src/features/puzzles/exercise.js';
import { loadAttempt } from '../../src/features/puzzles/storage/attempts.js';
import { finalStandings } from '../../src/features/tournaments/standings.js';
import { loadTournament } from '../../src/features/tournaments/storage/tournaments.js';
import { openReleased } from '../support/database.js';

test('the positions, puzzles and tournaments of format 5 are read as they were written', async () => {
  const { db, written } = await openReleased(5);
  for (const { id } of written.studies) expect(await loadStudy(db, id)).toMatchObject({ moves: [112, 98, 84] });

  const attempts = await Promise.all(written.attempts.map((row) => loadAttempt(db, row.user_id, row.slot)));
  expect(attempts.map(({ attempt }) => `${exerciseOf(attempt).type} ${attempt.phase.type}`)).toEqual([
    'daily solved',
    'lesson solving',
    'puzzle solved',
  ]);

  const [finished, running] = await Promise.all(written.tournaments.map(({ id }) => loadTournament(db, id)));
  const ranks = Object.fromEntries(finalStandings(finished.tournament).map(({ player, rank }) => [player, rank]));
  expect(ranks).toEqual({ ...written.entrants.slice(0, 3).map(({ rank }) => rank) });
  expect(running.tournament).toMatchObject({ terms: { name: 'Cup', format: 'round-robin' }, ending: null });
});
