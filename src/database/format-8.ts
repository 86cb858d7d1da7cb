// The migration to format 8: each board, table and daily post gets a row in `messages`, and older JSON takes today's form.
// It must always give the same result, so it uses nothing from the rest of the source.
import type { Kysely } from 'kysely';

// biome-ignore lint/suspicious/noExplicitAny: the rows and JSON of formats 1 to 7 have no types any more.
type Old = any;

const [MINUTE, DAY, ROWS_A_BATCH] = [60_000, 86_400_000, 500];
const TIME_A_MOVE: Old = { '30s': 30_000, '5m': 5 * MINUTE, '1d': DAY, '3d': 3 * DAY };
const DELIVERY = {
  token: null,
  channelOpen: true,
  botWasPresent: true,
  mayAttach: true,
  rejected: null,
  ping: null,
  shownRevision: 0,
  stamp: null,
  triedAt: 0,
  failures: 0,
  retryAt: null,
  posts: 0,
  postingAt: null,
};

export async function toFormat8(db: Kysely<Old>): Promise<void> {
  await upgradeTable(db, 'games', 'id', gameState, boardOf);
  await upgradeTable(db, 'tournaments', 'id', tournamentState, tableOf);
  await upgradeTable(db, 'daily_posts', 'channel_id', null, dailyPostOf);
  await upgradeTable(db, 'studies', 'id', studyState);
  // A puzzle move that could not be judged is taken back.
  for (const row of await db.selectFrom('attempts').selectAll().where('state', 'like', '%"unsettled"%').execute()) {
    const state = rewritten(row, (old) => ({ ...old, phase: { type: 'solving', hint: 'none' } }));
    await db
      .updateTable('attempts')
      .set({ state })
      .where('user_id', '=', row.user_id)
      .where('slot', '=', row.slot)
      .execute();
  }
}

type Upgrade = (state: Old, row: Old) => object;

async function upgradeTable(
  db: Kysely<Old>,
  table: string,
  key: string,
  upgrade: Upgrade | null,
  messageOf?: (row: Old) => object,
): Promise<void> {
  for (let last = ''; ; ) {
    const batch = await db
      .selectFrom(table)
      .selectAll()
      .where(key, '>', last)
      .orderBy(key)
      .limit(ROWS_A_BATCH)
      .execute();
    if (batch.length === 0) return;
    last = batch[batch.length - 1][key];
    // A game that was set aside stays as it is.
    const rows = batch.filter(({ fault }) => !fault);
    if (rows.length === 0) continue;
    const base = (row: Old): object => ({
      subject_id: row[key],
      channel_id: row.channel_id,
      revision: 1,
      view: null,
      held_until: 0,
    });
    if (messageOf)
      await db
        .insertInto('messages')
        .values(rows.map((row) => ({ ...base(row), ...messageOf(row) })))
        .execute();
    if (!upgrade) continue;
    await db
      .insertInto(table)
      .values(rows.map((row) => ({ ...row, state: rewritten(row, upgrade) })))
      .onConflict((conflict) => conflict.column(key).doUpdateSet((ref) => ({ state: ref.ref('excluded.state') })))
      .execute();
  }
}

function orElse<Value>(fallback: Value, read: () => Value): Value {
  try {
    return read();
  } catch {
    return fallback;
  }
}

/** A state that cannot be read is kept as it is. */
function rewritten(row: Old, upgrade: Upgrade): string {
  return orElse(row.state, () => JSON.stringify(upgrade(JSON.parse(row.state), row)));
}

