// Plays a match between two levels, scripts or Gomocup programs.
import { parseArgs } from 'node:util';
import { createRandom } from '../src/computer/search/random.js';
import type { Position, RuleSetName } from '../src/engine/index.js';
import { percentile } from './bot/harness.js';
import { ruleSetNamed, runCommand, wholeNumber } from './computer/flags.js';
import { DECISIVE_RATIO, likelihoodRatio, playGame, pointsFor, summarise } from './computer/match.js';
import { createPlayer, type Player } from './computer/players.js';
import { readPositions } from './computer/positions.js';
import { SCRIPTS } from './computer/scripted.js';
import { evenOpening } from './computer/selfplay.js';

const USAGE = `Usage: npm run arena -- FIRST SECOND [options]
Each player is a level, a script (${Object.keys(SCRIPTS).join(', ')}), or the command of a Gomocup program.
bot is expert in the built bot's pool, with a new worker for each game, and cold-bot has one for each move.
LEVEL@FOLDER is that level in another built checkout, such as the last accepted version.
The score is the first player's.
  --games N         each opening is played with both colours (100)
  --rule NAME       freestyle (default), standard or renju
  --ms N            thinking time a move, for expert and for programs (500)
  --second-ms N     another time for the second player
  --first-nodes N   limit expert or a program by nodes instead
  --second-nodes N
  --openings FILE   JSON Lines, or "random" to make them up (../shared/data/openings.jsonl)
  --sprt ELO        stop as soon as the first player is shown to be this much stronger, or no stronger
  --seed N          (1)`;

await runCommand(async () => {
  const { values: flags, positionals: names } = parseArgs({
    allowPositionals: true,
    options: {
      games: { type: 'string', default: '100' },
      rule: { type: 'string', default: 'freestyle' },
      ms: { type: 'string', default: '500' },
      'second-ms': { type: 'string' },
      'first-nodes': { type: 'string' },
      'second-nodes': { type: 'string' },
      openings: { type: 'string', default: '../shared/data/openings.jsonl' },
      sprt: { type: 'string' },
      seed: { type: 'string', default: '1' },
      help: { type: 'boolean' },
    },
  });
  if (flags.help) return console.log(USAGE);
  if (names.length !== 2) throw new Error(USAGE);
  const games = wholeNumber('games', flags.games);
  const seed = wholeNumber('seed', flags.seed, 0);
  const ms = wholeNumber('ms', flags.ms);
  const [gain, firstNodes, secondNodes, secondMs] = (['sprt', 'first-nodes', 'second-nodes', 'second-ms'] as const).map(
    (flag) => (flags[flag] === undefined ? undefined : wholeNumber(flag, flags[flag])),
  );
  const openingFor = openingsFrom(flags.openings, ruleSetNamed(flags.rule), seed);
  const first = timed(await createPlayer(names[0], { ms, nodes: firstNodes }));
  const second = timed(await createPlayer(names[1], { ms: secondMs ?? ms, nodes: secondNodes }));

  const points: number[] = [];
  let ratio = 0;
  try {
    for (let game = 0; game < games && Math.abs(ratio) < DECISIVE_RATIO; game++) {
      const side = game % 2 === 0 ? 'x' : 'o';
      const players = side === 'x' ? { x: first, o: second } : { x: second, o: first };
      const end = await playGame(openingFor(game >> 1), players, seed * games + game);
      points.push(pointsFor(side, end));
      if (gain) ratio = likelihoodRatio(points, gain);
      const ending = end.result.status === 'playing' ? '' : end.result.reason;
      console.log(`Game ${game + 1} of ${games}, ${end.moves.length} moves, ${ending}: ${summarise(points)}`);
    }
  } finally {
    first.close();
    second.close();
  }
  if (gain) {
    const verdict = Math.abs(ratio) < DECISIVE_RATIO ? 'undecided' : ratio > 0 ? 'accepted' : 'rejected';
    console.log(`A gain of ${gain} Elo is ${verdict} (log-likelihood ratio ${ratio.toFixed(2)})`);
  }
  for (const [index, { times }] of [first, second].entries()) {
    const [median, longest] = [0.5, 1].map((share) => Math.round(percentile(times, share)));
    console.log(`${names[index]} took ${median} ms for its median move, and ${longest} ms for its longest`);
  }
  console.log(`${names[0]} against ${names[1]}: ${summarise(points)}`);
});

function timed(player: Player): Player & { times: number[] } {
  const times: number[] = [];
  return {
    times,
    newGame: (rules, seed) => player.newGame(rules, seed),
    async move(position) {
      const start = performance.now();
      const move = await player.move(position);
      times.push(performance.now() - start);
      return move;
    },
    close: () => player.close(),
  };
}

function openingsFrom(source: string, ruleSet: RuleSetName, seed: number): (pair: number) => Position {
  if (source === 'random') {
    const random = createRandom(seed);
    const made: Position[] = [];
    return (pair) => {
      made[pair] ??= evenOpening({ size: 15, line: 5, ruleSet }, random, 20_000, 100);
      return made[pair];
    };
  }
  const positions = readPositions(source, 'openings').map(({ position }) => position);
  const fitting = positions.filter(({ rules }) => rules.ruleSet === ruleSet);
  if (fitting.length === 0) throw new Error(`${source} has no ${ruleSet} openings; try --openings random`);
  return (pair) => fitting[pair % fitting.length];
}
