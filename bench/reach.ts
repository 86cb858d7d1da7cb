// How often the move that was really played is on offer. It reads the boards that players would get. See docs/benchmarks.md.
import { readFileSync } from 'node:fs';
import { applyInput } from '../src/boards/input.js';
import { boardMessage } from '../src/boards/screens/board.js';
import { keyIndexOf } from '../src/diagram/index.js';
import { parseMove } from '../src/engine/index.js';
import { isRefusal } from '../src/game/refusal.js';
import { isComputersTurn, seatToAct } from '../src/game/state.js';
import { unposted } from '../src/store/saved-game.js';
import { accepted, challenge } from '../test/support/games.js';
import { buttonsOf, selectsOf } from '../test/support/reading.js';

const FIRST_MEASURED = 6;
const SIZE = 15;
const PLAYERS = ['11', '22'] as const;
const MODES = {
  rated: { rated: true },
  friendly: { rated: false },
  'against the computer': { level: 'medium' },
} as const;
type Mode = (typeof MODES)[keyof typeof MODES];

interface Recorded {
  readonly source: string;
  readonly rule: string;
  readonly moves: string;
}

interface Reach {
  readonly isButton: boolean;
  readonly isListed: boolean;
  readonly wins: boolean;
}

/** Stops at a move that our rules refuse. */
async function replay({ rule, moves }: Recorded, options: Mode): Promise<Reach[]> {
  const created = challenge({
    kind: 'gomoku',
    players: PLAYERS,
    options: { ...options, ruleSet: rule, size: SIZE, style: 'text' },
  });
  let saved = unposted(created.phase === 'challenge' ? accepted(created) : created);
  const reaches: Reach[] = [];
  for (const name of moves.split(' ')) {
    const { game } = saved;
    const parsed = parseMove('club', SIZE, name);
    if (game.phase !== 'playing' || !parsed.ok) break;
    const board = await boardMessage(saved, { mayAttach: false, plain: false });
    const button = buttonsOf(board).find(({ label }) => label === name);
    const key = button ? keyIndexOf(board.components, button.custom_id) : null;
    const by = PLAYERS[seatToAct(game)];
    const next = applyInput(saved, { type: 'move', move: parsed.move, despiteBan: true, key, by }, 0);
    if (isRefusal(next)) break;
    if (game.moves.length + 1 >= FIRST_MEASURED && !isComputersTurn(game)) {
      const isListed = selectsOf(board).some(
        (select) => 'options' in select && select.options.some(({ label }) => label === name),
      );
      reaches.push({
        isButton: button !== undefined,
        isListed,
        wins: next.game.phase === 'over' && next.game.outcome.reason === 'line',
      });
    }
    saved = next;
  }
  return reaches;
}

function share(reaches: Reach[], holds: (reach: Reach) => boolean): string {
  return reaches.length > 0 ? `${((100 * reaches.filter(holds).length) / reaches.length).toFixed(1)}%` : '';
}

const [path] = process.argv.slice(2);
if (!path) {
  console.error('Name a file of 15×15 games, one a line: {"source":"club","rule":"renju","moves":"h8 h9 i10"}');
  process.exit(2);
}
const games: Recorded[] = readFileSync(path, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const table: Record<string, object> = {};
for (const source of new Set(games.map((game) => game.source))) {
  for (const [mode, options] of Object.entries(MODES)) {
    const reaches: Reach[] = [];
    for (const game of games) if (game.source === source) reaches.push(...(await replay(game, options)));
    const wins = reaches.filter((reach) => reach.wins);
    table[`${source}, ${mode}`] = {
      moves: reaches.length,
      'one tap': share(reaches, ({ isButton }) => isButton),
      'one round trip': share(reaches, ({ isButton, isListed }) => isButton || isListed),
      'winning moves': wins.length,
      'those in one tap': share(wins, ({ isButton }) => isButton),
      'in one round trip': share(wins, ({ isButton, isListed }) => isButton || isListed),
    };
  }
}
console.table(table);
