import { once } from 'node:events';
import { type Client, Events } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { openApiValidator } from '../support/openapi.js';
import { button, connect, logIn, nextInteraction, row, text, v2 } from './connect.js';

describe('the gateway', () => {
  it('refuses a wrong token, as REST does', async () => {
    const { discord } = await connect();
    await expect(logIn({ apiUrl: discord.apiUrl, token: 'wrong' })).rejects.toMatchObject({ code: 'TokenInvalid' });
    const socket = new WebSocket(discord.apiUrl.replace('http', 'ws'));
    await once(socket, 'message');
    socket.send(JSON.stringify({ op: 2, d: { token: 'wrong' } }));
    expect((await once(socket, 'close'))[0]).toBe(4004);
  });

  it('sends an event to every connection of its shard, and DMs to shard 0', async () => {
    const { discord, alice } = await connect({ shards: 2 });
    const clients = await Promise.all([0, 1, 1].map((id) => logIn(discord, { shards: [id], shardCount: 2 })));
    const received = (client: Client) => nextInteraction(client).then(({ id }) => id);
    const firstOfEach = Promise.all(clients.map(received));
    const guildId = String((400_000_000_001n << 22n) + 2n);
    const inGuild = discord.command(alice, discord.addChannel({ guildId }), 'ping');
    const inDm = discord.command(alice, discord.addChannel({ kind: 'bot-dm' }), 'ping');
    expect(await firstOfEach).toEqual([inDm.id, inGuild.id, inGuild.id]);
  });

  it('replays what a resumed session missed', async () => {
    const { discord, client, alice, channel } = await connect();
    const resumed = once(client, Events.ShardResume);
    discord.dropGateway();
    const missed = discord.command(alice, channel, 'ping');
    expect((await nextInteraction(client)).id).toBe(missed.id);
    await resumed;
  });

  it('can close with a fatal code', async () => {
    const { discord, client } = await connect();
    const disconnected = new Promise((resolve) => client.once(Events.ShardDisconnect, resolve));
    discord.dropGateway(4014);
    expect(await disconnected).toMatchObject({ code: 4014 });
  });
});

describe('an injected fault', () => {
  it('fails the matching requests, as often as asked or until cancelled', async () => {
    const { discord, post } = await connect();
    const when = ({ body }: { body: unknown }) => JSON.stringify(body).includes('doomed');
    discord.inject({ method: 'POST', path: /messages$/, when, code: 50035, times: 2 });
    discord.inject({ path: /messages$/, status: 403 })();
    await post({ content: 'spared' });
    await expect(post({ content: 'doomed' })).rejects.toMatchObject({ code: 50035, status: 400 });
    await expect(post({ content: 'doomed' })).rejects.toMatchObject({ code: 50035 });
    await post({ content: 'doomed' });
    expect(discord.violations).toEqual([]);
  });

  it.each([
    [{ retryAfter: 0.01 }, [429, 200], 1],
    [{ status: 502 }, [502, 200], 1],
    [{ reset: true }, [0, 200], 1],
    [{ status: 500, afterEffect: true }, [500, 200], 2],
  ])('%j makes discord.js try again', async (fault, statuses, posted) => {
    const { discord, channel, post } = await connect();
    discord.inject({ path: /messages$/, ...fault });
    await post({ content: 'hello' });
    expect(discord.requests.slice(-2).map(({ status }) => status)).toEqual(statuses);
    expect(discord.messages(channel)).toHaveLength(posted);
  });

  it('excuses the second acknowledgement that it causes', async () => {
    const { discord, ping } = await connect();
    discord.inject({ path: /callback$/, status: 500, afterEffect: true });
    const { sent, callback } = await ping();
    await expect(callback(4, { content: 'hello' })).rejects.toMatchObject({ code: 40060 });
    expect(sent).toMatchObject({ acknowledgements: 2, callbackType: 4 });
    expect(discord.violations).toEqual([]);
  });

  it('can hold an answer until it is too late', async () => {
    const { discord, ping } = await connect();
    discord.inject({ path: /callback$/, delayMs: 3050 });
    await expect((await ping()).callback(5)).rejects.toMatchObject({ code: 10062 });
  });
});

describe('the records', () => {
  it('can be turned off, leaving the count', async () => {
    const { discord, channel, post } = await connect({ record: false });
    const before = discord.requestCount;
    await post({ content: 'hello' });
    expect(discord.requestCount).toBe(before + 1);
    expect(discord.requests).toEqual([]);
    expect(discord.messages(channel)).toHaveLength(1);
  });

  it.skipIf(!process.env.DISCORD_OPENAPI)("hold what does not fit Discord's OpenAPI file", async () => {
    const { discord, ping } = await connect({ validate: openApiValidator() });
    const { callback, edit, followUp } = await ping();
    await callback(4, v2(text('hello'), row(button('a'))));
    await followUp(v2(text('hello')));
    expect(discord.violations).toEqual([]);
    await edit(v2(row({ ...button('a'), style: 'loud' })));
    expect(discord.violations).toEqual([expect.stringMatching(/@original: OpenAPI: .*style/)]);
  });
});
