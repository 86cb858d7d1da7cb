// Planning is pure, so these need no Discord and no database.
import { describe, expect, test } from 'vitest';
import { plan } from '../../src/boards/plan.js';
import { translator } from '../../src/i18n/index.js';
import { UNPOSTED } from '../../src/live/message.js';
import { unposted } from '../../src/store/saved-game.js';
import { accepted, afterMoves, applied, challenge } from '../support/games.js';
import { labelsOf, textOf } from '../support/reading.js';

const NOW = 1000;
const TOKEN = { token: 'secret', target: '@original', expiresAt: NOW + 1 };
const [OLDER, BOARD, NEWER] = ['400', '500', '600'].map((id) => ({ id, isPrivate: false }));
const DIALOG = { id: '700', isPrivate: true };
const playing = (fields) => ({ ...accepted(challenge({ channelId: '7', ...fields })), version: 2 });

/** The board shows revision 2 and turn 1, so a game at version 3 has changed since. */
function savedAs(game, delivery = {}) {
  const shown = { messageId: BOARD.id, token: TOKEN, shownRevision: 2, stamp: 1 };
  const saved = unposted(game, { ...shown, ...delivery });
  return { ...saved, board: { ...saved.board, revision: game.version } };
}
const moved = (delivery, fields) => ({
  type: 'done',
  hasActed: true,
  saved: savedAs({ ...afterMoves(playing(fields), '1,1'), version: 3 }, delivery),
});
const looked = () => ({ type: 'done', hasActed: false, saved: savedAs(playing()) });
const refused = (refusal, game = playing(), input = {}) => ({
  type: 'refused',
  refusal,
  input,
  saved: savedAs(game),
});
const clickOn = (clicked, fields) => ({
  userId: '11',
  channelId: '7',
  t: translator('en-US'),
  isForcedPrivate: false,
  clicked,
  ...fields,
});

describe('the routes to a changed board', () => {
  test.each([
    ['a click on it', clickOn(BOARD), {}, 'click token channel reply'],
    ['a command, which moves it down', clickOn(null), {}, 'reply token channel'],
    ['a private prompt', clickOn(DIALOG), {}, 'token channel reply'],
    ['a command whose answers are forced private', clickOn(null, { isForcedPrivate: true }), {}, 'token channel'],
    ['a moderator in another channel', clickOn(null, { fromElsewhere: true, channelId: '8' }), {}, 'token channel'],
    ['the sweep', null, {}, 'token channel'],
    ['the sweep, once the token has expired', null, { token: { ...TOKEN, expiresAt: NOW } }, 'channel'],
    ['the sweep, with every route closed', null, { token: null, channelOpen: false }, ''],
    ['the sweep, after a crash before the first answer', null, { messageId: null }, 'token'],
    ['the sweep, for a game started with no interaction', null, { messageId: null, token: null }, 'post'],
  ])('after %s', (_, click, delivery, routes) => {
    expect(plan(moved(delivery), click, NOW).board.routes.join(' ')).toBe(routes);
  });

  test('a new game is only ever posted', () => {
    const created = { type: 'created', saved: savedAs(challenge({ channelId: '7' }), { ...UNPOSTED, token: TOKEN }) };
    const { board, ping, apology } = plan(created, clickOn(null), NOW);
    expect([board.routes, ping.due, textOf(apology)]).toEqual([
      ['reply'],
      { reason: 'challenge', seats: [1] },
      expect.stringContaining('not started'),
    ]);
  });
});

