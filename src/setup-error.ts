/** Something the person running the bot has to fix. Its message is one line that names the fix, and holds no secret. */
export class SetupError extends Error {
  override name = 'SetupError';
}

export function messageOf(error: unknown): string {
  // A refused connection to a name with several addresses has its reasons inside and no message of its own.
  if (error instanceof AggregateError && error.errors.length > 0) return messageOf(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).split('\n')[0];
}