function gameState(old: Old, row: Old): object {
  const { level, setUp, ...setup } = old.setup;
  const { tournament: event = null, turn, outcome } = old;
  const guest = level ? { type: 'computer', level, isMatched: old.isMatched } : { type: 'member' };
  const header = {
    rematchOf: row.rematch_of,
    event,
    locale: old.locale,
    guestLocale: old.guestLocale ?? null,
    marks: old.marks,
    seed: old.seed,
    opener: old.opener,
    setup: { ...setup, setupStones: setUp },
    players: [{ type: 'member' }, row.guest_id === 'anyone' ? null : guest],
    policy: {
      allowsHelp: !setup.rated && !event,
      allowsAbort: !event,
      allowsLossOnTime: true,
      isAssigned: event !== null,
      pauseLimit: event ? 60 * MINUTE : DAY,
    },
  };
  const { turnBeganAt: startedAt, creditedUntil = startedAt, reserve, pausedWith } = old;
  const clock = { startedAt, deadline: row.deadline, creditedUntil, reserve, pausedWith };
  if (turn === 0 && outcome) return { ...header, phase: 'unplayed', reason: outcome.reason, endedAt: row.ended_at };
  const time = TIME_A_MOVE[setup.pace];
  if (turn === 0)
    return { ...header, phase: 'challenge', clock: { ...clock, allowance: Math.max(10 * MINUTE, time ?? 0) } };

  const begun = {
    ...header,
    moves: old.moves,
    choices: old.choices ?? swap2Choices(old),
    assistance: old.assistance ?? null,
  };
  if (outcome) {
    const closedBy = old.closed ? 'both' : (old.closedBy ?? null);
    return {
      ...begun,
      phase: 'over',
      lastTurn: turn,
      outcome,
      endedAt: row.ended_at,
      ratingChanges: old.ratingChanges,
      closedBy,
    };
  }
  const { alert: ping, declined, followsUndo = false, offersTakenBack = 0, offer } = old;
  // A clock for the whole game, such as `10+5`, begins with its minutes.
  const allowance = old.allowance ?? (level ? 7 * DAY : (time ?? Number.parseInt(setup.pace, 10) * MINUTE));
  return {
    ...begun,
    phase: 'playing',
    offer,
    clock: { ...clock, allowance },
    turn: { number: turn, ping, declined, followsUndo, offersTakenBack },
  };
}

/** Before format 5, three fields held what was chosen in Swap2. */
function swap2Choices({ swap2, openingLength, xSeat, opener }: Old): string[] {
  if (openingLength === 3) return [xSeat === opener ? 'o' : 'x'];
  if (openingLength === 5) return ['add', xSeat === opener ? 'x' : 'o'];
  return swap2 === 'place-two' || swap2 === 'choose-back' ? ['add'] : [];
}

function boardOf(row: Old): object {
  const [state, board] = [row.state, row.board].map((json) => orElse({}, () => JSON.parse(json) ?? {}) as Old);
  const {
    pickedColumn,
    cursor,
    tappedSlot: tappedKey = null,
    suggested = null,
    lastTaps = [null, null],
    interactions,
  } = state;
  const { usedAt = [state.turnBeganAt, state.turnBeganAt] } = state;
  const {
    hook: token,
    channelOpen,
    botWasPresent = channelOpen,
    mayAttach,
    shownVersion,
    shownTurn,
    failures,
    ping,
  } = board;
  return {
    topic: 'game',
    shard_key: row.shard_key,
    revision: row.version,
    due_at: row.due_at,
    message_id: /^\d+$/.test(board.messageId) ? board.messageId : null,
    view: JSON.stringify({ pickedColumn, cursor, tappedKey, suggested, lastTaps, usedAt, interactions }),
    delivery: JSON.stringify({
      ...DELIVERY,
      token,
      channelOpen,
      botWasPresent,
      mayAttach,
      failures,
      shownRevision: shownVersion,
      stamp: shownTurn < 0 ? null : shownTurn,
      posts: shownVersion,
      ping: ping ? { reason: ping.kind, stamp: ping.turn, id: ping.id, token: ping.token } : null,
    }),
  };
}

function tournamentState(old: Old): object {
  const renamed = ({ slots, ...pairing }: Old): object => ({ ...pairing, legs: slots });
  return { ...old, rounds: old.rounds.map((round: Old) => ({ ...round, pairings: round.pairings.map(renamed) })) };
}

/** One that is still going falls due at once, so that a paused one holds its games' clocks. */
function tableOf({ shard_key, message_id, shown: stamp, shown_at: triedAt, due_at }: Old): object {
  const delivery = JSON.stringify({ ...DELIVERY, stamp, triedAt });
  return { topic: 'tournament', shard_key, message_id, delivery, due_at: due_at === null ? null : 0 };
}

function dailyPostOf({ guild_id, due_at, tried_at, refused_at, day, message_id, solvers }: Old): object {
  const isUnconfirmed = tried_at !== null && refused_at === null && Math.floor(tried_at / DAY) > (day ?? 0);
  const delivery = JSON.stringify({
    ...DELIVERY,
    stamp: day === null ? null : `${day} ${solvers}`,
    triedAt: refused_at ?? tried_at ?? 0,
    channelOpen: refused_at === null,
    postingAt: isUnconfirmed ? tried_at : null,
  });
  return {
    topic: 'daily',
    shard_key: orElse(0, () => Number(BigInt(guild_id) >> 22n)),
    message_id: refused_at ? null : message_id,
    delivery,
    due_at,
  };
}

function studyState({ played, tried, shown = played + tried.length, setup, ...rest }: Old): object {
  return { ...rest, setupStones: setup, shown, variation: tried.length > 0 ? { from: played, moves: tried } : null };
}
