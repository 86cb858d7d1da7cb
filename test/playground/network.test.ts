import { expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../../src/playground/stand-in/index.js';

async function open(options) {
  const discord = await startStandIn(options);
  onTestFinished(() => discord.close());
  const send = (method, path, body) =>
    fetch(discord.apiUrl + path, {
      method,
      body: JSON.stringify(body),
      headers: { authorization: `Bot ${discord.token}` },
    });
  return { discord, send };
}

test('with a network, a channel takes five posts at once and says when to come back', async () => {
  const { discord, send } = await open({ network: { latencyMs: [0, 0] } });
  const [busy, other] = [discord.addChannel(), discord.addChannel()];
  const post = ({ id }) => send('POST', `/channels/${id}/messages`, { content: 'Hello' });
  const answers = await Promise.all([...Array(6).fill(busy), other].map(post));
  expect([answers.map(({ status }) => status).sort(), answers[6].status]).toEqual([[...Array(6).fill(200), 429], 200]);
  const { headers } = answers.find(({ status }) => status === 429);
  expect([headers.get('x-ratelimit-scope'), headers.get('x-ratelimit-remaining'), headers.has('retry-after')]).toEqual([
    'user',
    '0',
    true,
  ]);
});

test('an Entry Point command cannot be left out, and a localisation that equals the default is dropped', async () => {
  const { discord, send } = await open({ entryPoint: true });
  const path = `/applications/${discord.botId}/commands`;
  const ping = { name: 'ping', description: 'Ping', description_localizations: { de: 'Ping', fr: 'Pong' } };
  expect(await (await send('PUT', path, [ping])).json()).toMatchObject({ code: 50240 });
  const [launch] = await (await send('GET', path)).json();
  const [stored] = await (await send('PUT', path, [ping, launch])).json();
  expect(stored.description_localizations).toEqual({ fr: 'Pong' });
});

test('a mention in components notifies with no text, and a suppressed one is unresolved', async () => {
  const { discord, send } = await open();
  const [channel, { id }] = [discord.addChannel(), discord.addMember({ name: 'Alice' })];
  const content = `<@${id}>`;
  for (const body of [
    { content },
    { flags: 1 << 15, components: [{ type: 10, content }] },
    { content, allowed_mentions: {} },
  ]) {
    await send('POST', `/channels/${channel.id}/messages`, body);
  }
  expect(discord.messages(channel)).toMatchObject([
    { pinged: [id], notification: content, unresolved: [] },
    { pinged: [id], notification: '', unresolved: [] },
    { pinged: [], unresolved: [id] },
  ]);
});
