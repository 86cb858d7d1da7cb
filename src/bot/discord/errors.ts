import { DiscordAPIError, HTTPError, RateLimitError, RESTJSONErrorCodes } from 'discord.js';

export function codeOf(error: unknown): number | string | null {
  return error instanceof DiscordAPIError ? error.code : null;
}

/** A 4xx will be the same next time, and repeating it gets the host's address banned. Anything else may pass. */
export function isPermanent(error: unknown): boolean {
  return (
    error instanceof DiscordAPIError &&
    error.code !== RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached
  );
}

const CONTENT_CODES: unknown[] = [
  RESTJSONErrorCodes.InvalidFormBodyOrContentType,
  RESTJSONErrorCodes.MissingPermissions,
  RESTJSONErrorCodes.RequestEntityTooLarge,
  RESTJSONErrorCodes.FileUploadedExceedsMaximumSize,
  RESTJSONErrorCodes.InvalidFileUploaded,
  RESTJSONErrorCodes.UnknownEmoji,
  RESTJSONErrorCodes.ExplicitContentCannotBeSentToTheDesiredRecipient,
  RESTJSONErrorCodes.AccessToFileUploadsHasBeenLimitedForThisGuild,
];

/** Whether the same request might succeed without its picture or emoji. */
export function blamesContent(error: unknown): boolean {
  if (!(error instanceof DiscordAPIError)) return false;
  return CONTENT_CODES.includes(error.code) || error.status === 413 || (error.status === 400 && !error.code);
}

/** What may be logged of an error. Discord's errors also carry the request's URL, which holds a token. */
export function loggable(error: unknown): object {
  if (error instanceof DiscordAPIError) {
    return { error: error.message, code: error.code, status: error.status, method: error.method };
  }
  if (error instanceof RateLimitError) return { error: 'Rate limited', retryAfter: error.retryAfter };
  return { error: error instanceof Error ? (error.stack ?? error.message) : String(error) };
}

export function isDiscordError(error: unknown): boolean {
  return error instanceof DiscordAPIError || error instanceof HTTPError || error instanceof RateLimitError;
}
