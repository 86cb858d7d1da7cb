// The ids on messages that members may have from the last release, as literal text: some with what a click does, and the
// rest with what is read. Changing one is allowed, but its button then only redraws the board.
import { describe, expect, test } from 'vitest';
import { CLICKS } from '../../src/bot/router.js';
import { splitId } from '../../src/discord/ids.js';
import { labelsOf, textOf } from '../support/reading.js';
import { openTable } from '../support/table.js';

const X_WINS = '1,1 2,1 1,2 2,2 1,3';

/** A table at which `start` returns the new game's id. Today's message need not have the id that is clicked on it. */
async function openScene() {
  const table = await openTable();
  const { discord, alice, bob, run, press, settle, board } = table;
  function click(member, id, message = board(), values = undefined) {
    return settle(discord.click(member, message, id, values));
  }
  const start = async (game, values, host = alice) => (await run(host, `${game} start`, values)).interaction.id;
  const challenge = (game = 'tictactoe', values = {}) => start(game, { opponent: bob.id, first: 'me', ...values });
  async function begun(moves, game = 'tictactoe', values = {}) {
    const id = await challenge(game, game === 'gomoku' ? { style: 'text', ...values } : values);
    await press(bob, 'Accept');
    if (moves) await table.type(moves);
    return id;
  }
  const ask = async (member, command, values) => (await run(member, command, values)).reply;
  return { ...table, click, start, challenge, begun, ask };
}

