import { type Reply, replyForCode } from './errors.js';
import type { Fault, RecordedRequest } from './model.js';

/** Injected faults, each waiting for the requests that it matches. */
export class Faults {
  private readonly remaining = new Map<Fault, number>();

  /** Returns a function that cancels it. */
  add(fault: Fault): () => void {
    const own = { ...fault };
    if (own.times !== 0) this.remaining.set(own, own.times ?? 1);
    return () => void this.remaining.delete(own);
  }

  take(request: RecordedRequest): Fault | undefined {
    for (const [fault, times] of this.remaining) {
      if (fault.method && fault.method.toUpperCase() !== request.method) continue;
      if (request.path.search(fault.path) < 0 || (fault.when && !fault.when(request))) continue;
      if (times > 1) this.remaining.set(fault, times - 1);
      else this.remaining.delete(fault);
      return fault;
    }
    return undefined;
  }
}

/** Nothing for a fault that only delays, hangs or resets. */
export function replyOf({ status, code, retryAfter, ban, unscoped, redirect }: Fault): Reply | undefined {
  if (redirect) return { status: 302, headers: { location: redirect } };
  const wait = retryAfter ?? (status === 429 ? 0.05 : undefined);
  const named: Reply['headers'] = wait === undefined || unscoped ? {} : { 'retry-after': wait };
  if (ban) return { status: 429, headers: { ...named, 'content-type': 'text/html' }, body: '<h1>Error 1015</h1>' };
  if (wait === undefined) return status || code ? replyForCode(code, status) : undefined;
  const body = { message: 'You are being rate limited.', retry_after: wait, global: false, code };
  return { status: 429, headers: unscoped ? {} : { ...named, 'x-ratelimit-scope': 'user' }, body };
}
