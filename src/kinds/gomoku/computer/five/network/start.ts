// Starts a WebAssembly module that was compiled from assembly/.

import { simdFault } from '../../../../../computer/search/simd.js';
import { DISTANCE_TABLE } from '../distance.js';
import { buildPatternTable } from './patterns.js';

/** Where an array starts in the module's memory, or some other constant. */
export type Constant = { readonly value: number };

export interface Shared {
  readonly memory: WebAssembly.Memory;
  readonly patternOf: Constant;
  readonly shapesByKey: Constant;
  readonly distances: Constant;
}

/** Its memory never grows, so views of it stay valid. */
export function startKernel<Exports>(bytes: BufferSource, imports?: WebAssembly.Imports): Exports & Shared {
  const fault = simdFault(bytes);
  if (fault) throw new Error(fault);
  const kernel = new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports as unknown as Exports &
    Shared;
  new Uint16Array(kernel.memory.buffer, kernel.patternOf.value).set(buildPatternTable());
  new Uint8Array(kernel.memory.buffer, kernel.distances.value).set(DISTANCE_TABLE);
  return kernel;
}
