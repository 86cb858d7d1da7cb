// A 429 that is no ordinary rate limit: it names no scope, or no wait. discord.js would retry it without a pause,
// which can get the address banned, and prolongs a ban.
import type { RESTOptions } from 'discord.js';
import { MINUTE, SECOND } from '../time.js';

type MakeRequest = RESTOptions['makeRequest'];

/** Even if Discord names a longer wait, one request a minute goes out to see whether the block is over. */
const LONGEST_PAUSE = MINUTE;
/** Cloudflare's error page, or its notice in JSON. */
const SHOWS_A_BAN = /error\D{0,40}1015\b|blocked from accessing our API/i;
const EVERY_ROUTE = '';

export const BLOCK_ADVICE =
  "Discord is refusing requests from this address (429). On a shared host, another customer's bot may have got it banned for some hours: wait, or ask the host for another address.";

interface Pause {
  readonly until: number;
  /** How long the next pause lasts, if Discord names no wait. */
  readonly backOff: number;
}

function tooManyRequests({ until }: Pause): ReturnType<MakeRequest> {
  const headers = { 'retry-after': String(Math.max(Math.ceil(until - performance.now()), 1) / SECOND) };
  return Promise.resolve(new Response(null, { status: 429, headers }) as Awaited<ReturnType<MakeRequest>>);
}

/** The transport copies the client's `makeRequest`, which may be guarded already. A second guard would log each pause twice. */
const GUARDED = new WeakSet<MakeRequest>();

/**
 * Pauses the route that got such a 429, or every route if the answer shows a ban on the address, which `onBlocked` is
 * told of. A paused request is answered here with the wait that is left, and does not reach the network.
 */
export function pausingWhenBlocked(makeRequest: MakeRequest, onBlocked: (waitMs: number) => void): MakeRequest {
  if (GUARDED.has(makeRequest)) return makeRequest;
  const pauses = new Map<string, Pause>();
  const inForce = (route: string): Pause | undefined => {
    const pause = pauses.get(route);
    return pause && performance.now() < pause.until ? pause : undefined;
  };

  function begin(route: string, namedMs: number): Pause {
    const now = performance.now();
    for (const [other, { until }] of pauses) if (until < now - LONGEST_PAUSE) pauses.delete(other);
    const backOff = pauses.get(route)?.backOff ?? SECOND;
    const length = Math.min(namedMs > 0 ? namedMs : backOff, LONGEST_PAUSE);
    const pause = { until: now + length, backOff: backOff * 2 };
    pauses.set(route, pause);
    if (route === EVERY_ROUTE) onBlocked(length);
    return pause;
  }

  const guarded: MakeRequest = async (url, init) => {
    const route = `${init.method} ${url}`;
    const pause = pauses.size > 0 && (inForce(EVERY_ROUTE) ?? inForce(route));
    if (pause) return tooManyRequests(pause);
    const response = await makeRequest(url, init);
    if (response.status !== 429) {
      if (pauses.size > 0) for (const over of [EVERY_ROUTE, route]) if (!inForce(over)) pauses.delete(over);
      return response;
    }
    const { headers } = response;
    const namedMs = Number(headers.get('retry-after')) * SECOND;
    // discord.js deals with Discord's ordinary limits.
    if (namedMs > 0 && (headers.has('x-ratelimit-scope') || headers.has('x-ratelimit-global'))) return response;
    const body = await response.text();
    const waitInBody = /"retry_after":\s*([\d.]+)/.exec(body)?.[1];
    const limited = SHOWS_A_BAN.test(body) ? EVERY_ROUTE : route;
    // A request that was sent before the pause began does not start another pause.
    return tooManyRequests(inForce(limited) ?? begin(limited, namedMs || Number(waitInBody) * SECOND));
  };
  GUARDED.add(guarded);
  return guarded;
}
