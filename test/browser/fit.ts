// Whether screens fit a phone, in every language.
import assert from 'node:assert/strict';
import type { Locator } from 'playwright-core';
import { buttonWidth } from '../../src/discord/row-width.js';
import { LOCALES, type MessageKey, type Translate, translator } from '../../src/i18n/index.js';
import english from '../../src/i18n/locales/en-US.json' with { type: 'json' };
import type { Tab } from './tab.js';

const PHONE = { width: 390, height: 844 };
const SMALL_PHONE = { width: 360, height: 740 };
const LOST_TO_AN_OPEN_THREE = 'h8 a1 i8 a3 j8 a5 k8 g8 l8';

const newest = (tab: Tab): Locator => tab.page.locator('.message', { has: tab.page.locator('.row') }).last();

/** `spare` is the screen's height less that of the picture or code block with its controls, or else of the whole message. */
async function measure(tab: Tab, message: Locator, screen: typeof PHONE) {
  await tab.page.setViewportSize(screen);
  return message.evaluate(async (article) => {
    await Promise.all([...article.querySelectorAll('img')].map((image) => image.decode()));
    const rows = [...article.querySelectorAll('.row')];
    const board = article.querySelector('img, pre');
    const [{ top }, { bottom }] = (board ? [board, rows[rows.length - 1]] : [article, article]).map((part) =>
      part.getBoundingClientRect(),
    );
    const room = (document.getElementById('scroller') as HTMLElement).offsetHeight;
    return {
      spare: Math.floor(room - (bottom - top)),
      broken: rows
        .filter(
          (row) =>
            new Set([...row.children].map((control) => control.getBoundingClientRect().top)).size > 1 ||
            [...row.querySelectorAll('.label')].some((label) => label.scrollWidth > label.clientWidth),
        )
        .map((row) => row.textContent),
      isCodeBlock: article.querySelector('pre') !== null,
    };
  });
}

/** Checks screens, and keeps the least room that each has left. */
class Ruler {
  readonly spare: Record<string, Record<number, number>> = {};
  private readonly faults: string[] = [];

  constructor(private readonly tab: Tab) {}

  async check(name: string, locale: string, message = newest(this.tab)): Promise<void> {
    for (const screen of [SMALL_PHONE, PHONE]) {
      const { spare, broken, isCodeBlock } = await measure(this.tab, message, screen);
      const where = `${name} in ${locale} at ${screen.width} px`;
      // A large board in text cannot be made smaller.
      if (spare < 0 && !(isCodeBlock && screen === SMALL_PHONE)) this.faults.push(`${where} is ${-spare} px too tall`);
      for (const row of broken) this.faults.push(`${where} wraps or cuts off: ${row}`);
      this.spare[name] = {
        ...this.spare[name],
        [screen.width]: Math.min(spare, this.spare[name]?.[screen.width] ?? spare),
      };
    }
  }

  report(): void {
    console.table(this.spare);
    assert.deepEqual(this.faults, []);
  }
}

async function dismiss(tab: Tab) {
  for (const reply of (await tab.privateReplies.all()).reverse()) {
    await tab.press('Dismiss message', reply);
    await reply.waitFor({ state: 'detached' });
  }
}

export async function helpFits(tab: Tab) {
  const ruler = new Ruler(tab);
  for (const locale of LOCALES) {
    const t = translator(locale);
    await tab.speak(locale);
    await tab.send('/game help');
    await ruler.check('all games', locale);
    for (const game of ['tictactoe', 'vanishing', 'ultimate', 'fourinarow', 'gomoku'] as const) {
      await tab.press(t(`name.${game}`), tab.privateReplies);
      await tab.sees('together', tab.privateReplies);
      await ruler.check(game, locale);
      await tab.press(t('button.all-games'), tab.privateReplies);
    }
    await dismiss(tab);
  }
  ruler.report();
}

type Check = (name: string, message?: Locator) => Promise<void>;

/** Presses a prompt's red button, and waits until the game has ended. */
async function confirm(tab: Tab) {
  await tab.answered(() => tab.privateReplies.locator('.danger').click());
  await tab.board.locator('h3').first().waitFor();
  await tab.privateReplies.waitFor({ state: 'detached' });
}

async function giveUp(tab: Tab) {
  await tab.send('/game resign');
  await confirm(tab);
}

async function againstComputer(tab: Tab, check: Check) {
  const games = {
    Gomoku: ['/gomoku start', 'h8'],
    'Gomoku with a cursor': ['/gomoku start controls:cursor', 'h8'],
    'Gomoku in text': ['/gomoku start style:text', 'h8'],
    'Renju 19×19 in text': ['/gomoku start rules:renju size:19 style:text', 'j10'],
    'tic-tac-toe 9×9': ['/tictactoe start size:9', '5 5'],
    vanishing: ['/tictactoe start rules:vanishing', '2 2'],
    Ultimate: ['/tictactoe start rules:ultimate', '9 9'],
    'Four in a Row': ['/fourinarow start', '4'],
  };
  for (const [name, [command, move]] of Object.entries(games)) {
    await tab.send(`${command} level:random`);
    await tab.send(`/move ${move}`);
    await check(name, tab.board);
    await giveUp(tab);
  }
  await check('a finished game', tab.board);
}

