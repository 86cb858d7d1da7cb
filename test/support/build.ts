// Vitest's global setup. Some tests start the built command, so every run begins with a build.
import { execFileSync } from 'node:child_process';
import type { TestProject } from 'vitest/node';

/** Types are left to `npm run typecheck`, so that one file's tests can run while another file is being changed. */
function build(): void {
  execFileSync(process.execPath, ['scripts/build.js', '--noCheck'], { stdio: 'inherit' });
}

export default function setUp(project: TestProject): void {
  build();
  project.onTestsRerun(build);
}
