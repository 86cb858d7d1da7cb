const ERRORS = {
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownGuild: [404, 10004, 'Unknown Guild'],
  unknownUser: [404, 10013, 'Unknown User'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  tooManyOldEdits: [429, 30046, 'Maximum number of edits to messages older than 1 hour reached'],
  tooLarge: [413, 40005, 'Request entity too large'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  tooManyFollowUps: [400, 40094, 'This interaction has hit the maximum number of follow up messages'],
  missingAccess: [403, 50001, 'Missing Access'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  archivedThread: [400, 50083, 'Thread is archived'],
  entryPointLeftOut: [400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation"],
  lockedThread: [403, 160005, 'Thread is locked'],
  tooManyThreads: [400, 160006, 'Maximum number of active threads reached'],
  unauthorized: [401, 0, '401: Unauthorized'],
  unknownRoute: [404, 0, '404: Not Found'],
} as const;

export type ErrorKind = keyof typeof ERRORS;

export interface Reply {
  status: number;
  headers?: Record<string, string | number>;
  /** Bytes are sent as a file, text as it is, and anything else as JSON. */
  body?: unknown;
}

/** A refusal as Discord sends it. */
export class DiscordError extends Error {
  constructor(
    readonly kind: ErrorKind,
    readonly problems: string[] = [],
  ) {
    super([ERRORS[kind][2], ...problems].join(': '));
  }

  get reply(): Reply {
    const [status, code, message] = ERRORS[this.kind];
    const details = this.problems.map((problem) => ({ code: 'INVALID', message: problem }));
    return { status, body: { code, message, errors: details.length > 0 ? { _errors: details } : undefined } };
  }
}

export function rejectProblems(problems: string[]): void {
  if (problems.length > 0) throw new DiscordError('invalidBody', problems);
}

export function lengthProblems(what: string, text: unknown, min: number, max: number): string[] {
  const length = typeof text === 'string' ? [...text].length : 0;
  return length < min || length > max ? [`${what} must have ${min} to ${max} characters, not ${length}`] : [];
}

export function countProblems(what: string, count: number, min: number, max: number): string[] {
  return count < min || count > max ? [`${what} must number ${min} to ${max}, not ${count}`] : [];
}

export function duplicateProblems(what: string, values: unknown[]): string[] {
  return values.filter((value, at) => values.indexOf(value) !== at).map((value) => `${what} "${value}" is repeated`);
}

/** The reply for an injected error, with Discord's own status and wording where the code is known. */
export function replyForCode(code: number | undefined, status: number | undefined): Reply {
  const known = code ? Object.values(ERRORS).find((error) => error[1] === code) : undefined;
  return { status: status ?? known?.[0] ?? 400, body: { code: code ?? 0, message: known?.[2] ?? 'Injected fault' } };
}
