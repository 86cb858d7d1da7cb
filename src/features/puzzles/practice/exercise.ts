import type { Caller } from '../../../discord/caller.js';
import { lineOf } from '../../../kinds/index.js';
import { isCompetitivePosition } from '../../play/index.js';
import { type Exercise, PRACTICE_SLOT } from '../exercise.js';
import type { PuzzleParts } from '../parts.js';
import type { Progress } from './schedule.js';
import { type DrillKey, loadDrill } from './storage.js';
import { turnedDrill, turnerOf } from './turning.js';

export type PracticeExercise = Exercise & { readonly type: 'practice' };

export function drillKeyOf(userId: string, puzzleId: string): DrillKey {
  const [gameId, move] = puzzleId.split('.');
  return { user_id: userId, game_id: gameId, move: Number(move) };
}

/** Null if the drill or its game is gone. `turnOf` picks one of `TURNS`. */
export async function loadPractice(
  { database, games }: PuzzleParts,
  key: DrillKey,
  turnOf: (progress: Progress) => number,
): Promise<(PracticeExercise & { turn: number }) | null> {
  const [saved, [game]] = [await loadDrill(database.db, key), await games.loadFinished([key.game_id])];
  if (!saved || !game) return null;
  const { kind, rules } = game.setup;
  const turn = turnOf(saved.progress);
  const turned = turnerOf(game.setup, turn);
  const [drill, moves] = [turnedDrill(saved.drill, turned), game.moves.slice(0, key.move + 1).map(turned)];
  const [{ answers, byThreats }, id] = [drill, `${key.game_id}.${key.move}`];
  return {
    type: 'practice',
    id,
    slot: PRACTICE_SLOT + id,
    kind,
    rules,
    moves: moves.slice(0, -1),
    goal: drill.task === 'win' ? { type: 'win', answers, byThreats } : { type: 'defend', answers },
    key,
    game,
    drill,
    progress: saved.progress,
    played: moves[key.move],
    turn,
    isTurned: moves.some((move, index) => move !== game.moves[index]),
  };
}

/** Whether the drill's position, or one on the way to its solution, is that of a game in which the engine may not help. */
export function isWithheld({ games }: PuzzleParts, caller: Caller, { rules, moves, goal }: Exercise): Promise<boolean> {
  return isCompetitivePosition(games, caller, { rules, moves: [...moves, ...lineOf(goal.answers)] }, true);
}
