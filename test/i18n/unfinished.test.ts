import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/database.js';
import { settingsFor, spawnCommand } from '../support/process.js';
import { labelsOf, textOf } from '../support/reading.js';
import { openDiscord } from '../support/table.js';

test('a bot with part of a new language shows that part, and the rest in English', async () => {
  const folder = scratchFolder();
  for (const name of ['dist', 'package.json']) cpSync(name, join(folder, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  const italian = { 'language.name': 'Italiano', 'button.accept': 'Accetta' };
  writeFileSync(join(folder, 'dist/i18n/locales/it.json'), JSON.stringify(italian));

  const { discord, channel, alice, bob } = await openDiscord();
  const bot = spawnCommand(['start'], settingsFor(discord), folder, join(folder, 'dist/main.js'));
  await expect.poll(() => bot.output).toContain('Invite link');
  alice.locale = 'it';
  await discord.command(alice, channel, 'tictactoe start', { opponent: bob.id }).answered;
  const [challenge] = discord.messages(channel);
  expect(labelsOf(challenge)).toEqual(expect.arrayContaining(['Accetta', 'Decline']));
  expect(textOf(challenge)).toContain(`<@${alice.id}> challenges`);
});
