import { setTimeout as sleep } from 'node:timers/promises';

const LOCK_PATIENCE_MS = 2000;
const LOCK_POLL_MS = 5;

export function isLocked(error: unknown): boolean {
  return error instanceof Error && 'code' in error && String(error.code).startsWith('SQLITE_BUSY');
}

/** Waits for another process's lock. SQLite's own busy timeout would block the event loop, and with it every other click. */
export async function whenUnlocked<T>(attempt: () => T | Promise<T>): Promise<T> {
  for (let waited = 0; ; waited += LOCK_POLL_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!isLocked(error) || waited >= LOCK_PATIENCE_MS) throw error;
      await sleep(LOCK_POLL_MS);
    }
  }
}
