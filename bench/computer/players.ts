// The kinds of player in the arena: a level of this computer, a script that stands in for a person, and a program that speaks the Gomocup protocol.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import type { Computer } from '../../src/computer/index.js';
import { chooseMove, type Mover } from '../../src/computer/levels/choose.js';
import { LEVELS, type Level, thinksByTheClock } from '../../src/computer/levels/levels.js';
import type { Search } from '../../src/computer/search/contract.js';
import { createRandom } from '../../src/computer/search/random.js';
import { type Move, PASS, type Position, type RuleSetName, type Rules } from '../../src/engine/index.js';
import { SCRIPTS } from './scripted.js';
import { kindOf, searcherFor } from './searcher.js';

export interface Player {
  newGame(rules: Rules, seed: number): Promise<void>;
  move(position: Position): Promise<Move>;
  close(): void;
}

export interface Allowance {
  ms: number;
  /** In place of the time. */
  nodes?: number;
}

const RULE_CODES: Record<RuleSetName, number> = { freestyle: 0, standard: 1, renju: 4 };
/** How long past its allowance a program may stay silent. */
const PATIENCE_MS = 30_000;

interface Engine {
  chooseMove: typeof chooseMove;
  searcherFor(rules: Rules): Mover | Promise<Mover>;
}

/** `LEVEL@FOLDER` is a level of another checkout. A name that is no level or script is a command, split at spaces. */
export async function createPlayer(name: string, allowance: Allowance): Promise<Player> {
  if (Object.hasOwn(SCRIPTS, name)) return scriptPlayer(SCRIPTS[name]);
  const [who, folder] = name.split('@');
  if (who === 'bot' || who === 'cold-bot') return botPlayer(folder ?? '.', allowance, who === 'cold-bot');
  const level = LEVELS.find((known) => known === who);
  if (!level) return new Program(name, allowance);
  if (allowance.nodes && !thinksByTheClock(level)) {
    throw new Error(`A node limit is for expert and for programs; ${level} has its own limits`);
  }
  const engine = folder ? await engineIn(folder) : { chooseMove, searcherFor };
  return levelPlayer(engine, level, allowance);
}

function builtModule(folder: string, module: string) {
  const file = resolve(folder, `dist/${module}.js`);
  if (!existsSync(file)) throw new Error(`There is no ${file}: run npm ci in that checkout`);
  return import(pathToFileURL(file).href);
}

async function engineIn(folder: string): Promise<Engine> {
  return {
    chooseMove: (await builtModule(folder, 'computer/levels/choose')).chooseMove,
    searcherFor: async (rules) => (await builtModule(folder, `kinds/${kindOf(rules)}/computer/worker`)).default,
  };
}

function scriptPlayer(script: (typeof SCRIPTS)[string]): Player {
  let random = createRandom(0);
  return {
    async newGame(_rules, seed) {
      random = createRandom(seed);
    },
    move: async (position) => script(position, random),
    close() {},
  };
}

/** It starts each game with an empty table, as a program's new process does. */
function levelPlayer(engine: Engine, level: Level, { ms, nodes }: Allowance): Player {
  let seed = 0;
  let hasSearched = false;
  return {
    async newGame(_rules, gameSeed) {
      seed = gameSeed;
      hasSearched = false;
    },
    async move(position) {
      const { settingOf, search } = await engine.searcherFor(position.rules);
      const limited: Search = (at, limits) => {
        const found = search(at, { nodes, ...limits, remember: limits.remember && hasSearched });
        hasSearched ||= found.nodes > 0;
        return found;
      };
      const deadline = performance.now() + ms;
      const outOfTime = nodes || !thinksByTheClock(level) ? undefined : () => performance.now() >= deadline;
      return engine.chooseMove({ settingOf, search: limited }, position, { level, seed }, outOfTime);
    },
    close() {},
  };
}

/** `expert` in the bot's pool, with a new worker for each game. A worker also leaves while a member thinks for a minute. */
async function botPlayer(folder: string, { ms }: Allowance, leavesEveryMove: boolean): Promise<Player> {
  const { createComputer } = await builtModule(folder, 'computer/index');
  const { strategyFor } = await builtModule(folder, 'kinds/gomoku/computer/index');
  let computer: Computer | undefined;
  let seed = 0;
  const leave = async (): Promise<void> => {
    await computer?.close();
    computer = undefined;
  };
  return {
    newGame(_rules, gameSeed) {
      seed = gameSeed;
      return leave();
    },
    async move({ rules, moves }) {
      computer ??= createComputer({ thinkMs: ms, workers: 1 }) as Computer;
      // An opening's first stone need not be on the centre.
      const move = await computer.think(strategyFor(rules), {
        rules: { ...rules, given: 1 },
        moves,
        level: 'expert',
        seed,
      });
      if (leavesEveryMove) await leave();
      return move;
    },
    close: () => void leave(),
  };
}

/** Each game gets a new process, so that nothing is remembered from the last. */
class Program implements Player {
  private running: { child: ChildProcessWithoutNullStreams; lines: AsyncIterator<string> } | undefined;
  private fault = '';

  constructor(
    private readonly command: string,
    private readonly allowance: Allowance,
  ) {}

  async newGame({ size, ruleSet }: Rules): Promise<void> {
    this.close();
    const [file, ...args] = this.command.split(/\s+/);
    const child = spawn(file, args);
    child.on('error', ({ message }) => {
      this.fault = `: ${message}. A player is a command or one of ${[...LEVELS, ...Object.keys(SCRIPTS)].join(', ')}`;
    });
    // A program that has gone is reported when its output ends.
    child.stdin.on('error', () => {});
    child.stderr.resume();
    this.running = { child, lines: createInterface({ input: child.stdout })[Symbol.asyncIterator]() };
    await this.ask([`START ${size}`], /^OK$/);
    const { ms, nodes } = this.allowance;
    const limits = nodes ? [`max_node ${nodes}`, `timeout_turn ${PATIENCE_MS}`] : [`timeout_turn ${ms}`];
    for (const info of [`rule ${RULE_CODES[ruleSet]}`, 'timeout_match 0', ...limits])
      child.stdin.write(`INFO ${info}\n`);
  }

  async move({ rules: { size }, moves }: Position): Promise<Move> {
    const stones = moves.flatMap((move, index) =>
      move === PASS ? [] : `${move % size},${Math.floor(move / size)},${(moves.length - index) % 2 === 0 ? 1 : 2}`,
    );
    const [column, row] = (await this.ask(['BOARD', ...stones, 'DONE'], /^-?\d+,-?\d+$/)).split(',').map(Number);
    if (column === -1 && row === -1) return PASS;
    return column >= 0 && column < size && row >= 0 ? row * size + column : Number.NaN;
  }

  close(): void {
    this.running?.child.stdin.end('END\n');
    this.running?.child.kill();
    this.running = undefined;
  }

  private async ask(commands: string[], answer: RegExp): Promise<string> {
    if (!this.running) throw new Error('No game has been started');
    const { child, lines } = this.running;
    child.stdin.write(`${commands.join('\n')}\n`);
    const watchdog = setTimeout(() => child.kill('SIGKILL'), this.allowance.ms + PATIENCE_MS);
    try {
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        const text = line.value.trim();
        if (answer.test(text)) return text;
        if (/^(ERROR|UNKNOWN)/.test(text)) throw new Error(`"${this.command}" answered ${commands[0]} with ${text}`);
      }
    } finally {
      clearTimeout(watchdog);
    }
    throw new Error(`"${this.command}" did not answer ${commands[0]}${this.fault}`);
  }
}
