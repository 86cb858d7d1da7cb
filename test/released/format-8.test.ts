// What the migration to format 8 carries over. Where a fixture lacks a case, a copy's rows are edited before it is opened.
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { loadStudy } from '../../src/features/analysis/storage.js';
import { loadAttempt } from '../../src/features/puzzles/storage/attempts.js';
import { loadDailyPost } from '../../src/features/puzzles/storage/posts.js';
import { loadTournament } from '../../src/features/tournaments/storage/tournaments.js';
import { ordinaryPolicy } from '../../src/game/policy.js';
import { isBehind } from '../../src/live/message.js';
import { loadMessage } from '../../src/live/storage.js';
import { awaitsBoard, turnWasShown } from '../../src/store/saved-game.js';
import { findUnreadable } from '../../src/store/set-aside.js';
import { DAY, HOUR, MINUTE } from '../../src/time.js';
import { contentsOf, freshDatabase, releasedDatabase, storeAt, tablesAt } from '../support/database.js';

// Rows of the fixture of format 7.
const GAMES = {
  computer: '1587738133502361600',
  paused: '1587738133540110336',
  assigned: '1587738432550726358',
  renju: '1587738432703037440',
  challenge: '1587738432942112768',
};
const POSTED_DAY = 20_817;

/** A fixture's old tables are made in the engine under test, so that the migration itself runs there. */
async function upgrade(edit = (_rows) => {}, format = 7) {
  const source = await tablesAt(releasedDatabase(format));
  const written = await contentsOf(source);
  edit(written);
  const url = await freshDatabase();
  const target = await tablesAt(url);
  const schema = await sql`select sql as statement from sqlite_master where sql is not null order by rowid`.execute(
    source,
  );
  await target.transaction().execute(async (transaction) => {
    for (const { statement } of schema.rows) await sql.raw(statement).execute(transaction);
    for (const [table, rows] of Object.entries(written)) {
      if (rows.length > 0) await transaction.insertInto(table).values(rows).execute();
    }
  });
  const store = await storeAt(url);
  return { ...store, written, upgraded: await contentsOf(store.db) };
}

const byId = (rows, id) => rows.find((row) => row.id === id);
const messageOf = ({ messages }, id) => messages.find((row) => row.subject_id === id);

function patch(row, column, change) {
  row[column] = JSON.stringify({ ...JSON.parse(row[column]), ...change });
}

async function upgradeGame(name, state = {}, board = {}) {
  const { games, written } = await upgrade((rows) => {
    patch(byId(rows.games, GAMES[name]), 'state', state);
    patch(byId(rows.games, GAMES[name]), 'board', board);
  });
  return { ...(await games.load(GAMES[name])), row: byId(written.games, GAMES[name]) };
}

