// What `start` and `doctor` both ask Discord before any connection is made, with each failure put as its fix.
import { type APIApplication, DiscordAPIError, type REST, Routes } from 'discord.js';
import { checkRegistration, type Registration } from '../bot/registration.js';
import { type Config, TOKEN_SOURCE } from '../config.js';
import { BLOCK_ADVICE } from '../discord/block.js';
import { isRateLimit } from '../discord/errors.js';
import { inviteLink } from '../discord/permissions.js';
import { messageOf, SetupError } from '../setup-error.js';

export const BAD_TOKEN = `Discord rejected DISCORD_TOKEN: ${TOKEN_SOURCE}, and use the new token.`;
export const ENDPOINT_SET =
  'The application has an Interactions Endpoint URL, which takes every click away from this bot: clear it in the Developer Portal, under General Information.';

export const INVITE_NOTE =
  'Its permissions are for tournaments and the daily puzzle, and Attach Files for pictures. Plain games need none.';

export function explainFailure(error: unknown, { apiUrl }: Config): SetupError {
  if (error instanceof DiscordAPIError && error.status === 401) return new SetupError(BAD_TOKEN);
  if (isRateLimit(error)) return new SetupError(BLOCK_ADVICE);
  const fix = apiUrl
    ? 'check DISCORD_API_URL, or leave it empty for Discord itself'
    : 'check the network and discordstatus.com';
  return new SetupError(`Discord's API did not answer as expected (${messageOf(error)}): ${fix}.`);
}

export async function fetchApplication(rest: REST, config: Config): Promise<APIApplication> {
  try {
    const application = (await rest.get(Routes.currentApplication())) as APIApplication;
    if (!application.id) throw new Error('no application in its answer');
    return application;
  } catch (error) {
    throw explainFailure(error, config);
  }
}

export function fetchRegistration(rest: REST, application: APIApplication, config: Config): Promise<Registration> {
  return checkRegistration(rest, application, config.guildId).catch((error: unknown) => {
    if (!(config.guildId && error instanceof DiscordAPIError && [403, 404].includes(error.status))) {
      throw explainFailure(error, config);
    }
    throw new SetupError(
      `The bot is not in the server that DISCORD_GUILD_ID names: correct the id, or invite it with ${inviteLink(application.id)}`,
    );
  });
}
