// The search's code is read here, so that the event loop can check the processor without starting it.
import { readFileSync } from 'node:fs';

export const SEARCH_CODE: BufferSource = readFileSync(new URL('search.wasm', import.meta.url));
