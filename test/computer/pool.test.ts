import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { judge } from '../../src/computer/coach/analysis.js';
// As `.js` this would be the built computer, and nothing would try the workers that `npm run dev` starts.
import { createComputer, type Turn } from '../../src/computer/index.ts';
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

  it('cuts short a turn under way when a crowd arrives, so that all are answered within three seconds', async () => {
    const pool = scriptedPool(1);
    const gate = new Int32Array(new SharedArrayBuffer(4));
    const clock = new Int32Array(new SharedArrayBuffer(4));
    vi.spyOn(performance, 'now').mockImplementation(() => Atomics.load(clock, 0));
    const turns = Array.from({ length: 25 }, () => pool.run<number>({ gate, clock }, 'turn'));
    Atomics.store(gate, 0, 1);
    Atomics.notify(gate, 0);
    const allowed = await Promise.all(turns);
    expect(Math.min(...allowed)).toBeGreaterThan(100);
    expect(clock[0]).toBeLessThanOrEqual(3000);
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
    expect(Math.max(...turns)).toBeLessThanOrEqual(5000);
  });

  it('stops a long step of a review for a proof, which has its whole time, and then runs the step again', async () => {
    const { clock, open, run } = onTestClock();
    const [step, proof] = [run('review', 2000), run('proof', 900).then((spent) => [spent, clock[0]])];
    open();
    expect([await proof, await step]).toEqual([[900, 1150], 2000]);
  });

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
  const turn: Turn = { rules: gomoku(), moves: club('h8'), level: 'hard', seed: 1 };

  function start(): ReturnType<typeof createComputer> {
    const computer = createComputer({ thinkMs: 20 });
    onTestFinished(() => computer.close());
    return computer;
  }

  it('moves at once only when that is cheap', () => {
    const computer = start();
    expect(computer.instantMove({ ...turn, level: 'random' })).toBeTypeOf('number');
    expect(computer.instantMove({ rules: grid(3), moves: [0], level: 'expert', seed: 1 })).toBe(4);
    expect(computer.instantMove(turn)).toBeNull();
    expect(computer.instantMove({ rules: grid(4), moves: [], level: 'expert', seed: 1 })).toBeNull();
  });

  it('thinks, hints and reviews in workers', async () => {
    const computer = start();
    const points = legalPoints(createPosition(turn.rules, turn.moves));
    expect(points).toContain(await computer.think({ ...turn, level: 'expert' }));
    expect(await computer.think(turn)).toBe(await computer.think(turn));
    expect(await computer.hint(grid(3), [0, 3, 1])).toMatchObject({ move: 2, blocks: 'threat' });
    const { mistakes } = await computer.review({ rules: grid(3), moves: [4, 1, 0, 8, 6, 3, 2] });
    expect(mistakes).toMatchObject([{ index: 1, kind: 'losing-move' }]);
    await expect(computer.think({ ...turn, rules: grid(3), moves: [0, 3, 1, 4, 2] })).rejects.toThrow('game is over');
  });

  it('gives no verdict for a review’s step that was stopped, and the usual one when that is run again', () => {
    const moves = club('h8 f10 h6 h5 g7 f6 f8 e9 g11 g5 e7 h10 g8 e8');
    const [stopped, whole] = [0, 2 ** 30].map((ms) =>
      runTask({ task: { kind: 'judge', rules: gomoku(), moves, nodes: 20_000 }, allowedMs: Int32Array.of(ms) }),
    );
    expect([stopped, whole]).toEqual([null, judge(gomoku(), moves, 20_000)]);
  });

  it('says what is wrong with a request', () => {
    const computer = start();
    const ask = (change: Partial<Turn>) => () => computer.instantMove({ ...turn, level: 'easy', ...change });
    expect(() => createComputer({ thinkMs: Number.NaN })).toThrow('thinkMs');
    expect(ask({ moves: [7, 7] })).toThrow('Move 2 is refused: taken');
    expect(ask({ rules: gomoku('freestyle', 23) })).toThrow('up to 22×22');
    expect(ask({ rules: { size: 9, line: 4, ruleSet: 'standard' }, moves: [] })).toThrow('only with five');
    expect(ask({ rules: grid(3), moves: [], level: 'master' as Turn['level'] })).toThrow('Unknown level "master"');
  });
});
