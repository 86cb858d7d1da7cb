// Through a real PgBouncer, with one server connection that all its clients share.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { unposted } from '../../src/store/saved-game.js';
import { freshDatabase, ON_POSTGRES, scratchFolder, storeAt } from '../support/database.js';
import { accepted, afterMoves, challenge, saveGame } from '../support/games.js';
import { freePort } from '../support/ports.js';

async function startPooler() {
  const server = new URL(await freshDatabase());
  const [folder, port] = [scratchFolder(), await freePort()];
  const schema = server.searchParams.get('options').split('=')[1];
  const settings = `[databases]
games = host=${server.hostname} port=${server.port} dbname=postgres user=postgres connect_query='set search_path = ${schema}'
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 1
`;
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'pgbouncer.ini'), settings);
  const asUser = process.getuid() === 0 ? ['-u', 'postgres'] : [];
  const pooler = spawn('pgbouncer', [...asUser, join(folder, 'pgbouncer.ini')], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });
  onTestFinished(() => pooler.kill('SIGKILL') && once(pooler, 'close'));
  let output = '';
  pooler.stderr.on('data', (chunk) => {
    output += chunk;
  });
  await expect.poll(() => output).toContain('process up');
  return `postgres://postgres@127.0.0.1:${port}/games`;
}

test.runIf(ON_POSTGRES)('a game is played through PgBouncer, and our timeouts reach no other client', async () => {
  const url = await startPooler();
  const { games, db, write } = await storeAt(url);
  const game = challenge();
  await games.create(unposted(game), 0);
  const begun = await saveGame(games, game, accepted(game), 0);
  expect(await saveGame(games, begun, afterMoves(begun, '1,1 2,1 1,2 2,2 1,3'), 0)).toMatchObject({ phase: 'over' });

  const timeout = sql`select current_setting('statement_timeout') as timeout`;
  const ours = [timeout.execute(db), db.transaction().execute((inside) => timeout.execute(inside))];
  expect((await Promise.all(ours)).map(({ rows }) => rows[0].timeout)).toEqual(['8s', '8s']);
  await write(db.updateTable('games').set({ host_id: sql`current_setting('lock_timeout')` }).compile());
  expect(await db.selectFrom('games').select('host_id').execute()).toEqual([{ host_id: '4s' }]);

  const other = new pg.Client(url);
  await other.connect();
  const { rows } = await other
    .query(
      "select setting from pg_settings where name in ('statement_timeout', 'lock_timeout', 'idle_in_transaction_session_timeout')",
    )
    .finally(() => other.end());
  expect(rows.map(({ setting }) => setting)).toEqual(['0', '0', '0']);
});
