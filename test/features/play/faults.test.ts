import { describe, expect, test, vi } from 'vitest';
import { MEMBER_PERMISSIONS } from '../../../src/playground/stand-in/index.js';
import { labelsOf, textOf } from '../../support/reading.js';
import { DAY, MINUTE, openTable, SECOND } from '../../support/table.js';

const CALLBACK = /callback$/;
const EDITS = { method: 'PATCH', path: /^\/(webhooks|channels)/, times: Infinity };
const USE_EXTERNAL_APPS = 1n << 50n;
const marks = (message) =>
  labelsOf(message)
    .filter((label) => /^[XO]$/.test(label))
    .join('');

/** Holds a query up until the interaction has been acknowledged, which only the timer can do. */
function stall(games, method, getInteraction) {
  const original = games[method].bind(games);
  vi.spyOn(games, method).mockImplementationOnce(async (...args) => {
    await getInteraction().answered;
    return original(...args);
  });
}

describe('a failed answer', () => {
  test.each([
    ['10062', { code: 10062 }],
    ['40060 after a retry', { status: 502, afterEffect: true }],
    ['40060 out of the blue', { code: 40060 }],
    ['500 on every try', { status: 500, times: 4 }],
    ['a reset connection', { reset: true }],
    ['429', { retryAfter: 0.01 }],
    ['429 with no scope', { retryAfter: 0.01, unscoped: true }],
  ])('%s: the move is stored once and the board catches up', async (_, fault) => {
    const { discord, alice, begin, press, play, board } = await openTable();
    await begin();
    discord.inject({ path: CALLBACK, ...fault });
    await press(alice, '1,1');
    expect(marks(board())).toBe('X');
    await play('2,2');
    expect(marks(board())).toBe('XO');
  });

  test.each([{ code: 10062 }, { status: 500, times: 4 }])(
    'a first message that fails with %o blocks nobody',
    async (fault) => {
      const { discord, alice, bob, run, begin, text } = await openTable();
      discord.inject({ path: CALLBACK, ...fault });
      await run(alice, 'tictactoe start', { opponent: bob.id });
      await begin();
      expect(text()).toContain('to move');
    },
  );

  test('a first message whose confirmation is lost still starts the game', async () => {
    const { discord, channel, alice, run, type, text } = await openTable();
    discord.inject({ path: CALLBACK, status: 502, afterEffect: true });
    await run(alice, 'tictactoe start');
    await type('2,2');
    expect([text(), discord.messages(channel).length]).toEqual([expect.stringContaining('Last move'), 1]);
  });

  test("another process's private answer to a click is not edited in place of the board", async () => {
    const { discord, alice, begin, press, board } = await openTable();
    await begin();
    const answerFirst = ({ path }) => {
      const data = { components: [{ type: 10, content: 'Please try again.' }], flags: 64 | (1 << 15) };
      const body = JSON.stringify({ type: 4, data });
      return Boolean(fetch(discord.apiUrl + path, { method: 'POST', body }));
    };
    discord.inject({ path: CALLBACK, when: answerFirst, delayMs: 500 });
    const { told } = await press(alice, '1,1');
    expect([marks(board()), told]).toEqual(['X', 'Please try again.']);
  });

  test("another process's private answer to /game board is not taken for the board", async () => {
    const { discord, channel, alice, run, play, settle, board } = await openTable();
    await run(alice, 'tictactoe start');
    const shown = board();
    const answerFirst = ({ path }) => {
      const body = JSON.stringify({ type: 4, data: { content: 'Done.', flags: 64 } });
      return Boolean(fetch(discord.apiUrl + path, { method: 'POST', body }));
    };
    discord.inject({ path: CALLBACK, when: answerFirst, delayMs: 500 });
    await settle(discord.command(alice, channel, 'game board'));
    expect([shown.deleted, board()]).toEqual([false, shown]);
    await play('2,2');
  });

  test('nobody loses on time to a move that was never shown', async () => {
    const { discord, alice, bob, begin, play, press, pass, board, text } = await openTable();
    await begin('tictactoe', { pace: '30s' });
    await play('1,1 2,2');
    discord.inject({ path: CALLBACK, code: 10062 });
    const mend = discord.inject({ ...EDITS, status: 503 });
    await press(alice, '3,3');
    await pass(MINUTE);
    expect(marks(board())).toBe('XO');
    mend();
    await pass(30 * SECOND);
    expect([marks(board()), text()]).toEqual(['XOX', expect.stringContaining(`<@${bob.id}> to move`)]);
    await pass(30 * SECOND);
    expect(text()).toContain(`<@${alice.id}> wins`);
  });

  test('a move that is slow to show takes no time off the next clock', async () => {
    const { discord, alice, bob, begin, play, press, pass, skip, text } = await openTable();
    await begin('tictactoe', { pace: '30s' });
    await play('1,1 2,2');
    discord.inject({ path: CALLBACK, delayMs: 1, when: () => skip(5 * SECOND) });
    await press(alice, '3,3');
    await pass(26 * SECOND);
    expect(text()).toContain(`<@${bob.id}> to move`);
  });

  test('a long Retry-After is waited out', async () => {
    const { discord, begin, play, pass, text } = await openTable();
    await begin();
    await play('1,1 2,2');
    discord.inject({ ...EDITS, times: 1, retryAfter: 600 });
    await pass(20 * MINUTE);
    const before = discord.requestCount;
    for (let minutes = 0; minutes < 9; minutes++) await pass(MINUTE);
    expect(discord.requestCount).toBe(before);
    await pass(2 * MINUTE);
    expect(text()).toContain('ran out of time');
  });

  test('a hint and a review are completed although the confirmation of their first answer was lost', async () => {
    const { discord, alice, run, play, press, resign } = await openTable();
    const loseConfirmation = () => discord.inject({ path: CALLBACK, status: 502, afterEffect: true });
    await run(alice, 'tictactoe start');
    await play('2,2');
    loseConfirmation();
    expect((await run(alice, 'game hint')).told).toMatch(/^Play/m);
    await resign(alice);
    loseConfirmation();
    expect((await press(alice, 'Review')).told).toContain('exact on this board');
  });

  test('no token reaches the log', async () => {
    const { discord, alice, begin, press, logged } = await openTable();
    await begin();
    discord.inject({ path: CALLBACK, code: 10062 });
    discord.inject({ ...EDITS, code: 50001 });
    await press(alice, '1,1');
    const tokens = discord.requests.flatMap(({ path }) => /^\/interactions\/\d+\/([^/]+)/.exec(path)?.[1] ?? []);
    expect(logged.join()).toContain('50001');
    for (const token of [discord.token, ...tokens]) expect(logged.join()).not.toContain(token);
  });
});

