import { describe, expect, test } from 'vitest';
import { readRecord } from '../../../src/engine/index.js';
import { toPositionString } from './writers.js';

/** The record with its moves in club notation, or the fault. */
function read(text: string, size?: number) {
  const record = readRecord(text, size);
  return 'cause' in record ? record : { ...record, moves: toPositionString(record.size, record.moves) };
}

const reads = (moves: string, others = {}) => ({ moves, ...others });
const unreadable = (number: number) => ({ cause: 'unreadable-move', number });
const UNKNOWN = { cause: 'unknown-format' };
const BAD_SETUP = { cause: 'bad-setup' };
const badProperty = (name: string) => ({ cause: 'bad-property', name });
const THREE = reads('h8 i9 j10');

const check = (cases: [text: string, expected: object][]) =>
  test.each(cases)('%j', (text, expected) => expect(read(text)).toMatchObject(expected));

describe('position strings', () => {
  check(
    [
      'h8i9j10',
      ' H8, I9,J10.\r\n',
      '1. h8 2. i9 3. j10',
      '1.h8 i9\n2.j10 1-0',
      '1 h8\n2 i9\n3 j10',
      'h8-i9-j10',
      'h8->i9->j10',
      'h8_i9_j10',
      'h8 i9! j10',
      '1. h8 i9?! 2. j10!!',
      'h8 i9 {why not a1?} j10',
      '(h8 i9 j10)',
      '(h8, i9) (j10)',
      '(h8 i9) j10',
      '1. (h8, i9) 2. j10',
      '1) h8 2) i9 3) j10',
      '(1) h8 (2) i9 (3) j10',
      'h8(B) i9(W) j10(B)',
      'https://www.playok.com/p/?g=gm+h8i9j10#2',
      'https://example.com/#h8_i9_j10',
      'putpos h8i9j10',
      '```\nh8 i9 j10\n```',
      'Ｈ８，ｉ９、ｊ１０\u200b。',
      '<https://www.gomocalc.com/#/h8i9j10>',
      '[game](https://example.com/#h8i9j10)',
      'gomocalc.com/#/h8i9j10',
      'https://example.com/v2/h8i9j10/',
      'https://example.com/?lang=en&moves=h8%2Ci9+j10#top',
      'https://example.com/?bad=%&moves=h8i9j10',
    ].map((text) => [text, { ...THREE, remark: undefined }]),
  );
  check(
    [
      'h8 i9 (h9) j10',
      'h8 i9 [h9] j10',
      '1. h8 i9 (1. h9 (or g9->f10) 2. a1) 2. j10',
      'h8 i9（h9）j10',
      'h8 i9 j10 (k11)',
    ].map((text) => [text, { ...THREE, remark: 'variations' }]),
  );
  check([
    ['h8 i9 (h9 j10', unreadable(3)],
    ['h8 i9 {why j10', unreadable(3)],
    ['h8', reads('h8', { size: 15, isSizeAssumed: true, ruleSet: null, setupStones: 0 })],
    ['https://www.gomocalc.com/#/h8', reads('h8')],
    ['a1PASSb2', reads('a1 pass b2')],
    ['19×19\ns19 a1', reads('s19 a1', { size: 19, isSizeAssumed: false })],
    ['https://example.com/?size=19&moves=h8i9', { size: 19, isSizeAssumed: false }],
    ['', UNKNOWN],
    ['A4 paper is the usual size', UNKNOWN],
    ['I would play a1 or b2', UNKNOWN],
    ['1. Take the black stones', UNKNOWN],
    ['https://example.com/api/v2', UNKNOWN],
    ['https://example.com/a1b2?moves=h8i9', UNKNOWN],
    ['https://example.com/#/h8i9 j10', UNKNOWN],
    ['5. h8 6. i9', UNKNOWN],
    ['15x15', { cause: 'no-moves' }],
    ['pass pass', { cause: 'no-moves' }],
    ['h8 i9 j', unreadable(3)],
    ['h8 9 j10 k', unreadable(2)],
    ['h8 i1²', unreadable(3)],
    ['h8 -- i9', unreadable(2)],
    ['h8 i9 1-0 j10', unreadable(3)],
    ['1.h12.i9', unreadable(2)],
    ['1. h8 2. i9 4. j10', unreadable(3)],
    ['1. h8 i9 2. j10 3. k11', unreadable(4)],
    ['https://www.gomocalc.com/#/h8i9j', unreadable(3)],
    ['h8 i9 H8', { cause: 'taken', number: 3, point: 'h8' }],
    ['h8 a0', { cause: 'off-board', number: 2, point: 'a0', size: 15 }],
    ['h8 p3', { cause: 'skipped-i', number: 2, point: 'p3', size: 15 }],
    ['h8 p3 i9', { cause: 'off-board' }],
    ['h8 q3', { cause: 'off-board' }],
    ['h8 p16', { cause: 'off-board' }],
  ]);
});

