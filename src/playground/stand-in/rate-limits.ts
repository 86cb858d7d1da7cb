// Rate limits as Discord announces them. Only the 50 a second is documented; the other two figures are as reported.
import type { ServerResponse } from 'node:http';
import type { Reply } from './errors.js';
import type { RecordedRequest } from './model.js';

interface Limit {
  readonly requests: number;
  readonly perMs: number;
}

const GLOBAL: Limit = { requests: 50, perMs: 1000 };
const A_CHANNEL: Limit = { requests: 5, perMs: 5000 };
const A_TOKEN: Limit = { requests: 5, perMs: 2000 };
const PRUNE_ABOVE = 5000;

export class RateLimits {
  private readonly windows = new Map<string, { used: number; endsAt: number }>();

  /** Announces the request's limit in the response's headers, and returns the refusal if it is over a limit. */
  admit({ method, path }: RecordedRequest, response: ServerResponse): Reply | undefined {
    const [, kind, major] = /^\/(channels|webhooks)\/(\d+(?:\/interaction-[^/]+)?)/.exec(path) ?? [];
    if (!kind) return undefined;
    if (kind === 'channels') {
      const { remaining, seconds } = this.take('global', GLOBAL);
      if (remaining < 0) {
        response.setHeader('x-ratelimit-global', 'true');
        return refusal('global', seconds);
      }
    }
    const limit = kind === 'channels' ? A_CHANNEL : A_TOKEN;
    const { remaining, seconds } = this.take(`${method} ${major}`, limit);
    response.setHeader('x-ratelimit-bucket', `${kind}-${method}`);
    response.setHeader('x-ratelimit-limit', limit.requests);
    response.setHeader('x-ratelimit-remaining', Math.max(remaining, 0));
    response.setHeader('x-ratelimit-reset-after', seconds.toFixed(3));
    return remaining < 0 ? refusal('user', seconds) : undefined;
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

function refusal(scope: 'user' | 'global', seconds: number): Reply {
  return {
    status: 429,
    headers: { 'x-ratelimit-scope': scope, 'retry-after': Math.ceil(seconds) },
    body: { message: 'You are being rate limited.', retry_after: seconds, global: scope === 'global' },
  };
}