describe('a game', () => {
  test.each([1, 2, 3, 4, 5, 6, 7])('of format %i keeps its times, its board and its token', async (format) => {
    const { games, written, upgraded } = await upgrade(undefined, format);
    for (const { id, version, deadline, due_at, ended_at, shard_key, ...row } of written.games) {
      const [state, { messageId, hook }] = [JSON.parse(row.state), JSON.parse(row.board)];
      const { game, view, board } = await games.load(id);
      expect([game.version, game.clock?.deadline ?? null, game.endedAt ?? null]).toEqual([version, deadline, ended_at]);
      expect([game.moves ?? [], view.interactions]).toEqual([state.moves, state.interactions]);
      expect(board.delivery).toMatchObject({ messageId, token: hook, channelOpen: true, botWasPresent: true });
      expect(messageOf(upgraded, id)).toMatchObject({ topic: 'game', due_at, shard_key, held_until: 0 });
      expect(isBehind(board)).toBe(false);
    }
  });

  test.each([
    ['computer', { allowance: 7 * DAY }],
    ['challenge', { allowance: DAY }],
    ['assigned', { allowance: DAY }],
    ['paused', { allowance: 30_000, pausedWith: 30_000 }],
    ['renju', { allowance: 304_987, reserve: { waiting: 304_982, earlier: [300_000, 300_000] } }],
  ])('keeps its clock: %s', async (name, clock) => {
    const { game, row } = await upgradeGame(name);
    const startedAt = JSON.parse(row.state).turnBeganAt;
    expect(game.clock).toEqual({ ...clock, startedAt, creditedUntil: startedAt, deadline: row.deadline });
  });

  test('keeps the time that it was given back, and an unused game clock is full', async () => {
    const { game } = await upgradeGame('renju', { creditedUntil: 1_798_616_800_000, allowance: undefined });
    expect(game.clock).toMatchObject({ creditedUntil: 1_798_616_800_000, allowance: 5 * MINUTE });
  });

  test('keeps its offers', async () => {
    const [offer, declined] = [{ id: 4, kind: 'draw', by: 1 }, [{ id: 3, kind: 'undo', by: 0 }]];
    const { game } = await upgradeGame('renju', { offer, declined, followsUndo: true, offersTakenBack: 2, alert: 1 });
    expect(game.offer).toEqual(offer);
    expect(game.turn).toEqual({ number: 3, ping: 1, declined, followsUndo: true, offersTakenBack: 2 });
  });

  test('keeps its view', async () => {
    const kept = { pickedColumn: 0, cursor: 17, suggested: 98, lastTaps: ['stone:112', null], usedAt: [5, 6] };
    const { view } = await upgradeGame('renju', { ...kept, tappedSlot: 12 });
    expect(view).toMatchObject({ ...kept, tappedKey: 12 });
  });

  test('keeps its standing ping, and the token that removes it', async () => {
    const { board, row } = await upgradeGame('challenge');
    const { id, token } = JSON.parse(row.board).ping;
    expect(board.delivery.ping).toEqual({ reason: 'challenge', stamp: 0, id, token });
  });

  test('whose board was behind, or never posted, still waits to be shown', async () => {
    const late = await upgradeGame('renju', {}, { shownVersion: 3, shownTurn: 2, failures: 4, channelOpen: false });
    expect([isBehind(late.board), turnWasShown(late), awaitsBoard(late)]).toEqual([true, false, false]);
    expect(late.board.delivery).toMatchObject({ failures: 4, channelOpen: false, botWasPresent: false });
    const unposted = await upgradeGame('assigned', {}, { messageId: null, shownVersion: 0, shownTurn: -1 });
    expect([awaitsBoard(unposted), unposted.board.delivery.messageId]).toEqual([true, null]);
  });

  test('gets the policy of a rated, an unrated or a tournament game', async () => {
    const { games } = await upgrade();
    const policyOf = async (name) => (await games.load(GAMES[name])).game.policy;
    expect([await policyOf('renju'), await policyOf('computer')]).toEqual([true, false].map(ordinaryPolicy));
    expect((await games.load(GAMES.assigned)).game).toMatchObject({
      event: { name: 'Cup', round: 1 },
      policy: { allowsHelp: false, allowsAbort: false, allowsLossOnTime: true, isAssigned: true, pauseLimit: HOUR },
    });
  });

  test('is upgraded in whichever batch it falls', async () => {
    const { db, written, upgraded } = await upgrade(({ games }) => {
      games.push(...Array.from({ length: 1001 }, (_, id) => ({ ...byId(games, GAMES.computer), id: String(id) })));
    });
    expect(upgraded.messages.filter(({ topic }) => topic === 'game')).toHaveLength(written.games.length);
    expect(await findUnreadable(db)).toEqual([]);
  });
});

test('a tournament keeps its table and its legs, and falls due at once unless it is over', async () => {
  const { db, written, upgraded } = await upgrade();
  for (const { id, state, message_id: messageId, shown: stamp, shown_at: triedAt } of written.tournaments) {
    const { tournament, table } = await loadTournament(db, id);
    expect(tournament).toMatchObject(JSON.parse(state.replaceAll('"slots"', '"legs"')));
    expect(table.delivery).toMatchObject({ messageId, stamp, triedAt, failures: 0 });
  }
  expect(written.tournaments.map(({ id }) => messageOf(upgraded, id).due_at)).toEqual([null, 0]);
});