describe('SGF', () => {
  const MOVES = ';B[hh];W[ig];B[jf]';
  check(
    [
      `(;PB[a]b]PW[[clan] :)]${MOVES};)`,
      `(;PB[(a])]PW[[a]b[c]]${MOVES})`,
      `(;CA[UTF-8]PB[\ufffd\\]${MOVES})`,
      `(;PB[\ufffd]\ufffdW[]PW[\ufffd])\ufffd[]${MOVES})`,
      `(;PB[Ұ\\]${MOVES})`,
      `(;PB[\ufffd]x) [y]${MOVES}C[\ufffd\\])\n---`,
      `(;C[\ufffd([黑\\]) ;B[aa\\]]${MOVES})`,
      `(;CA[UTF-8]PB[黑\\];B\\[aa]${MOVES})`,
      `(;C[a [5k\\]: B[aa\\] wins\nb [3k\\]: no]${MOVES})`,
      `(;C[a\\\\]${MOVES})`,
      `(;C[Piskvorky 20x20, 0:0, 0\n[Site "PlayOK"\\]]${MOVES})`,
      `My game (won)\n(SZ[15] ; B [hh] (;W[ig]\r\n;B[jf])(;W[aa]))`,
      `(${MOVES}()(;W[aa]))`,
      `(${MOVES})(;SZ[19];B[aa])`,
    ].map((text) => [text, THREE]),
  );
  check([
    ['(;B[aa])', reads('a15', { size: 15, isSizeAssumed: true, ruleSet: null })],
    ['(;PB[\ufffd\\]SZ[19:19];B[aa];W[tt];B[])', reads('a19 pass pass', { isSizeAssumed: false })],
    ['(;SZ[20];B[tt])', reads('t1')],
    ['(;W[hh];W[ig])', reads('pass h8 pass i9', { setupStones: 0 })],
    ['(;AB[aa:bb]AW[hh];AE[ab]PL[B])', reads('a15 h8 b15 pass b14 pass', { setupStones: 6 })],
    ['(;AW[hh]AB[];W[ig]PL[B])', reads('pass h8 pass i9', { setupStones: 3 })],
    ['(;AB[hh][aa];AW[hh])', reads('a15 h8', { setupStones: 2 })],
    ['(;AB[hh]AW[hh])', BAD_SETUP],
    ['(;AB[h])', BAD_SETUP],
    ['(;AB[aa:pp])', BAD_SETUP],
    ['(;AB[aa]PL[X])', badProperty('PL')],
    ['(;PL[X];B[hh])', reads('h8')],
    ['(;B[hh];AE[hh])', BAD_SETUP],
    ['(;AB[hh];W[hh])', { cause: 'taken', number: 1, point: 'h8' }],
    ['(;B[hh];B[pa])', { cause: 'off-board', number: 2, point: 'pa', size: 15 }],
    ['(;B[hh];W[ig]', reads('h8 i9', { remark: 'unclosed' })],
    ['(;B[hh];W[ig]C[fine]\n', reads('h8 i9', { remark: 'unclosed' })],
    ['(;B[hh];W[i', unreadable(2)],
    ['(;B[hh]C[cut sho', badProperty('C')],
    ['(;SZ[15];QPR[hh,hg,jf];QSLW[ig];B[gg])', reads('h8 h9 j10 i9 g9', { setupStones: 0, remark: undefined })],
    ['(;SZ[15];QPR[hh,hg,jf];QSLB[ig];B[gg])', badProperty('QSLB')],
    ['(;SZ[15];Black[hh];W[gg])', badProperty('Black')],
    ['(;SZ[15];PB[li]PW[al];B[hh]GC[ok])', reads('h8')],
    ['(;LA[en];B[hh]TR[aa]C[ok];W[gg]XY[12])', reads('h8 g9')],
    ['(;B[hh];W[ig][jf])', unreadable(2)],
    ['(;B[hh];Wig];B[jf])', unreadable(2)],
    ['(;B[hh];W;B[jf])', unreadable(2)],
    ['(;B[hh];[ig];B[jf])', unreadable(2)],
    ['(;B[hh];W[ig;B[jf])', unreadable(2)],
    [';B[hh](;W[ig])(;W[aa]))', UNKNOWN],
    ['PK\x03\x04\0\0(;B[hh])', UNKNOWN],
    ['(;SZ[big];B[hh])', badProperty('SZ')],
    ['(;SZ[15])', { cause: 'no-moves' }],
    ['(;SZ[15:12];B[hh])', { cause: 'not-square', width: 15, height: 12 }],
    ['(;SZ[9]RU[Freestyle, 4 in a row];B[aa])', { cause: 'not-five', line: 4 }],
  ]);
  test.each([
    ['RU[0]', 'freestyle'],
    ['RU[1]GN[Renju]', 'standard'],
    ['RU[4]', 'renju'],
    ['RU[Standard Renju]', 'renju'],
    ['RU[Japanese]', null],
    ['5A[]', 'renju'],
    ['GN[a-b(B) : RIF rule]', 'renju'],
    ['GN[renju-sheriff(B) : Gomoku]', null],
  ])('%s means %s', (properties, ruleSet) => {
    expect(read(`(;${properties};B[hh])`)).toMatchObject({ ruleSet });
  });
});

