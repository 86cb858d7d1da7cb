import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';

/** What each top-level part of src may import, besides itself. */
const PURE = ['engine', 'computer', 'game'];
const MAY_IMPORT = {
  engine: [],
  i18n: [],
  playground: [],
  'setup-error': [],
  computer: ['engine'],
  game: ['engine', 'computer'],
  store: [...PURE, 'setup-error'],
  view: [...PURE, 'i18n'],
  bot: [...PURE, 'i18n', 'store', 'view'],
  config: ['store', 'setup-error'],
  cli: ['computer', 'store', 'bot', 'playground', 'config', 'setup-error'],
  attach: [...PURE, 'store', 'bot', 'config'],
  index: ['engine', 'attach'],
  main: ['computer', 'store', 'cli', 'config', 'setup-error'],
};

const partOf = (path) => path.split(sep)[0].replace(/\.[jt]s$/, '');

test('imports run one way', () => {
  const files = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'));
  const imports = files.flatMap((file) =>
    [...readFileSync(join('src', file), 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g)].map(([, target]) => [
      file,
      partOf(join(dirname(file), target)),
    ]),
  );
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter(([file, part]) => ![partOf(file), ...MAY_IMPORT[partOf(file)]].includes(part))).toEqual([]);
});
