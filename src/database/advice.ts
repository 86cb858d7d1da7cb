// What to do about a database that cannot be opened.
import { messageOf } from '../setup-error.js';
import type { DatabaseLocation } from './connection.js';

/** The first whose pattern is found in the error's code or message applies. */
const ADVICE: Record<DatabaseLocation['engine'], readonly [cause: RegExp, fix: string][]> = {
  sqlite: [
    [
      // Windows words the error in the user's language, so it is known by the file that failed to load.
      /^ERR_DLOPEN_FAILED.*win32-x64-msvc/s,
      'on Windows, SQLite needs the Microsoft Visual C++ runtime, so install https://aka.ms/vs/17/release/vc_redist.x64.exe',
    ],
    [
      /^ERR_DLOPEN_FAILED|Cannot find module '@libsql/,
      'SQLite is not installed for this platform, so run npm ci on this machine, or use PostgreSQL',
    ],
  ],
  postgres: [
    [/open 'system'/, "remove sslrootcert=system from its URL, since Node.js's own root certificates are the default"],
    [
      /CERT|UNABLE_TO_VERIFY/,
      "its certificate cannot be verified, so add sslrootcert=/path/to/ca.pem to its URL, with your provider's CA certificate. To encrypt without verifying, use sslmode=no-verify; on Heroku, run heroku config:set PGSSLMODE=no-verify",
    ],
    [
      /does not support SSL/,
      'turn on TLS in the server, or add sslmode=disable to its URL if the network between the two is private',
    ],
    [
      /pg_hba\.conf.*(no encryption|SSL off)|SSL.* required/,
      'the server wants TLS, so put sslmode=verify-full in its URL, or sslmode=no-verify for a self-signed certificate',
    ],
  ],
};

const OTHERWISE = {
  sqlite: 'point DATABASE_URL at a new file or one of this bot, in a folder that it may write to',
  postgres: 'check that the server is running, and the user, password and database name in its URL',
};

export function adviceFor(engine: DatabaseLocation['engine'], error: unknown): string {
  const said = error instanceof Error && 'code' in error ? `${error.code} ${error.message}` : messageOf(error);
  return ADVICE[engine].find(([cause]) => cause.test(said))?.[1] ?? OTHERWISE[engine];
}
