// The linter forbids import loops. This holds the folders to one direction, and features to their index files.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';

const GAME = ['engine', 'computer', 'game'];
const DRAWING = ['i18n', 'discord', 'diagram'];
/** What each top-level part of src may import, besides itself and the small files that any may. */
const MAY_IMPORT = {
  engine: [],
  i18n: [],
  playground: [],
  database: [],
  computer: ['engine'],
  game: ['engine', 'computer'],
  discord: ['i18n'],
  diagram: ['engine', 'computer', 'i18n', 'discord'],
  tasks: ['discord'],
  features: [...GAME, ...DRAWING, 'database', 'tasks'],
  bot: [...GAME, ...DRAWING, 'database', 'tasks', 'features'],
  config: ['database'],
  cli: ['computer', 'database', 'discord', 'diagram', 'features', 'bot', 'playground', 'config'],
  attach: [...GAME, 'database', 'diagram', 'bot', 'config'],
  index: ['engine', 'attach'],
  main: ['computer', 'database', 'cli', 'config'],
};
const FOR_ALL = ['log', 'time', 'setup-error', 'threads'];

const partOf = (path) => path.split(sep)[0].replace(/\.[jt]s$/, '');
const featureOf = (path) => (partOf(path) === 'features' && path.split(sep).length > 2 ? path.split(sep)[1] : null);

const files = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'));
const targetsIn = (file) =>
  [...readFileSync(join('src', file), 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)].map(([, target]) => target);
const imports = files.flatMap((file) =>
  targetsIn(file)
    .filter((target) => target.startsWith('.'))
    .map((target) => [file, join(dirname(file), target)]),
);

test('imports run one way', () => {
  expect(imports.length).toBeGreaterThan(files.length);
  const isAllowed = (from, to) => [from, ...FOR_ALL, ...(MAY_IMPORT[from] ?? [])].includes(to);
  expect(imports.filter(([file, target]) => !isAllowed(partOf(file), partOf(target)))).toEqual([]);
});

test('a feature is reached only through its index', () => {
  const crossings = imports.filter(([file, target]) => featureOf(target) && featureOf(target) !== featureOf(file));
  expect(crossings).not.toEqual([]);
  expect(crossings.filter(([, target]) => target !== join('features', featureOf(target), 'index.js'))).toEqual([]);
});

test('the engine and the game import no package', () => {
  const pure = files.filter((file) => ['engine', 'game'].includes(partOf(file)));
  expect(pure.flatMap(targetsIn).filter((target) => !target.startsWith('.'))).toEqual([]);
});
