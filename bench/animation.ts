// What a shared game's GIF costs: the wait, the time on the event loop, and its size. See docs/benchmarks.md.
import { performance } from 'node:perf_hooks';
import { createPosition, legalPoints, type Position, play, type Rules } from '../src/engine/index.js';
import { drawGame } from '../src/features/sharing/draw.js';
import { KINDS, type KindName } from '../src/kinds/index.js';
import { rounded } from './bot/harness.js';
import { seededChoices } from './computer/choices.js';

const CASES: [KindName, Partial<Rules>, moves: number][] = [
  ['gomoku', {}, 100],
  ['gomoku', { size: 19, ruleSet: 'renju' }, 100],
  ['gomoku', { size: 19, ruleSet: 'standard' }, 300],
  ['vanishing', {}, 100],
  ['ultimate', {}, 60],
  ['tictactoe', { size: 9, line: 9 }, 80],
  ['fourinarow', {}, 38],
];
const GAMES_A_CASE = 10;
const { oneOf } = seededChoices(1);

/** Random moves that do not end the game. They are scattered, which makes larger frames than real play does. */
function gameOf(rules: Rules, length: number): Position {
  let position = createPosition(rules);
  while (position.moves.length < length) {
    const onward = legalPoints(position).flatMap((move) => {
      const played = play(position, move);
      return played.ok && played.position.result.status === 'playing' ? played.position : [];
    });
    position = onward.length > 0 ? oneOf(onward) : createPosition(rules);
  }
  return position;
}

// A running bot has started the picture thread already.
const { lookOf, rulesFor } = KINDS.gomoku;
await drawGame(lookOf(rulesFor({})), gameOf(rulesFor({}), 1), 0, 'diagram');

const table: Record<string, Record<string, number>> = {};
for (const [kind, asked, length] of CASES) {
  const rules = KINDS[kind].rulesFor(asked);
  const worst = { 'slowest ms': 0, 'event loop ms': 0, 'largest kB': 0 };
  for (let index = 0; index < GAMES_A_CASE; index++) {
    const end = gameOf(rules, length);
    const [loopBefore, start] = [performance.eventLoopUtilization(), performance.now()];
    const gif = await drawGame(KINDS[kind].lookOf(rules), end, 0, 'gif');
    worst['slowest ms'] = Math.max(worst['slowest ms'], rounded(performance.now() - start));
    worst['event loop ms'] = Math.max(
      worst['event loop ms'],
      rounded(performance.eventLoopUtilization(loopBefore).active),
    );
    worst['largest kB'] = Math.max(worst['largest kB'], rounded(gif.length / 1000));
  }
  table[`${kind} ${rules.size}, ${rules.ruleSet}, ${length} moves`] = worst;
}
console.table(table);
