// What tsc leaves undone: the playground's static files and the command's executable bit.
import { chmodSync, cpSync, statSync } from 'node:fs';

cpSync('src', 'dist', {
  recursive: true,
  filter: (path) => statSync(path).isDirectory() || /\.(html|css)$/.test(path),
});
chmodSync('dist/main.js', 0o755);
