// Four in a Row's levels: each against the one below, the level that steady players settle at, and how soon `expert` replies.
import { parseArgs } from 'node:util';
import { chooseMove } from '../../src/computer/levels/choose.js';
import { LEVELS, type Level } from '../../src/computer/levels/levels.js';
import { matchedLevel } from '../../src/computer/levels/matching.js';
import { afterMove } from '../../src/computer/search/contract.js';
import { createRandom } from '../../src/computer/search/random.js';
import { createPosition, type Side } from '../../src/engine/index.js';
import searcher from '../../src/kinds/fourinarow/computer/worker.js';
import { RULES } from '../../src/kinds/fourinarow/rules.js';
import { percentile } from '../bot/harness.js';
import { runCommand, wholeNumber } from '../computer/flags.js';
import { pointsFor, summarise } from '../computer/match.js';
import { timeReplies } from './replies.js';
import { SCRIPTS, type Script } from './scripted.js';

const SETTLING_GAMES = 10;
const MEASURED_GAMES = 10;

const expertTimes: number[] = [];

function atLevel(level: Level): Script {
  return (position, random) => {
    const start = performance.now();
    const move = chooseMove(searcher, position, { level, seed: Math.floor(random() * 2 ** 31) });
    if (level === 'expert') expertTimes.push(performance.now() - start);
    return move;
  };
}

/** The points of `player`, who has `side`. */
function playGame(player: Script, side: Side, opponent: Script, seed: number): number {
  const random = createRandom(seed);
  let position = createPosition(RULES);
  while (position.result.status === 'playing') {
    position = afterMove(position, (position.toMove === side ? player : opponent)(position, random));
  }
  return pointsFor(side, position);
}

function match(player: Script, opponent: Script, games: number, seed: number): string {
  return summarise(
    Array.from({ length: games }, (_, game) => playGame(player, game % 2 ? 'o' : 'x', opponent, seed * games + game)),
  );
}

/** The player moves first, as with a bare `start`. */
function settle(player: Script, members: number, seed: number): string {
  const measured = Array.from({ length: members }, (_, member) => {
    const results: { level: Level; score: number }[] = [];
    while (results.length < SETTLING_GAMES + MEASURED_GAMES) {
      const level = matchedLevel(results);
      results.push({
        level,
        score: playGame(player, 'x', atLevel(level), 1000 * (seed * members + member) + results.length),
      });
    }
    return results.slice(SETTLING_GAMES);
  }).flat();
  const usual =
    LEVELS[
      percentile(
        measured.map(({ level }) => LEVELS.indexOf(level)),
        0.5,
      )
    ];
  return `wins ${Math.round((100 * measured.filter(({ score }) => score === 1).length) / measured.length)}%, mostly near ${usual}`;
}

await runCommand(async () => {
  const { values } = parseArgs({
    options: { games: { type: 'string', default: '200' }, seed: { type: 'string', default: '1' } },
  });
  const [games, seed] = [wholeNumber('games', values.games), wholeNumber('seed', values.seed)];
  for (const [below, level] of LEVELS.slice(1).entries()) {
    console.log(`${level} against ${LEVELS[below]}: ${match(atLevel(level), atLevel(LEVELS[below]), games, seed)}`);
  }
  for (const [name, script] of Object.entries(SCRIPTS)) {
    console.log(`${name} ${settle(script, Math.ceil(games / MEASURED_GAMES), seed)}`);
    console.log(`expert against ${name}: ${match(atLevel('expert'), script, Math.ceil(games / 4), seed)}`);
  }
  const [median, p99, worst] = [0.5, 0.99, 1].map((share) => Math.round(percentile(expertTimes, share)));
  console.log(`expert's ${expertTimes.length} moves: median ${median} ms, p99 ${p99} ms, worst ${worst} ms`);
  console.table(await timeReplies(Math.ceil(games / 2), seed));
});
