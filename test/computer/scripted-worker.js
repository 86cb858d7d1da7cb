// A worker for the pool's tests. Once its gate opens, it spends what it `needs`, or else all the time that it is allowed,
// on the test's clock. Like a review's step, it gives null if it needs more than that.
export default function run({ task: { gate, clock, dies, needs }, allowedMs }) {
  if (dies) process.exit(1);
  if (gate) Atomics.wait(gate, 0, 0);
  const allowed = Atomics.load(allowedMs, 0);
  const spent = Math.min(allowed, needs ?? allowed);
  if (clock) Atomics.add(clock, 0, spent);
  return spent < needs ? null : spent;
}
