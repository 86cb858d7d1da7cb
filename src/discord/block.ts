// A 429 that is no ordinary rate limit, such as a ban on a shared host's address. discord.js would retry one that
// names no wait without a pause, which prolongs the ban.
import type { RESTOptions } from 'discord.js';
import { MINUTE, SECOND } from '../time.js';

type MakeRequest = RESTOptions['makeRequest'];

/** However long a ban is said to last, one request a minute looks whether it is over. */
const LONGEST_PAUSE = MINUTE;

export const BLOCK_ADVICE =
  "Discord is refusing requests from this address (429). On a shared host, another customer's bot may have got it banned for some hours: wait, or ask the host for another address.";

function tooManyRequests(waitMs: number): ReturnType<MakeRequest> {
  const headers = { 'retry-after': String(waitMs / SECOND) };
  return Promise.resolve(new Response(null, { status: 429, headers }) as Awaited<ReturnType<MakeRequest>>);
}

/** Our own client is guarded already when the games take its options, and a second guard would log each pause twice. */
const GUARDED = new WeakSet<MakeRequest>();

/** While blocked, requests are answered here with the wait that is left, and none reaches the network. */
export function pausingWhenBlocked(makeRequest: MakeRequest, onBlocked: (waitMs: number) => void): MakeRequest {
  if (GUARDED.has(makeRequest)) return makeRequest;
  let blockedUntil = 0;
  let backOff = SECOND;
  const guarded: MakeRequest = async (url, init) => {
    if (performance.now() < blockedUntil) return tooManyRequests(Math.ceil(blockedUntil - performance.now()));
    const response = await makeRequest(url, init);
    if (response.status !== 429) {
      backOff = SECOND;
      return response;
    }
    const named = Number(response.headers.get('retry-after')) * SECOND;
    // Discord's own limits name both a wait and a scope.
    if (named > 0 && response.headers.has('x-ratelimit-scope')) return response;
    await response.arrayBuffer();
    // Requests that were already on their way belong to the same refusal.
    if (performance.now() >= blockedUntil) {
      const pause = Math.min(named > 0 ? named : backOff, LONGEST_PAUSE);
      blockedUntil = performance.now() + pause;
      backOff *= 2;
      onBlocked(pause);
    }
    return tooManyRequests(Math.ceil(blockedUntil - performance.now()));
  };
  GUARDED.add(guarded);
  return guarded;
}
