// Scenarios in a channel that has 32 threads.
import assert from 'node:assert/strict';
import { ChannelType, Routes } from 'discord.js';
import type { ActionResult, Named } from '../../src/playground/page/protocol.js';
import { type Launched, launchWithRest } from './launch.js';
import type { Tab } from './tab.js';

const LONG_NAME = `Game 32: ${'a very long name '.repeat(5)}`.trim();

/** Heidi is pinged in the first two threads, high above their last messages, and Grace in #general. */
export async function launchWithThreads(): Promise<Launched> {
  const playground = await launchWithRest();
  const look = { method: 'POST', body: JSON.stringify({ type: 'locale', locale: 'en-US' }) };
  const { state }: ActionResult = await (await fetch(`${playground.url}/actions`, look)).json();
  const [games, general] = state.channels;
  const [grace, heidi] = state.members.slice(-2);
  const post = async (route: `/${string}`, body: object) => (await playground.rest.post(route, { body })) as Named;
  const say = (place: Named, content: string, more = {}) =>
    post(Routes.channelMessages(place.id), { content, ...more });

  const threads: Named[] = [];
  for (let game = 1; game <= 32; game++) {
    const name = game === 32 ? LONG_NAME : `Game ${game}: Alice – Bob`;
    threads.push(await post(Routes.threads(games.id), { name, type: ChannelType.PublicThread }));
  }
  const links: string[] = [];
  for (const [at, thread] of threads.slice(0, 2).entries()) {
    const { id } = await say(thread, `<@${heidi.id}> board ${at + 1}`);
    links.push(`https://discord.com/channels/1/${thread.id}/${id}`);
    await say(thread, 'Chatter\n'.repeat(50));
  }
  await say(general, `<@${grace.id}> elsewhere`);
  const components = [{ type: 1, components: [{ type: 2, style: 5, label: 'Watch', url: links[1] }] }];
  await say(games, `Table of \\<\\@${grace.id}\\>\n[▶ 1](${links[0]})\n${links[1]}\n<#${threads[2].id}>`, {
    components,
  });
  return playground;
}

const isIn = (tab: Tab, name: string) => tab.page.locator('#thread-name').getByText(name).waitFor();

async function seesOnScreen(tab: Tab, text: string) {
  const [box, view] = await Promise.all(
    [tab.page.locator('.message', { hasText: text }), tab.page.locator('#scroller')].map((one) => one.boundingBox()),
  );
  assert.ok(box && view && box.y >= view.y && box.y < view.y + view.height, `"${text}" is out of view`);
}

export async function threadsByTaps(tab: Tab) {
  const { page } = tab;
  const back = () => page.getByTitle('Back to #games').tap();
  await tab.sees(/Table of <@\d+>/);
  for (const [name, game] of Object.entries({ '▶ 1': 1, '#Game 2: Alice – Bob ›': 2, Watch: 2 })) {
    await tab.board.getByRole('button', { name }).tap();
    await isIn(tab, `Game ${game}:`);
    await seesOnScreen(tab, `board ${game}`);
    await back();
  }
  await tab.board.getByRole('button', { name: '#Game 3:' }).tap();
  await isIn(tab, 'Game 3:');
  await back();
  await page.locator('.thread-start', { hasText: 'started a thread: Game 31:' }).getByRole('button').tap();
  await isIn(tab, 'Game 31:');
  await page.getByRole('button', { name: 'Threads (32)' }).tap();
  await page.locator('#thread-list button').first().tap();
  await isIn(tab, LONG_NAME);
  await page.locator('#threads').waitFor({ state: 'hidden' });
  await tab.seesNoOverflow();
}

export async function pingsByTaps(tab: Tab) {
  const { page } = tab;
  const pinged = () => page.locator('#members button:has(.ping) .name').allTextContents();
  const bar = page.getByRole('button', { name: 'Pinged in' });
  const sizes = await page.locator('#members button').evaluateAll((all) => all.map((one) => one.clientWidth));
  assert.ok(sizes.length === 8 && sizes.every((width) => width >= 32), `The members are ${sizes} px wide`);
  assert.deepEqual(await pinged(), ['Grace', 'Heidi']);
  await tab.playAs('Heidi');
  for (const game of [2, 1]) {
    await bar.filter({ hasText: `#Game ${game}:` }).tap();
    await seesOnScreen(tab, `@Heidi board ${game}`);
  }
  await bar.waitFor({ state: 'hidden' });
  await page.reload();
  await isIn(tab, 'Game 1:');
  assert.deepEqual(await pinged(), ['Grace']);
  await tab.playAs('Grace');
  await bar.tap();
  await seesOnScreen(tab, '@Grace elsewhere');
  assert.deepEqual(await pinged(), []);
}

export async function threadsInSidebar(tab: Tab) {
  await tab.page.locator('#threads').getByRole('button', { name: 'Game 5:' }).click();
  await tab.send('/tictactoe start opponent:@Dave first:me');
  await tab.playAs('Dave');
  await tab.press('Accept');
  await tab.sees('@Alice to move');
  await tab.page.getByTitle('Back to #games').click();
  await tab.sees('Table of');
  await tab.playAs('Alice');
  await tab.send('/game list');
  await tab.privateReplies.getByRole('button', { name: 'Go to the board' }).click();
  await isIn(tab, 'Game 5:');
  await tab.send('/move 2 2');
  await tab.sees('@Dave to move');
  await tab.seesNoOverflow();
}
