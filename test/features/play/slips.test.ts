// Taps that land twice, late, or on a control that has just changed.
import { describe, expect, test } from 'vitest';
import { buttonOn, buttonsOf, labelOf, labelsOf, selectsOf, textOf } from '../../support/reading.js';
import { openTable } from '../../support/table.js';

async function openScene() {
  const table = await openTable();
  const { discord, db, settle, press, board } = table;
  const games = async () =>
    (await db.selectFrom('games').select('state').orderBy('id').execute()).map(({ state }) => JSON.parse(state));
  /** Taps `label`, and then whatever `second` finds. Returns the second answer, and whether that tap changed anything. */
  async function tapTwice(member, label, second, message = board()) {
    const view = { ...message };
    await press(member, label, message);
    const before = JSON.stringify(await games());
    const [target, control] = second(view, message, label);
    const { told } = control.disabled ? { told: '' } : await settle(discord.click(member, target, control.custom_id));
    return { told, hasChanged: JSON.stringify(await games()) !== before };
  }
  return { ...table, games, tapTwice };
}

const sameButton = (view, _, label) => [view, buttonOn(view, label)];
const samePlace = (view, redrawn, label) => [redrawn, buttonsOf(redrawn)[labelsOf(view).indexOf(label)]];

describe.each([
  ['before the board is redrawn', sameButton],
  ['on the redrawn board', samePlace],
])('a second tap %s changes nothing, and is told the truth', (_, second) => {
  test.each(['Draw', 'Undo'])('on %s', async (label) => {
    const { bob, begin, play, tapTwice } = await openScene();
    await begin();
    await play('1,1 2,2');
    expect(await tapTwice(bob, label, second)).toEqual({ hasChanged: false, told: expect.stringContaining('stands') });
  });

  test.each([
    ['draw', 'Decline'],
    ['undo', 'Decline'],
    ['undo', 'Allow undo'],
  ])('on the answer to /game %s: %s', async (offer, label) => {
    const { alice, bob, begin, play, run, tapTwice } = await openScene();
    await begin();
    await play('1,1 2,2 3,3 1,2');
    await run(bob, `game ${offer}`);
    expect(await tapTwice(alice, label, second)).toEqual({ hasChanged: false, told: '' });
  });

  test('on a cell, against the computer or a member', async () => {
    const { alice, carol, begin, run, tapTwice } = await openScene();
    await run(carol, 'tictactoe start');
    expect(await tapTwice(carol, '2,2', second)).toEqual({ hasChanged: false, told: '' });
    await begin();
    expect(await tapTwice(alice, '2,2', second)).toEqual({ hasChanged: false, told: '' });
  });

  test('on a point of a window that follows the computer', async () => {
    const { alice, run, board, tapTwice } = await openScene();
    await run(alice, 'gomoku start', { level: 'random', style: 'text' });
    const corners = new Set();
    for (let moves = 0; moves < 4; moves++) {
      const free = labelsOf(board()).filter((label) => /^[a-o]\d+$/.test(label));
      const { hasChanged, told } = await tapTwice(alice, free.at(moves % 2 ? -1 : 0), second);
      expect([hasChanged, told]).toEqual([false, expect.stringMatching(/^$|already taken/)]);
      corners.add(buttonsOf(board())[0].custom_id.split(':').at(-1));
    }
    expect(corners.size).toBeGreaterThan(1);
  });
});

test.each(['Accept', 'Decline', 'Cancel'])(
  'a second tap on a challenge’s %s is not told that it failed',
  async (label) => {
    const { alice, bob, run, tapTwice } = await openScene();
    await run(alice, 'tictactoe start', { opponent: bob.id });
    expect(await tapTwice(label === 'Cancel' ? alice : bob, label, sameButton)).toEqual({
      hasChanged: false,
      told: '',
    });
  },
);

test('a prompt is deleted once it is used, and a second tap on it says nothing', async () => {
  const { alice, begin, play, run, tapTwice } = await openScene();
  await begin();
  await play('1,1 2,2');
  const { reply } = await run(alice, 'game resign');
  expect([await tapTwice(alice, 'Resign', sameButton, reply), reply.deleted]).toEqual([
    { hasChanged: false, told: '' },
    true,
  ]);
});

test('a used prompt is deleted last, so that the board’s keys do not slide under a second tap', async () => {
  const { discord, alice, begin, play, press, tap, settle } = await openScene();
  await begin();
  await play('1,1 2,2');
  const { reply: menu } = await press(alice, 'More');
  const before = discord.requests.length;
  await settle(tap(alice, 'Draw', menu));
  const methods = discord.requests.slice(before).map(({ method }) => method);
  expect([methods, menu.deleted]).toEqual([['POST', 'PATCH', 'DELETE'], true]);
});

