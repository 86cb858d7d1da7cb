// The network's code is read here, so that the event loop can check the processor without loading the network.
import { readFileSync } from 'node:fs';

export const NETWORK_CODE: BufferSource = readFileSync(new URL('network.wasm', import.meta.url));

/** Why this machine cannot run the code, or null if it can. */
export function simdFault(code: BufferSource): string | null {
  if (WebAssembly.validate(code)) return null;
  return 'The search needs a processor with SSE4.1 or NEON. On a virtual machine, set the CPU type to "host".';
}
