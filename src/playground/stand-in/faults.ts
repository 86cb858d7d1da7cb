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

/** How long a rate limit asks the bot to wait, in seconds, if the fault is one. */
export function retryAfterOf(fault: Fault): number | undefined {
  return fault.retryAfter ?? (fault.status === 429 ? 0.05 : undefined);
}

/** Nothing for a fault that only delays or resets. */
export function replyOf(fault: Fault): Reply | undefined {
  const wait = retryAfterOf(fault);
  if (wait !== undefined) {
    const body = { message: 'You are being rate limited.', retry_after: wait, global: false, code: fault.code };
    return { status: 429, body };
  }
  return fault.status || fault.code ? replyForCode(fault.code, fault.status) : undefined;
}
