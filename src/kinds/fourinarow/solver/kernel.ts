// Starts the WebAssembly module that is compiled from assembly/solver.
import { readFileSync } from 'node:fs';
import { simdFault } from '../../../computer/search/simd.js';

export const SOLVER_CODE: BufferSource = readFileSync(new URL('solver.wasm', import.meta.url));
export const WEIGHTS_FILE = new URL('order.bin', import.meta.url);

type Address = { readonly value: number };

/** assembly/solver/index.ts describes each. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  readonly weights: Address;
  readonly inputs: Address;
  readonly outputs: Address;
  readonly nodes: { readonly value: bigint };
  readonly stopAt: { value: bigint };
  bound(own: bigint, all: bigint, goal: number): number;
  clearTable(bits: number): void;
  ageTable(): void;
  choices(own: bigint, all: bigint): bigint;
  listInputs(own: bigint, all: bigint, goal: number): number;
  listOutputs(own: bigint, all: bigint, move: bigint): number;
  rank(own: bigint, all: bigint, move: bigint): number;
}

const STOPPED = new Error('The search reached its limit');
/** About a millisecond's worth. */
const NODES_PER_LOOK = 4000;

function giveUp(): never {
  throw STOPPED;
}
/** What a search does when it reaches `stopAt`. */
let atLimit: () => void = giveUp;

export function startKernel(weights: Uint8Array = readFileSync(WEIGHTS_FILE)): Kernel {
  const fault = simdFault(SOLVER_CODE);
  if (fault) throw new Error(fault);
  const stop = (): void => atLimit();
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(SOLVER_CODE), { search: { stop } });
  const kernel = exports as unknown as Kernel;
  new Uint8Array(kernel.memory.buffer, kernel.weights.value).set(weights);
  return kernel;
}

/** Runs searches for this many nodes at most. Null if they need more; what they have learnt stays in the table. */
export function within<Result>(kernel: Kernel, nodes: number, searches: () => Result): Result | null {
  kernel.stopAt.value = kernel.nodes.value + BigInt(nodes);
  try {
    return searches();
  } catch (error) {
    if (error !== STOPPED) throw error;
    return null;
  } finally {
    kernel.stopAt.value = -1n;
  }
}

/** Runs searches until time runs out. Null if it does. */
export function until<Result>(kernel: Kernel, outOfTime: () => boolean, searches: () => Result): Result | null {
  atLimit = () => {
    if (outOfTime()) giveUp();
    kernel.stopAt.value += BigInt(NODES_PER_LOOK);
  };
  try {
    return within(kernel, NODES_PER_LOOK, searches);
  } finally {
    atLimit = giveUp;
  }
}