describe('a daily post', () => {
  const nextMorning = (POSTED_DAY + 1) * DAY + HOUR;

  async function upgradePost(change) {
    const { db, written, upgraded } = await upgrade((rows) => Object.assign(rows.daily_posts[0], change));
    const [row] = written.daily_posts;
    const { delivery, shardKey } = await loadMessage(db, { topic: 'daily', id: row.channel_id });
    // Format 11 has a post that is on drawn again.
    expect(messageOf(upgraded, row.channel_id).due_at).toBe(row.due_at && 0);
    expect(shardKey).toBe(written.tournaments[0].shard_key);
    return { row, delivery, post: await loadDailyPost(db, row.guild_id) };
  }

  test('that is on keeps its day, its message and its count', async () => {
    const { row, delivery, post } = await upgradePost({});
    expect(post).toMatchObject({ day: POSTED_DAY, refusedAt: null, style: 'picture', locale: 'en-US' });
    expect(delivery).toMatchObject({ messageId: row.message_id, stamp: `${POSTED_DAY} 1`, postingAt: null });
  });

  test('that is off stays off, and remembers what it posted', async () => {
    const { row, delivery, post } = await upgradePost({ due_at: null });
    expect([post, delivery.messageId, delivery.stamp]).toEqual([null, row.message_id, `${POSTED_DAY} 1`]);
  });

  test('that was refused is not tried again that day', async () => {
    const { delivery, post } = await upgradePost({ tried_at: nextMorning, refused_at: nextMorning + 1 });
    expect(post).toMatchObject({ day: POSTED_DAY, refusedAt: nextMorning + 1 });
    expect(delivery).toMatchObject({ channelOpen: false, triedAt: nextMorning + 1, postingAt: null });
  });

  test.each([{}, { day: null, message_id: null }])('that may have arrived is looked for first: %j', async (before) => {
    const { delivery } = await upgradePost({ ...before, tried_at: nextMorning });
    expect(delivery).toMatchObject({ postingAt: nextMorning, channelOpen: true });
  });
});

test.each([
  [{ played: 2, tried: [], shown: undefined }, 2, null],
  [{ played: 1, tried: [0, 1], shown: undefined }, 3, { from: 1, moves: [0, 1] }],
  [{ played: 1, tried: [0, 1], shown: 2 }, 2, { from: 1, moves: [0, 1] }],
])('an exploration at %j keeps its place and its tried moves', async (stored, shown, variation) => {
  const { db, written } = await upgrade(({ studies }) => patch(studies[1], 'state', { ...stored, setup: 1 }));
  const study = await loadStudy(db, written.studies[1].id);
  expect(study).toMatchObject({ moves: [112, 98, 84], setupStones: 1, shown, variation });
});

test('a puzzle move that could not be judged is taken back, and a wrong one stands', async () => {
  const phases = ['unsettled', 'loses'].map((how) => ({ type: 'missed', how, line: [1, 2] }));
  const { db, written } = await upgrade(({ attempts }) => {
    for (const [index, phase] of phases.entries()) patch(attempts[index], 'state', { phase });
  }, 5);
  const [unsettled, wrong] = await Promise.all(written.attempts.map((row) => loadAttempt(db, row.user_id, row.slot)));
  const { played } = JSON.parse(written.attempts[0].state);
  expect(unsettled.attempt).toMatchObject({ phase: { type: 'solving', hint: 'none' }, played, misses: 0 });
  expect(wrong.attempt.phase).toEqual(phases[1]);
});

describe('what cannot be read', () => {
  test.each(['{"how":"unsettled"', '', 'null', '{}'])('is kept as it is, and stops nothing: %j', async (state) => {
    const { db, games, upgraded } = await upgrade((rows) => {
      for (const row of [byId(rows.games, GAMES.renju), rows.tournaments[0], rows.studies[0], rows.attempts[0]]) {
        row.state = state;
      }
    });
    for (const table of ['games', 'tournaments', 'studies', 'attempts']) {
      expect(upgraded[table].filter((row) => row.state === state)).toHaveLength(1);
    }
    expect(await findUnreadable(db)).toEqual([GAMES.renju]);
    expect((await games.load(GAMES.paused)).game.phase).toBe('playing');
  });

  test.each(['{"messageId":', 'null', '{"messageId":"none"}'])(
    'in a board costs its game nothing: %j',
    async (json) => {
      const { games } = await upgrade((rows) => Object.assign(byId(rows.games, GAMES.renju), { board: json }));
      const { game, board } = await games.load(GAMES.renju);
      expect(game.moves).toEqual([112, 97]);
      expect(board.delivery).toMatchObject({ messageId: null, token: null, channelOpen: false });
    },
  );
});

test('a game that was set aside stays as it is, and a daily post with a damaged server id stops nothing', async () => {
  const { written, upgraded } = await upgrade((rows) => {
    Object.assign(byId(rows.games, GAMES.renju), { fault: 'its turn cannot be read' });
    rows.daily_posts[0].guild_id = 'damaged';
  });
  expect([byId(upgraded.games, GAMES.renju).state, messageOf(upgraded, GAMES.renju)]).toEqual([
    byId(written.games, GAMES.renju).state,
    undefined,
  ]);
  expect(messageOf(upgraded, written.daily_posts[0].channel_id)).toMatchObject({ topic: 'daily', shard_key: 0 });
});