describe('the clicked message', () => {
  test('a prompt gives way to a link if its board may be far off', () => {
    const slow = plan(moved({}, { options: { pace: '1d' } }), clickOn(DIALOG), NOW);
    const elsewhere = plan(moved(), clickOn(DIALOG, { channelId: '8' }), NOW);
    for (const { clicked } of [slow, elsewhere])
      expect(textOf(clicked.message)).toMatch(/\[Go to the board\]\(\S+\/7\/500\)$/);
  });

  test('a prompt is deleted once its action is carried out, and not before', () => {
    expect(plan(moved(), clickOn(DIALOG), NOW).clicked).toBe('delete');
    for (const commit of [looked(), refused('taken')])
      expect(plan(commit, clickOn(DIALOG), NOW).clicked).toBeUndefined();
  });

  test('a former board points to the present one, and its move still counts', () => {
    const { clicked, board, reply } = plan(moved(), clickOn(OLDER), NOW);
    expect(textOf(clicked.message)).toMatch(/has moved: .*\/7\/500$/);
    expect([clicked.mayBeGone, board.routes, reply]).toEqual([true, ['token', 'channel', 'reply'], undefined]);
    expect(textOf(plan(refused('stale'), clickOn(OLDER), NOW).reply.message)).toContain('has moved');
  });

  test('a board that was never recorded is adopted, and the recorded one goes', () => {
    expect(plan(looked(), clickOn(NEWER), NOW).board).toMatchObject({
      saved: { board: { delivery: { messageId: NEWER.id, token: null } } },
      routes: ['click', 'channel', 'reply'],
      obsolete: { messageId: BOARD.id },
    });
  });
});

describe('private answers', () => {
  test('a refusal redraws the board only if the view was out of date', () => {
    const [taken, stale] = ['taken', 'stale'].map((refusal) => plan(refused(refusal), clickOn(BOARD), NOW));
    expect([taken.board, textOf(taken.reply.message)]).toEqual([undefined, expect.stringContaining('already taken')]);
    expect([stale.board.routes[0], textOf(stale.reply.message)]).toEqual(['click', expect.stringContaining('changed')]);
  });

  test('a ban may be broken', () => {
    const game = playing({ kind: 'gomoku', options: { ruleSet: 'renju' } });
    const { reply } = plan(refused('overline', game, { type: 'type-move', text: 'J 8' }), clickOn(null), NOW);
    expect(textOf(reply.message)).toContain('j8 is banned');
    expect(labelsOf(reply.message)).toEqual(['Pick another point', 'Play anyway']);
  });

  test("a handler's reply needs no board, and is dropped with a refusal", () => {
    const click = clickOn(BOARD, { reply: (_, game) => game.id });
    const commit = looked();
    const { board, reply } = plan(commit, click, NOW);
    expect([board, reply]).toEqual([undefined, { message: commit.saved.game.id, inPlace: true }]);
    expect(textOf(plan(refused('not-your-game'), click, NOW).reply.message)).toContain('not your game');
  });

  test('nothing is said of what the handler deals with, or of what another process did', () => {
    const failed = { type: 'failed', refusal: 'seat-taken' };
    const quiet = clickOn(DIALOG, { silentAbout: ['seat-taken', 'game-over', 'not-shown'] });
    expect(textOf(plan(failed, clickOn(null), NOW).reply.message)).toContain('already have a game');
    expect([plan(failed, quiet, NOW), plan(refused('game-over'), quiet, NOW)]).toEqual([{}, {}]);
    expect(textOf(plan(moved(), clickOn(DIALOG), NOW).apology)).toContain('couldn’t update the board');
    expect(plan(moved(), quiet, NOW).apology).toBeUndefined();
    expect(plan({ type: 'repeated' }, quiet, NOW)).toEqual({ isLeftToOtherProcess: true });
  });
});

test('at a day a move the player to move is pinged, once, and never for their own click', () => {
  const slow = { options: { pace: '1d' } };
  const pingAfter = (commit, click) => plan(commit, click, NOW).ping?.due ?? null;
  expect(pingAfter(moved({}, slow), clickOn(BOARD))).toEqual({ reason: 'turn', seats: [1] });
  expect(pingAfter(moved({}, slow), clickOn(BOARD, { userId: '22' }))).toBeNull();
  expect(pingAfter(moved({ stamp: 2 }, slow), clickOn(BOARD))).toBeNull();
  expect(pingAfter(moved(), clickOn(BOARD))).toBeNull();
  const resigned = { ...applied(playing(slow), { type: 'leave', by: '22' }), version: 3 };
  expect(pingAfter({ type: 'done', saved: savedAs(resigned, { stamp: 0 }) }, null).reason).toBe('result');
});