describe('a slow or failing database', () => {
  test('a slow click is acknowledged first, and answered afterwards', async () => {
    const { alice, begin, tap, settle, parts, board } = await openTable();
    await begin();
    const click = tap(alice, '1,1');
    stall(parts().games, 'load', () => click);
    await settle(click);
    expect([click.callbackType, marks(board())]).toEqual([6, 'X']);
  });

  test('a slow command defers in private, and its challenge is still public and still pings', async () => {
    const { discord, channel, alice, bob, settle, parts, play, press } = await openTable();
    const command = discord.command(alice, channel, 'tictactoe start', { opponent: bob.id, first: 'me' });
    stall(parts().games, 'create', () => command);
    await settle(command);
    expect(command.callbackType).toBe(5);
    expect(discord.messages(channel, alice)).toMatchObject([
      { ephemeralFor: null, pinged: [] },
      { ephemeralFor: null, pinged: [bob.id] },
    ]);
    await press(bob, 'Accept');
    await play('1,1');
  });

  test('a move that cannot be saved is not shown, and the same click works afterwards', async () => {
    const { alice, begin, press, parts, board, errors } = await openTable();
    await begin();
    vi.spyOn(parts().games, 'save').mockRejectedValueOnce(new Error('disk full'));
    expect((await press(alice, '1,1')).told).toContain('try again');
    expect([marks(board()), errors.splice(0)]).toEqual(['', [expect.stringContaining('disk full')]]);
    await press(alice, '1,1');
    expect(marks(board())).toBe('X');
  });
});

