// A bot that offers the games, pays coins for wins, and has a command of its own:
// DISCORD_TOKEN=… node examples/embed.js
import { Client, Events, InteractionContextType } from 'discord.js';
import { attach } from 'discord-inarow';

const { DISCORD_TOKEN, DISCORD_API_URL, DATABASE_URL } = process.env;
const client = new Client({ intents: [], rest: DISCORD_API_URL ? { api: DISCORD_API_URL } : {} });
const games = await attach(client, { databaseUrl: DATABASE_URL });

// A real bot would keep its coins in its own database.
const coins = new Map();
function pay(userId, amount, reason) {
  coins.set(userId, (coins.get(userId) ?? 0) + amount);
  console.log(`Paid ${amount} to ${userId} for ${reason}`);
}

games.on('gameEnd', ({ game, winnerId }) => {
  if (winnerId && winnerId !== client.user.id) pay(winnerId, 10, `a win at ${game}`);
});
games.on('dailySolved', ({ userId, date }) => pay(userId, 5, `the puzzle of ${date}`));
games.on('tournamentEnd', ({ standings }) => {
  for (const { userId, place } of standings) if (place === 1) pay(userId, 100, 'a tournament');
});

client.on(Events.InteractionCreate, async (interaction) => {
  if (!interaction.isChatInputCommand() || interaction.commandName !== 'profile') return;
  const { user, guildId } = interaction;
  const { wins } = await games.stats(user, { guildId, game: 'tictactoe' });
  const { rows } = await games.leaderboard({ guildId, game: 'tictactoe' });
  const leader = rows.length > 0 ? `<@${rows[0].userId}>` : 'nobody yet';
  await interaction.reply({
    content: `Coins: ${coins.get(user.id) ?? 0}. Wins: ${wins}. Leader: ${leader}`,
    allowedMentions: { parse: [] },
  });
});

client.once(Events.ClientReady, async ({ application }) => {
  const profile = { name: 'profile', description: 'Your coins and wins', contexts: [InteractionContextType.Guild] };
  await application.commands.set([profile, ...games.commands]);
});

process.once('SIGTERM', async () => {
  await games.close();
  await client.destroy();
});

await client.login(DISCORD_TOKEN);
