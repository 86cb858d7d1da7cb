// The real bot and discord.js client on the stand-in and a real database, with a clock that the test moves.
import { once } from 'node:events';
import { Events } from 'discord.js';
import { expect, onTestFinished } from 'vitest';
import { startBot } from '../../src/bot/index.js';
import { checkRegistration } from '../../src/bot/registration.js';
import { fetchApplication } from '../../src/cli/application.js';
import { createClient } from '../../src/cli/client.js';
import { createComputer } from '../../src/computer/index.js';
import { readConfig } from '../../src/config.js';
import { openDatabase } from '../../src/database/index.js';
import { MEMBER_PERMISSIONS, startStandIn } from '../../src/playground/stand-in/index.js';
import { locate, migratedDatabase, tablesAt } from './database.js';
import { openApiValidator } from './openapi.js';
import { boardIn, boardsIn, buttonOn, selectsOf, textOf } from './reading.js';

export const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
const MANAGE_SERVER = 1n << 5n;
const validate = openApiValidator();
// Tables share these two, since registering the commands or starting a search worker takes longer than most tests.
const commandsByUserInstall = new Map();
const sharedComputer = { ...createComputer({ thinkMs: 50 }), hurry() {} };

/** A stand-in with three members and a channel. The test fails if the bot breaks one of Discord's rules. */
export async function openDiscord(options = {}) {
  const discord = await startStandIn({ validate, ...options });
  onTestFinished(async () => {
    await discord.close();
    expect(discord.violations).toEqual([]);
  });
  const alice = discord.addMember({ name: 'Alice', permissions: MEMBER_PERMISSIONS | MANAGE_SERVER });
  const [bob, carol] = ['Bob', 'Carol'].map((name) => discord.addMember({ name }));
  return { discord, alice, bob, carol, channel: discord.addChannel() };
}