describe('a lost board', () => {
  test('a deleted board comes back by /move or /game board', async () => {
    const { discord, alice, bob, begin, play, run, board } = await openTable();
    await begin();
    await play('1,1');
    discord.deleteMessage(board());
    await run(bob, 'move', { row: '2 2' });
    discord.deleteMessage(board());
    await run(alice, 'game board');
    expect(marks(board())).toBe('XO');
  });

  test('a board that could not be removed retires itself when clicked', async () => {
    const { discord, bob, begin, type, press, board } = await openTable();
    await begin();
    const old = board();
    discord.inject({ method: 'DELETE', path: /./, code: 50001, times: 2 });
    await type('1,1');
    expect((await press(bob, '2,2', old)).told).toContain(board().id);
    expect([labelsOf(old), marks(board())]).toEqual([[], 'X']);
  });

  test("reposting the board does not void the opponent's click", async () => {
    const { alice, bob, begin, run, press, board } = await openTable();
    await begin();
    const view = { ...board() };
    await run(bob, 'game board');
    expect([(await press(alice, '2,2', view)).told, marks(board())]).toEqual(['', 'X']);
  });

  test('a board whose id was never stored is adopted on its first click', async () => {
    const { discord, db, alice, begin, run, press, board, boards } = await openTable();
    await begin();
    const stored = await db.selectFrom('messages').select(['message_id', 'delivery']).executeTakeFirst();
    const mend = discord.inject({ method: 'DELETE', path: /./, code: 50001, times: Infinity });
    await run(alice, 'game board');
    mend();
    await db.updateTable('messages').set(stored).execute();
    await press(alice, '2,2');
    expect([marks(board()), boards().length]).toEqual(['X', 1]);
  });

  test.each([
    ['deleted', (discord, channel) => discord.deleteChannel(channel)],
    ['closed', (_, channel) => Object.assign(channel, { closed: true })],
  ])('in a %s channel the bot stops retrying, and other games go on', async (_, spoil) => {
    const table = await openTable();
    const { discord, alice, begin, play, pass, run, db } = table;
    await begin();
    await play('1,1 2,2');
    spoil(discord, table.channel);
    const before = discord.requests.length;
    for (let hours = 0; hours < 5; hours++) await pass(60 * MINUTE);
    // One look at the channel before the game ends, and one try at showing that.
    const refused = discord.requests.slice(before).filter(({ status }) => status >= 400);
    expect(refused.map(({ method }) => method)).toEqual(['GET', 'PATCH']);
    expect(await db.selectFrom('messages').select('due_at').execute()).toEqual([{ due_at: null }]);
    table.channel = discord.addChannel();
    await run(alice, 'tictactoe start');
    await play('2,2');
  });

  test('a clock that runs out after the token has expired shows through the channel', async () => {
    const { begin, play, pass, text } = await openTable();
    await begin();
    await play('1,1 2,2');
    await pass(20 * MINUTE);
    expect(text()).toContain('ran out of time');
  });

  test.each(['click', 'command'])('with the channel closed too, it shows on the next %s', async (way) => {
    const { channel, alice, begin, play, pass, press, run, text } = await openTable();
    await begin();
    await play('1,1 2,2');
    channel.closed = true;
    await pass(20 * MINUTE);
    await pass(3 * DAY);
    expect(text()).toContain('to move');
    const { told } = await (way === 'click' ? press(alice, '3,3') : run(alice, 'move', { row: '3 3' }));
    expect([told, text()]).toEqual(['That game is over.', expect.stringContaining('ran out of time')]);
  });

  test('a token that Discord refuses early does not cost the bot its own', async () => {
    const { discord, begin, play, pass, text } = await openTable();
    await begin();
    await play('1,1 2,2');
    discord.advanceClock(16 * MINUTE);
    await pass(5 * MINUTE);
    expect(text()).toContain('ran out of time');
  });

  test('a private resignation is posted in public when no route to the board is left', async () => {
    const { channel, alice, bob, begin, play, pass, resign, board, text } = await openTable();
    await begin('tictactoe', { pace: '1d' });
    await play('1,1 2,2');
    const old = board();
    channel.closed = true;
    await pass(20 * MINUTE);
    await resign(alice);
    expect([board() === old, text()]).toEqual([false, expect.stringContaining(`<@${bob.id}> wins`)]);
  });
});

describe('restarts and races', () => {
  test('downtime is given back, and the old buttons work', async () => {
    const { begin, play, pass, restart, text } = await openTable();
    await begin();
    await play('1,1 2,2');
    await pass(MINUTE);
    await restart(2 * DAY);
    await pass(3 * MINUTE);
    expect(text()).toContain('to move');
    await play('3,3');
    await restart(MINUTE);
    await pass(5 * MINUTE + SECOND);
    expect(text()).toContain('ran out of time');
  });

  test('a click made while the gateway was down is answered after the resume', async () => {
    const { discord, alice, begin, press, board } = await openTable();
    await begin();
    discord.dropGateway();
    await press(alice, '1,1');
    expect(marks(board())).toBe('X');
  });

  test('two clicks from one view make one mark, though the computer has replied in between', async () => {
    const { alice, run, press, board } = await openTable();
    await run(alice, 'tictactoe start');
    const view = { ...board() };
    await press(alice, '1,1', view);
    const free = labelsOf(board()).find((label) => label.includes(','));
    expect((await press(alice, free, view)).told).toContain('changed before your click');
    expect(marks(board())).toHaveLength(2);
  });
});

