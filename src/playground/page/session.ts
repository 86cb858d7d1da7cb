import type { PageAction } from '../guild.js';
import type { ActionResult, Named, PageMessage, PageState, PageThread } from './protocol.js';

const RECONNECT_MS = 1000;

/** This tab's link to the playground: who it plays as, where it looks, and the latest state. */
export class Session {
  state: PageState | undefined;
  isConnected = true;
  // Kept by name, so that a reload or a restarted playground leaves the tab where it was.
  private memberName = sessionStorage.getItem('member') ?? '';
  private channelName = sessionStorage.getItem('channel');
  // Threads may share a name, and none outlives the playground.
  private threadId = sessionStorage.getItem('thread');
  private states: WebSocket | undefined;

  constructor(private readonly onChange: () => void) {
    this.playAs(this.memberName);
  }

  /** The open channel, or the open thread's parent. */
  get channel(): Named | undefined {
    return this.state?.channels.find(({ name }) => name === this.channelName) ?? this.state?.channels[0];
  }

  get thread(): PageThread | undefined {
    return this.state?.threads.find(({ id }) => id === this.threadId);
  }

  get place(): Named | undefined {
    return this.thread ?? this.channel;
  }

  get messages(): PageMessage[] {
    return this.state?.messages.filter(({ channelId }) => channelId === this.place?.id) ?? [];
  }

  playAs(name: string): void {
    this.memberName = name;
    sessionStorage.setItem('member', name);
    this.listen();
  }

  open(placeId: string): void {
    const thread = this.state?.threads.find(({ id }) => id === placeId);
    const channel = this.state?.channels.find(({ id }) => id === (thread?.parentId ?? placeId));
    if (!channel) return;
    this.channelName = channel.name;
    this.threadId = thread?.id ?? '';
    sessionStorage.setItem('channel', this.channelName);
    sessionStorage.setItem('thread', this.threadId);
    this.onChange();
  }

  /** Resolves when the bot has answered and the page shows it, or else to what went wrong. */
  async act(action: PageAction): Promise<string | undefined> {
    const actor = this.memberName;
    const request = { method: 'POST', body: JSON.stringify(action) };
    const response = await fetch(this.address('/actions'), request).catch(() => undefined);
    if (!response?.ok) return 'The playground did not answer';
    const { state, error }: ActionResult = await response.json();
    if (actor === this.memberName) this.receive(state);
    return error;
  }

  /** A browser keeps only six HTTP connections to a host, over all tabs, and a WebSocket is not counted among them. */
  private listen(): void {
    this.states?.close();
    const states = new WebSocket(`${location.origin.replace('http', 'ws')}${this.address('/states')}`);
    this.states = states;
    states.onmessage = ({ data }) => this.receive(JSON.parse(data));
    states.onclose = () => {
      if (this.states !== states) return;
      this.isConnected = false;
      this.onChange();
      setTimeout(() => this.states === states && this.listen(), RECONNECT_MS);
    };
  }

  private address(path: string): string {
    return `${path}?member=${encodeURIComponent(this.memberName)}`;
  }

  private receive(state: PageState): void {
    if (state.bot.id === this.state?.bot.id && state.revision < this.state.revision) return;
    this.state = state;
    this.isConnected = true;
    this.onChange();
  }
}
