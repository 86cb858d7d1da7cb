// Rate limits as Discord announces them. Only the 50 a second is documented; the other two figures are as reported.
import type { Reply } from './errors.js';

interface Limit {
  readonly requests: number;
  readonly perMs: number;
}

const GLOBAL: Limit = { requests: 50, perMs: 1000 };
const A_CHANNEL: Limit = { requests: 5, perMs: 5000 };
const A_TOKEN: Limit = { requests: 5, perMs: 2000 };
const PRUNE_ABOVE = 5000;

export interface Admission {
  readonly headers: Record<string, string>;
  /** Set if the request is over a limit. */
  readonly refusal?: Reply;
}

export class RateLimits {
  private readonly windows = new Map<string, { used: number; endsAt: number }>();

  admit(method: string, path: string): Admission {
    const [, kind, major] = /^\/(channels|webhooks)\/(\d+(?:\/interaction-[^/]+)?)/.exec(path) ?? [];
    if (!kind) return { headers: {} };
    if (kind === 'channels') {
      const { remaining, seconds } = this.take('global', GLOBAL);
      if (remaining < 0) return refuse({ 'x-ratelimit-global': 'true' }, 'global', seconds);
    }
    const limit = kind === 'channels' ? A_CHANNEL : A_TOKEN;
    const { remaining, seconds } = this.take(`${method} ${major}`, limit);
    const headers = {
      'x-ratelimit-bucket': `${kind}-${method}`,
      'x-ratelimit-limit': String(limit.requests),
      'x-ratelimit-remaining': String(Math.max(remaining, 0)),
      'x-ratelimit-reset-after': seconds.toFixed(3),
    };
    return remaining < 0 ? refuse(headers, 'user', seconds) : { headers };
  }

  private take(key: string, { requests, perMs }: Limit): { remaining: number; seconds: number } {
    const now = performance.now();
    if (this.windows.size > PRUNE_ABOVE) {
      for (const [old, { endsAt }] of this.windows) if (endsAt <= now) this.windows.delete(old);
    }
    const known = this.windows.get(key);
    const window = known && known.endsAt > now ? known : { used: 0, endsAt: now + perMs };
    this.windows.set(key, window);
    return { remaining: requests - ++window.used, seconds: (window.endsAt - now) / 1000 };
  }
}

function refuse(headers: Record<string, string>, scope: 'user' | 'global', seconds: number): Admission {
  return {
    headers: { ...headers, 'x-ratelimit-scope': scope, 'retry-after': String(Math.ceil(seconds)) },
    refusal: {
      status: 429,
      body: { message: 'You are being rate limited.', retry_after: seconds, global: scope === 'global' },
    },
  };
}
