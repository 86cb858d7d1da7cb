import { type ChatInputCommandInteraction, PermissionFlagsBits, Routes } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { button, connect, EPHEMERAL, nextInteraction, row, text, V2, v2 } from './connect.js';

describe('a command', () => {
  it('reaches discord.js with typed options and resolved members', async () => {
    const { discord, client, alice, bob, channel } = await connect();
    alice.locale = 'ja';
    const sent = discord.command(alice, channel, 'play start', { opponent: bob.id, size: '5', open: true });
    const received = (await nextInteraction(client)) as ChatInputCommandInteraction;
    expect(received).toMatchObject({ locale: 'ja', channelId: channel.id, guildId: discord.guildId, context: 0 });
    expect(received.options.getSubcommand()).toBe('start');
    expect(received.options.getUser('opponent')?.username).toBe('Bob');
    expect(received.options.getInteger('size')).toBe(5);

    const { resource } = await received.reply({ content: `<@${bob.id}>`, withResponse: true });
    await sent.answered;
    expect(sent).toMatchObject({ callbackType: 4, acknowledgements: 1 });
    expect(discord.messages(channel)).toMatchObject([{ id: resource?.message?.id, pinged: [bob.id] }]);
    expect(discord.violations).toEqual([]);
  });

  it("is refused where Discord's client would refuse it", async () => {
    const { discord, alice, channel } = await connect();
    expect(() => discord.command(alice, channel, 'nothing')).toThrow('not registered');
    expect(() => discord.command(alice, channel, 'play')).toThrow('not a whole command');
    expect(() => discord.command(alice, channel, 'play start', { size: 10 })).toThrow('from 3 to 9');
    expect(() => discord.command(alice, channel, 'play start', { pace: 'week' })).toThrow('one of');
    expect(() => discord.command(alice, channel, 'play start', { colour: 'red' })).toThrow('no option');
    expect(() => discord.command(alice, discord.addChannel({ kind: 'group-dm' }), 'ping')).toThrow('user install');
  });
});

describe('an acknowledgement', () => {
  it('is accepted once', async () => {
    const { discord, ping } = await connect();
    const { sent, callback } = await ping();
    await callback(4, { content: 'one' });
    await expect(callback(4, { content: 'two' })).rejects.toMatchObject({ code: 40060 });
    expect(sent.acknowledgements).toBe(2);
    expect(discord.violations).toEqual([expect.stringContaining('already been acknowledged')]);
  });

  it('is too late after three seconds', async () => {
    const { ping } = await connect();
    const { sent, callback, followUp } = await ping();
    await expect(sent.answered).rejects.toThrow('/ping was not answered');
    await expect(callback(4, { content: 'late' })).rejects.toMatchObject({ code: 10062 });
    await expect(followUp({ content: 'late' })).rejects.toMatchObject({ code: 10015 });
  });

  it('must suit the interaction', async () => {
    const { callback } = await (await connect()).ping();
    await expect(callback(7, { content: 'no message to update' })).rejects.toMatchObject({ code: 50035 });
    await expect(callback(5, { flags: V2 })).rejects.toMatchObject({ code: 50035 });
  });
});

describe('a token', () => {
  it('reads, edits and deletes its messages for 15 minutes', async () => {
    const { discord, channel, ping } = await connect();
    const { sent, callback, followUp, get, edit, remove } = await ping();
    await callback(4, { content: 'first' });
    await followUp({ content: 'second' });
    discord.advanceClock(14 * 60_000);
    await edit({ content: 'changed' }, sent.messages[1].id);
    expect(await get()).toMatchObject({ content: 'first' });
    await remove();
    await expect(get()).rejects.toMatchObject({ code: 10008 });
    expect(discord.messages(channel)).toMatchObject([{ content: 'changed' }]);
    discord.advanceClock(2 * 60_000);
    await expect(followUp({ content: 'third' })).rejects.toMatchObject({ code: 50027, status: 401 });
  });

  it('fills a placeholder with the first follow-up, which stays private and pings nobody', async () => {
    const { discord, alice, bob, channel, ping } = await connect();
    const { callback, followUp } = await ping();
    await callback(5, { flags: EPHEMERAL });
    expect(discord.messages(channel, alice)).toMatchObject([{ loading: true }]);
    await followUp(v2(text(`<@${alice.id}>`)));
    expect(discord.messages(channel, alice)).toMatchObject([{ loading: false, pinged: [], flags: V2 | EPHEMERAL }]);
    expect(discord.messages(channel, bob)).toEqual([]);
    await followUp(v2(text(`<@${bob.id}>`)));
    expect(discord.messages(channel, bob)).toMatchObject([{ pinged: [bob.id] }]);
  });
});

