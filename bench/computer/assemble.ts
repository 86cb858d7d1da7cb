import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Compiles one of the modules in assembly/ to WebAssembly. */
export function assemble(name: 'five/index' | 'network/trainer' | 'solver/index'): Uint8Array<ArrayBuffer> {
  const folder = mkdtempSync(join(tmpdir(), 'inarow-assembly-'));
  const output = join(folder, 'module.wasm');
  try {
    execFileSync(
      process.execPath,
      [
        'node_modules/assemblyscript/bin/asc.js',
        `assembly/${name}.ts`,
        '--config',
        'assembly/asconfig.json',
        '-o',
        output,
      ],
      { cwd: fileURLToPath(new URL('../..', import.meta.url)) },
    );
    return new Uint8Array(readFileSync(output));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
