import { AppsMenu } from './apps-menu.js';
import { CommandBox } from './command-box.js';
import { runnables } from './command-line.js';
import { listenForCursorKeys } from './cursor-keys.js';
import { byId } from './dom.js';
import { MessageList } from './message-list.js';
import { Navigation } from './navigation.js';
import { Pings } from './pings.js';
import type { Destination } from './places.js';
import { Session } from './session.js';
import { commandMention, memberMention, type TextContext, tickTimestamps } from './text.js';
import { Toolbar } from './toolbar.js';

const session = new Session(render);
const toolbar = new Toolbar(session);
const commandBox = new CommandBox(session);
const messageList = new MessageList(session);
const appsMenu = new AppsMenu(session);
const navigation = new Navigation(session);
const pings = new Pings(session, messageList, render);
listenForCursorKeys(session, messageList);
setInterval(() => tickTimestamps(session.state?.viewer.locale ?? 'en-US'), 500);

function render(): void {
  const { state, place, isConnected } = session;
  const isWaiting = !state?.commands.length;
  const status = isConnected ? 'Waiting for the bot to connect…' : 'The playground has stopped. Start it again.';
  Object.assign(byId('status'), { textContent: status, hidden: isConnected && !isWaiting });
  if (!state || !place) return;
  const context: TextContext = {
    state,
    offerCommand: (name) => commandBox.fill(`/${name} `),
    goTo,
    openApps: (target, id) => appsMenu.open(target, id),
  };
  byId('welcome-title').textContent = `Welcome to #${place.name}`;
  fillWelcome(context);
  byId('welcome').classList.toggle('in-thread', session.thread !== undefined);
  byId<HTMLInputElement>('command').placeholder = `Type / as ${state.viewer.name}`;
  messageList.update(context);
  // After the messages, since a ping that is in view counts as seen.
  pings.update(goTo);
  toolbar.update(state, (member) => pings.unseenBy(member).length > 0);
  navigation.update(state, pings.unseenBy(state.viewer));
}

function goTo({ placeId, messageId }: Destination): void {
  navigation.showThreads(false);
  session.open(placeId);
  if (messageId) messageList.show(messageId);
}

function fillWelcome(context: TextContext): void {
  const list = byId('welcome-commands');
  const { state } = context;
  // One for each top-level command: its first subcommand.
  const names = state.commands.map((command) => runnables({ ...state, commands: [command] })[0].name);
  const signature = [state.bot.id, ...names].join();
  if (list.dataset.signature === signature) return;
  list.dataset.signature = signature;
  list.replaceChildren(...names.map((name) => commandMention(name, context)));
  byId('welcome-members').replaceChildren(...state.members.map(({ id }) => memberMention(id, context)));
}
