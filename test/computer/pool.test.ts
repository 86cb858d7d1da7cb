import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
// As `.js` this would be the built computer, and nothing would try the workers that `npm run dev` starts.
import { createComputer, type Turn } from '../../src/computer/index.ts';
import { NoTimeToSpare, Pool } from '../../src/computer/pool.js';
import { createPosition, legalPoints } from '../../src/engine/index.js';
import { club, gomoku, grid } from './support.js';

interface Script {
  gate?: Int32Array;
  clock?: Int32Array;
  dies?: boolean;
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
    expect(await scriptedPool(2, 8000).run({}, 'live')).toBe(8000);
  });

  it('cuts short a turn under way when a crowd arrives, so that all are answered within three seconds', async () => {
    const pool = scriptedPool(1);
    const gate = new Int32Array(new SharedArrayBuffer(4));
    const clock = new Int32Array(new SharedArrayBuffer(4));
    vi.spyOn(performance, 'now').mockImplementation(() => Atomics.load(clock, 0));
    const turns = Array.from({ length: 25 }, () => pool.run<number>({ gate, clock }, 'live'));
    Atomics.store(gate, 0, 1);
    Atomics.notify(gate, 0);
    const allowed = await Promise.all(turns);
    expect(Math.min(...allowed)).toBeGreaterThan(100);
    expect(clock[0]).toBeLessThanOrEqual(3000);
  });

  it('runs live turns before background work that came first', async () => {
    const pool = scriptedPool(1);
    const order: string[] = [];
    const queues = ['background', 'background', 'live', 'live'] as const;
    await Promise.all(queues.map((queue) => pool.run({}, queue).then(() => order.push(queue))));
    expect(order).toEqual(['background', 'live', 'live', 'background']);
  });

  it('stops spare work for a turn, and gives it all of its time afterwards, ahead of background work', async () => {
    const pool = scriptedPool(1);
    const [gate, clock] = [0, 1].map(() => new Int32Array(new SharedArrayBuffer(4)));
    const order: string[] = [];
    const runs = (['spare', 'background', 'live'] as const).map((queue) =>
      pool.run(queue === 'spare' ? { gate, clock } : {}, queue).finally(() => order.push(queue)),
    );
    Atomics.store(gate, 0, 1);
    Atomics.notify(gate, 0);
    const [allowed] = await Promise.all(runs);
    expect(order).toEqual(['live', 'spare', 'background']);
    expect([allowed, clock[0]]).toEqual([600, 600]);
  });

  it('gives spare work up when turns keep it waiting', async () => {
    const pool = scriptedPool(1);
    const runs = [pool.run({}, 'live'), pool.run({}, 'spare').catch((error) => error), pool.run({}, 'live')];
    vi.spyOn(performance, 'now').mockReturnValue(6000);
    expect((await Promise.all(runs))[1]).toBeInstanceOf(NoTimeToSpare);
  });

  it('rejects the task of a worker that died, and runs the rest on a new one', async () => {
    const pool = scriptedPool(1);
    const results = await Promise.allSettled([pool.run({ dies: true }, 'live'), pool.run({}, 'live')]);
    expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  });

  it('rejects every task, with the cause, when the worker cannot load', async () => {
    const worker = new URL('data:text/javascript,throw new Error("no SIMD")');
    const pool = new Pool<Script>({ worker, threads: 1, thinkMs: 1000 });
    onTestFinished(() => pool.close());
    await expect(pool.run({}, 'live')).rejects.toThrow('no SIMD');
    await expect(pool.run({}, 'background')).rejects.toThrow('no SIMD');
  });

  it('rejects running, waiting and later tasks once closed', async () => {
    const pool = scriptedPool(1);
    const results = Promise.allSettled([pool.run({}, 'live'), pool.run({}, 'background')]);
    await pool.close();
    expect((await results).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
    await expect(pool.run({}, 'live')).rejects.toThrow('closed');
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
    const { mistakes } = await computer.review(grid(3), [4, 1, 0, 8, 6, 3, 2]);
    expect(mistakes).toMatchObject([{ index: 1, kind: 'losing-move' }]);
    await expect(computer.think({ ...turn, rules: grid(3), moves: [0, 3, 1, 4, 2] })).rejects.toThrow('game is over');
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
