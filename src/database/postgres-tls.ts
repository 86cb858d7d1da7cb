// `sslmode` and `sslrootcert` as psql reads them, where pg differs.
import { SetupError } from '../setup-error.js';

/** The modes to try in turn. `no-verify` is pg's own, which some hosts' URLs use. */
const ATTEMPTS: Record<string, string[]> = {
  disable: ['disable'],
  allow: ['disable', 'prefer'],
  prefer: ['prefer', 'disable'],
  require: ['require'],
  'no-verify': ['require'],
  'verify-ca': ['verify-ca'],
  'verify-full': ['verify-full'],
};

/** The URLs to give pg, in order. The default, `prefer`, suits Heroku, which requires TLS and names no mode. */
export function tlsAttempts(address: string): URL[] {
  const base = new URL(address);
  const query = base.searchParams;
  const trustsPublicRoots = query.get('sslrootcert') === 'system';
  const named = query.get('sslmode') ?? (process.env.PGSSLMODE || null);
  if (named === null && query.has('ssl') && !trustsPublicRoots) return [base];

  const mode = named ?? (trustsPublicRoots ? 'verify-full' : 'prefer');
  if (!Object.hasOwn(ATTEMPTS, mode)) {
    throw new SetupError('sslmode must be disable, allow, prefer, require, verify-ca or verify-full.');
  }
  if (trustsPublicRoots) {
    // Anyone can get a certificate from a public authority, so only checking the name makes them worth trusting.
    if (mode !== 'verify-full') throw new SetupError(`sslrootcert=system needs sslmode=verify-full, not ${mode}.`);
    query.delete('sslrootcert');
  }
  return ATTEMPTS[mode].map((attempt) => {
    const url = new URL(base);
    url.searchParams.set('sslmode', attempt);
    url.searchParams.set('uselibpqcompat', 'true');
    return url;
  });
}
