// The floor for any bot: discord.js with its defaults, answering everything with one constant 3×3 board.
import { Client, Events } from 'discord.js';

const cell = (index) => ({ type: 2, style: 2, label: '-', custom_id: String(index) });
const components = [0, 3, 6].map((first) => ({ type: 1, components: [first, first + 1, first + 2].map(cell) }));
const board = { content: 'Your move', components };
const opponent = { type: 6, name: 'opponent', description: 'A member' };
const start = { type: 1, name: 'start', description: 'Start', options: [opponent] };

const client = new Client({ intents: [], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, (interaction) =>
  interaction.isButton() ? interaction.update(board) : interaction.reply(board),
);
client.once(Events.ClientReady, () =>
  client.application.commands.set([{ name: 'tictactoe', description: 'Play', options: [start] }]),
);
await client.login(process.env.DISCORD_TOKEN);
