import { once } from 'node:events';
import { get } from 'node:http';
import { Events, PermissionFlagsBits, Routes } from 'discord.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { startPlayground } from '../../src/playground/index.js';
import type { ActionResult, Named } from '../../src/playground/page/protocol.js';
import { COMMANDS, EPHEMERAL, LOAD, logIn } from './connect.js';

async function start(port?: number) {
  const playground = await startPlayground({ port });
  onTestFinished(() => playground.close());
  const post = (member: string, action: object) =>
    fetch(`${playground.url}/actions?member=${member}`, { method: 'POST', body: JSON.stringify(action) });
  const act = async (member: string, action: object): Promise<ActionResult> => (await post(member, action)).json();
  const look = async (member: string) => (await act(member, { type: 'locale', locale: 'fr' })).state;
  return { ...playground, post, act, look };
}

async function statusOf(url: string, headers: Record<string, string>) {
  const [response] = await once(get(url, { headers }), 'response');
  response.destroy();
  return response.statusCode;
}

describe('the playground', () => {
  it('shows private replies and guarded commands only to their member', async () => {
    const playground = await start(0);
    const client = await logIn(playground);
    const guarded = { name: 'admin', description: 'Admin', defaultMemberPermissions: PermissionFlagsBits.ManageGuild };
    await client.application.commands.set([COMMANDS[0], guarded]);
    client.on(Events.InteractionCreate, (interaction) => {
      if (interaction.isCommand()) void interaction.reply({ content: interaction.locale, flags: EPHEMERAL });
    });

    const { channels, commands } = await playground.look('Bob');
    expect(commands.map(({ name }) => name)).toEqual(['ping']);
    const ping = { type: 'command', channelId: channels[0].id, name: 'ping', options: {} };
    const { messages } = (await playground.act('Bob', ping)).state;
    expect(messages).toMatchObject([{ content: 'fr' }]);
    expect(await playground.look('Alice')).toMatchObject({ messages: [], commands: [{}, { name: 'admin' }] });

    const dismiss = { type: 'dismiss', messageId: messages[0].id };
    expect((await playground.act('Alice', dismiss)).error).toBe('That message is gone');
    expect((await playground.act('Bob', dismiss)).state.messages).toEqual([]);
  });

  it("shows the bot's threads, takes commands there, and keeps each place's last ping", async () => {
    const playground = await start(0);
    const client = await logIn(playground);
    await client.application.commands.set([COMMANDS[0]]);
    client.on(Events.InteractionCreate, (interaction) => {
      if (interaction.isCommand()) void interaction.reply('pong');
    });
    const post = async (route: `/${string}`, body: object) => ((await client.rest.post(route, { body })) as Named).id;

    const { channels, members } = await playground.look('Heidi');
    expect(members.map(({ name }) => name[0]).join('')).toBe('ABCDEFGH');
    const parentId = channels[0].id;
    const id = await post(Routes.threads(parentId), { name: 'Round 1', type: 11 });
    const pings = [];
    for (const channelId of [parentId, id, parentId]) {
      const messageId = await post(Routes.channelMessages(channelId), { content: `<@${members[7].id}>` });
      pings.push({ channelId, messageId });
    }

    const { state } = await playground.act('Heidi', { type: 'command', channelId: id, name: 'ping', options: {} });
    expect(state.threads).toEqual([{ id, parentId, name: 'Round 1', archived: false }]);
    expect(state.messages.at(-1)).toMatchObject({ channelId: id, content: 'pong' });
    expect([state.viewer.pings, state.members[0].pings]).toEqual([pings.slice(1), []]);
  });

  it("hands the bot a picked file, and takes no link or size on the page's word", async () => {
    const playground = await start(0);
    const client = await logIn(playground);
    await client.application.commands.set([LOAD]);
    client.on(Events.InteractionCreate, async (interaction) => {
      if (!interaction.isChatInputCommand()) return;
      const { name, size, url } = interaction.options.getAttachment('file', true);
      const data = Buffer.from(await (await fetch(url)).arrayBuffer());
      await interaction.reply(`${name} ${size} ${data.toString('hex')}`);
    });

    const { channels } = await playground.look('Bob');
    const files = [{ option: 'file', name: 'game.sgf', base64: 'AP8=', size: 9, url: playground.url }];
    const load = { type: 'command', channelId: channels[0].id, name: 'load', options: {}, files };
    expect((await playground.act('Bob', load)).state.messages).toMatchObject([{ content: 'game.sgf 2 00ff' }]);
  });

  it('refuses foreign hosts and origins, as its stand-in does', async () => {
    const { url, apiUrl } = await start(0);
    expect(await statusOf(`${url}/states`, { origin: url })).toBe(200);
    for (const address of [`${url}/states`, `${apiUrl}/v10/gateway/bot`]) {
      expect(await statusOf(address, { host: 'example.com' })).toBe(403);
      expect(await statusOf(address, { origin: 'http://example.com' })).toBe(403);
    }
  });

  it('sends states over a WebSocket, to its own page alone', async () => {
    const { url } = await start(0);
    const open = (origin: string) => new WebSocket(`${url.replace('http', 'ws')}/states?member=Bob`, { origin });
    const [state] = await once(open(url), 'message');
    expect(JSON.parse(String(state)).viewer.name).toBe('Bob');
    await expect(once(open('http://example.com'), 'open')).rejects.toThrow('401');
  });

  it('refuses a malformed action, and files that are not the page', async () => {
    const { url, post } = await start(0);
    expect((await post('Alice', { type: 'locale', locale: 'elvish' })).status).toBe(400);
    expect(await statusOf(`${url}/..%2Findex.js`, {})).toBe(404);
  });

  it('finds a free port unless it is given one', async () => {
    const [first, second] = [await start(), await start()];
    expect(second.url).not.toBe(first.url);
    await expect(start(Number(new URL(first.url).port))).rejects.toMatchObject({ code: 'EADDRINUSE' });
  });
});
