// The computer as a player: it submits actions just as a member does.
import { setTimeout as sleep } from 'node:timers/promises';
import { applyInput } from '../boards/input.js';
import { type Computer, isStopping, thinksByTheClock } from '../computer/index.js';
import type { Question } from '../computer/levels/choose.js';
import type { Strategy } from '../computer/strategy.js';
import type { Step } from '../engine/index.js';
import type { Action, PlayerAction } from '../game/apply.js';
import type { Game } from '../game/game.js';
import { isRefusal, type Refusal } from '../game/refusal.js';
import { openingOf, seatToAct } from '../game/state.js';
import { strategyOf } from '../kinds/index.js';
import type { Log } from '../log.js';
import { messageOf } from '../setup-error.js';
import type { SavedGame } from '../store/saved-game.js';
import type { Tasks } from '../tasks.js';

/** The answer to a click waits this long for the computer's search, to save a second edit. */
const QUICK_SEARCH_MS = 400;
/** A level that thinks by the clock is quick only when its move is forced. */
const BRIEF_WAIT_MS = 50;
/** Each try starts a new worker, and the waits let a passing shortage of memory or threads go by. */
const RETRY_AFTER_MS = [500, 3000];

interface ComputersTurn {
  readonly key: string;
  readonly number: number;
  readonly strategy: Strategy;
  readonly question: Question;
  readonly step: Step | null;
  /** It names the turn, so it is dropped if the game has moved on. */
  actionOf(choice: PlayerAction): Action;
}

export class ComputerTurns {
  private readonly thinking = new Set<string>();

  constructor(
    private readonly computer: Computer,
    private readonly tasks: Tasks,
    private readonly log: Log,
    private readonly submit: (gameId: string, action: Action) => Promise<Refusal | null>,
  ) {}

  /** A move that takes no time goes into the same save and the same answer as the member's. */
  withInstantMove(saved: SavedGame, now: number): SavedGame {
    const turn = computersTurnIn(saved.game);
    const move = turn && !turn.step ? this.computer.instantMove(turn.strategy, turn.question) : null;
    if (!turn || move === null) return saved;
    const applied = applyInput(saved, turn.actionOf({ type: 'move', move }), now);
    if (isRefusal(applied)) throw illegalMove(saved.game, applied);
    return applied;
  }

  /** The computer's action if it is ready soon. Otherwise the search goes on, and submits it by itself. */
  async quickSearch(game: Game): Promise<Action | null> {
    const turn = this.claim(game);
    if (!turn) return null;
    const thought = this.think(turn);
    const patience = thinksByTheClock(turn.question.level) ? BRIEF_WAIT_MS : QUICK_SEARCH_MS;
    const action = await Promise.race([thought.catch(() => null), sleep(patience, null, { ref: false })]);
    if (action) this.thinking.delete(turn.key);
    else this.submitWhenReady(game, turn, thought);
    return action;
  }

  /** The search holds no lock. */
  thinkIfDue(game: Game): void {
    const turn = this.claim(game);
    if (turn) this.submitWhenReady(game, turn, this.think(turn));
  }

  /** If no try finds a move, the game ends with no result, and is not left waiting for ever. */
  private async think(turn: ComputersTurn): Promise<Action> {
    for (let tries = 0; ; tries++) {
      try {
        return await this.thinkOnce(turn);
      } catch (error) {
        if (isStopping(error)) throw error;
        this.log.error({ turn: turn.key, error: messageOf(error) }, 'The computer could not think');
        if (tries === RETRY_AFTER_MS.length) return { type: 'abort', reason: 'no-computer', turn: turn.number };
        await sleep(RETRY_AFTER_MS[tries], null, { ref: false });
      }
    }
  }

  private async thinkOnce({ strategy, question, step, actionOf }: ComputersTurn): Promise<Action> {
    if (step) return actionOf(await this.computer.thinkInOpening(strategy, question, step));
    return actionOf({ type: 'move', move: await this.computer.think(strategy, question) });
  }

  private claim(game: Game): ComputersTurn | null {
    const turn = computersTurnIn(game);
    if (!turn || this.thinking.has(turn.key)) return null;
    this.thinking.add(turn.key);
    return turn;
  }

  private submitWhenReady(game: Game, { key }: ComputersTurn, thought: Promise<Action>): void {
    const play = async (): Promise<void> => {
      const refusal = await this.submit(game.id, await thought);
      if (refusal && refusal !== 'stale' && refusal !== 'game-over') throw illegalMove(game, refusal);
    };
    const played = play().finally(() => this.thinking.delete(key));
    this.tasks.start("The computer's turn failed, and the sweep will resume it", played);
  }
}

function computersTurnIn(game: Game): ComputersTurn | null {
  if (game.phase !== 'playing') return null;
  const player = game.players[seatToAct(game)];
  if (player.type !== 'computer') return null;
  const [turn, step] = [game.turn.number, openingOf(game)];
  return {
    key: `${game.id}:${turn}`,
    number: turn,
    strategy: strategyOf(game.setup),
    question: { rules: game.setup.rules, level: player.level, moves: game.moves, seed: game.seed + turn },
    step: step.type === 'settled' ? null : step,
    actionOf: (choice) => ({ ...choice, by: player.id, turn }),
  };
}

function illegalMove(game: Game, refusal: Refusal): Error {
  return new Error(`The computer's move in game ${game.id} was refused: ${refusal}`);
}
