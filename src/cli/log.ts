import { type Logger, pino } from 'pino';
import type { Config } from '../config.js';

/** Readable on a terminal and JSON elsewhere. Nothing is meant to log the token; it is struck out all the same. */
export async function createLog(level: Config['logLevel'], token: string): Promise<Logger> {
  const options = { level, base: null, hooks: { streamWrite: (line: string) => line.replaceAll(token, '[token]') } };
  if (!process.stdout.isTTY) return pino(options);
  const { default: pretty } = await import('pino-pretty');
  return pino(options, pretty({ sync: true, singleLine: true, translateTime: 'SYS:HH:MM:ss' }));
}