test('no used prompt or menu is left in the channel', async () => {
  const { discord, channel, alice, bob, carol, begin, play, run, press, settle } = await openScene();
  const left = (member) => discord.messages(channel, member).filter(({ ephemeralFor }) => ephemeralFor);
  const through = async (member, opened, label) => {
    const { reply } = await opened;
    expect(left(member)).toEqual([reply]);
    await press(member, label, reply);
    expect(left(member), label).toEqual([]);
  };
  await begin();
  await play('1,1 2,2');
  await through(alice, run(alice, 'game resign'), 'Keep playing');
  await through(alice, press(alice, 'More'), 'Post board again');
  await through(alice, press(alice, 'More'), 'Draw');
  await through(bob, press(bob, 'Accept draw'), 'Accept draw');
  await through(bob, press(bob, 'Share'), 'Diagram');
  await through(alice, settle(discord.menu(alice, channel, 'Challenge', bob)), 'Four in a Row');
  await through(carol, press(carol, 'Accept'), 'Play the computer');
  await through(carol, run(carol, 'tictactoe start'), 'Start over');
});

test.each([
  ['tictactoe', {}, '1,1 2,2'],
  ['gomoku', { rated: false }, 'h8 h9'],
  ['gomoku', { first: 'random' }, 'h8 h9'],
])(
  'in %s %o no single tap on a draw offer ends the game, and Accept draw is where Draw was',
  async (game, values, moves) => {
    const { alice, bob, begin, type, press, board, text } = await openScene();
    await begin(game, { ...values, style: 'text' });
    await type(moves);
    const place = labelsOf(board()).indexOf('Draw');
    await press(bob, 'Draw');
    expect(labelsOf(board())[place]).toBe('Accept draw');
    const { reply } = await press(alice, 'Accept draw');
    expect([textOf(reply), text()]).toEqual([
      expect.stringContaining('ends the game'),
      expect.stringContaining('to move'),
    ]);
    await press(alice, 'Accept draw', reply);
    expect(text()).toContain('draw by agreement');
  },
);

test('an offer is withdrawn through a prompt', async () => {
  const { bob, begin, play, press, text } = await openScene();
  await begin();
  await play('1,1 2,2');
  await press(bob, 'Draw');
  const { reply } = await press(bob, 'Decline');
  expect(text()).toContain('offers a draw');
  await press(bob, 'Withdraw', reply);
  expect(text()).not.toContain('offers a draw');
});

test('a menu or a prompt lapses with its turn, and loses its buttons', async () => {
  const { alice, begin, type, run, press, games } = await openScene();
  await begin('gomoku', { rules: 'renju', style: 'text' });
  await type('h8 h9 i9 i8');
  const prompts = [
    ['Resign', (await run(alice, 'game resign')).reply],
    ['Start over', (await run(alice, 'tictactoe start')).reply],
  ];
  for (const label of ['Pass', 'Undo', 'Draw', 'Resign']) prompts.push([label, (await press(alice, 'More')).reply]);
  const { reply: menu } = await press(alice, 'More');
  await type('a1 a2');
  const before = await games();
  for (const [label, prompt] of prompts) {
    await press(alice, label, prompt);
    expect([textOf(prompt), labelsOf(prompt)]).toEqual([expect.stringContaining('moved on'), []]);
  }
  expect(await games()).toEqual(before);
  await press(alice, 'Resign', (await run(alice, 'game resign')).reply);
  await press(alice, 'Post board again', menu);
  expect([textOf(menu), labelsOf(menu)]).toEqual(['That game is over.', []]);
});

test('Back gives way to a select, never to a point', async () => {
  const { alice, begin, pickColumn, press, board } = await openScene();
  await begin('gomoku', { style: 'text' });
  await pickColumn(alice, 'a');
  const rowAboveControls = () => board().components.at(-2).components;
  expect(rowAboveControls().map(labelOf)).toEqual(['Back']);
  await press(alice, 'Back');
  expect(rowAboveControls()).toEqual(selectsOf(board()));
});

test('a member can choose to confirm each tapped move, in rated games alone', async () => {
  const { alice, bob, begin, type, resign, press, choose, restart, board, text } = await openScene();
  const toggle = async (label) => press(alice, label, (await press(alice, 'More')).reply);
  await begin('gomoku', { first: 'random', style: 'text' });
  await toggle('Confirm each move');
  await restart();
  for (const point of ['g8', 'h8', 'h8']) await press(alice, point);
  expect([text().includes('Last move'), labelsOf(board()).slice(25, 27)]).toEqual([false, ['Place h8', 'Back']]);
  await press(alice, 'Place h8');
  await press(bob, 'h9');
  expect(text()).toContain('Last move: ⚪ h9');

  const { label: listed } = selectsOf(board())[0].options[1];
  await choose(alice, listed);
  expect(labelsOf(board())).toContain(`Place ${listed}`);
  await press(alice, 'Back');
  expect([selectsOf(board()).length, text()]).toEqual([1, expect.stringContaining('Last move: ⚪ h9')]);
  await type('a1');
  await resign(alice);

  await begin('gomoku', { style: 'text' });
  await press(alice, 'h8');
  expect(text()).toContain('Last move: ⚫ h8');
  await resign(alice);
  await begin('gomoku', { first: 'random', style: 'text' });
  await toggle('Stop confirming moves');
  await press(alice, 'h8');
  expect(text()).toContain('Last move: ⚫ h8');
});
