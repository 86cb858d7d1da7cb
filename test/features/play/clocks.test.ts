import { expect, test } from 'vitest';
import { DAY, MINUTE, openTable, SECOND } from '../../support/table.js';

const CALLBACK = /\/callback$/;
const GAME = { pace: '5+5', style: 'text', rated: false };

/** Both times on the board, in seconds, with the running one first. The test's own few seconds are in them. */
function clocksIn(text) {
  const line = /^⏱️ .*$/m.exec(text)[0];
  const seconds = (pattern) =>
    pattern
      .exec(line)
      .slice(1)
      .reduce((total, part) => 60 * total + Number(part), 0);
  return [seconds(/\*\*(\d+):(\d\d)\*\*/), seconds(/ (\d+):(\d\d)/)];
}
const about = (seconds) => expect.toSatisfy((actual) => actual <= seconds && actual > seconds - 20);

test('the board shows both times and the running one’s end, and is not edited to tick', async () => {
  const { discord, bob, begin, type, pass, board, text } = await openTable();
  await begin('gomoku', GAME);
  expect(text()).toMatch(/⏱️ ⚫ \*\*5:00\*\* · ⚪ 5:00\n-# .*<t:\d+:R>/);
  await pass(MINUTE);
  await type('h8');
  expect(clocksIn(text())).toEqual([300, about(245)]);
  await type('h9');

  const writes = () => discord.requests.filter(({ method }) => method !== 'GET').length;
  const [shown, requests] = [JSON.stringify(board().components), writes()];
  for (let minutes = 0; minutes < 3; minutes++) await pass(MINUTE);
  expect([JSON.stringify(board().components), writes()]).toEqual([shown, requests]);
  await pass(MINUTE + 6 * SECOND);
  expect(text()).toMatch(new RegExp(`<@${bob.id}> wins.*ran out of time`));
});

test('downtime costs nothing, and undo restores both clocks', async () => {
  const { alice, bob, begin, type, pass, restart, press, text } = await openTable();
  await begin('gomoku', GAME);
  await type('h8');
  await pass(MINUTE);
  await type('h9');
  const before = clocksIn(text());
  await pass(2 * MINUTE);
  await restart(DAY);
  await type('i8');
  expect(clocksIn(text())).toEqual([about(245), about(190)]);
  await pass(MINUTE);
  await press(alice, 'Undo');
  await press(bob, 'Allow undo');
  expect(clocksIn(text())).toEqual(before);
});

test('a move that could not be shown costs the opponent nothing', async () => {
  const { discord, alice, begin, play, type, press, pass, text } = await openTable();
  await begin('gomoku', GAME);
  await play('h8 h9');
  discord.inject({ path: CALLBACK, code: 10062 });
  const mend = discord.inject({ method: 'PATCH', path: /\/messages\//, status: 503, times: Infinity });
  await press(alice, 'i8');
  await pass(20 * MINUTE);
  mend();
  await pass(5 * MINUTE);
  await type('i9');
  expect(clocksIn(text())[1]).toEqual(about(310));
});

test('before there are colours, the clocks go by name', async () => {
  const { alice, bob, begin, text } = await openTable();
  await begin('gomoku', { ...GAME, pace: '30+10', opening: 'swap2' });
  expect(text()).toContain(`⏱️ <@${alice.id}> **30:00** · <@${bob.id}> 30:00`);
});

test('at three days a move, the challenge and each move may wait that long', async () => {
  const { alice, bob, run, press, type, pass, text } = await openTable();
  await run(alice, 'gomoku start', { ...GAME, opponent: bob.id, first: 'me', pace: '3d' });
  await pass(2 * DAY);
  await press(bob, 'Accept');
  await type('h8 h9');
  await pass(3 * DAY - MINUTE);
  expect(text()).toContain('to move');
  await pass(MINUTE);
  expect(text()).toContain('ran out of time');
});

test('a game clock is refused against the computer, and a server’s is left out', async () => {
  const { alice, run, set, begin, resign, text } = await openTable();
  expect((await run(alice, 'gomoku start', { pace: '10+5' })).told).toContain('for games between members');
  await set('pace', '10+5');
  await begin();
  expect(text()).toContain('**10:00**');
  await resign(alice);
  expect([(await run(alice, 'tictactoe start')).told, text()]).toEqual(['', expect.not.stringContaining('⏱️')]);
});
