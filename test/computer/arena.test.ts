import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DECISIVE_RATIO, likelihoodRatio, playGame, pointsFor, summarise } from '../../bench/computer/match.js';
import { createPlayer } from '../../bench/computer/players.js';
import { readPositions } from '../../bench/computer/positions.js';
import { createRandom } from '../../src/computer/search/random.js';
import { createPosition } from '../../src/engine/index.js';
import { gomoku } from './support.js';

describe('the arena', () => {
  it('referees a game between two levels', async () => {
    const players = { x: await createPlayer('random', { ms: 1 }), o: await createPlayer('medium', { ms: 1 }) };
    const end = await playGame(createPosition(gomoku()), players, 1);
    expect([pointsFor('x', end), pointsFor('o', end)]).toEqual([0, 1]);
  });

  it('gives Elo, with an error over pairs of games', () => {
    expect(summarise([1, 1, 1, 0])).toBe('3-0-1 (won-drawn-lost), 75.0%, Elo +191 (95%: -182 to +∞)');
    expect(summarise([0.5])).toBe('0-1-0 (won-drawn-lost), 50.0%, Elo 0');
  });

  it.each([
    ['accepts a true gain', 40, 1],
    ['rejects an equal player', 0, -1],
  ])('%s nineteen times in twenty, as a sequential test', (_, trueGain, verdict) => {
    const random = createRandom(1);
    const verdicts = Array.from({ length: 200 }, () => {
      const points = [];
      while (Math.abs(likelihoodRatio(points, 40)) < DECISIVE_RATIO) {
        for (let game = 0; game < 10; game++) points.push(Number(random() < 1 / (1 + 10 ** (-trueGain / 400))));
      }
      return Math.sign(likelihoodRatio(points, 40));
    });
    expect(verdicts.filter((found) => found === verdict).length).toBeGreaterThan(183);
  });

  it('lets a level of another checkout play', async () => {
    const position = createPosition(gomoku(), [112, 113, 97]);
    const players = await Promise.all(['medium-4', 'medium-4@.'].map((name) => createPlayer(name, { ms: 1 })));
    const [here, there] = await Promise.all(players.map((player) => player.move(position)));
    expect(there).toBe(here);
  });

  it('reads a Renju opening that does not start in the centre', () => {
    const folder = mkdtempSync(join(tmpdir(), 'inarow-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'openings'), '{"size":15,"rule":"renju","moves":[[1,2],[2,1]],"wins":[[3,1]]}\n');
    expect(readPositions(join(folder, 'openings'), 'openings')).toMatchObject([
      { position: { rules: gomoku('renju'), moves: [1, 15], toMove: 'x' }, wins: [30] },
    ]);
  });

  it('names a player or a file that does not exist', async () => {
    const program = await createPlayer('./no-such-brain', { ms: 1 });
    await expect(program.newGame(gomoku(), 1)).rejects.toThrow('"./no-such-brain"');
    await expect(createPlayer('hard@no-such-checkout', { ms: 1 })).rejects.toThrow('run npm ci in that checkout');
    expect(() => readPositions('no-such.jsonl', 'openings')).toThrow('Name one with --openings');
  });
});