describe('Piskvork', () => {
  const psq = (...lines: string[]) => ['Piskvorky 15x15, 11:11, 1', ...lines].join('\n');
  check([
    [psq('8,8', '9,7,5 ', '', '10, 6'), THREE],
    [psq('8,8,0', '9,7,0', '10,6,0', '-1').replaceAll('\n', ' '), THREE],
    [psq('8,8,0', 'RENJU.zip', '5 stones.zip', '4'), reads('h8', { ruleSet: null })],
    [psq('8,8,0', 'A.zip', 'B.zip', '-1', '2,Renju'), reads('h8', { ruleSet: 'renju' })],
    [psq('8,8,0', '-1', '0,Standard15_2'), reads('h8', { ruleSet: 'standard' })],
    [psq('8,8,0', '9', '10,6,0', '-1'), unreadable(2)],
    [psq('8,8,0', '9,', '-1'), unreadable(2)],
    [psq('8,8,0', '9,7,010,6,0'), unreadable(2)],
    [psq('8,8,0', '9,1'), unreadable(2)],
    [psq('8,8,0', '16,16,0'), { cause: 'off-board', number: 2, point: '16,16', size: 15 }],
    [psq('0,1,0'), { cause: 'off-board' }],
    [psq('8,8,0', '9,7,0', '8,8,0', '-1'), reads('h8 i9', { remark: 'forfeit' })],
    [psq('8,8,0', '8,8,0', '9,7,0'), { cause: 'taken', number: 2 }],
    [psq('-1'), { cause: 'no-moves' }],
  ]);
});

describe('PlayOK', () => {
  const TAGS = '[Result "1-0"]\n[GameType "61,15"]\n\n';
  check([
    [`${TAGS}1. a1 b2 2. c3 white 3. -- d4 4. -- e5 1-0`, reads('a1 b2 c3 d4 pass e5', { ruleSet: null })],
    [`${TAGS}1. h8 i9 2. j10 1-0\n\n${TAGS}1. a1 1-0`, THREE],
    ['1. h8 i9 2. j10 black', { ...THREE, isSizeAssumed: true }],
    ['[GameType "61,19"] 1. s19 0-1', reads('s19', { size: 19 })],
    [`${TAGS}1. h8 i9 2. j1`, unreadable(4)],
    [`${TAGS}1. h8 i9 3. j10 1-0`, unreadable(3)],
    [`${TAGS}1. a1 a2 2. a3 a4 3. a5 a6 4. a7 black 1-0`, unreadable(8)],
    [TAGS, { cause: 'no-moves' }],
    ['[Event "Chess"]\n\n1. e4 e5 1-0', UNKNOWN],
  ]);
});

describe('sizes and limits', () => {
  test.each([
    ['a19', 19, { moves: 'a19', size: 19, isSizeAssumed: false }],
    ['(;B[aa])', 9, { moves: 'a9', isSizeAssumed: false }],
    ['(;SZ[15];B[aa])', 15, { moves: 'a15' }],
    ['(;SZ[15];B[aa])', 19, { cause: 'other-size', size: 15, asked: 19 }],
    ['8x8 a1', undefined, { cause: 'bad-size', size: 8 }],
    ['a1', 21, { cause: 'bad-size', size: 21 }],
  ])('%s asked as %s', (text, size, expected) => {
    expect(read(text, size)).toMatchObject(expected);
  });

  test.each<[string, (count: number) => string, string]>([
    ['a position string', (count) => `h8${' pass'.repeat(count - 1)}`, 'too-long'],
    ['SGF moves and their filler', (count) => `(;B[hh]${';B[]'.repeat(499)}${';W[]'.repeat(count - 999)})`, 'too-long'],
    ['SGF branches', (count) => `${'(;'.repeat(count)}B[hh]${')'.repeat(count)}`, 'too-deep'],
  ])('%s may reach the limit but not pass it', (_, make, cause) => {
    expect(read(make(1000))).toHaveProperty('moves');
    expect(read(make(1001))).toEqual({ cause, limit: 1000 });
  });

  test.each([
    ['', 'h8'],
    ['(;', 'B[hh];'],
    ['(;AB', '[aa:oo]'],
    ['(;TR', '[]'.repeat(6)],
    ['Piskvorky 15x15, 0:0, 0', '\n1,1'],
    ['[GameType "61,15"]', ' --'],
  ])('%j with %j over and over is too long', (start, repeated) => {
    expect(read(start + repeated.repeat(20_000))).toEqual({ cause: 'too-long', limit: 1000 });
  });
});
