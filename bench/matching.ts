// Steady players play `/gomoku start` again and again, with no level. See docs/strength.md.
import { parseArgs } from 'node:util';
import { LEVELS, type Level } from '../src/computer/levels/levels.js';
import { GAMES_TO_MATCH_BY, matchedLevel } from '../src/computer/levels/matching.js';
import { createPosition } from '../src/engine/index.js';
import { runCommand, wholeNumber } from './computer/flags.js';
import { playGame, pointsFor } from './computer/match.js';
import { createPlayer } from './computer/players.js';
import { SCRIPTS } from './computer/scripted.js';

const SETTLING_GAMES = 10;
const MEASURED_GAMES = 10;
const EMPTY_BOARD = createPosition({ size: 15, line: 5, ruleSet: 'freestyle' });
const USUAL_PLAYERS = ['easy', ...Object.keys(SCRIPTS), 'medium', 'medium-4', 'hard'];

await runCommand(async () => {
  const { values: flags, positionals } = parseArgs({
    allowPositionals: true,
    options: { members: { type: 'string', default: '20' }, ms: { type: 'string', default: '200' } },
  });
  const [members, allowance] = [wholeNumber('members', flags.members), { ms: wholeNumber('ms', flags.ms) }];
  const table: Record<string, object> = {};
  let seed = 0;
  for (const name of positionals.length > 0 ? positionals : USUAL_PLAYERS) {
    const measured: { level: Level; score: number }[] = [];
    for (let member = 0; member < members; member++) {
      const results: typeof measured = [];
      while (results.length < SETTLING_GAMES + MEASURED_GAMES) {
        const level = matchedLevel(LEVELS, results.slice(-GAMES_TO_MATCH_BY));
        const players = { x: await createPlayer(name, allowance), o: await createPlayer(level, allowance) };
        results.push({ level, score: pointsFor('x', await playGame(EMPTY_BOARD, players, ++seed)) });
        players.x.close();
      }
      measured.push(...results.slice(SETTLING_GAMES));
    }
    const timesMet = (level: Level): number => measured.filter((result) => result.level === level).length;
    table[name] = {
      games: measured.length,
      won: `${Math.round((100 * measured.filter(({ score }) => score === 1).length) / measured.length)}%`,
      'usual level': measured.map(({ level }) => level).sort((a, b) => timesMet(b) - timesMet(a))[0],
    };
  }
  console.table(table);
});
