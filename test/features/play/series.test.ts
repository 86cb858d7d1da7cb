// What follows a finished game: a run of rematches with its score, and vanishing marks after a draw.
import { describe, expect, test } from 'vitest';
import { labelsOf, textOf } from '../../support/reading.js';
import { MINUTE, openTable } from '../../support/table.js';
import { openHall } from '../tournaments/support.js';

const X_WINS = '1,1 2,1 1,2 2,2 1,3';
const DRAWN = '1,1 2,2 3,3 1,2 3,2 3,1 1,3 2,3 2,1';
const TRY = 'Try vanishing marks';
const scoreIn = (text) => /Score: (.*)/.exec(text)?.[1].replace('\u00a0', ' ');

describe('a run of rematches', () => {
  test('shows its score, whoever asks and on whichever board, through an abort and a restart', async () => {
    const { alice, bob, press, begin, play, resign, pass, restart, board, text } = await openTable();
    const [a, b] = [`<@${alice.id}>`, `<@${bob.id}>`];
    async function again(asker, other) {
      await pass(MINUTE);
      await press(asker, 'Rematch');
      const offered = scoreIn(text());
      await press(other, 'Accept');
      expect(scoreIn(text())).toBe(offered);
      return offered;
    }
    await begin();
    await play(X_WINS);
    const first = board();
    expect(scoreIn(text())).toBeUndefined();
    expect(await again(bob, alice)).toBe(`${a} **1–0** ${b}`);
    await play(DRAWN);
    expect(scoreIn(text())).toBe(`${a} **1–0** ${b} · 1 draw`);
    await again(alice, bob);
    await resign(alice);
    await restart();
    expect(await again(bob, alice)).toBe(`${a} **1–0** ${b} · 1 draw`);
    await play(X_WINS);
    expect(scoreIn(text())).toBe(`${b} **1–1** ${a} · 1 draw`);
    await press(alice, 'Rematch', first);
    expect(scoreIn(text())).toBe(`${a} **1–1** ${b} · 1 draw`);
    await press(bob, 'Decline');
    await begin('tictactoe', {}, [bob, alice]);
    expect(scoreIn(text())).toBeUndefined();
  });

  test('is kept against the computer too, in any game', async () => {
    const { alice, run, press, play, resign, text } = await openTable();
    await run(alice, 'fourinarow start');
    await play('4');
    await resign(alice);
    await press(alice, 'Easier');
    expect(scoreIn(text())).toMatch(new RegExp(`\\*\\*1–0\\*\\* <@${alice.id}>$`));
    await play('4');
    await resign(alice);
    await press(alice, /^Retry/, (await press(alice, 'Review')).reply);
    expect(scoreIn(text())).toContain('**2–0**');
  });
});

describe(TRY, () => {
  test('challenges the same opponent at the same pace, and a second tap on it accepts', async () => {
    const { alice, bob, carol, press, begin, play, board, text } = await openTable();
    await begin('tictactoe', { pace: '1d' });
    await play(DRAWN);
    const drawn = board();
    expect((await press(carol, TRY, drawn)).told).not.toBe('');
    await press(bob, TRY, drawn);
    expect(text()).toMatch(
      new RegExp(`Vanishing.*<@${alice.id}>, <@${bob.id}> challenges you.*A day a move · Unrated.*fourth`, 's'),
    );
    expect((await press(alice, 'Rematch', drawn)).told).toContain('already asked you to play Vanishing tic-tac-toe');
    await press(alice, TRY, drawn);
    expect([text(), scoreIn(text())]).toEqual([expect.stringMatching(/Vanishing.*to move/s), undefined]);
  });

  test('does not accept a rematch of the old game', async () => {
    const { alice, bob, press, begin, play, board, text } = await openTable();
    await begin();
    await play(DRAWN);
    const drawn = board();
    await press(alice, 'Rematch', drawn);
    expect((await press(bob, TRY, drawn)).told).toContain('already asked you to play Tic-tac-toe 3×3');
    await press(bob, 'Decline');
    await press(bob, TRY, drawn);
    expect(text()).toContain('Vanishing');
  });

  test('starts at once against the computer, after giving up another game if need be', async () => {
    const { alice, run, press, board, text } = await openTable();
    await run(alice, 'tictactoe start', { level: 'expert' });
    while (!text().includes('draw')) await press(alice, /^Place/, (await press(alice, 'Hint')).reply);
    const drawn = board();
    await run(alice, 'tictactoe start');
    await press(alice, 'Start over', (await press(alice, TRY, drawn)).reply);
    expect(text()).toMatch(/Vanishing.*Level Easy 2/s);
  });

  test('is offered only after a draw on 3×3, and not in a tournament', async () => {
    const { alice, bob, run, press, begin, play, board, open, live, playersOn } = await openHall(3);
    await begin();
    await play(X_WINS);
    expect(labelsOf(board())).not.toContain(TRY);
    await begin('tictactoe', { size: 4 });
    await play('1,1 2,2');
    for (const member of [alice, bob]) await run(member, 'game draw');
    expect([textOf(board()).includes('draw by agreement'), labelsOf(board()).includes(TRY)]).toEqual([true, false]);
    await open();
    const [paired] = live();
    const both = playersOn(paired);
    for (const [turn, cell] of DRAWN.split(' ').entries()) await press(both[turn % 2], cell, paired);
    expect([textOf(paired).includes('a draw'), labelsOf(paired).includes(TRY)]).toEqual([true, false]);
  });
});
