/** The part of pino's interface that the bot uses; `console` fits too. */
export interface Log {
  debug(details: object, message: string): void;
  warn(details: object, message: string): void;
  error(details: object, message: string): void;
}
