// Errors are known by their shape, not their class: a host bot's client may come from another copy of discord.js.
import { RESTJSONErrorCodes as Code, type DiscordAPIError, type RateLimitError } from 'discord.js';

const CONTENT_CODES: unknown[] = [
  Code.InvalidFormBodyOrContentType,
  Code.MissingPermissions,
  Code.RequestEntityTooLarge,
  Code.FileUploadedExceedsMaximumSize,
  Code.InvalidFileUploaded,
  Code.UnknownEmoji,
  Code.ExplicitContentCannotBeSentToTheDesiredRecipient,
  Code.AccessToFileUploadsHasBeenLimitedForThisGuild,
];

/** Discord answered with a 4xx. */
function isRejection(error: unknown): error is DiscordAPIError {
  return error instanceof Error && 'rawError' in error;
}

export function isRateLimit(error: unknown): error is RateLimitError {
  return error instanceof Error && 'retryAfter' in error;
}

export function isDiscordError(error: unknown): boolean {
  return isRateLimit(error) || (error instanceof Error && 'requestBody' in error);
}

export function codeOf(error: unknown): number | string | null {
  return isRejection(error) ? error.code : null;
}

/** How many milliseconds to wait before trying again. Null for a 4xx: repeating one gets the host's address banned. */
export function retryDelay(error: unknown): number | null {
  if (isRateLimit(error)) return error.retryAfter;
  return !isRejection(error) || error.code === Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached ? 0 : null;
}

/** Discord's code if it refuses a request, or null if it carries it out. Rejects if Discord could not answer. */
export async function refusalCodeOf(request: Promise<unknown>): Promise<number | string | null> {
  try {
    await request;
    return null;
  } catch (error) {
    if (retryDelay(error) !== null) throw error;
    return codeOf(error) ?? 0;
  }
}

/** Whether the same request might succeed without its picture or emoji. */
export function blamesContent(error: unknown): boolean {
  if (!isRejection(error)) return false;
  return CONTENT_CODES.includes(error.code) || error.status === 413 || (error.status === 400 && !error.code);
}

/** What may be logged of an error. Discord's errors also carry the request's URL, which holds a token. */
export function loggable(error: unknown): object {
  if (isRejection(error)) return { error: error.message, code: error.code, status: error.status, method: error.method };
  if (isRateLimit(error)) return { error: 'Rate limited', retryAfter: error.retryAfter };
  return { error: error instanceof Error ? (error.stack ?? error.message) : String(error) };
}
