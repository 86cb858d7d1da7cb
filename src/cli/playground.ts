import { type Environment, readConfig, TOKEN_SOURCE } from '../config.js';
import { startPlayground } from '../playground/index.js';
import { messageOf, SetupError } from '../setup-error.js';
import { runBot } from './start.js';

/** The real bot on a stand-in. It takes no address from the environment, so it cannot reach Discord or the real games. */
export async function runPlayground(
  { THINK_MS, SEARCH_WORKERS, LOG_LEVEL = 'warn' }: Environment,
  port: number | undefined,
): Promise<void> {
  const config = readConfig({ THINK_MS, SEARCH_WORKERS, LOG_LEVEL, DATABASE_URL: 'sqlite::memory:' });
  const playground = await startPlayground({ port }).catch((error: unknown) => {
    throw new SetupError(`Cannot open the playground (${messageOf(error)}): choose another --port.`);
  });
  try {
    await runBot({ ...config, apiUrl: playground.apiUrl }, playground.token, () => {
      console.log(`The playground is at ${playground.url} (its games last until you stop it).`);
      console.log(`To go live on Discord: ${TOKEN_SOURCE}; put it in .env as DISCORD_TOKEN=… and start again.`);
    });
  } finally {
    await playground.close();
  }
}
