// Whole files: samples of what other programs save, the same damaged, and our own.

import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type GameRecord, PASS, readRecord } from '../../../src/engine/index.js';
import { toPsq } from '../../../src/engine/records/psq.js';
import { toSgf } from '../../../src/engine/records/sgf.js';
import { GOMOKU_RULES } from '../../../src/kinds/gomoku/rules.js';
import { toPlayOk, toPositionString } from './writers.js';

const bytesOf = (file: string) => readFileSync(`test/fixtures/records/${file}`);
const readBytes = (bytes: Uint8Array) => readRecord(legacyHookDecode(bytes));
const samples = String(bytesOf('expected.jsonl'))
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** The list gives refusals in prose. */
const FAULTS = {
  'rectangle.psq': { cause: 'not-square', width: 20, height: 12 },
  'broken-point.sgf': { cause: 'unreadable-move', number: 7 },
  'binary.pos': { cause: 'unknown-format' },
  'go-letters.txt': { cause: 'skipped-i', number: 4, point: 'p15', size: 15, isSizeAssumed: false },
};

describe('samples', () => {
  test.each(samples.filter(({ refuse }) => refuse))('$file is refused', ({ file }) => {
    expect(readBytes(bytesOf(file))).toEqual(FAULTS[file]);
  });

  test.each(samples.filter(({ refuse }) => !refuse))('$file is read', (sample) => {
    const record = readBytes(bytesOf(sample.file));
    if ('cause' in record) expect.unreachable(record.cause);
    const { size, moves } = record;
    const stonesOf = (parity: number) =>
      toPositionString(
        size,
        moves.filter((move, index) => index % 2 === parity && move !== PASS),
      );
    if (sample.moves) expect(toPositionString(size, moves)).toBe(sample.moves);
    else expect([stonesOf(0), stonesOf(1)]).toEqual([sample.black, sample.white]);
    expect(record).toMatchObject({
      size: sample.size,
      ruleSet: sample.rules ?? null,
      isSizeAssumed: sample.sizeAssumed ?? false,
      setupStones: sample.moves ? 0 : moves.length - 1,
    });
  });

  test('a damaged file is refused, or gives distinct points on the board', () => {
    const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('()[]\\;:,.-\n 0129ahtBWA')));
    const edits = fc.array(fc.tuple(fc.nat(300), fc.nat(4), fc.array(byte, { maxLength: 3 })), { maxLength: 4 });
    const files = fc.constantFrom(...samples.map(({ file }) => [...bytesOf(file)]));
    const outcomes = new Set();
    fc.assert(
      fc.property(files, edits, (file, changes) => {
        const bytes = [...file];
        for (const [at, removed, added] of changes) bytes.splice(at % file.length, removed, ...added);
        const record = readBytes(Uint8Array.from(bytes));
        outcomes.add('cause' in record ? record.cause : 'read');
        if ('cause' in record) return !('point' in record) || /^[a-z\d,]{2,5}$/.test(record.point);
        const stones = record.moves.filter((move) => move !== PASS);
        const isOnBoard = (point: number) => Number.isInteger(point) && point >= 0 && point < record.size ** 2;
        return stones.every(isOnBoard) && new Set(stones).size === stones.length;
      }),
      { seed: 1, numRuns: 5000 },
    );
    expect([...outcomes]).toEqual(expect.arrayContaining(['read', 'off-board', 'taken', 'bad-setup']));
  });
});

describe('round trips', () => {
  const name = fc.string({ unit: fc.constantFrom(...'[]\\();"1, B😀\n', ';B[', 'Piskvorky 9x9', '[Site "') });
  const games = fc.integer({ min: 9, max: 20 }).chain((size) =>
    fc.record({
      rules: fc.record({ size: fc.constant(size), line: fc.constant(5), ruleSet: fc.constantFrom(...GOMOKU_RULES) }),
      moves: fc
        .uniqueArray(fc.nat(size * size - 1), { minLength: 1, maxLength: 60 })
        .map((points) => points.flatMap((point) => (point % 7 ? [point] : [point, PASS]))),
      names: fc.record({ x: name, o: name }),
      winner: fc.constantFrom('x', 'o', null, undefined),
      comment: name,
    }),
  );
  const forAllGames = (check: (game: GameRecord) => void) => fc.assert(fc.property(games, check), { seed: 1 });

  test('position string', () => {
    forAllGames(({ rules: { size }, moves }) => {
      expect(readRecord(toPositionString(size, moves), size)).toMatchObject({ moves });
    });
  });

  test('SGF', () => {
    forAllGames(({ rules, moves, ...details }) => {
      const text = toSgf({ rules, moves, ...details, fifths: [0, 1] });
      expect(readRecord(text)).toEqual({
        size: rules.size,
        isSizeAssumed: false,
        ruleSet: rules.ruleSet,
        moves,
        setupStones: 0,
      });
    });
  });

  test.each(['(;AB[hh][aa][bb]AW[ig]PL[B];B[cc];W[dd])', '(;AW[hh]PL[W])', '(;PL[W];W[hh])'])(
    'set-up in %s',
    (text) => {
      const record = readRecord(text);
      if ('cause' in record) expect.unreachable(record.cause);
      const { moves, setupStones } = record;
      const written = toSgf({ rules: { size: 15, line: 5, ruleSet: 'renju' }, moves, setupStones });
      expect(readRecord(written)).toMatchObject({ moves, setupStones });
    },
  );

  test('Piskvork', () => {
    forAllGames((game) => {
      const moves = game.moves.filter((move) => move !== PASS);
      expect(readRecord(toPsq({ ...game, moves }))).toMatchObject({ size: game.rules.size, moves, ruleSet: null });
    });
  });

  test('PlayOK', () => {
    forAllGames((game) => {
      expect(readRecord(toPlayOk(game))).toMatchObject({ size: game.rules.size, moves: game.moves });
    });
  });
});
