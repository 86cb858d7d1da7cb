// What the package exports. Names may be added; none may go.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as published from '../../src/index.js';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test('the values', () => {
  expect(Object.keys(published).sort().join(' ')).toBe(
    'PASS attach banAt createPosition formatMove legalPoints parseMove play',
  );
  expect(published.PASS).toBe(-1);
});

test('the types', () => {
  const lists = [...read('dist/index.d.ts').matchAll(/export (type )?\{(.*?)\}/gs)];
  const types = lists.flatMap(([, allTypes, names]) =>
    [...names.matchAll(allTypes ? /(\w+)/g : /type (\w+)/g)].map(([, name]) => name),
  );
  expect(types.sort().join(' ')).toBe(
    'AttachOptions Attachment Ban Cell DailySolved GameEnd Leaderboard MemberStats Move MoveRefusal Notation Point Position Result Rules Scope Side StartOptions TournamentEnd',
  );
});

test('the entry points', () => {
  const { bin, exports } = JSON.parse(read('package.json'));
  expect({ bin, exports }).toEqual({
    bin: { inarow: 'dist/main.js' },
    exports: { '.': { types: './dist/index.d.ts', default: './dist/index.js' }, './package.json': './package.json' },
  });
});
