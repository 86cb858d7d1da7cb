import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { proverFor, strategyFor } from '../../bench/computer/searcher.js';
import { createComputer, type Question, RANDOM_STRATEGY } from '../../src/computer/index.js';
import { ComputerFault, Pool } from '../../src/computer/pool/pool.js';
import runTask from '../../src/computer/pool/worker.js';
import { createPosition, legalPoints } from '../../src/engine/index.js';
import { club, gomoku, grid } from './support.js';

interface Script {
  gate?: Int32Array;
  clock?: Int32Array;
  dies?: boolean;
  needs?: number;
}

/** The clock stands still, so that what the pool allows does not depend on the machine. */
function scriptedPool(threads: number, thinkMs = 1000): Pool<Script> {
  vi.spyOn(performance, 'now').mockReturnValue(0);
  const pool = new Pool<Script>({ worker: new URL('./scripted-worker.js', import.meta.url), threads, thinkMs });
  onTestFinished(() => pool.close());
  return pool;
}

afterEach(() => {
  vi.restoreAllMocks();
});

describe('the pool', () => {
  it('allows a lone turn all of its time', async () => {
    expect(await scriptedPool(2, 8000).run({}, 'turn')).toBe(8000);
  });

  it('cuts short a turn under way when a crowd arrives, so that all are answered within a second', async () => {
    const pool = scriptedPool(1);
    const gate = new Int32Array(new SharedArrayBuffer(4));
    const clock = new Int32Array(new SharedArrayBuffer(4));
    vi.spyOn(performance, 'now').mockImplementation(() => Atomics.load(clock, 0));
    const turns = Array.from({ length: 25 }, () => pool.run<number>({ gate, clock }, 'turn'));
    Atomics.store(gate, 0, 1);
    Atomics.notify(gate, 0);
    const allowed = await Promise.all(turns);
    expect(Math.min(...allowed)).toBeGreaterThan(30);
    expect(clock[0]).toBeLessThanOrEqual(1000);
  });

  /** Tasks that spend their time on a clock of the test's own, and wait for `open` before they start. */
  function onTestClock() {
    const pool = scriptedPool(1);
    const [gate, clock] = [0, 1].map(() => new Int32Array(new SharedArrayBuffer(4)));
    vi.spyOn(performance, 'now').mockImplementation(() => Atomics.load(clock, 0));
    const open = () => {
      Atomics.store(gate, 0, 1);
      Atomics.notify(gate, 0);
    };
    return { clock, open, run: (queue, needs?: number) => pool.run<number>({ gate, clock, needs }, queue) };
  }

  it('answers a proof, a hint and a whole review while ten games never stop moving', async () => {
    const { clock, open, run } = onTestClock();
    const timed = async (work) => {
      const askedAt = clock[0];
      await work();
      return clock[0] - askedAt;
    };
    let isReviewing = true;
    const turns: number[] = [];
    const games = Array.from({ length: 10 }, async () => {
      while (isReviewing) turns.push(await timed(() => run('turn')));
    });
    open();
    const asked: number[] = [];
    const review = await timed(async () => {
      for (let step = 0; step < 40; step++) {
        if (step % 10 === 5)
          for (const queue of ['proof', 'hint'])
            timed(() => run(queue, queue === 'proof' ? 600 : undefined)).then((ms) => asked.push(ms));
        await run('review', 100);
      }
    });
    isReviewing = false;
    await Promise.all(games);
    expect(asked).toHaveLength(8);
    expect(Math.max(...asked)).toBeLessThanOrEqual(1500);
    expect(review).toBeLessThanOrEqual(15_000);
    expect(Math.max(...turns)).toBeLessThanOrEqual(2000);
  });

  it('stops a long step of a review for a proof, which has its whole time, and then runs the step again', async () => {
    const { clock, open, run } = onTestClock();
    const [step, proof] = [run('review', 2000), run('proof', 900).then((spent) => [spent, clock[0]])];
    open();
    expect([await proof, await step]).toEqual([[900, 1150], 2000]);
  });

  it('stops it for a turn too, which is then still in time', async () => {
    const { clock, open, run } = onTestClock();
    const [step, turn] = [run('review', 2000), run('turn', 20).then(() => clock[0])];
    open();
    expect([await turn, await step]).toEqual([620, 2000]);
  });

  it.each(['turn', 'hint', 'proof', 'review'])(
    'stops a spare task at once for a %s, which loses no time',
    async (queue) => {
      const { clock, open, run } = onTestClock();
      const [spare, waiting] = [run('spare', 2000), run('spare', 2000)];
      const asked = run(queue, 1000).then((spent) => [spent, clock[0]]);
      open();
      expect([await asked, await spare, await waiting]).toEqual([[1000, 1000], 2000, 2000]);
    },
  );

  it('finishes that step however many hints get in its way', async () => {
    const { open, run } = onTestClock();
    let isDone = false;
    const step = run('review', 2000).finally(() => {
      isDone = true;
    });
    const askers = [0, 1].map(async () => {
      while (!isDone) await run('hint');
    });
    open();
    await Promise.all(askers);
    expect(await step).toBe(2000);
  });

  it('rejects the task of a worker that died, and runs the rest on a new one', async () => {
    const pool = scriptedPool(1);
    const results = await Promise.allSettled([pool.run({ dies: true }, 'turn'), pool.run({}, 'turn')]);
    expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
    expect([results[0].reason, pool.fault]).toEqual([expect.any(ComputerFault), null]);
  });

  it('rejects every task, with the cause, when the worker cannot load', async () => {
    const worker = new URL('./missing-worker.js', import.meta.url);
    const pool = new Pool<Script>({ worker, threads: 1, thinkMs: 1000 });
    onTestFinished(() => pool.close());
    await expect(pool.run({}, 'turn')).rejects.toThrow('missing-worker');
    await expect(pool.run({}, 'review')).rejects.toThrow('missing-worker');
    expect(pool.fault).toContain('missing-worker');
  });

  it('rejects running, waiting and later tasks once closed', async () => {
    const pool = scriptedPool(1);
    const results = Promise.allSettled([pool.run({}, 'turn'), pool.run({}, 'review')]);
    await pool.close();
    expect((await results).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
    await expect(pool.run({}, 'turn')).rejects.toThrow('closed');
  });
});

describe('the computer', () => {
  const question: Question = { rules: gomoku(), moves: club('h8'), level: 'hard', seed: 1 };
  const [five, three] = [gomoku(), grid(3)].map(strategyFor);

  function start(): ReturnType<typeof createComputer> {
    const computer = createComputer({ thinkMs: 20, workers: 1 });
    onTestFinished(() => computer.close());
    return computer;
  }

  it('moves at once only when that is cheap', () => {
    const computer = start();
    expect(computer.instantMove(five, { ...question, level: 'random' })).toBeTypeOf('number');
    expect(computer.instantMove(three, { rules: grid(3), moves: [0], level: 'expert', seed: 1 })).toBe(4);
    expect(computer.instantMove(five, question)).toBeNull();
    expect(strategyFor(grid(4)).instantMove({ rules: grid(4), moves: [], level: 'expert', seed: 1 })).toBeNull();
  });

  it('thinks, hints and reviews for both kinds in one worker', async () => {
    const computer = start();
    const points = legalPoints(createPosition(question.rules, question.moves));
    expect(points).toContain(await computer.think(five, { ...question, level: 'expert' }));
    expect(await computer.think(five, question)).toBe(await computer.think(five, question));
    expect(await computer.hint(three, grid(3), [0, 3, 1])).toMatchObject({ move: 2, blocks: 'threat' });
    const { mistakes } = await computer.review(three, { rules: grid(3), moves: [4, 1, 0, 8, 6, 3, 2] });
    expect(mistakes).toMatchObject([{ index: 1, kind: 'losing-move' }]);
    const over = { ...question, rules: grid(3), moves: [0, 3, 1, 4, 2] };
    await expect(computer.think(three, over)).rejects.toThrow('game is over');
  });

  it('gives an estimate only where the search has one', async () => {
    const computer = start();
    const { outcome, line, expected } = await computer.evaluate(five, gomoku(), club('h8'));
    expect([outcome, line.length, expected > 0 && expected < 1]).toEqual(['open', 1, true]);
    expect(await computer.evaluate(three, grid(3), [0])).toEqual({ outcome: 'draw', line: [4] });
  });

  it('reports a kind whose worker file cannot load, and goes on with the others', async () => {
    const computer = start();
    const broken = { ...five, worker: new URL('data:text/javascript,throw new Error("No weights")') };
    await expect(computer.check(broken, gomoku())).rejects.toThrow(ComputerFault);
    expect(computer.fault(broken)).toBe('No weights');
    await computer.check(three, grid(3));
    expect([computer.fault(three), computer.fault({ ...five, fault: 'No SIMD' })]).toEqual([null, 'No SIMD']);
  });

  it('plays at random, at once and at every level, for a kind with no computer', async () => {
    const computer = start();
    const asked = { rules: grid(3), moves: [0, 4], level: 'expert' } as const;
    const moves = Array.from({ length: 60 }, (_, seed) => computer.instantMove(RANDOM_STRATEGY, { ...asked, seed }));
    expect(new Set(moves)).toEqual(new Set([1, 2, 3, 5, 6, 7, 8]));
    await computer.check(RANDOM_STRATEGY, grid(3));
    await expect(computer.hint(RANDOM_STRATEGY, grid(3), [])).rejects.toThrow('no search');
  });

  it('gives no proof for a review’s step that was stopped, and the usual one when that is run again', async () => {
    const moves = club('h8 f10 h6 h5 g7 f6 f8 e9 g11 g5 e7 h10 g8 e8');
    const task = { type: 'prove', searcher: five.worker.href, rules: gomoku(), moves, options: { nodes: 20_000 } };
    expect(await runTask({ task, allowedMs: Int32Array.of(0) })).toBeNull();
    const whole = await runTask({ task, allowedMs: Int32Array.of(2 ** 30) });
    expect(whole).toEqual(await proverFor(gomoku())(moves, 20_000));
  });

  it('says what is wrong with a request', () => {
    const ask = (change: Partial<Question>) => () => five.instantMove({ ...question, level: 'easy', ...change });
    expect(() => createComputer({ thinkMs: Number.NaN })).toThrow('thinkMs');
    expect(ask({ moves: [7, 7] })).toThrow('Move 2 is refused: taken');
    expect(ask({ level: 'master' as Question['level'] })).toThrow('Unknown level "master"');
    expect(() => strategyFor(gomoku('freestyle', 23))).toThrow('up to 22×22');
    expect(() => strategyFor({ size: 9, line: 4, ruleSet: 'standard' })).toThrow('only with five');
  });
});

it('a new worker’s preparation does not come out of its thinking time', async () => {
  const source = `export const clock = { now: 0 };
    export default { prepare() { clock.now += 600; }, chooseInOpening: (question, step, outOfTime) => outOfTime() };`;
  const searcher = `data:text/javascript,${encodeURIComponent(source)}`;
  const { clock } = await import(searcher);
  const now = vi.spyOn(performance, 'now').mockImplementation(() => clock.now);
  const wasOutOfTime = await runTask({ task: { type: 'opening', searcher }, allowedMs: Int32Array.of(500) });
  now.mockRestore();
  expect([clock.now, wasOutOfTime]).toEqual([600, false]);
});

it('the built workers know Renju in a program that runs under tsx', async () => {
  const script = `(async () => {
    const { createComputer } = await import('./dist/computer/index.js');
    const { strategyFor } = await import('./dist/kinds/gomoku/computer/index.js');
    const [computer, rules] = [createComputer({ thinkMs: 10 }), { size: 15, line: 5, ruleSet: 'renju' }];
    const moves = [112, 0, 113, 2, 114, 4, 115, 111];
    console.log(String(await computer.think(strategyFor(rules), { rules, moves, level: 'expert', seed: 1 })));
    await computer.close();
  })()`;
  const loaders = ['--require', 'tsx/cjs', '--import', 'tsx'];
  const { stdout } = await promisify(execFile)(process.execPath, [...loaders, '--eval', script]);
  expect(stdout).toBe('116\n');
});
