// Plays in the built playground with a real browser. Some words of a scenario's name run that one alone.
// With --screenshots it also redraws the README's pictures.
import assert from 'node:assert/strict';
import type { Browser, BrowserContextOptions, Locator } from 'playwright-core';
import { launchChromium } from './chromium.js';
import { boardsFit, helpFits, labelsFit } from './fit.js';
import { inProject, type Launched, launchCommand } from './launch.js';
import { Tab } from './tab.js';
import { launchWithThreads, pingsByTaps, threadsByTaps, threadsInSidebar } from './threads.js';

const DESKTOP = { viewport: { width: 1100, height: 900 } };
const SMALL_PHONE = { viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true };
const PHONE = { ...SMALL_PHONE, viewport: { width: 390, height: 844 } };
const PORTRAIT = { viewport: { width: 400, height: 1100 }, deviceScaleFactor: 1.5 };

/** Alice's challenge, accepted by Bob, and then the moves in turn. */
async function playChallenge(tab: Tab, game: string, moves: string[], options = '') {
  await tab.send(`/${game} start opponent:@Bob first:me ${options}`);
  await tab.playAs('Bob');
  await tab.sees('@Alice challenges you', tab.page.locator('.message.pinged'));
  await tab.press('Accept');
  for (const [turn, move] of moves.entries()) {
    const player = turn % 2 === 0 ? 'Alice' : 'Bob';
    await tab.playAs(player);
    await tab.sees(`@${player} to move`);
    await tab.press(move);
  }
}

async function wholeGame(tab: Tab) {
  await playChallenge(tab, 'tictactoe', ['2,2', '1,2', '1,1', '3,3', '3,1', '1,3']);
  await tab.playAs('Alice');
  await tab.send('/move 2 1');
  await tab.sees('@Alice wins');
  assert.deepEqual(await tab.board.locator('.button.success:disabled').allTextContents(), ['X', 'X', 'X']);
}

async function privateRefusal(tab: Tab) {
  await playChallenge(tab, 'tictactoe', ['2,2']);
  await tab.playAs('Carol');
  await tab.press('1,1');
  await tab.sees('This is not your game', tab.privateReplies);
  for (const other of ['Alice', 'Bob']) {
    await tab.playAs(other);
    assert.equal(await tab.privateReplies.count(), 0);
  }
  await tab.playAs('Carol');
  await tab.press('Dismiss message', tab.privateReplies);
  await tab.privateReplies.waitFor({ state: 'detached' });
  await tab.sees('@Bob to move');
}

async function leagueByTaps(tab: Tab) {
  const table = tab.page.locator('.message:not(.private)', { hasText: 'Organiser' });
  await tab.send('/fourinarow tournament starts:1h window:7d games:1');
  for (const name of ['Bob', 'Carol', 'Dave', 'Erin']) {
    await tab.playAs(name);
    await tab.press('Join', table);
  }
  await tab.playAs('Alice');
  await tab.press('Start', table);
  await tab.sees('The round closes', table);
  await tab.playAs('Bob');
  await tab.press('Ready', table);
  await tab.playAs('Alice');
  await tab.press('Manage', table);
  for (const question of ['Close this round', 'Round 2 of 3']) {
    await tab.press('Start the next round now', tab.privateReplies);
    await tab.sees(question, tab.privateReplies);
  }
  await tab.sees(/Round 2 of 3.*@Bob 1 /s, table);
  await tab.seesNoOverflow();
}

async function votingByTaps(tab: Tab) {
  await tab.send('/fourinarow together');
  for (const [voter, column] of Object.entries({ Alice: '4', Bob: '3', Carol: '4', Dave: '4' })) {
    await tab.playAs(voter);
    await tab.press(column);
  }
  await tab.sees('You voted for 4', tab.privateReplies);
  await tab.sees(/4\s×3 · 3\s×1/);
  await tab.seesNoOverflow();
}

async function appsMenus(tab: Tab) {
  const { page } = tab;
  await tab.send('What would you play after h8 h9 i9?');
  await page.getByLabel('Apps for this message').click();
  await tab.press('Open position', page.locator('#apps'));
  await tab.sees('h8 h9 i9');
  await page.locator('#welcome').getByRole('button', { name: '@Bob' }).click();
  await tab.press('Challenge', page.locator('#apps'));
  await tab.press('Four in a Row', tab.privateReplies);
  await tab.sees('@Alice challenges you');
}

async function sharedAnimation(tab: Tab) {
  await playChallenge(tab, 'tictactoe', ['1,1', '2,1', '1,2', '2,2', '1,3']);
  await tab.press('Share');
  await tab.press('Animation', tab.privateReplies);
  await tab.page.locator('img[src$=".gif"]').evaluate((image: HTMLImageElement) => image.decode());
  await tab.seesNoOverflow();
}

