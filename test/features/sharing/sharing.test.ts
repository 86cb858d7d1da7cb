import { createCanvas, loadImage } from '@napi-rs/canvas';
import { PermissionFlagsBits } from 'discord.js';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { drawPicture, gridScene } from '../../../src/diagram/index.js';
import { createPosition, PASS } from '../../../src/engine/index.js';
import { drawGame } from '../../../src/features/sharing/draw.js';
import { KINDS } from '../../../src/kinds/index.js';
import { altOf, labelsOf, textOf } from '../../support/reading.js';
import { MINUTE, openTable } from '../../support/table.js';

async function pixelsOf(png) {
  const image = await loadImage(png);
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  return Buffer.from(pen.getImageData(0, 0, image.width, image.height).data);
}

test.each([
  ['tictactoe', {}, [0, 3, 1, 4, 2]],
  ['vanishing', {}, [0, 1, 2, 4, 3, 5, 7, 8]],
  ['ultimate', {}, [40, 30, 0, 10]],
  ['fourinarow', {}, [3, 3, 2, 3]],
  ['gomoku', { ruleSet: 'renju' }, [112, 113, 97, PASS, 98]],
])('a GIF of %s shows exactly the position after each move', async (kind, asked, moves) => {
  const rules = KINDS[kind].rulesFor(asked);
  const look = KINDS[kind].lookOf(rules);
  // omggif shares no code with the encoder.
  const gif = new GifReader(await drawGame(look, createPosition(rules, moves), 0, 'gif'));
  const played = [moves.length, ...Array(moves.length + 1).keys()];
  // A move may be drawn in several parts, and its last one is held.
  const held = [...Array(gif.numFrames()).keys()].filter((frame) => gif.frameInfo(frame).delay > 2);
  expect([held.length, gif.loopCount()]).toEqual([played.length, 0]);
  const shown = Buffer.alloc(gif.width * gif.height * 4);
  for (let frame = 0; frame < gif.numFrames(); frame++) {
    gif.decodeAndBlitFrameRGBA(frame, shown);
    if (!held.includes(frame)) continue;
    const count = played[held.indexOf(frame)];
    const scene = look.scenery.sceneOf({ position: createPosition(rules, moves.slice(0, count)), look, overlay: {} });
    expect(shown.equals(await pixelsOf(await drawPicture(look.scenery.renderer, scene))), `frame ${frame}`).toBe(true);
  }
});

test.each([
  ['fourinarow', [3, 3, 0], { 38: 1, 31: 2, 35: 3 }],
  ['vanishing', [0, 1, 2, 4, 3, 5, 7, 0], { 0: 8, 2: 3, 3: 5, 4: 4, 5: 6, 7: 7 }],
])('a diagram of %s numbers each mark by the move that put it there', (kind, moves, expected) => {
  const position = createPosition(KINDS[kind].rulesFor({}), moves);
  const { cells, numbers } = gridScene({ position, overlay: { numbered: true } });
  expect(Object.fromEntries([...numbers.entries()].filter(([point]) => cells[point]))).toEqual(expected);
});

async function openFinished() {
  const table = await openTable();
  const { discord, channel, begin, play, press } = table;
  await begin();
  await play('1,1 2,1 1,2 2,2 1,3');
  const share = async (member, form) => press(member, form, (await press(member, 'Share')).reply);
  return {
    ...table,
    share,
    posts: () => discord.messages(channel).filter(({ attachments }) => attachments.length > 0),
  };
}

test('anyone can post a finished game in either form, which pings nobody', async () => {
  const { alice, carol, share, posts } = await openFinished();
  await share(carol, 'Animation');
  await share(carol, 'Diagram');
  expect(posts().map(({ attachments: [file], pinged }) => [file.contentType, pinged])).toEqual([
    ['image/gif', []],
    ['image/png', []],
  ]);
  expect(textOf(posts()[0])).toContain(`<@${alice.id}> wins with 3 in a row!\n-# 5 moves · Shared by <@${carol.id}>`);
  expect(altOf(posts()[0])).toBe('Tic-tac-toe 3×3. 1,1 2,1 1,2 2,2 1,3');
});

test('a past game is shared from its export', async () => {
  const { alice, run, pick } = await openFinished();
  const history = (await run(alice, 'game history')).reply;
  const { value } = history.components[2].components[0].options[0];
  expect(labelsOf((await pick(alice, [value], history, 1)).reply)).toEqual(['Share']);
});

test('a member has four posts in ten minutes, and a double tap makes one', async () => {
  const { alice, bob, tap, settle, press, pass, share, posts } = await openFinished();
  const prompt = { ...(await press(alice, 'Share')).reply };
  await Promise.all([tap(alice, 'Animation', prompt), tap(alice, 'Animation', prompt)].map(settle));
  expect(posts()).toHaveLength(1);
  for (let more = 0; more < 3; more++) await share(alice, 'Diagram');
  expect((await share(alice, 'Animation')).told).toContain('You can share another');
  await share(bob, 'Diagram');
  await pass(10 * MINUTE);
  await share(alice, 'Diagram');
  expect(posts()).toHaveLength(6);
});

test('without Attach Files it says so', async () => {
  const { channel, alice, press } = await openFinished();
  const { reply } = await press(alice, 'Share');
  channel.appPermissions &= ~PermissionFlagsBits.AttachFiles;
  expect((await press(alice, 'Share')).told).toContain('Attach Files');
  expect((await press(alice, 'Diagram', reply)).told).toContain('Attach Files');
});
