// Plays a match between two levels, scripts or Gomocup programs.
import { parseArgs } from 'node:util';
import { createRandom } from '../src/computer/random.js';
import type { Position, RuleSetName } from '../src/engine/index.js';
import { ruleSetNamed, runCommand, wholeNumber } from './computer/flags.js';
import { playGame, pointsFor, summarise } from './computer/match.js';
import { createPlayer } from './computer/players.js';
import { readPositions } from './computer/positions.js';
import { SCRIPTS } from './computer/scripted.js';
import { evenOpening } from './computer/selfplay.js';

const USAGE = `Usage: npm run arena -- FIRST SECOND [options]
Each player is a level, a script (${Object.keys(SCRIPTS).join(', ')}), or the command of a Gomocup program.
The score is the first player's.
  --games N         each opening is played with both colours (100)
  --rule NAME       freestyle (default), standard or renju
  --ms N            thinking time a move, for expert and for programs (500)
  --first-nodes N   limit a program by nodes instead
  --second-nodes N
  --openings FILE   JSON Lines, or "random" to make them up (../shared/data/openings.jsonl)
  --seed N          (1)`;

await runCommand(async () => {
  const { values: flags, positionals: names } = parseArgs({
    allowPositionals: true,
    options: {
      games: { type: 'string', default: '100' },
      rule: { type: 'string', default: 'freestyle' },
      ms: { type: 'string', default: '500' },
      'first-nodes': { type: 'string' },
      'second-nodes': { type: 'string' },
      openings: { type: 'string', default: '../shared/data/openings.jsonl' },
      seed: { type: 'string', default: '1' },
      help: { type: 'boolean' },
    },
  });
  if (flags.help) return console.log(USAGE);
  if (names.length !== 2) throw new Error(USAGE);
  const games = wholeNumber('games', flags.games);
  const seed = wholeNumber('seed', flags.seed, 0);
  const ms = wholeNumber('ms', flags.ms);
  const openings = openingsFor(flags.openings, ruleSetNamed(flags.rule), Math.ceil(games / 2), seed);
  const [first, second] = (['first-nodes', 'second-nodes'] as const).map((flag, index) => {
    const nodes = flags[flag];
    return createPlayer(names[index], { ms, nodes: nodes === undefined ? undefined : wholeNumber(flag, nodes) });
  });

  const points: number[] = [];
  try {
    for (let game = 0; game < games; game++) {
      const side = game % 2 === 0 ? 'x' : 'o';
      const players = side === 'x' ? { x: first, o: second } : { x: second, o: first };
      const end = await playGame(openings[(game >> 1) % openings.length], players, seed * games + game);
      points.push(pointsFor(side, end));
      const ending = end.result.status === 'playing' ? '' : end.result.reason;
      console.log(`Game ${game + 1} of ${games}, ${end.moves.length} moves, ${ending}: ${summarise(points)}`);
    }
  } finally {
    first.close();
    second.close();
  }
  console.log(`${names[0]} against ${names[1]}: ${summarise(points)}`);
});

function openingsFor(source: string, ruleSet: RuleSetName, count: number, seed: number): Position[] {
  if (source === 'random') {
    const random = createRandom(seed);
    return Array.from({ length: count }, () => evenOpening({ size: 15, line: 5, ruleSet }, random, 20_000, 100));
  }
  const positions = readPositions(source, 'openings').map(({ position }) => position);
  const fitting = positions.filter(({ rules }) => rules.ruleSet === ruleSet);
  if (fitting.length === 0) throw new Error(`${source} has no ${ruleSet} openings; try --openings random`);
  return fitting;
}
