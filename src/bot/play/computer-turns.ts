// The computer as a player: it submits actions just as a member does.
import type { Computer, Turn } from '../../computer/index.js';
import { type Action, apply } from '../../game/apply.js';
import { type Game, isComputersTurn } from '../../game/game.js';
import { isRefusal, type Refusal } from '../../game/refusal.js';
import type { Tasks } from './tasks.js';

export class ComputerTurns {
  private readonly thinking = new Set<string>();

  constructor(
    private readonly computer: Computer,
    private readonly tasks: Tasks,
    private readonly submit: (gameId: string, action: Action) => Promise<Refusal | null>,
  ) {}

  /** A move that takes no time goes into the same save and the same answer as the member's. */
  withInstantReply(game: Game, now: number): Game {
    const turn = turnIn(game);
    const move = turn && this.computer.instantMove(turn);
    if (move === null) return game;
    const applied = apply(game, { type: 'move', move, by: game.players[1] }, now);
    if (isRefusal(applied)) throw illegalMove(game, applied);
    return applied;
  }

  /** The search holds no lock. Its move names the turn, so it is dropped if the game has moved on. */
  thinkIfDue(game: Game): void {
    const turn = turnIn(game);
    const key = `${game.id}:${game.turn}`;
    if (!turn || this.thinking.has(key)) return;
    this.thinking.add(key);
    const played = this.play(game, turn).finally(() => this.thinking.delete(key));
    this.tasks.start("The computer's turn failed, and the sweep will resume it", played);
  }

  private async play(game: Game, turn: Turn): Promise<void> {
    const move = await this.computer.think(turn);
    const refusal = await this.submit(game.id, { type: 'move', move, by: game.players[1], turn: game.turn });
    if (refusal && refusal !== 'stale' && refusal !== 'game-over') throw illegalMove(game, refusal);
  }
}

function turnIn(game: Game): Turn | null {
  const { rules, level } = game.setup;
  return level && isComputersTurn(game) ? { rules, level, moves: game.moves, seed: game.seed + game.turn } : null;
}

function illegalMove(game: Game, refusal: Refusal): Error {
  return new Error(`The computer's move in game ${game.id} was refused: ${refusal}`);
}
