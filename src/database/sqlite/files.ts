// The files beside a SQLite database. They hold members' ids and live tokens, so they are their owner's alone.
import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { DAY } from '../../time.js';

const [OWN_FILE, OWN_FOLDER] = [0o600, 0o700];
const OPEN_TO_OTHERS = 0o077;
/** Marks a folder that all users share, such as /tmp. */
const STICKY = 0o1000;
const COPY_MARKS = { upgrade: '.before-format-', restore: '.before-restore-' };
/** A member who is erased from the database must not live on in a copy for long. */
const COPY_LIFE = 7 * DAY;

/** An empty file, unless there is one. SQLite gives its `-wal` and `-shm` files the same permissions. */
export function createPrivateFile(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: OWN_FOLDER });
  // Opening and closing a database that this process has open would drop SQLite's locks on it.
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: OWN_FILE });
}

/** For files that an earlier release made, or that were copied in. A folder that holds other things too is left as it is. */
export function makePrivate(path: string): void {
  const folder = dirname(path);
  const names = readdirSync(folder).filter((name) => name !== 'lost+found');
  const own = names.filter((name) => name.startsWith(basename(path)));
  for (const name of own) closeToOthers(join(folder, name));
  if (own.length === names.length) closeToOthers(folder);
}

function closeToOthers(path: string): void {
  try {
    const { mode } = statSync(path);
    if (mode & OPEN_TO_OTHERS && !(mode & STICKY)) chmodSync(path, mode & ~OPEN_TO_OTHERS);
  } catch {
    // It is another user's, or on a disk without permissions, such as FAT. Neither need stop the games.
  }
}

/** Where the database is copied before it is migrated to `format`. */
export function copyBefore(path: string, format: number): string {
  return `${path}${COPY_MARKS.upgrade}${format}`;
}

/** Moves a database out of a restored one's way, with the log that holds its last changes. Null if there is none. */
export function moveAside(path: string): string | null {
  const now = new Date();
  const kept = `${path}${COPY_MARKS.restore}${now.getTime()}`;
  for (const suffix of ['', '-wal', '-shm'].filter((each) => existsSync(path + each))) {
    renameSync(path + suffix, kept + suffix);
    // Its week counts from now, however long ago it was written.
    utimesSync(kept + suffix, now, now);
  }
  return existsSync(kept) ? kept : null;
}

/** A copy is written under this name and then renamed, so that one which was cut short never has the real name. */
export function partialOf(file: string): string {
  return `${file}.partial-${randomUUID()}`;
}

/** Deletes the copies that are over a week old, and returns their paths. */
export function deleteOldCopies(path: string): string[] {
  // The system's clock, since that is what dated the files.
  const now = Date.now();
  const old = readdirSync(dirname(path))
    .filter((name) => Object.values(COPY_MARKS).some((mark) => name.startsWith(basename(path) + mark)))
    .map((name) => join(dirname(path), name))
    .filter((copy) => (statSync(copy, { throwIfNoEntry: false })?.mtimeMs ?? now) < now - COPY_LIFE);
  for (const copy of old) rmSync(copy, { force: true });
  return old;
}