async function cursorByKeyboard(tab: Tab) {
  await tab.send('/gomoku start controls:cursor level:random');
  await tab.sees('Place h8');
  // No waiting between the keys: the page has to queue them.
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowRight', 'Space']) await tab.page.keyboard.press(key);
  const picture = tab.board.getByAltText(/Black: i10\./);
  await picture.evaluate((image: HTMLImageElement) => image.decode());
  await tab.seesEndOfChannel();
}

async function lessonByTaps(tab: Tab) {
  await tab.send('/gomoku help');
  const lesson = tab.privateReplies;
  await tab.press('Lessons', lesson);
  await tab.press('g7', lesson);
  await tab.sees('Solved', lesson);
  await tab.press('Next lesson', lesson);
  await tab.press('d3', lesson);
  await tab.sees('does not make an open four', lesson);
  await tab.press('Try again', lesson);
  for (const move of ['g5', 'h5']) await tab.press(move, lesson);
  await tab.sees(/Lesson 2 of 12.*Solved/s, lesson);
  assert.equal(await lesson.count(), 1);
}

async function fileToExplore(tab: Tab) {
  await tab.page.getByRole('combobox', { name: 'Command' }).fill('/gomoku position ');
  await tab.page.locator('#file-file').setInputFiles(inProject('test/fixtures/records/gbk.sgf'));
  await tab.answered(() => tab.page.getByRole('button', { name: 'Send' }).tap());
  await tab.sees('h8 h9 i10 k6');
  await tab.press('Explore');
  // The record ends in a win, after which there is no move to try.
  await tab.press('◀️', tab.privateReplies);
  await tab.press('Try a move', tab.privateReplies);
  await tab.press('i9', tab.privateReplies);
  await tab.sees('Tried: i9', tab.privateReplies);
}

async function openingByTaps(tab: Tab) {
  await playChallenge(tab, 'gomoku', [], 'opening:rif pace:5+5');
  const turns = { Alice: ['h8', 'h9', 'i9'], Bob: ['Swap'] };
  for (const [player, labels] of Object.entries(turns)) {
    await tab.playAs(player);
    for (const label of labels) await tab.press(label);
  }
  await tab.sees(/D4 Kagetsu.*@Bob swapped colours.*@Alice places stone 4.*⏱️/s);
}

async function wholeTournament(tab: Tab) {
  const table = tab.page.locator('.message:not(.private)', { hasText: 'Organiser' });
  await tab.send('/tictactoe tournament name:Cup rounds:1');
  for (const name of ['Dave', 'Heidi', 'Alice']) {
    await tab.playAs(name);
    await tab.press('Join', table);
  }
  await tab.press('Start', table);
  await table
    .getByText(/^Board.1$/)
    .first()
    .tap();
  const winners = new Set<string>();
  while (winners.size < 2) {
    await tab.sees('to move');
    const [, first, second] = /@(\w+).*?@(\w+)/s.exec(await tab.board.innerText()) ?? [];
    for (const [turn, move] of ['1,1', '2,1', '1,2', '2,2', '1,3'].entries()) {
      await tab.playAs(turn % 2 === 0 ? first : second);
      await tab.press(move);
    }
    await tab.page.getByText(`@${first} wins`).waitFor();
    winners.add(first);
  }
  await tab.page.getByTitle('Back to #games').tap();
  await tab.sees('🥇', table);
  await tab.press('Export', table);
  await tab.sees(/\.csv.*\.sgf/s, tab.privateReplies);
}

async function tapsOnly(tab: Tab) {
  await tab.page.getByRole('button', { name: 'List the commands' }).tap();
  await tab.pick('/gomoku start', 'size', '19', 'level', 'random');
  await tab.answered(() => tab.page.getByRole('button', { name: 'Send' }).tap());
  await tab.board.getByRole('button', { name: 'Another point' }).tap();
  await tab.answered(() => tab.page.getByRole('option', { name: 'Elsewhere' }).tap());
  await tab.board.getByRole('button', { name: 'Column j' }).tap();
  await tab.answered(() => tab.page.getByRole('option', { name: 'Column s' }).tap());
  await tab.press('s19');
  await tab.board.getByAltText(/Black: s19\./).waitFor();
  await tab.seesEndOfChannel();
  await tab.seesNoOverflow();
}

