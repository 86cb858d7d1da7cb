import { SECOND } from '../../time.js';

/** `aMinute` counts refused imports too, since those cost a download and a reading. */
export const LIMITS = { megabytes: 2, characters: 4000, aMinute: 10, downloadMs: 10 * SECOND } as const;