const MEANINGS = {
  async accept({ bob, challenge, click, text }) {
    await click(bob, `inarow:accept:${await challenge()}`);
    expect(text()).toContain('to move');
  },
  async decline({ bob, challenge, click, text }) {
    await click(bob, `inarow:decline:${await challenge()}`);
    expect(text()).toContain('declined the challenge');
  },
  async cancel({ alice, challenge, click, text }) {
    await click(alice, `inarow:cancel:${await challenge()}`);
    expect(text()).toContain('cancelled the challenge');
  },

  async move({ alice, bob, begun, click, board, text }) {
    const game = await begun('h8 h9', 'gomoku', { rules: 'renju' });
    const view = { ...board() };
    await click(alice, `inarow:move:${game}:3:98`);
    expect(text()).toContain('Last move: ⚫ i9');
    expect((await click(bob, `inarow:move:${game}:3:96`, view)).told).toContain('changed before your click');
    await click(bob, `inarow:move:${game}:4:-1`);
    expect(text()).toContain('Last move: ⚪ pass');
  },
  async anyway({ alice, begun, ask, click, text }) {
    const game = await begun('h8 a1 i8 a3 j9 a5 j10 a7', 'gomoku', { rules: 'renju' });
    await click(alice, `inarow:anyway:${game}:9:114`, await ask(alice, 'move', { row: 'j8' }));
    expect(text()).toMatch(/Last move: ⚫ j8\n.*banned double three/);
  },
  async select({ alice, begun, click, board, text }) {
    const game = await begun('', 'gomoku');
    await click(alice, `inarow:select:${game}:1`, board(), ['column 2']);
    expect(labelsOf(board()).slice(0, 2)).toEqual(['c15', 'c14']);
    await click(alice, `inarow:select:${game}:1`, board(), ['98']);
    expect(text()).toContain('Last move: ⚫ i9');
  },
  async back({ alice, begun, pickColumn, click, board }) {
    const game = await begun('', 'gomoku');
    await pickColumn(alice, 'c');
    await click(alice, `inarow:back:${game}:1`);
    expect(labelsOf(board()).slice(0, 2)).toEqual(['f10', 'g10']);
  },
  async step({ alice, begun, click, board }) {
    const game = await begun('', 'gomoku', { controls: 'cursor' });
    for (const [arrow, point] of Object.entries({ left: 'g8', up: 'g9', right: 'h9', down: 'h8' })) {
      await click(alice, `inarow:step:${game}:1:${arrow}`);
      expect(labelsOf(board())).toContain(`Place ${point}`);
    }
  },
  async place({ alice, begun, click, text }) {
    await click(alice, `inarow:place:${await begun('', 'gomoku', { controls: 'cursor' })}:1:112`);
    expect(text()).toContain('Last move: ⚫ h8');
  },
  async colour({ alice, bob, begun, type, resign, click, text }) {
    const first = await begun('h8 h9 i8', 'gomoku', { opening: 'swap2' });
    await click(bob, `inarow:colour:${first}:4:x`);
    expect(text()).toContain(`⚫ <@${bob.id}>`);
    await resign(bob);
    const second = await begun('h8 h9 i8', 'gomoku', { opening: 'swap2' });
    await click(bob, `inarow:colour:${second}:4:add`);
    await type('a1 a2');
    await click(alice, `inarow:colour:${second}:7:o`);
    expect(text()).toContain(`⚪ <@${alice.id}>`);
  },

  async draw({ bob, begun, click, text }) {
    await click(bob, `inarow:draw:${await begun('1,1 2,2')}:3`);
    expect(text()).toContain(`<@${bob.id}> offers a draw`);
  },
  async undo({ bob, begun, click, text }) {
    await click(bob, `inarow:undo:${await begun('1,1 2,2')}:3`);
    expect(text()).toContain(`<@${bob.id}> asks to take back`);
  },
  async answer({ alice, bob, begun, run, click, text }) {
    const game = await begun('1,1 2,2');
    await run(bob, 'game undo');
    await click(alice, `inarow:answer:${game}:4:0`);
    expect(text()).toMatch(/Last move: \*\*O\*\* 2,2\n.*to move.*\n-# Time/);
    await run(bob, 'game draw');
    await click(alice, `inarow:answer:${game}:6:1`);
    expect(text()).toContain('draw by agreement');
  },
  async hint({ alice, start, click }) {
    expect((await click(alice, `inarow:hint:${await start('tictactoe')}`)).told).toContain('holds the draw');
  },
  async resume({ alice, begun, click, restart, text }) {
    const game = await begun();
    await restart(4 * 3_600_000);
    expect(text()).toContain('Paused');
    await click(alice, `inarow:resume:${game}`);
    expect(text()).toContain('Time runs out');
  },
  async more({ alice, begun, click }) {
    expect((await click(alice, `inarow:more:${await begun()}`)).told).toBe('What would you like to do?');
  },
  async board({ alice, begun, press, click, board }) {
    const [game, old] = [await begun(), board()];
    await click(alice, `inarow:board:${game}`, (await press(alice, 'More')).reply);
    expect([old.deleted, labelsOf(board())]).toEqual([true, labelsOf(old)]);
  },
  async resign({ alice, begun, click, text }) {
    expect((await click(alice, `inarow:resign:${await begun('1,1 2,2')}:3`)).told).toContain('Resign this game?');
    expect(text()).toContain('to move');
  },
  async leave({ alice, begun, ask, click, text }) {
    const game = await begun('1,1 2,2');
    expect((await click(alice, `inarow:leave:${game}:1:3`, await ask(alice, 'game resign'))).told).toContain(
      'leaving now would lose',
    );
    await click(alice, `inarow:leave:${game}:0:3`, await ask(alice, 'game resign'));
    expect(text()).toContain(`<@${alice.id}> resigned`);
  },
  async rematch({ bob, begun, click, text }) {
    await click(bob, `inarow:rematch:${await begun(X_WINS)}`);
    expect(text()).toContain(`<@${bob.id}> wants a rematch`);
  },
  async review({ carol, begun, click }) {
    expect((await click(carol, `inarow:review:${await begun(X_WINS)}`)).told).toContain('Review · Tic-tac-toe');
  },
  async replay({ carol, begun, press, click }) {
    const game = await begun(X_WINS);
    const { reply } = await press(carol, 'Review');
    for (const [target, words] of Object.entries({
      '0:first': 'Before the first move',
      '1:on': 'Move 1 of 5',
      '2:mark': 'Move 2 of 5',
      '5:last': 'Move 5 of 5',
      '4:back': 'Move 4 of 5',
    })) {
      await click(carol, `inarow:replay:${game}:${target}`, reply);
      expect(textOf(reply)).toContain(words);
    }
  },
  async export({ carol, begun, press, click }) {
    const game = await begun(X_WINS);
    const { reply } = await click(carol, `inarow:export:${game}`, (await press(carol, 'Review')).reply);
    expect(reply.attachments.map(({ filename }) => filename)).toEqual([`game-${game}.sgf`]);
  },
  async history({ alice, begun, resign, ask, click }) {
    for (let games = 0; games < 11; games++) await begun('1,1 2,2').then(() => resign(alice));
    const list = await ask(alice, 'game history');
    for (const [page, firstEntry] of [
      [-1, '`1.`'],
      [1, '`11.`'],
      [0, '`1.`'],
    ]) {
      await click(alice, `inarow:history:${page}`, list);
      expect(textOf(list)).toContain(`Your past games\n${firstEntry}`);
    }
  },
  async 'history-pick'({ alice, begun, ask, click }) {
    const game = await begun(X_WINS);
    const { told } = await click(alice, 'inarow:history-pick:', await ask(alice, 'game history'), [game]);
    expect(told).toContain('Review · Tic-tac-toe');
  },
  async leaderboard({ discord, db, alice, bob, run, click }) {
    const figures = {
      points: 1,
      rating: 1500,
      deviation: 60,
      volatility: 0.06,
      wins: 1,
      losses: 0,
      draws: 0,
      played_at: 0,
    };
    const titles = { tictactoe: 'Tic-tac-toe', freestyle: 'Gomoku', standard: 'Standard Gomoku', renju: 'Renju' };
    for (const [ladder, title] of Object.entries(titles)) {
      const row = () => ({ ...figures, ladder, place_id: discord.guildId, user_id: discord.newId() });
      await db
        .insertInto('standings')
        .values(Array.from({ length: 11 }, row))
        .execute();
      const command = ladder === 'tictactoe' ? ['tictactoe leaderboard'] : ['gomoku leaderboard', { rules: ladder }];
      const [message] = (await run(alice, ...command)).interaction.messages;
      const secondPage = new RegExp(`Leaderboard · ${title}\n.*Page 2 of 2`, 's');
      expect((await click(bob, `inarow:leaderboard:${ladder}:1:${alice.id}`, message)).told).toMatch(secondPage);
      expect(textOf(message)).toContain('Page 1 of 2');
      await click(alice, `inarow:leaderboard:${ladder}:1:${alice.id}`, message);
      expect(textOf(message)).toMatch(secondPage);
    }
  },
  async help({ alice, bob, start, press, click }) {
    for (const [game, member, title] of [
      ['tictactoe', alice, '### Tic-tac-toe'],
      ['gomoku', bob, '### Gomoku and Renju'],
    ]) {
      await start(game, { style: 'text' }, member);
      const { reply } = await press(member, 'More');
      await click(member, `inarow:help:${game}`, reply);
      expect(textOf(reply)).toContain(title);
    }
  },

  async setting({ discord, channel, db, alice, ask, click }) {
    const role = discord.addRole({ name: 'Club' });
    const panel = await ask(alice, 'game-admin settings');
    const picks = { channels: channel.id, roles: role.id, language: 'ko', pace: '1d', style: 'text' };
    for (const [name, value] of Object.entries(picks)) await click(alice, `inarow:setting:${name}`, panel, [value]);
    const stored = async () => JSON.parse((await db.selectFrom('places').selectAll().executeTakeFirst()).settings);
    const lists = { channelIds: [channel.id], roleIds: [role.id] };
    expect(await stored()).toMatchObject({ ...lists, locale: 'ko', pace: '1d', textByDefault: true });
    for (const name of ['language', 'style']) await click(alice, `inarow:setting:${name}`, panel, ['auto']);
    expect(await stored()).toMatchObject({ locale: null, textByDefault: false });
  },
  async reset({ db, alice, begun, ask, click }) {
    await begun(X_WINS);
    await click(alice, 'inarow:reset:', await ask(alice, 'game-admin reset-leaderboard'));
    expect(await db.selectFrom('standings').selectAll().execute()).toEqual([]);
  },
  async forget({ alice, begun, ask, click }) {
    await begun(X_WINS);
    await click(alice, 'inarow:forget:', await ask(alice, 'game forget'));
    expect(textOf(await ask(alice, 'game history'))).toContain('no finished games');
  },
  async dismiss({ alice, ask, click }) {
    const prompt = await ask(alice, 'game forget');
    await click(alice, 'inarow:dismiss:', prompt);
    expect(prompt.deleted).toBe(true);
  },
};

test.each(Object.keys(MEANINGS))('inarow:%s keeps its meaning', async (name) => MEANINGS[name](await openScene()));

test.each([
  ['tictactoe', { pace: '30s' }],
  ['tictactoe', { rules: 'ultimate', level: 'hard', style: 'text' }],
  ['tictactoe', { size: 9, line: 3, level: 'medium', first: 'random', style: 'text' }],
  ['gomoku', { size: 19, rules: 'renju', first: 'opponent', pace: '1d', level: 'expert', controls: 'cursor' }],
  ['gomoku', { rules: 'standard', opening: 'swap2', open: true, rated: false }],
])('Start over starts what /%s start %o does', async (game, values) => {
  const { discord, db, alice, bob, start, run, ask, press } = await openScene();
  await start('tictactoe');
  const byButton = (await press(alice, 'Start over', await ask(alice, `${game} start`, values))).interaction.id;
  const byCommand = (await run(bob, `${game} start`, values, discord.addChannel())).interaction.id;
  const termsOf = async (gameId) => {
    const row = await db.selectFrom('games').selectAll().where('id', '=', gameId).executeTakeFirstOrThrow();
    const { setup, players } = JSON.parse(row.state);
    return [row.guest_id, setup, players];
  };
  expect(await termsOf(byButton)).toEqual(await termsOf(byCommand));
});

describe('an id that is no longer known', () => {
  test('on a board, it gets one answer and the board is drawn again, whoever clicks', async () => {
    const { discord, alice, carol, begun, click, board, play } = await openScene();
    const [game, shown] = [await begun('1,1 2,2'), board()];
    for (const member of [alice, carol]) {
      const before = discord.requestCount;
      const { told, interaction } = await click(member, `inarow:resign:${game}`);
      expect([told, interaction.callbackType, discord.requestCount - before]).toEqual([
        expect.stringContaining('redrawn the board'),
        7,
        2,
      ]);
    }
    expect(board()).toBe(shown);
    await play('3,3');
  });

  test('on a private prompt, it brings the board down and changes nothing', async () => {
    const { alice, begun, ask, click, board, text } = await openScene();
    const [game, old] = [await begun('1,1 2,2'), board()];
    const prompt = await ask(alice, 'tictactoe start');
    const { told } = await click(alice, `inarow:leave-start:${game}:0:anyone:03300210000:3`, prompt);
    expect([told, prompt.deleted, old.deleted]).toEqual([expect.stringContaining('earlier version'), true, true]);
    expect(text()).toContain(`<@${alice.id}> to move`);
  });

  test('with no open game, it says what to try', async () => {
    const { alice, begun, click } = await openScene();
    for (const id of [`inarow:resign:${await begun(X_WINS)}`, 'inarow:gone:', 'inarow:gone:1']) {
      expect((await click(alice, id)).told).toContain('I don’t know that command or button');
    }
  });
});

const each = (words, pin) => Object.fromEntries(words.split(' ').map(pin));
const TURN = { gameId: 'g', turn: 3 };
const LEAVE = { gameId: 'g', onlyIfFree: true, turn: 3 };
const STEP = { id: 's', step: 2 };

const FIELDS = {
  'hint:g:3': TURN,
  'leave-for-challenge:g:1:3:c': { ...LEAVE, challengeId: 'c' },
  'leave-for-rematch:g:1:3:f:easy-2': { ...LEAVE, finishedId: 'f', level: 'easy-2' },
  'leave-for-new:g:1:3:gomoku:.1': { ...LEAVE, kind: 'gomoku', options: '.1' },
  'rematch:g:hard-2': { gameId: 'g', level: 'hard-2' },

  ...each('pass swap take-back', (name) => [`${name}:g:3`, TURN]),
  'pick:g:3:4': { ...TURN, column: 4 },
  'try-variant:g': { gameId: 'g' },
  'leave-for-variant:g:1:3:f': { ...LEAVE, finishedId: 'f' },
  'declare:g:3:8': { ...TURN, count: 8 },
  'rewind:g:3:1': { ...TURN, played: 1, suggested: null },
  'rewind:g:3:1:112': { ...TURN, played: 1, suggested: 112 },
  'respond:g:4:0': { gameId: 'g', offerId: 4, accepted: false },
  'confirm-moves:1': { isOn: true },
  'retry:f:5': { finishedId: 'f', played: 5, suggested: null },
  'retry:f:5:112': { finishedId: 'f', played: 5, suggested: 112 },
  'leave-for-retry:g:1:3:f:5': { ...LEAVE, finishedId: 'f', played: 5, suggested: null },
  'list:2': { page: 2 },
  'list-leave:g': { gameId: 'g' },
  'line:g:5:4': { gameId: 'g', played: 5, lineFrom: 4 },
  'explore:g:5': { gameId: 'g', played: 5 },
  ...each('all-games first-game learn history-export daily-kind', (name) => [`${name}:`, {}]),

  ...each('select back hint again show', (name) => [`solve-${name}:s:2`, STEP]),
  ...each('solve study', (name) => [`${name}-pick:s:2:4`, { ...STEP, column: 4 }]),
  'solve-move:s:2:112': { ...STEP, move: 112 },
  ...each('x o', (side) => [`solve-colour:s:2:${side}`, { ...STEP, side }]),
  'puzzle:tictactoe': { kind: 'tictactoe' },
  'puzzle-next:gomoku:four-three:hard': { kind: 'gomoku', theme: 'four-three', difficulty: 'hard' },
  'puzzle-next:gomoku:any:any': { kind: 'gomoku', theme: null, difficulty: null },
  'lesson:ban-trap': { lesson: 'ban-trap' },
  ...each('daily-open daily-shared', (name) => [`${name}:gomoku:20000`, { kind: 'gomoku', day: 20_000 }]),
  ...each('daily-where new-game', (name) => [`${name}:fourinarow`, { kind: 'fourinarow' }]),
  'practise:gomoku': { kind: 'gomoku', motif: null },
  'practise:gomoku:missed': { kind: 'gomoku', motif: { how: 'missed', shape: null } },
  'practise:gomoku:unblocked.open-three': { kind: 'gomoku', motif: { how: 'unblocked', shape: 'open-three' } },
  'practise-game:g': { gameId: 'g' },
  ...each('guess guess-answer', (name) => [`${name}:s`, { id: 's' }]),
  ...each('select back', (name) => [`guess-${name}:s:2`, STEP]),
  'guess-pick:s:2:4': { ...STEP, column: 4 },
  'guess-move:s:2:112': { ...STEP, move: 112 },

  ...each('advise review', (name) => [`study-${name}:s`, { id: 's' }]),
  ...each('select back best export play', (name) => [`study-${name}:s:2`, STEP]),
  'study-explore:s:5': { id: 's', played: 5 },
  'study-replay:s:5:mark': { id: 's', played: 5, button: 'mark' },
  'study-line:s:5:4': { id: 's', played: 5, lineFrom: 4 },
  'study-go:s:2:5:record:0': { ...STEP, target: 5, button: 'record', withKeys: false },
  'study-view:s:2:1': { ...STEP, withKeys: true },
  ...each('move follow', (name) => [`study-${name}:s:2:112`, { ...STEP, move: 112 }]),
  'study-start:s:2:hard': { ...STEP, level: 'hard' },
  'leave-study:s:2:hard:g:1:3': { ...STEP, level: 'hard', ...LEAVE },

  ...each('select back pass swap take-back', (name) => [`vote-${name}:g:3`, TURN]),
  ...each('move anyway', (name) => [`vote-${name}:g:3:112`, { ...TURN, move: 112 }]),
  'vote-pick:g:3:4': { ...TURN, column: 4 },
  'vote-step:g:3:up:112': { ...TURN, arrow: 'up', from: 112 },
  'vote-place:g:3:112': { ...TURN, point: 112 },
  'vote-colour:g:3:x': { ...TURN, choice: 'x' },
  'vote-declare:g:3:3': { ...TURN, count: 3 },
  ...each('board end stop again', (name) => [`together-${name}:g`, { gameId: 'g' }]),
  'own-game:g:1': { gameId: 'g', open: true },
  'challenge:gomoku:u': { kind: 'gomoku', userId: 'u' },
  'pings:0': { isOn: false },
  'share:g': { gameId: 'g' },
  'share-as:g:gif': { gameId: 'g', form: 'gif' },

  'standings:t': { id: 't' },
  ...each('join withdraw quit ready start manage player game more-time next cancel call-off export', (name) => [
    `tournament-${name}:t`,
    { id: 't' },
  ]),
  ...each('page players', (name) => [`tournament-${name}:t:2`, { id: 't', page: 2 }]),
  'tournament-results:t:2': { id: 't', page: 2, areOpen: null },
  'tournament-round:t:1': { id: 't', areOpen: true },
  'tournament-remove:t:u': { id: 't', userId: 'u' },
  'tournament-extend:t:9:600': { id: 't', from: '9', span: 600 },
  'tournament-hurry:t:2': { id: 't', played: 2 },
  'tournament-agree:t:2:3:1:draw': { id: 't', round: 2, board: 3, game: 1, verdict: 'draw' },
  ...each('first draw second neither', (verdict) => [
    `tournament-correct:t:2:3:1:${verdict}`,
    { id: 't', round: 2, board: 3, game: 1, verdict },
  ]),
};

function readId(id) {
  const { name, texts } = splitId(`inarow:${id}`);
  return CLICKS.get(name).id.read(texts);
}

test('every id that is answered is pinned, and every pinned one is answered', () => {
  const pinned = new Set([...Object.keys(MEANINGS), ...Object.keys(FIELDS).map((id) => id.split(':')[0])]);
  expect(new Set(CLICKS.keys())).toEqual(pinned);
});

test('later ids keep their fields', () => {
  expect(Object.fromEntries(Object.keys(FIELDS).map((id) => [id, readId(id)]))).toEqual(FIELDS);
});
