// Measuring a game's levels against each other, and against scripts that stand in for people.
import { chooseMove, type Mover } from '../../src/computer/levels/choose.js';
import { COMMON_LEVELS, type Level } from '../../src/computer/levels/levels.js';
import { matchedLevel } from '../../src/computer/levels/matching.js';
import { afterMove } from '../../src/computer/search/contract.js';
import { createRandom, type Random } from '../../src/computer/search/random.js';
import { createPosition, type Move, type Position, type Rules, type Side } from '../../src/engine/index.js';
import { percentile } from '../bot/harness.js';
import { pointsFor, summarise } from './match.js';

export type Script = (position: Position, random: Random) => Move;

const SETTLING_GAMES = 10;
const MEASURED_GAMES = 10;

export class Ladder {
  /** How long each of `expert`'s moves has taken, in milliseconds. */
  readonly expertTimes: number[] = [];

  /** `thinkMs` is for an `expert` that thinks by the clock. */
  constructor(
    private readonly rules: Rules,
    private readonly mover: Mover,
    private readonly thinkMs = Infinity,
  ) {}

  atLevel(level: Level): Script {
    return (position, random) => {
      const [start, seed] = [performance.now(), Math.floor(random() * 2 ** 31)];
      const move = chooseMove(this.mover, position, { level, seed }, () => performance.now() - start > this.thinkMs);
      if (level === 'expert') this.expertTimes.push(performance.now() - start);
      return move;
    };
  }

  /** The two take turns to move first. */
  match(player: Script, opponent: Script, games: number, seed: number): string {
    return summarise(
      Array.from({ length: games }, (_, game) =>
        this.play(player, game % 2 ? 'o' : 'x', opponent, seed * games + game),
      ),
    );
  }

  /** A line for each level's result against the one below. */
  *steps(games: number, seed: number): Generator<string> {
    for (const [below, level] of COMMON_LEVELS.slice(1).entries()) {
      const result = this.match(this.atLevel(level), this.atLevel(COMMON_LEVELS[below]), games, seed);
      yield `${level} against ${COMMON_LEVELS[below]}: ${result}`;
    }
  }

  /** How a player fares once the level has followed their results for a while. They move first, as with a bare `start`. */
  settle(player: Script, games: number, seed: number): string {
    const members = Math.ceil(games / MEASURED_GAMES);
    const measured = Array.from({ length: members }, (_, member) => {
      const results: { level: Level; score: number }[] = [];
      while (results.length < SETTLING_GAMES + MEASURED_GAMES) {
        const level = matchedLevel(COMMON_LEVELS, results);
        const gameSeed = 1000 * (seed * members + member) + results.length;
        results.push({ level, score: this.play(player, 'x', this.atLevel(level), gameSeed) });
      }
      return results.slice(SETTLING_GAMES);
    }).flat();
    const steps = measured.map(({ level }) => COMMON_LEVELS.indexOf(level));
    const percent = (score: number): number =>
      Math.round((100 * measured.filter((result) => result.score === score).length) / measured.length);
    return `wins ${percent(1)}% and draws ${percent(0.5)}%, mostly near ${COMMON_LEVELS[percentile(steps, 0.5)]}`;
  }

  /** The points of `player`, who has `side`. */
  private play(player: Script, side: Side, opponent: Script, seed: number): number {
    const random = createRandom(seed);
    let position = createPosition(this.rules);
    while (position.result.status === 'playing') {
      position = afterMove(position, (position.toMove === side ? player : opponent)(position, random));
    }
    return pointsFor(side, position);
  }
}
