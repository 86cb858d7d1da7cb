// A worker for the pool's tests. Once its gate opens, it spends all the time it is allowed on the test's clock.
export default function run({ task: { gate, clock, dies }, allowedMs }) {
  if (dies) process.exit(1);
  if (gate) Atomics.wait(gate, 0, 0);
  const allowed = Atomics.load(allowedMs, 0);
  if (clock) Atomics.add(clock, 0, allowed);
  return allowed;
}
