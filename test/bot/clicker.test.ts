// Members of every language use every command and control at random, on current and old views alike.
import { expect, test } from 'vitest';
import { seededChoices } from '../../bench/computer/choices.js';
import { CLICKS } from '../../src/bot/router.js';
import { LOCALES, translator } from '../../src/i18n/index.js';
import { buttonsOf, selectsOf, textOf } from '../support/reading.js';
import { DAY, MINUTE, openTable, SECOND } from '../support/table.js';

const SEEDS = Array.from({ length: Number(process.env.CLICKER_SEEDS ?? 2) }, (_, index) => index + 1);
const STEPS = 700;
const TYPED = ['1 1', '2 2', '3,1', '1 3', 'h8', 'e5', 'j10', 'h8i9j10', 'pass', '0 0', '*', '🙂', '@everyone'];
const APOLOGIES = LOCALES.flatMap((locale) =>
  ['notice.try-again', 'refusal.unknown-control'].map((key) => translator(locale)(key)),
);
const nameOf = (control) => control.custom_id.split(':')[1];

test.each(SEEDS)('seed %i: every interaction gets exactly one legal answer', async (seed) => {
  // Searching is slow and has tests of its own.
  const computer = { review: () => Promise.resolve({ exact: false, mistakes: [] }) };
  const { discord, channel, db, alice, bob, carol, settle, pass } = await openTable({ computer });
  const { chance, oneOf } = seededChoices(seed);
  const members = [alice, bob, carol];
  const oldViews = [];
  const used = new Set();

  const randomValue = ({ type, choices, min_value: min, max_value: max }) => {
    if (choices) return oneOf(choices).value;
    const byType = {
      3: () => oneOf(TYPED),
      4: () => oneOf([min, min + 1, max]),
      5: () => chance(0.5),
      6: () => oneOf(members).id,
      7: () => channel.id,
      11: () => ({ name: 'game.sgf', data: Buffer.from(oneOf([...TYPED, '(;B[hh];W[ig])'])) }),
    };
    return byType[type]();
  };
  const commands = discord
    .commands(channel)
    .flatMap(({ name, options }) =>
      options[0].type === 1 ? options.map((sub) => [`${name} ${sub.name}`, sub.options ?? []]) : [[name, options]],
    );

  function runCommand(member) {
    const [name, options] = oneOf(chance(0.4) ? commands.filter(([path]) => /start|move/.test(path)) : commands);
    const given = options.filter((option) => option.required || chance(option.name === 'opponent' ? 0.7 : 0.2));
    return discord.command(
      member,
      channel,
      name,
      Object.fromEntries(given.map((option) => [option.name, randomValue(option)])),
    );
  }

  const prompts = new Map();
  /** Discord refuses an answer that edits a deleted prompt, so a late tap on one may need a second try. */
  function mostTries(interaction) {
    const { member, id } = prompts.get(interaction) ?? {};
    return member && !discord.messages(channel, member).some((shown) => shown.id === id) ? 2 : 1;
  }

  function act() {
    const member = oneOf(members);
    if (chance(0.1)) member.locale = oneOf(LOCALES);
    const controlsOf = (view) => [...buttonsOf(view), ...selectsOf(view)];
    const usable = (views) =>
      views.filter((view) => (view.ephemeralFor ?? member.id) === member.id && controlsOf(view).length > 0);
    const current = usable(discord.messages(channel, member));
    const views = chance(0.15)
      ? usable(oldViews)
      : (chance(0.6) ? current.filter((view) => !view.ephemeralFor) : current).slice(-2);
    if (views.length === 0 || chance(0.2)) return runCommand(member);

    const view = oneOf(views);
    oldViews.push({ ...view });
    const names = controlsOf(view).map(nameOf);
    const untried = names.filter((each) => !used.has(each));
    const name = oneOf(untried.length > 0 && chance(0.8) ? untried : chance(0.5) ? names : [...new Set(names)]);
    const control = oneOf(controlsOf(view).filter((candidate) => nameOf(candidate) === name));
    used.add(name);
    const values = { 3: () => [oneOf(control.options).value], 6: () => [], 8: () => [channel.id] }[control.type]?.();
    const interaction = discord.click(member, view, control.custom_id, values);
    if (view.ephemeralFor) prompts.set(interaction, { member, id: view.id });
    return interaction;
  }

  for (let step = 0; step < STEPS; step++) {
    if (chance(0.02)) await pass(oneOf([30 * SECOND, 6 * MINUTE, 20 * MINUTE]));
    const burst = chance(0.2) ? [act(), act(), act()] : [act()];
    for (const { interaction, reply } of await Promise.all(burst.map(settle))) {
      expect(interaction.callbackType).not.toBeNull();
      expect(interaction.acknowledgements).toBeLessThanOrEqual(mostTries(interaction));
      expect(interaction.messages.filter(({ loading, deleted }) => loading && !deleted)).toEqual([]);
      expect(APOLOGIES).not.toContain(reply && textOf(reply));
    }
  }
  // Many controls lie several chosen taps deep, so one seed meets only some.
  expect(used.size).toBeGreaterThan(CLICKS.size / 4);

  // Some endings take several waits: a tournament goes a game at a time, and a vote is played before its game can lie idle.
  const openIn = (table) => db.selectFrom(table).select('id').where('ended_at', 'is', null).execute();
  const stillOpen = async () => ({ games: await openIn('games'), tournaments: await openIn('tournaments') });
  for (let weeks = 0; weeks < 60 && Object.values(await stillOpen()).flat().length > 0; weeks++) await pass(8 * DAY);
  expect(await stillOpen()).toEqual({ games: [], tournaments: [] });
  expect(await db.selectFrom('seats').selectAll().execute()).toEqual([]);
});
