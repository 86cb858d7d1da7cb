import { describe, expect, test, vi } from 'vitest';
import { seededChoices } from '../../../bench/computer/choices.js';
import { LOCALES } from '../../../src/i18n/index.js';
import { altOf, buttonOn, buttonsOf, labelsOf, textOf } from '../../support/reading.js';
import { openTable } from '../../support/table.js';

const TEN = 'g7 g8 g9 g10 h7 i7 j7 j8 j9 k8';
const enabledOn = (message) => buttonsOf(message).filter(({ disabled }) => !disabled);

describe('between members', () => {
  test('Taraguchi-10 with swaps and ten offers is explained, rated, reviewed and exported', async () => {
    const { alice, bob, carol, begin, play, type, run, press, restart, resign, board, text } = await openTable();
    await begin('gomoku', { opening: 'taraguchi10' });
    expect(text()).toContain(`<@${alice.id}> places stone 1 (⚫\u00a0Black)\n-# The stone goes on the centre, h8.`);
    expect(labelsOf(board())).not.toContain('Swap');
    await play('h8');
    expect(text()).toContain('central 3×3 square, g7 to i9');
    expect(buttonOn(board(), 'f6').disabled).toBe(true);
    expect((await press(alice, 'Swap')).told).toContain('not your turn');
    await press(bob, 'Swap');
    expect(text()).toContain(`⚫ <@${bob.id}> · ⚪ <@${alice.id}>`);
    expect(text()).toContain(`<@${bob.id}> swapped colours.\n<@${alice.id}> places stone 2`);
    expect((await run(alice, 'move', { row: 'h10' })).told).toBe(
      'The opening rule does not allow this stone on h10. The stone goes in the central 3×3 square, g7 to i9.',
    );
    await type('h9 i9 i8');
    expect(text()).toContain('Taraguchi-10 · D4 Kagetsu');

    await press(bob, 'Offer ten');
    await type('g8');
    expect((await run(bob, 'move', { row: 'j9' })).told).toContain('j9 is symmetric to g8');
    expect((await run(bob, 'move', { row: 'g8' })).told).toContain('offered that point already');
    await press(bob, 'Take back');
    await type('j9 a1 a2 a3 a4');
    await restart();
    expect([text(), altOf(board())]).toEqual([
      expect.stringContaining(`<@${bob.id}> offers a fifth move: 6 of 10`),
      expect.stringContaining('Fifth moves offered: j9, a1, a2, a3, a4.'),
    ]);
    await type('a5 a6 a7 a8 a9');
    expect(labelsOf(board()).slice(0, 11)).toEqual([...'j9 a1 a2 a3 a4 a5 a6 a7 a8 a9'.split(' '), 'More']);
    expect((await run(alice, 'move', { row: 'b2' })).told).toContain('b2 was not offered. Pick one of these: j9, a1,');
    await play('j9');
    await type('a1 k9 o1 l9 o3 m9');
    expect(text()).toContain(`<@${bob.id}> wins`);
    expect(text()).toContain(`Ratings: <@${bob.id}> 1662?`);

    const { reply, told } = await press(carol, 'Review');
    expect(told).toContain('D4 Kagetsu');
    expect(told).toContain('Colours were swapped after move 1.');
    const [sgf] = (await press(carol, 'Export', reply)).reply.attachments.map(({ data }) => String(data));
    expect(sgf).toContain('PB[Bob]PW[Alice]');
    expect(sgf).toMatch(/ON\[Taraguchi-10 .* D4 Kagetsu\]/);
    expect(sgf.replace(/C\[20.*?\]/g, '')).toContain(';B[hh];W[hg];B[ig];W[ih];B[jg]');

    await press(alice, 'Rematch');
    await press(bob, 'Accept');
    expect(text()).toMatch(/Taraguchi-10\n.*\n-# Score: .*\n.*places stone 1/);
    await resign(alice);
  });

  test('Soosyrv-8 asks for a number, and the other player may swap', async () => {
    const { alice, bob, begin, play, type, run, press, board, text } = await openTable();
    await begin('gomoku', { opening: 'soosyrv8', rated: false });
    await play('h8 i9 f6');
    expect(text()).toContain('Soosyrv-8 · I13 Suisei');
    await type('a1');
    expect(labelsOf(board()).slice(0, 8).join('')).toBe('12345678');
    expect((await run(bob, 'move', { row: 'b2' })).told).toContain('First declare a number');
    await press(bob, '2');
    await press(alice, 'Swap');
    await type('g7 j10');
    expect(text()).toContain(`<@${alice.id}> picks which offer stays`);
    await type('j10');
    expect((await run(alice, 'move', { row: 'pass' })).told).toContain('allows no pass yet');
    await type('g7');
    expect(text()).toContain(`<@${bob.id}> to move (⚫\u00a0Black)`);
    expect((await press(bob, 'Undo')).told).toContain('no move that can be taken back');
  });

  test('giving up a Renju opening from its fourth stone costs rating, and the cursor stays by the last offer', async () => {
    const { alice, begin, type, resign, board, text } = await openTable();
    await begin('gomoku', { opening: 'rif', controls: 'cursor', style: 'text' });
    await type('h8 i9 f6 g9 a1');
    expect(labelsOf(board())).toContain('Place a1');
    await resign(alice);
    expect(text()).toContain('1338? (−162)');
  });

  test('a text board marks the zone and the offers', async () => {
    const { begin, type, text } = await openTable();
    await begin('gomoku', { opening: 'rif', style: 'text', size: 9 });
    await type('e5');
    const count = (mark) => /```[^`]*```/.exec(text())[0].split(mark).length - 1;
    expect([count('-'), text()]).toEqual([81 - 9, expect.stringContaining('`-` not allowed now')]);
    await type('e6 f6 a1 g7');
    expect([count('-'), count('?'), text()]).toEqual([0, 1, expect.stringContaining('`?` offered')]);
  });

  test('Pro keeps Black’s second stone away, and offers only points outside the square', async () => {
    const { alice, begin, play, run, board, text } = await openTable();
    await begin('gomoku', { opening: 'pro' });
    await play('h8 i9');
    expect(text()).toContain('outside the central 5×5 square (f6 to j10)');
    expect((await run(alice, 'move', { row: 'j10' })).told).toContain('does not allow this stone on j10');
    const points = enabledOn(board()).flatMap(({ label }) => (/^[a-o]\d+$/.test(label) ? label : []));
    expect(points.length).toBeGreaterThan(4);
    expect(points.filter((point) => /^[f-j]([6-9]|10)$/.test(point))).toEqual([]);
    await play(points[0]);
    expect(text()).toContain('to move (⚪\u00a0White)');
  });

  test('a double tap swaps once, and takes back one offer', async () => {
    const { alice, bob, begin, type, tap, press, settle, board, text } = await openTable();
    const twice = async (member, label) => {
      const view = { ...board() };
      return (await Promise.all([tap(member, label, view), tap(member, label, view)].map(settle))).map(
        ({ told }) => told,
      );
    };
    await begin('gomoku', { opening: 'taraguchi10', style: 'text' });
    await type('h8 i9 j9');
    expect(await twice(bob, 'Swap')).toEqual(['', '']);
    expect(text()).toContain(`<@${alice.id}> places stone 4`);
    await type('e5');
    await press(bob, 'Offer ten');
    await type(TEN.split(' ').slice(0, 3).join(' '));
    expect(await twice(bob, 'Take back')).toEqual(['', '']);
    expect(text()).toContain('Fifth moves offered: g7, g8.');
  });

  // The stand-in fails the test on any message that Discord would refuse, such as one with too many components.
  test.each(LOCALES.map((locale, seed) => [locale, seed]))('random taps get through, in %s', async (locale, seed) => {
    const { chance, oneOf } = seededChoices(seed);
    const table = await openTable();
    const { discord, alice, bob, db, run, settle, board } = table;
    const guest = discord.addMember({ name: 'Guest', locale });
    const opening = ['taraguchi10', 'soosyrv8', 'rif', 'pro', 'taraguchi10'][seed % 5];
    const terms = { opening, pace: '5+5', style: oneOf(['text', 'picture']), size: oneOf([9, 15, 19]) };
    await run(chance(0.5) ? alice : bob, 'gomoku start', { ...terms, opponent: guest.id });
    await table.press(guest, labelsOf(board())[0]);
    const stored = async () => db.selectFrom('games').selectAll().executeTakeFirstOrThrow();
    const players = [guest, [alice, bob].find(({ id }) => textOf(board()).includes(id))];
    while (JSON.parse((await stored()).state).moves.length < 7) {
      const [steps, points] = [/:(swap|declare|take-back):/, /:move:/].map((kind) =>
        enabledOn(board()).filter(({ custom_id: id }) => kind.test(id)),
      );
      const { custom_id: id } = oneOf(points.length === 0 || (steps.length > 0 && chance(0.3)) ? steps : points);
      await settle(discord.click(oneOf(players), board(), id));
    }
    expect(buttonsOf(board()).filter(({ custom_id: id }) => /:(swap|declare|take-back):/.test(id))).toEqual([]);
  });
});

test.each([
  [{ opening: 'taraguchi10', rules: 'freestyle' }, 'Taraguchi-10 is an opening for Renju.'],
  [{ opening: 'soosyrv8', rules: 'standard' }, 'Soosyrv-8 is an opening for Renju.'],
  [{ opening: 'pro', rules: 'renju' }, 'Pro goes with the freestyle and standard rules, not with Renju.'],
  [{ opening: 'swap2', rules: 'renju' }, 'Swap2 goes with the freestyle and standard rules, not with Renju.'],
  [{ opening: 'rif', size: 14 }, 'RIF starts on the centre, so it needs an odd size'],
  [{ opening: 'pro', size: 10 }, 'Pro starts on the centre, so it needs an odd size'],
])('%j is refused by name', async (values, words) => {
  const { alice, run, boards } = await openTable();
  expect([(await run(alice, 'gomoku start', values)).told, boards()]).toEqual([expect.stringContaining(words), []]);
});

describe('against the computer', () => {
  const seats = ['swap2', 'pro', 'rif', 'soosyrv8', 'taraguchi10'].flatMap((opening) => [
    [opening, 'me', 'easy'],
    [opening, 'opponent', 'expert'],
  ]);

  test.each(seats)('%s with first:%s reaches free play against %s', async (opening, first, level) => {
    const { chance, oneOf } = seededChoices(opening.length);
    const { discord, alice, run, settle, board, text } = await openTable();
    await run(alice, 'gomoku start', { opening, first, level, style: 'text' });
    while (!text().includes(`<@${alice.id}> to move`)) {
      expect(text()).toMatch(new RegExp(`^<@${alice.id}> (places|picks|declares|offers)`, 'm'));
      const [steps, points] = [/:(swap|declare|colour):/, /:move:/].map((kind) =>
        enabledOn(board()).filter(({ custom_id: id }) => kind.test(id)),
      );
      const { custom_id: id } = oneOf(points.length === 0 || (steps.length > 0 && chance(0.5)) ? steps : points);
      await settle(discord.click(alice, board(), id));
    }
    expect((await run(alice, 'game hint')).told).toMatch(/\*\*[a-o]\d+\*\*/);
  });

  test('it opens with the opening that is named, and again after Play again', async () => {
    const { alice, run, press, resign, type, board, text } = await openTable();
    await run(alice, 'gomoku start', { direct: 'D11', opening: 'soosyrv8', level: 'easy' });
    const isAtMoveFour = () => {
      expect(text()).toContain('Soosyrv-8 · D11 Zuisei');
      expect(text()).toContain(`<@${alice.id}> places stone 4`);
      expect(labelsOf(board())).toContain('Swap');
    };
    isAtMoveFour();
    await type('g8');
    await resign(alice);
    await press(alice, 'Play again');
    isAtMoveFour();
  });

  test('a named opening needs no opening rule, and the member may be the one who opens it', async () => {
    const { alice, run, board, text } = await openTable();
    await run(alice, 'gomoku start', { indirect: 'I7', first: 'me', level: 'easy' });
    expect(text()).toMatch(new RegExp(`Renju.*I7 Hogetsu.*⚫ <@${alice.id}>.*<@${alice.id}> to move`, 's'));
    expect(altOf(board())).toMatch(/h8.*i7|i7.*h8/);
  });

  test('the stones of a named opening cannot be taken back, and its game can be reviewed and exported', async () => {
    const { alice, run, press, type, resign } = await openTable();
    await run(alice, 'gomoku start', { direct: 'D4', level: 'easy' });
    expect((await run(alice, 'game undo')).told).toBe('You have no move that can be taken back.');
    await type('a1');
    await resign(alice);
    const { reply, told } = await press(alice, 'Review');
    expect(told).toContain('D4 Kagetsu');
    expect((await press(alice, 'Export', reply)).told).toMatch(/h8 ?h9 ?i9 ?a1/);
  });

  test('Start over keeps the named opening', async () => {
    const { alice, run, type, press, text } = await openTable();
    await run(alice, 'gomoku start', { level: 'easy' });
    await type('h8');
    await press(alice, 'Start over', (await run(alice, 'gomoku start', { direct: 'D4' })).reply);
    expect(text()).toContain('D4 Kagetsu');
  });

  test.each([
    [{ indirect: 'I1' }, 'Choose `direct` or `indirect`, not both'],
    [{ open: true }, 'is for practice against the computer'],
    [{ rules: 'standard' }, 'The named openings are Renju’s'],
    [{ opening: 'swap2' }, 'The named openings are Renju’s'],
  ])('a named opening is refused with %o', async (options, refusal) => {
    const { alice, run } = await openTable();
    expect((await run(alice, 'gomoku start', { direct: 'D1', ...options })).told).toContain(refusal);
  });

  test('hints wait until the opening is over', async () => {
    const { alice, run } = await openTable();
    await run(alice, 'gomoku start', { opening: 'rif' });
    expect((await run(alice, 'game hint')).told).toBe('Hints begin once the opening is over.');
  });

  test('a step that the computer could not finish is tried again', async () => {
    const thinkInOpening = vi
      .fn()
      .mockRejectedValueOnce(new Error('The worker died'))
      .mockResolvedValue({ type: 'swap' });
    const { alice, run, play, errors, text } = await openTable({ computer: { thinkInOpening } });
    await run(alice, 'gomoku start', { opening: 'taraguchi10' });
    await play('h8');
    expect(text()).toContain(`swapped colours.\n<@${alice.id}> places stone 2`);
    expect(errors.splice(0)[0]).toContain('The worker died');
  });
});
