import { CommandBox } from './command-box.js';
import { runnables } from './command-line.js';
import { listenForCursorKeys } from './cursor-keys.js';
import { byId } from './dom.js';
import { MessageList } from './message-list.js';
import { Session } from './session.js';
import { commandMention, type TextContext, tickTimestamps } from './text.js';
import { Toolbar } from './toolbar.js';

const session = new Session(render);
const toolbar = new Toolbar(session);
const commandBox = new CommandBox(session);
const messageList = new MessageList(session);
listenForCursorKeys(session, messageList);
setInterval(() => tickTimestamps(session.state?.viewer.locale ?? 'en-US'), 500);

function render(): void {
  const { state, channel, isConnected } = session;
  const isWaiting = !state?.commands.length;
  const status = isConnected ? 'Waiting for the bot to connect…' : 'The playground has stopped. Start it again.';
  Object.assign(byId('status'), { textContent: status, hidden: isConnected && !isWaiting });
  if (!state || !channel) return;
  const context: TextContext = { state, offerCommand: (name) => commandBox.fill(`/${name} `), showMessage };
  byId('welcome-title').textContent = `Welcome to #${channel.name}`;
  listCommands(context);
  toolbar.update(state);
  messageList.update(context);
}

function showMessage(channelName: string, messageId: string): void {
  session.openChannel(channelName);
  messageList.show(messageId);
}

function listCommands(context: TextContext): void {
  const list = byId('welcome-commands');
  const { state } = context;
  // One for each top-level command: its first subcommand.
  const names = state.commands.map((command) => runnables({ ...state, commands: [command] })[0].name);
  if (list.dataset.names === names.join()) return;
  list.dataset.names = names.join();
  list.replaceChildren(...names.map((name) => commandMention(name, context)));
}
