// A bot with a command of its own that also offers the games: DISCORD_TOKEN=… node examples/embed.js
import { Client, Events } from 'discord.js';
import { attach } from 'discord-inarow';

const { DISCORD_TOKEN, DISCORD_API_URL, DATABASE_URL } = process.env;
const client = new Client({ intents: [], rest: DISCORD_API_URL ? { api: DISCORD_API_URL } : {} });
const games = await attach(client, { databaseUrl: DATABASE_URL });

games.on('gameEnd', ({ game, winnerId }) => console.log(`${game} ended; winner: ${winnerId ?? 'nobody'}`));

client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isChatInputCommand() && interaction.commandName === 'ping') await interaction.reply('Pong!');
});

client.once(Events.ClientReady, async ({ application }) => {
  await application.commands.set([{ name: 'ping', description: 'Check that the bot is awake' }, ...games.commands]);
});

process.once('SIGTERM', async () => {
  await games.close();
  await client.destroy();
});

await client.login(DISCORD_TOKEN);
