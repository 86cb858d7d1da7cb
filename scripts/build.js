// Compiles src to dist, then does what tsc leaves undone: the files that are not TypeScript, and the command's executable bit.
// Any arguments go to tsc.
import { execSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readFileSync, statSync } from 'node:fs';

function compileCommand() {
  if (existsSync('node_modules/typescript/package.json')) return 'npm exec -- tsc';
  // A production install leaves out the compiler and the types, so the locked compiler is fetched and checks nothing.
  const { version } = JSON.parse(readFileSync('package-lock.json', 'utf8')).packages['node_modules/typescript'];
  return `npm exec --yes --package=typescript@${version} -- tsc --project scripts/tsconfig.unchecked.json`;
}

execSync([compileCommand(), ...process.argv.slice(2)].join(' '), { stdio: 'inherit' });
cpSync('src', 'dist', {
  recursive: true,
  filter: (path) => statSync(path).isDirectory() || /\.(html|css|wasm|bin)$/.test(path),
});
chmodSync('dist/main.js', 0o755);