/** Only `withDrills` are finished games searched for mistakes, which the bot otherwise does in the background. */
export async function openTable({
  computer: overrides = {},
  withDrills = false,
  retentionDays = 365,
  observer,
  ...options
} = {}) {
  const commands = commandsByUserInstall.get(options.userInstall);
  const scene = await openDiscord({ commands, ...options });
  const { discord, alice, bob } = scene;
  const databaseUrl = await migratedDatabase();
  const db = await tablesAt(databaseUrl);
  const config = readConfig({ DISCORD_API_URL: discord.apiUrl });
  const errors = [];
  const logged = [];
  const note = (details, message) => logged.push(JSON.stringify({ ...details, message }));
  const log = { debug: note, warn: note, error: (details, message) => errors.push(`${message}: ${details.error}`) };
  const heard = new Set();
  let skew = 0;
  let seed = 0;
  let running;

  async function start() {
    const client = createClient(config, log);
    client.rest.setToken(discord.token);
    if (!commandsByUserInstall.has(options.userInstall)) {
      await (await checkRegistration(client.rest, await fetchApplication(client.rest, config), null)).update();
      commandsByUserInstall.set(options.userInstall, [
        ...discord.commands(scene.channel),
        ...discord.menus(scene.channel),
      ]);
    }
    const database = await openDatabase(locate(databaseUrl));
    const bot = startBot(client, {
      database,
      computer: { ...sharedComputer, ...(!withDrills && { drills: async () => [] }), ...overrides },
      log,
      retentionDays,
      promptStaysMs: 0,
      observer,
      now: () => Date.now() + skew,
      newSeed: () => seed++,
    });
    client.ws.on('INTERACTION_CREATE', ({ id }) => heard.add(id));
    await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
    await bot.sweep();
    running = { client, database, bot };
  }

  async function stop() {
    await running.bot.close();
    await Promise.all([running.client.destroy(), running.database.close()]);
  }

  await start();
  onTestFinished(async () => {
    await stop();
    expect(errors).toEqual([]);
  });

  const table = {
    ...scene,
    db,
    databaseUrl,
    bot: () => running.bot,
    errors,
    logged,
    parts: () => running.bot.parts,
    boards: (channel = table.channel) => boardsIn(discord, channel),
    board: (channel = table.channel) => boardIn(discord, channel),
    text: (channel = table.channel) => textOf(table.board(channel)),

    async heard(interaction) {
      await expect.poll(() => heard.has(interaction.id), { interval: 1 }).toBe(true);
      return interaction;
    },
    /** Waits until the bot has done all that it will do about an interaction. */
    async settle(interaction) {
      await table.heard(interaction);
      await running.bot.idle();
      const replies = interaction.messages.filter((message) => message.ephemeralFor && !message.deleted);
      return { interaction, reply: replies.at(-1), told: replies.map(textOf).join('\n') };
    },
    run: (member, name, values, channel = table.channel) =>
      table.settle(discord.command(member, channel, name, values)),
    tap: (member, label, message = table.board()) => discord.click(member, message, buttonOn(message, label).custom_id),
    press: (member, label, message) => table.settle(table.tap(member, label, message)),
    pick(member, values, message = table.board(), index = 0) {
      return table.settle(discord.click(member, message, selectsOf(message)[index].custom_id, values));
    },

    /** Picks by the words of an entry, in whichever select has it. */
    choose(member, label, message = table.board()) {
      const index = selectsOf(message).findIndex(({ options }) => options.some((option) => option.label === label));
      if (index < 0) throw new Error(`No entry ${label} under:\n${textOf(message)}`);
      const { value } = selectsOf(message)[index].options.find((option) => option.label === label);
      return table.pick(member, [value], message, index);
    },
    /** Shows a column's points. A voter's first step opens a private copy of the board, and the second is taken there. */
    async pickColumn(member, column, message = table.board()) {
      const isOpen = selectsOf(message)[0].options[0].label.startsWith('Column');
      const first = isOpen ? {} : await table.choose(member, 'Elsewhere: pick a column', message);
      const shown = first.reply ?? message;
      return { ...(await table.choose(member, `Column ${column}`, shown)), shown };
    },
    /** The public messages that notify someone. */
    pings: (channel = table.channel) => discord.messages(channel).filter(({ pinged }) => pinged.length > 0),

    /** Alice challenges Bob, and moves first unless the options say otherwise. */
    async begin(game = 'tictactoe', values = {}, [host, guest] = [alice, bob]) {
      await table.run(host, `${game} start`, { opponent: guest.id, first: 'me', ...values });
      await table.press(guest, 'Accept');
    },
    /** Whoever the board says is to act. */
    actor() {
      const id = /^<@(\d+)> (to move|places|picks|declares|offers a fifth)/m.exec(table.text())?.[1];
      return [alice, bob, scene.carol].find((member) => member.id === id);
    },
    async play(labels) {
      for (const label of labels.split(' ')) expect((await table.press(table.actor(), label)).told).toBe('');
    },
    async type(moves) {
      for (const row of moves.split(' ')) expect((await table.run(table.actor(), 'move', { row })).told).toBe('');
    },
    async resign(member) {
      return table.press(member, /^(Resign|Leave)$/, (await table.run(member, 'game resign')).reply);
    },

    /** Alice changes one of the server's settings. */
    async set(name, ...values) {
      const { reply } = await table.run(alice, 'game-admin settings');
      await table.pick(alice, values, reply, ['channels', 'roles', 'language', 'pace', 'style'].indexOf(name));
    },

    /** Time passes while the bot is up, so its heartbeat keeps pace, and so does the gateway unless `isSilent`. */
    async elapse(ms, isSilent = false) {
      await db
        .updateTable('heartbeats')
        .set('beat_at', Date.now() + skew + ms)
        .execute();
      skew += ms;
      discord.advanceClock(ms);
      if (!isSilent) for (const id of running.client.ws.shards.keys()) running.client.emit(Events.Raw, {}, id);
    },
    /** The same, with nothing in flight before or after. */
    async pass(ms, isSilent = false) {
      await running.bot.idle();
      await table.elapse(ms, isSilent);
      await table.sweep();
    },
    /** A few seconds pass in the middle of something. */
    skip(ms) {
      skew += ms;
      return true;
    },
    /** One pass, without waiting for the games that it takes in hand. */
    sweepOnly: () => running.bot.sweep(),
    async sweep() {
      await running.bot.idle();
      await running.bot.sweep();
      await running.bot.idle();
    },
    async restart(downtime = 0) {
      await stop();
      skew += downtime;
      discord.advanceClock(downtime);
      await start();
      await table.sweep();
    },
  };
  return table;
}
