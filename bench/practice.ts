// Finds the loser's practice positions in games between weak players, and checks each with a much larger search. See docs/strength.md.
import { parseArgs } from 'node:util';
import { isSimple } from '../src/computer/coach/drills.js';
import { type Computer, createComputer, type Drill } from '../src/computer/index.js';
import { afterMove } from '../src/computer/search/contract.js';
import { createRandom } from '../src/computer/search/random.js';
import type { Searcher } from '../src/computer/strategy.js';
import { createPosition, other, type Position, type Rules } from '../src/engine/index.js';
import { GOMOKU_RULES } from '../src/kinds/gomoku/rules.js';
import { KIND_NAMES, KINDS, type KindName, strategyOf } from '../src/kinds/index.js';
import { percentile } from './bot/harness.js';
import { seededChoices } from './computer/choices.js';
import { runCommand, wholeNumber } from './computer/flags.js';
import type { Script } from './computer/ladder.js';
import { SCRIPTS as GOMOKU_SCRIPTS } from './computer/scripted.js';
import { checkDrill } from './computer/verdicts.js';
import { SCRIPTS as FOUR_SCRIPTS } from './fourinarow/scripted.js';
import { SCRIPTS as MARK_SCRIPTS } from './ultimate/scripted.js';

const USAGE = 'Usage: npm run bench:practice -- [KIND...] [--games 100] [--seed 1] [--nodes 1000000]';
const SCRIPTS: Partial<Record<KindName, Record<string, Script>>> = { gomoku: GOMOKU_SCRIPTS, fourinarow: FOUR_SCRIPTS };

function playOut(kind: KindName, seed: number): Position {
  const [{ oneOf }, random] = [seededChoices(seed), createRandom(seed)];
  const rules: Rules = KINDS[kind].rulesFor({ ruleSet: oneOf(GOMOKU_RULES) });
  const scripts = Object.values(SCRIPTS[kind] ?? MARK_SCRIPTS);
  const players = { x: oneOf(scripts), o: oneOf(scripts) };
  let position = createPosition(rules);
  while (position.result.status === 'playing')
    position = afterMove(position, players[position.toMove](position, random));
  return position;
}

/** Drawn games are played again, so that `games` are lost. */
async function measure(computer: Computer, kind: KindName, games: number, firstSeed: number, nodes: number) {
  const tally = {
    games,
    'give a position': 0,
    'a simple one': 0,
    'only lost ones': 0,
    positions: 0,
    defences: 0,
    overturned: 0,
    'lose later': 0,
  };
  const seconds: number[] = [];
  for (let seed = firstSeed; seconds.length < games; seed++) {
    const { rules, moves, result } = playOut(kind, seed);
    if (result.status !== 'win') continue;
    const strategy = strategyOf({ kind, rules });
    const started = process.cpuUsage();
    const drills = await computer.drills(strategy, { rules, moves }, other(result.winner));
    const { user, system } = process.cpuUsage(started);
    seconds.push((user + system) / 1e6);
    tally['give a position'] += Number(drills.length > 0);
    tally['a simple one'] += Number(drills.some(isSimple));
    const isLost = ({ answers, losingLater }: Drill): boolean => losingLater.length === answers.length;
    tally['only lost ones'] += Number(drills.length > 0 && drills.every(isLost));
    const { search }: Searcher = (await import(String(strategy.worker))).default;
    for (const drill of drills) {
      const position = createPosition(rules, moves.slice(0, drill.index));
      const { isOverturned, losesLater } = checkDrill(search, position, drill, nodes);
      if (isOverturned) console.log(`Overturned: move ${drill.index + 1} of ${kind} game ${seed}`);
      tally.positions++;
      tally.defences += Number(drill.task !== 'win');
      tally.overturned += Number(isOverturned);
      tally['lose later'] += Number(losesLater);
    }
  }
  const mean = seconds.reduce((sum, each) => sum + each) / games;
  const [median, longest] = [percentile(seconds, 0.5), Math.max(...seconds)];
  return { ...tally, 'CPU s: mean, median, longest': [mean, median, longest].map((each) => each.toFixed(2)).join(' ') };
}

await runCommand(async () => {
  const { values: flags, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      games: { type: 'string', default: '100' },
      seed: { type: 'string', default: '1' },
      nodes: { type: 'string', default: '1000000' },
      help: { type: 'boolean' },
    },
  });
  const kinds = KIND_NAMES.filter((kind) => positionals.length === 0 || positionals.includes(kind));
  if (flags.help || kinds.length < positionals.length) return console.log(USAGE);
  const [games, seed, nodes] = (['games', 'seed', 'nodes'] as const).map((flag) => wholeNumber(flag, flags[flag]));
  const computer = createComputer({ thinkMs: 1000, workers: 1 });
  const table: Record<string, object> = {};
  for (const kind of kinds) table[kind] = await measure(computer, kind, games, seed, nodes);
  await computer.close();
  console.table(table);
});
