// The network's code is read here, so that the event loop can check the processor without loading the network.
import { readFileSync } from 'node:fs';

export const NETWORK_CODE: BufferSource = readFileSync(new URL('network.wasm', import.meta.url));
