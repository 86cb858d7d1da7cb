// The linter forbids import loops. This holds the folders to one direction, and features to their index files.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { KIND_NAMES } from '../src/kinds/index.js';

const GAME = ['engine', 'computer', 'kinds', 'game'];
const DRAWING = ['i18n', 'discord', 'diagram'];
const STORING = ['database', 'live', 'scoring', 'store'];
const PLAYING = [...GAME, ...DRAWING, ...STORING, 'outages', 'boards', 'referee', 'tasks', 'services'];
/** What each top-level part of src may import, besides itself and the small files that any may. */
const MAY_IMPORT = {
  engine: [],
  i18n: [],
  playground: [],
  database: [],
  computer: ['engine'],
  discord: ['i18n'],
  diagram: ['engine', 'computer', 'i18n', 'discord'],
  kinds: ['engine', 'computer', ...DRAWING],
  game: [...GAME, 'diagram'],
  tasks: ['discord'],
  services: ['computer', 'database', 'discord', 'tasks'],
  live: ['database', 'discord', 'services'],
  scoring: [...GAME, 'database'],
  store: [...GAME, ...STORING, 'diagram', 'discord'],
  outages: ['game', 'database', 'discord', 'store', 'tasks', 'services'],
  boards: [...GAME, ...DRAWING, ...STORING, 'services'],
  referee: PLAYING,
  features: PLAYING,
  bot: [...PLAYING, 'features'],
  config: ['database'],
  cli: ['computer', 'kinds', 'database', 'discord', 'store', 'outages', 'features', 'bot', 'playground', 'config'],
  attach: [...GAME, 'database', 'bot', 'config'],
  index: ['engine', 'kinds', 'attach', 'bot'],
  main: ['kinds', 'database', 'cli', 'config'],
};
const FOR_ALL = ['log', 'time', 'setup-error', 'stored-json', 'threads', 'rate-limit', 'batches', 'csv', 'version'];

const partOf = (path) => path.split(sep)[0].replace(/\.[jt]s$/, '');
const featureOf = (path) => (partOf(path) === 'features' && path.split(sep).length > 2 ? path.split(sep)[1] : null);

const files = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'));
const targetsIn = (file) =>
  [...readFileSync(join('src', file), 'utf8').matchAll(/(?:from |import |import\()'([^']+)'/g)].map(
    ([, target]) => target,
  );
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

const filesSaying = (pattern, among) => among.filter((file) => pattern.test(readFileSync(join('src', file), 'utf8')));

test("outside the kinds' folders, no code names a kind or reaches into one", () => {
  const outside = files.filter((file) => !['kinds', 'playground'].includes(partOf(file)));
  // A migration must name what was stored, whatever the code has become since.
  const current = outside.filter((file) => !/format-\d+/.test(file));
  expect(filesSaying(new RegExp(`['.](${KIND_NAMES.join('|')})\\b`), current)).toEqual([]);
  const reaching = imports.filter(
    ([file, target]) => partOf(file) !== 'kinds' && KIND_NAMES.includes(target.split(sep)[1]),
  );
  // The package exports the rule sets, and `inarow brain` and `inarow solve` are their computers.
  expect([...new Set(reaching.map(([file]) => file))].sort()).toEqual(['index.ts', 'main.ts']);
});

test('storing, playing, delivering and watching for outages know nothing of tournaments', () => {
  const below = files.filter((file) => ['game', 'store', 'referee', 'boards', 'outages'].includes(partOf(file)));
  expect(below.length).toBeGreaterThan(0);
  expect(filesSaying(/tournament/i, below)).toEqual([]);
});
