// Loaded into a process with --import, to put its system clock out by the milliseconds in the file CLOCK_FILE.
import { readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const trueNow = Date.now;
let offset = 0;
Date.now = () => trueNow() + offset;

function follow() {
  const text = readFileSync(process.env.CLOCK_FILE, 'utf8');
  if (text === '' || Number(text) === offset) return;
  offset = Number(text);
  console.log(`The clock is out by ${offset}.`);
}

if (isMainThread) {
  follow();
  setInterval(follow, 20).unref();
}