describe('a click', () => {
  it('updates the live message, even from an old view of it', async () => {
    const { discord, alice, channel, post, receive } = await connect();
    await post(v2(row(button('old'))));
    const [message] = discord.messages(channel);
    const oldView = { ...message };
    await (await receive(discord.click(alice, message, 'old'))).callback(7, v2(row(button('new'))));
    const stale = await receive(discord.click(alice, oldView, 'old'));
    await stale.callback(6);
    await stale.edit(v2(text('done')));
    expect(message.components).toMatchObject([text('done')]);
    expect(oldView.components).toMatchObject([row(button('old'))]);
  });

  it('cannot update a deleted message', async () => {
    const { discord, alice, channel, post, receive } = await connect();
    await post(v2(row(button('a'))));
    const [message] = discord.messages(channel);
    discord.deleteMessage(message);
    const { callback } = await receive(discord.click(alice, message, 'a'));
    await expect(callback(7, v2(text('x')))).rejects.toMatchObject({ code: 10008 });
  });

  it('carries the values of each kind of select', async () => {
    const { discord, client, alice, channel, post } = await connect();
    const role = discord.addRole({ name: 'Club' });
    const words = { type: 3, custom_id: 'word', options: [{ label: 'A', value: 'a' }] };
    await post(v2(row(words), row({ type: 6, custom_id: 'role' }), row({ type: 8, custom_id: 'channel' })));
    const choose = (id: string, value: string) => {
      discord.click(alice, discord.messages(channel)[0], id, [value]);
      return nextInteraction(client);
    };
    expect(await choose('word', 'a')).toMatchObject({ componentType: 3, values: ['a'] });
    const roles = await choose('role', role.id);
    expect(roles.isRoleSelectMenu() && roles.roles.get(role.id)?.name).toBe('Club');
    const channels = await choose('channel', channel.id);
    expect(channels.isChannelSelectMenu() && [...channels.channels.keys()]).toEqual([channel.id]);
  });
});

describe('with only a user install', () => {
  it('allows five follow-ups and no channel route', async () => {
    const { discord, ping, post } = await connect({ userInstall: true });
    const elsewhere = discord.addChannel({ userInstallOnly: true });
    const { callback, followUp } = await ping(elsewhere);
    await callback(4, { content: 'hello' });
    for (let count = 0; count < 5; count++) await followUp({ content: 'more' });
    await expect(followUp({ content: 'more' })).rejects.toMatchObject({ code: 40094 });
    await expect(post({ content: 'hello' }, elsewhere)).rejects.toMatchObject({ code: 50001 });
  });

  it('turns replies private for a member without Use External Apps', async () => {
    const { discord, rest, alice, channel, ping } = await connect({ userInstall: true });
    alice.permissions &= ~PermissionFlagsBits.UseExternalApps;
    channel.userInstallOnly = true;
    const { sent, callback } = await ping();
    const response = await callback(4, { content: 'hello' });
    expect(response).toMatchObject({ interaction: { response_message_ephemeral: true } });
    expect(discord.messages(channel)).toEqual([]);

    channel.userInstallOnly = false;
    const edit = rest.patch(Routes.channelMessage(channel.id, sent.messages[0].id), { body: { content: 'x' } });
    await expect(edit).rejects.toMatchObject({ code: 10008 });
  });
});
