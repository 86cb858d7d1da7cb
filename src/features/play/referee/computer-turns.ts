// The computer as a player: it submits actions just as a member does.
import type { Computer, Turn } from '../../../computer/index.js';
import type { Move } from '../../../engine/index.js';
import { type Action, apply } from '../../../game/apply.js';
import type { Game } from '../../../game/game.js';
import { isRefusal, type Refusal } from '../../../game/refusal.js';
import { seatToAct } from '../../../game/state.js';
import type { Tasks } from '../../../tasks.js';

interface ComputersTurn {
  readonly key: string;
  readonly question: Turn;
  /** It names the turn, so it is dropped if the game has moved on. */
  actionOf(move: Move): Action;
}

export class ComputerTurns {
  private readonly thinking = new Set<string>();

  constructor(
    private readonly computer: Computer,
    private readonly tasks: Tasks,
    private readonly submit: (gameId: string, action: Action) => Promise<Refusal | null>,
  ) {}

  /** A move that takes no time goes into the same save and the same answer as the member's. */
  withInstantReply(game: Game, now: number): Game {
    const turn = computersTurnIn(game);
    const move = turn && this.computer.instantMove(turn.question);
    if (!turn || move === null) return game;
    const applied = apply(game, turn.actionOf(move), now);
    if (isRefusal(applied)) throw illegalMove(game, applied);
    return applied;
  }

  /** The search holds no lock. */
  thinkIfDue(game: Game): void {
    const turn = computersTurnIn(game);
    if (!turn || this.thinking.has(turn.key)) return;
    this.thinking.add(turn.key);
    const played = this.play(game, turn).finally(() => this.thinking.delete(turn.key));
    this.tasks.start("The computer's turn failed, and the sweep will resume it", played);
  }

  private async play(game: Game, { question, actionOf }: ComputersTurn): Promise<void> {
    const refusal = await this.submit(game.id, actionOf(await this.computer.think(question)));
    if (refusal && refusal !== 'stale' && refusal !== 'game-over') throw illegalMove(game, refusal);
  }
}

function computersTurnIn(game: Game): ComputersTurn | null {
  if (game.phase !== 'playing') return null;
  const player = game.players[seatToAct(game)];
  if (player.type !== 'computer') return null;
  const turn = game.turn.number;
  return {
    key: `${game.id}:${turn}`,
    question: { rules: game.setup.rules, level: player.level, moves: game.moves, seed: game.seed + turn },
    actionOf: (move) => ({ type: 'move', move, by: player.id, turn }),
  };
}

function illegalMove(game: Game, refusal: Refusal): Error {
  return new Error(`The computer's move in game ${game.id} was refused: ${refusal}`);
}