async function inPrivate(tab: Tab, t: Translate, check: Check) {
  const board = tab.privateReplies.last();
  const showsWindow = () => tab.sees(t('select.point'), board);
  const commands = {
    puzzle: 'puzzle difficulty:expert',
    daily: 'daily',
    lesson: 'learn lesson:false-three',
    practice: 'practice',
  };
  for (const [name, command] of Object.entries(commands)) {
    await tab.send(`/gomoku ${command}`);
    await showsWindow();
    await check(name, board);
    await dismiss(tab);
  }
  const lostGame = tab.page.locator('.message', { hasText: 'wins with 5 in a row' });
  await tab.press('Review', lostGame);
  await tab.press(t('button.guess'), board);
  await showsWindow();
  await check('a review’s question', board);
  await tab.press(t('button.show-answer'), board);
  await tab.press(t('button.explore'), board);
  await tab.press(t('button.try-move'), board);
  await showsWindow();
  await check('Explore', board);
  await dismiss(tab);
}

/** Bob speaks Russian or German, whose words are the longest. */
async function inTwoLanguages(tab: Tab, locale: string, check: Check) {
  const [t, theirs] = [translator(locale), locale === 'ru' ? 'de' : 'ru'];
  const move = async (player: string, point: string) => {
    await tab.playAs(player);
    await tab.send(`/move ${point}`);
  };
  await tab.send('/gomoku start opponent:@Bob first:opponent opening:taraguchi10 pace:5+5 rated:false');
  await tab.playAs('Bob');
  await tab.speak(theirs);
  await tab.answered(() => tab.board.locator('.success').click());
  await move('Bob', 'h8');
  await check('an opening’s step', tab.board);
  for (const [index, point] of ['h9', 'i9', 'i8'].entries()) await move(index % 2 ? 'Bob' : 'Alice', point);
  await check('an opening’s step', tab.board);
  await tab.playAs('Bob');
  await tab.press(translator(theirs)('button.swap'));
  await tab.playAs('Alice');
  await tab.sees(t('button.more'));
  await check('an opening’s step', tab.board);
  await move('Alice', 'g7');
  await move('Bob', 'j10');
  await check('two languages', tab.board);
  await tab.send('/game draw');
  await tab.playAs('Alice');
  await tab.sees(t('button.accept-draw'));
  await check('a draw offer', tab.board);
  await giveUp(tab);
  await check('a finished game', tab.board);
}

async function byVote(tab: Tab, t: Translate, check: Check) {
  await tab.send('/gomoku together level:random');
  await check('a game by vote', tab.board);
  await tab.press(t('button.end-game'));
  await confirm(tab);
}

export async function boardsFit(tab: Tab) {
  await tab.send('/gomoku start opponent:@Carol first:opponent');
  await tab.playAs('Carol');
  await tab.press('Accept');
  for (const [index, point] of LOST_TO_AN_OPEN_THREE.split(' ').entries()) {
    await tab.playAs(index % 2 ? 'Alice' : 'Carol');
    await tab.send(`/move ${point}`);
  }
  await tab.playAs('Alice');
  const ruler = new Ruler(tab);
  const checkIn =
    (locale: string): Check =>
    (name, message) =>
      ruler.check(name, locale, message);
  // These come first, while the lost game is among the hundred messages that the page shows.
  for (const locale of LOCALES) {
    await tab.speak(locale);
    await inPrivate(tab, translator(locale), checkIn(locale));
  }
  for (const locale of LOCALES) {
    await tab.speak(locale);
    await againstComputer(tab, checkIn(locale));
    await inTwoLanguages(tab, locale, checkIn(locale));
    await byVote(tab, translator(locale), checkIn(locale));
  }
  ruler.report();
}

/** The bot splits any row that it reckons too wide, so no row wraps as long as it underrates no label. */
export async function labelsFit(tab: Tab) {
  const keys = (Object.keys(english) as MessageKey[]).filter((key) => /^(button|name|level|move\.to-)/.test(key));
  const labels = LOCALES.flatMap((locale) => keys.map((key) => translator(locale)(key, { point: 'm10', number: 100 })));
  await tab.send('/game help');
  const widths = await newest(tab)
    .locator('.label')
    .first()
    .evaluate(
      (shown, all) =>
        all.map((label) => {
          shown.textContent = label;
          return (shown.parentElement as HTMLElement).getBoundingClientRect().width;
        }),
      labels,
    );
  const underrated = labels.flatMap((label, index) =>
    widths[index] > buttonWidth(label) ? `${label}: ${widths[index]} px, not ${buttonWidth(label)}` : [],
  );
  assert.deepEqual(underrated, []);
}