async function typedMoves(tab: Tab) {
  await tab.send('/tictactoe start size:6');
  await tab.playAs('Bob');
  await tab.send('/gomoku start size:19 level:easy controls:cursor');
  for (const point of ['a1', 's19', 'a19', 's1']) {
    await tab.sees('@Bob to move');
    await tab.send(`/move ${point}`);
    await tab.board.getByAltText(new RegExp(`Black: [^.]*\\b${point}\\b`)).waitFor();
    await tab.sees('@Bob to move');
    await tab.board
      .locator('img')
      .last()
      .evaluate((image: HTMLImageElement) => image.decode());
    await tab.seesEndOfChannel();
  }
}

async function steadyButtons(tab: Tab) {
  const { page } = tab;
  const gridTop = () =>
    tab.board
      .locator('.row')
      .first()
      .evaluate((row) => Math.round(row.getBoundingClientRect().top));
  await tab.send('/gomoku start level:random');
  await tab.seesEndOfChannel();
  // The first move adds a line of text, and Undo takes it away.
  for (const scrolledUp of [0, 30, 70]) {
    await page.locator('#scroller').evaluate((scroller, by) => scroller.scrollBy(0, -by), scrolledUp);
    const before = await gridTop();
    for (const [name, stones] of [
      ['h8', /Black: h8/],
      ['Undo', /15×15\.$/],
    ] as const) {
      await tab.answered(() => tab.board.getByRole('button', { name, exact: true }).dispatchEvent('click'));
      await tab.board.getByAltText(stones).waitFor();
      assert.ok(Math.abs((await gridTop()) - before) <= 1, `${name} moved the buttons, ${scrolledUp} px up`);
    }
  }
  assert.equal(
    await tab.board
      .locator('.stone.black')
      .first()
      .evaluate((stone) => getComputedStyle(stone).borderRadius),
    '50%',
  );
}

async function widestLabels(tab: Tab) {
  await playChallenge(tab, 'gomoku', []);
  await tab.playAs('Alice');
  await tab.send('/move m12');
  await tab.board.getByRole('button', { name: 'm10' }).waitFor();
  const misfits = await tab.board.locator('.row:has(.button:nth-child(5))').evaluateAll((rows) =>
    rows.map((row) => {
      const buttons = [...row.children] as HTMLElement[];
      const wrapped = buttons.filter((button) => button.offsetTop !== buttons[0].offsetTop);
      const cut = [row, ...row.querySelectorAll('*')].filter((box) => box.scrollWidth > box.clientWidth);
      return [...wrapped, ...cut].map((box) => box.textContent);
    }),
  );
  assert.deepEqual(misfits, [[], [], [], [], []]);
}

async function promptsOutOfReach(tab: Tab) {
  async function asksElsewhere(name: string, within = tab.board) {
    await tab.seesEndOfChannel();
    const tapped = await within.getByRole('button', { name, exact: true }).boundingBox();
    await tab.press(name, within);
    const prompt = tab.privateReplies.filter({ has: tab.page.locator('.danger') });
    await prompt.waitFor();
    await tab.seesEndOfChannel();
    const yes = await prompt.locator('.danger').boundingBox();
    assert.ok(tapped && yes);
    const isApart =
      yes.y + yes.height <= tapped.y || yes.x >= tapped.x + tapped.width || yes.y >= tapped.y + tapped.height;
    assert.ok(isApart, `A double tap on ${name} would confirm it`);
    await tab.press('Dismiss message', prompt);
  }
  await playChallenge(tab, 'tictactoe', ['2,2', '1,1']);
  await tab.press('More');
  await asksElsewhere('Resign', tab.privateReplies);
  await tab.press('Draw');
  await tab.playAs('Alice');
  await asksElsewhere('Accept draw');
}

async function manyTabs(tab: Tab) {
  let last = tab;
  for (let tabs = 1; tabs < 8; tabs++) {
    last = new Tab(await tab.page.context().newPage());
    await last.page.goto(tab.page.url());
    await last.page.getByRole('button', { name: '/tictactoe start' }).waitFor();
  }
  await last.send('/tictactoe start');
  await tab.sees('@Alice to move');
}

async function listLink(tab: Tab) {
  await tab.send('/tictactoe start');
  await tab.page.getByRole('button', { name: 'general' }).click();
  await tab.send('/game list');
  await tab.privateReplies.getByRole('button', { name: 'Go to the board' }).click();
  await tab.sees('@Alice to move');
}

async function adminSelects(tab: Tab) {
  await tab.send('/game-admin settings');
  await tab.privateReplies.locator('.select').first().click();
  await tab.page.getByRole('option', { name: '#general' }).click();
  await tab.press('Done', tab.privateReplies);
  await tab.sees('#general', tab.privateReplies.locator('.select'));
  await tab.playAs('Bob');
  await tab.send('/tictactoe start');
  await tab.sees('played in #general', tab.privateReplies);
}

