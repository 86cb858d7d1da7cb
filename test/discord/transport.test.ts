import { setImmediate as nextTurn } from 'node:timers/promises';
import { REST } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Transport } from '../../src/discord/transport.js';

const CHANNEL = '/channels/100000000000000000/messages/200000000000000000';
const tokenRoute = (index) => `/webhooks/100000000000000000/token-${index}/messages/@original`;
const ok = (headers) => new Response(null, { status: 204, headers });
const limited = (headers) => new Response('<h1>Error 1015</h1>', { status: 429, headers });

/** A transport whose network is `answer`. */
function open(answer) {
  const [makeRequest, warn] = [vi.fn(async () => answer()), vi.fn()];
  const transport = new Transport({ rest: new REST({ makeRequest }), token: 'token' }, { warn });
  onTestFinished(() => {
    transport.close();
    vi.restoreAllMocks();
  });
  return { transport, makeRequest, warn };
}

test("requests on interactions' tokens wait neither for 50 a second nor for the bot's own limit", async () => {
  const answers = [limited({ 'retry-after': '600', 'x-ratelimit-scope': 'global', 'x-ratelimit-global': 'true' })];
  const { transport, makeRequest } = open(() => answers.shift() ?? ok());
  await expect(transport.asBot('PATCH', CHANNEL)).rejects.toHaveProperty('retryAfter');
  const sent = Array.from({ length: 200 }, (_, index) => transport.withToken('PATCH', tokenRoute(index)));
  await nextTurn();
  expect(makeRequest).toHaveBeenCalledTimes(201);
  await Promise.all(sent);
});

test('a system clock that is set back stalls no request', async () => {
  const { transport, makeRequest } = open(() =>
    ok({ 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '0.001' }),
  );
  const elsewhere = (index) => transport.asBot('POST', `/channels/${10n ** 17n + BigInt(index)}/messages`);
  await Promise.all(Array.from({ length: 50 }, (_, index) => elsewhere(index)));
  const [trueNow, before] = [Date.now, transport.clock.now()];
  vi.spyOn(Date, 'now').mockImplementation(() => trueNow() - 600_000);
  await Promise.all([elsewhere(0), elsewhere(50)]);
  expect([makeRequest.mock.calls.length, transport.clock.now() >= before]).toEqual([52, true]);
});

test("the clock follows Discord's, and is known only once Discord has answered", async () => {
  const answers = [Promise.reject(new Error('offline')), ok({ date: 'Sun, 01 Jan 2040 00:00:00 GMT' })];
  answers[0].catch(() => {});
  const { transport } = open(() => answers.shift());
  expect([await transport.knowsTime(), await transport.knowsTime()]).toEqual([false, true]);
  expect(new Date(transport.clock.now()).toISOString()).toMatch(/^2040-01-01T00:0/);
});

test('a ban that names no wait pauses every request, for longer each time, and says why', async () => {
  const { transport, makeRequest, warn } = open(() => limited());
  await expect(transport.withToken('PATCH', tokenRoute(0))).rejects.toHaveProperty('retryAfter');
  const waits = warn.mock.calls.map(([{ waitMs }]) => waitMs);
  expect(waits).toEqual([1000, 2000, 4000].slice(0, makeRequest.mock.calls.length));
  expect(warn.mock.calls[0][1]).toContain('shared host');
});

test.each([
  ['names its wait in a header', '{"message":"You are being rate limited."}', { 'retry-after': '30' }],
  ['names it in the body', '{"message":"You are being rate limited.","retry_after":1015.0}', {}],
])('a 429 with no scope that %s pauses its own route alone', async (_, body, headers) => {
  const answers = [new Response(body, { status: 429, headers })];
  const { transport, makeRequest, warn } = open(() => answers.shift() ?? ok());
  for (let times = 0; times < 2; times++)
    await expect(transport.asBot('PATCH', CHANNEL)).rejects.toHaveProperty('retryAfter');
  await Promise.all([
    transport.withToken('PATCH', tokenRoute(0)),
    transport.asBot('POST', '/channels/300000000000000000/messages'),
  ]);
  expect([makeRequest.mock.calls.length, warn.mock.calls]).toEqual([3, []]);
});

test('a ban is also known by its notice in JSON', async () => {
  const body = '{"code":0,"message":"You are being blocked from accessing our API temporarily."}';
  const { transport, makeRequest } = open(() => new Response(body, { status: 429, headers: { 'retry-after': '30' } }));
  for (const index of [0, 1])
    await expect(transport.withToken('PATCH', tokenRoute(index))).rejects.toHaveProperty('retryAfter');
  expect(makeRequest).toHaveBeenCalledTimes(1);
});

test('during a long ban nothing reaches the network', async () => {
  const { transport, makeRequest } = open(() => limited({ 'retry-after': '36000' }));
  for (let index = 0; index < 20; index++) {
    await expect(transport.withToken('PATCH', tokenRoute(index))).rejects.toHaveProperty('retryAfter');
  }
  expect(makeRequest).toHaveBeenCalledTimes(1);
});

test('a request that is waiting out a limit is not sent once the transport is closed', async () => {
  const { transport, makeRequest } = open(() => limited({ 'retry-after': '0.05', 'x-ratelimit-scope': 'user' }));
  const waiting = transport.asBot('PATCH', CHANNEL);
  await nextTurn();
  transport.close();
  await expect(waiting).rejects.toThrow('stopping');
  expect(makeRequest).toHaveBeenCalledTimes(1);
});
