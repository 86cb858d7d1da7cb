import { createRequire } from 'node:module';
import { DiscordAPIError } from 'discord.js';
import { expect, test } from 'vitest';
import { blamesContent, codeOf, loggable, retryDelay } from '../../src/discord/errors.js';

test("the errors of a host bot's own copy of discord.js are understood", () => {
  const require = createRequire(import.meta.url);
  delete require.cache[require.resolve('@discordjs/rest')];
  const { DiscordAPIError: ForeignError } = require('@discordjs/rest');
  const error = new ForeignError(
    { code: 50013, message: 'Missing Permissions' },
    50013,
    403,
    'PATCH',
    '/webhooks/1/secret',
    {},
  );
  expect(error).not.toBeInstanceOf(DiscordAPIError);
  expect([codeOf(error), retryDelay(error), blamesContent(error)]).toEqual([50013, null, true]);
  expect(JSON.stringify(loggable(error))).not.toContain('secret');
  expect(retryDelay(new Error('socket hang up'))).toBe(0);
});