async function drawPictures(tab: Tab) {
  async function draw(name: string, message: Locator, altText?: RegExp) {
    if (altText) await message.getByAltText(altText).evaluate((image: HTMLImageElement) => image.decode());
    await message.evaluate(({ style }) => Object.assign(style, { paddingBlock: '12px' }));
    await message.screenshot({ path: inProject(`docs/images/${name}.png`) });
  }
  await playChallenge(tab, 'gomoku', 'h8 i9 i7 g9 h9 h10 j8 i10 j10 k9 i8 g8 g7 f9 h7 j7'.split(' '));
  // As a bystander, for whom no mention is highlighted.
  await tab.playAs('Carol');
  await draw('gomoku', tab.board, /Last move: j7/);
  await tab.send('/gomoku learn lesson:four-three');
  await draw('lesson', tab.privateReplies, /Four-three/);
  await tab.send('/gomoku position moves:h8f10h6h5g7f6f8e9g11g5e7h10g8e8i5j4g10g9f7h9h7i7d7');
  await tab.press('Review');
  await draw('review', tab.privateReplies.last(), /Suggested/);
}

type Scenario = (tab: Tab) => Promise<void>;
type Launch = () => Promise<Launched>;

/** Each scenario gets a playground of its own, and fails on any error in the page. */
async function run(browser: Browser, device: BrowserContextOptions, scenario: Scenario, launch: Launch) {
  const playground = await launch();
  const context = await browser.newContext(device);
  const page = await context.newPage();
  try {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (entry) => /Content Security Policy/.test(entry.text()) && errors.push(entry.text()));
    await page.goto(playground.url);
    await page.getByRole('button', { name: '/tictactoe start' }).waitFor();
    await scenario(new Tab(page));
    assert.deepEqual(errors, []);
  } catch (error) {
    console.error(`The page read:\n${await page.locator('body').innerText()}\n`);
    throw error;
  } finally {
    await context.close();
    await playground.stop();
  }
}

const scenarios: [name: string, device: BrowserContextOptions, scenario: Scenario, launch?: Launch][] = [
  ['two members play a challenge to its end', DESKTOP, wholeGame],
  ['a refusal shows only to its member', DESKTOP, privateRefusal],
  ['the keyboard moves a Gomoku cursor and places a stone', DESKTOP, cursorByKeyboard],
  ['taps alone start a game and play its corner, at 320 px', SMALL_PHONE, tapsOnly],
  ['the newest board stays in view while /move replaces it', SMALL_PHONE, typedMoves],
  ['an edit leaves the buttons where they were', SMALL_PHONE, steadyButtons],
  ['the widest labels keep the window square, at 320 px', SMALL_PHONE, widestLabels],
  ['a prompt that ends the game is not under the thumb', PHONE, promptsOutOfReach],
  ['help leads to the lessons, which stay in one message', PHONE, lessonByTaps],
  ['help fits a phone in every language', PHONE, helpFits],
  ['every board that takes a move fits a phone in every language', PHONE, boardsFit],
  ['no label is wider than the bot reckons, so no row wraps', PHONE, labelsFit],
  ['a file is opened and explored', PHONE, fileToExplore],
  ['an opening is played by taps, on a game clock', SMALL_PHONE, openingByTaps],
  ['one person plays a whole tournament', SMALL_PHONE, wholeTournament],
  ['one person runs a league', SMALL_PHONE, leagueByTaps],
  ['one person votes as four members', SMALL_PHONE, votingByTaps],
  ['the Apps menus open a position from chat, and challenge a member', SMALL_PHONE, appsMenus],
  ['a finished game is shared as a GIF', SMALL_PHONE, sharedAnimation],
  ['eight tabs all stay live', DESKTOP, manyTabs],
  ['a link in /game list leads to the board', DESKTOP, listLink],
  ['a channel select changes the settings', DESKTOP, adminSelects],
  ['taps lead into threads and back, at 320 px', SMALL_PHONE, threadsByTaps, launchWithThreads],
  ['a ping is one tap away, at 320 px', SMALL_PHONE, pingsByTaps, launchWithThreads],
  ['a game is played in a thread from the sidebar', DESKTOP, threadsInSidebar, launchWithThreads],
];
if (process.argv.includes('--screenshots')) scenarios.push(["the README's pictures are drawn", PORTRAIT, drawPictures]);

const only = process.argv.slice(2).find((word) => !word.startsWith('--')) ?? '';
const browser = await launchChromium();
try {
  for (const [name, device, scenario, launch = launchCommand] of scenarios) {
    if (!name.includes(only)) continue;
    await run(browser, device, scenario, launch);
    console.log(`ok: ${name}`);
  }
} finally {
  await browser.close();
}