describe('places', () => {
  test.each([
    ['an uncached thread', { kind: 'thread' }],
    ['a group DM', { kind: 'group-dm' }],
    ['a server with only a user install', { userInstallOnly: true }],
    ['a channel where the bot has no permission', { appPermissions: 0n, closed: true }],
  ])('a whole game in %s', async (_, fields) => {
    const table = await openTable({ userInstall: true });
    table.channel = table.discord.addChannel(fields);
    await table.begin();
    await table.type('1,1 2,1');
    await table.play('1,2 2,2 1,3');
    expect(table.text()).toContain('wins');
    expect(table.discord.requests.filter(({ status }) => status >= 400)).toEqual([]);
  });

  test('in a DM with the bot the computer plays, and a challenge says why it cannot', async () => {
    const table = await openTable();
    table.channel = table.discord.addChannel({ kind: 'bot-dm' });
    expect((await table.run(table.alice, 'tictactoe start', { open: true })).told).toContain('Nobody else can see');
    await table.run(table.alice, 'tictactoe start');
    await table.play('1,1');
  });

  test('a thread that is archived in mid-game leaves no lock', async () => {
    const table = await openTable();
    table.channel = table.discord.addChannel({ kind: 'thread' });
    await table.begin();
    await table.play('1,1 2,2');
    table.channel.archived = true;
    await table.pass(20 * MINUTE);
    table.channel.archived = false;
    await table.begin();
    expect(table.text()).toContain('to move');
  });

  test('a player whose answers are forced private moves the shared board where it is', async () => {
    const table = await openTable({ userInstall: true });
    table.channel = table.discord.addChannel({ userInstallOnly: true });
    await table.begin();
    table.alice.permissions = MEMBER_PERMISSIONS & ~USE_EXTERNAL_APPS;
    expect((await table.run(table.alice, 'move', { row: '2 2' })).told).toBe('Done.');
    expect(marks(table.board())).toBe('X');
  });

  test('where answers are forced private, a challenge is refused and the computer still plays', async () => {
    const { discord, alice, bob, run, press } = await openTable({ userInstall: true });
    const channel = discord.addChannel({ userInstallOnly: true });
    alice.permissions = MEMBER_PERMISSIONS & ~USE_EXTERNAL_APPS;
    expect((await run(alice, 'tictactoe start', { opponent: bob.id }, channel)).told).toContain('Use External Apps');
    const { reply: board } = await run(alice, 'tictactoe start', {}, channel);
    await press(alice, '2,2', board);
    expect(textOf(board)).toContain('Last move');
  });
});

describe('an edit that lands late and is never reported', () => {
  /** Plays a move, and then covers it with the board from before. */
  async function coverMove({ discord, channel, board, play }, label) {
    const body = JSON.stringify({ components: board().components });
    await play(label);
    const headers = { authorization: `Bot ${discord.token}`, 'content-type': 'application/json' };
    await fetch(`${discord.apiUrl}/channels/${channel.id}/messages/${board().id}`, { method: 'PATCH', headers, body });
  }
  const edits = ({ requests }) => requests.filter(({ method }) => method === 'PATCH').length;

  test.each([
    ['that has just died', ({ restart }) => restart()],
    [
      'that runs beside this one',
      async ({ db, pass }) => {
        await db.updateTable('heartbeats').set('process', 'another').execute();
        await pass(3 * SECOND);
      },
    ],
  ])('from a process %s is drawn over, once', async (_, meetOther) => {
    const table = await openTable();
    await table.begin();
    await meetOther(table);
    await coverMove(table, '1,1');
    expect(marks(table.board())).toBe('');
    const before = edits(table.discord);
    for (let times = 0; times < 4; times++) await table.pass(15 * SECOND);
    expect([marks(table.board()), edits(table.discord) - before]).toEqual(['X', 1]);
  });

  test('is drawn over although the process that knew of the risk has died too', async () => {
    const table = await openTable();
    await table.begin();
    await table.restart();
    await coverMove(table, '1,1');
    await table.restart();
    expect(marks(table.board())).toBe('');
    for (let times = 0; times < 2; times++) await table.pass(15 * SECOND);
    expect(marks(table.board())).toBe('X');
  });

  test('is not looked for by a process that is alone', async () => {
    const { discord, begin, play, pass } = await openTable();
    await begin();
    await play('1,1');
    const before = edits(discord);
    for (let times = 0; times < 2; times++) await pass(15 * SECOND);
    expect(edits(discord)).toBe(before);
  });
});
