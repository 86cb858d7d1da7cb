import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** The source files and packages that importing a file loads. */
function loadedBy(file: string, loaded = new Set<string>()): string[] {
  if (loaded.has(file)) return [];
  loaded.add(file);
  const source = file.startsWith('src/') ? readFileSync(file, 'utf8') : '';
  for (const [, target] of source.matchAll(/^(?:import|export) (?!type )[^;]*? from '([^']+)';/gm)) {
    loadedBy(target.startsWith('.') ? posix.join(file, '..', target).replace(/\.js$/, '.ts') : target, loaded);
  }
  return [...loaded];
}

const WORKERS = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((file) => `src/${file.replaceAll('\\', '/')}`)
  .filter((file) => /computer\/(pool\/)?worker\.ts$/.test(file));

test.each(WORKERS)('%s loads no package and no translations', (file) => {
  expect(loadedBy(file).filter((name) => !/^(node:|src\/(?!i18n))/.test(name))).toEqual([]);
});

test('the event loop loads neither the five-in-a-row search nor its network', () => {
  const heavy = (file: string): string[] => loadedBy(file).filter((name) => /five\/(board|network\/index)/.test(name));
  expect(heavy('src/kinds/gomoku/computer/worker.ts')).toHaveLength(2);
  expect(['gomoku', 'tictactoe'].flatMap((kind) => heavy(`src/kinds/${kind}/computer/index.ts`))).toEqual([]);
});
