import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { fitModel, untrainedProfile } from '../../bench/computer/fit.js';
import { playGame, pointsFor, summarise } from '../../bench/computer/match.js';
import { createPlayer } from '../../bench/computer/players.js';
import { readPositions } from '../../bench/computer/positions.js';
import { playTrainingGame } from '../../bench/computer/selfplay.js';
import { createRandom } from '../../src/computer/random.js';
import { createPosition } from '../../src/engine/index.js';
import { gomoku } from './support.js';

describe('the arena', () => {
  it('referees a game between two levels', async () => {
    const players = { x: createPlayer('random', { ms: 1 }), o: createPlayer('medium', { ms: 1 }) };
    const end = await playGame(createPosition(gomoku()), players, 1);
    expect([pointsFor('x', end), pointsFor('o', end)]).toEqual([0, 1]);
  });

  it('gives Elo, with an error over pairs of games', () => {
    expect(summarise([1, 1, 1, 0])).toBe('3-0-1 (won-drawn-lost), 75.0%, Elo +191 (95%: -182 to +∞)');
    expect(summarise([0.5])).toBe('0-1-0 (won-drawn-lost), 50.0%, Elo 0');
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
    await expect(createPlayer('./no-such-brain', { ms: 1 }).newGame(gomoku(), 1)).rejects.toThrow('"./no-such-brain"');
    expect(() => readPositions('no-such.jsonl', 'openings')).toThrow('Name one with --openings');
  });
});

describe('the tuner', () => {
  it('improves on an untrained guess, in games it did not learn from', () => {
    const random = createRandom(1);
    const games = Array.from({ length: 100 }, () => playTrainingGame(gomoku(), 200, random));
    const guess = untrainedProfile();
    const { model, valueLoss, moveLoss } = fitModel(
      { freestyle: guess, renjuBlack: guess, renjuWhite: guess },
      games,
      20,
      random,
    );
    expect(valueLoss[1]).toBeLessThan(valueLoss[0]);
    expect(moveLoss[1]).toBeLessThan(moveLoss[0]);
    expect(model.renjuBlack).toEqual(guess);
  });
});
