import { Routes } from 'discord.js';
import { describe, expect, it } from 'vitest';
import type { RegisteredCommand } from '../../src/playground/stand-in/index.js';
import { COMMANDS, connect } from './connect.js';

const option = (name: string, more = {}) => ({ type: 3, name, description: 'An option', ...more });
const command = (more: object) => [{ name: 'go', description: 'A command', ...more }];
const wordyChoices = Array.from({ length: 25 }, (_, at) => ({
  name: 'x',
  name_localizations: { de: 'x'.repeat(100) },
  value: `${at}`,
}));

describe('registered commands', () => {
  it('come back with defaults, and with translations only on request', async () => {
    const { discord, rest } = await connect();
    const route = Routes.applicationCommands(discord.botId);
    const [ping, play] = (await rest.get(route)) as RegisteredCommand[];
    expect(ping).toMatchObject({ type: 1, nsfw: false, contexts: null, integration_types: [0] });
    expect(ping).not.toHaveProperty('description_localizations');
    expect(play.options?.[0].options?.[0]).not.toHaveProperty('required');
    const query = new URLSearchParams({ with_localizations: 'true' });
    expect(await rest.get(route, { query })).toMatchObject([{ description_localizations: { fr: 'Sonner' } }, {}]);
  });

  it('keep their ids, and their versions until they change', async () => {
    const { discord, rest, channel } = await connect();
    const before = discord.commands(channel);
    const body = [{ ...COMMANDS[0], description: 'Changed' }, COMMANDS[1]];
    const after = (await rest.put(Routes.applicationCommands(discord.botId), { body })) as RegisteredCommand[];
    expect(after.map(({ id }) => id)).toEqual(before.map(({ id }) => id));
    expect(after.map(({ version }, at) => version === before[at].version)).toEqual([false, true]);
  });

  it('stay in their guild', async () => {
    const { discord, rest, channel } = await connect();
    await rest.put(Routes.applicationGuildCommands(discord.botId, discord.guildId), {
      body: command({ name: '五子棋' }),
    });
    expect(discord.commands(channel).map(({ name }) => name)).toEqual(['五子棋', 'ping', 'play']);
    expect(discord.commands(discord.addChannel({ kind: 'bot-dm' }))).toHaveLength(2);
  });

  it.each<[string, object]>([
    ['not a valid name', { name: 'Go' }],
    ['not a valid name', { name_localizations: { fr: 'deux mots' } }],
    ['1 to 100 characters', { description_localizations: { fr: 'x'.repeat(101) } }],
    ['not a Discord locale', { name_localizations: { zh: '棋' } }],
    ['follows an optional one', { options: [option('a'), option('b', { required: true })] }],
    ["a sibling's too", { options: [option('a'), option('b', { name_localizations: { fr: 'a' } })] }],
    ['mixed with options', { options: [option('a'), option('b', { type: 1 })] }],
    ['0 to 8000', { options: ['a', 'b', 'c', 'd'].map((name) => option(name, { choices: wordyChoices })) }],
    ['user install is not enabled', { integration_types: [0, 1] }],
    ['needs user install', { contexts: [0, 1, 2] }],
  ])('are refused: %s', async (reason, fields) => {
    const { discord, rest } = await connect();
    const put = rest.put(Routes.applicationCommands(discord.botId), { body: command(fields) });
    await expect(put).rejects.toMatchObject({ code: 50035 });
    expect(discord.violations).toEqual([expect.stringContaining(reason)]);
  });
});

it('describes the application', async () => {
  const { discord, rest } = await connect({ userInstall: true, interactionsEndpointUrl: 'http://127.0.0.1/hook' });
  expect(await rest.get(Routes.currentApplication())).toMatchObject({
    bot: { id: Buffer.from(discord.token.split('.')[0], 'base64').toString() },
    integration_types_config: { 0: {}, 1: {} },
    interactions_endpoint_url: 'http://127.0.0.1/hook',
  });
});
